"""The Help menu's two pages."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

import resources


def show_keys(parent: QWidget) -> None:
    _show(parent, "Mouse and keys", (resources.FOLDER / "keys.html").read_text("utf-8"))


def show_about(parent: QWidget) -> None:
    from importlib.metadata import version  # slow to import, and rarely needed

    about = "Learn learning theory by trying to break it."
    credit = "Built with Qt for Python, pyqtgraph, numpy and ziamath. Set in Inter and STIX. Data: the Palmer penguins "
    credit += "(Gorman, Horst and Hill), and Seattle’s weather (NOAA)."
    _show(parent, "About Shatterlab", f"<h3>Shatterlab {version('shatterlab')}</h3><p>{about}</p><p>{credit}</p>")


def _show(parent: QWidget, title: str, page: str) -> None:
    box = QMessageBox(QMessageBox.Icon.NoIcon, title, page, QMessageBox.StandardButton.Close, parent)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()
