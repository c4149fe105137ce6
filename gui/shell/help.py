"""The Help menu's two pages."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLabel, QVBoxLayout, QWidget

import resources
from gui.widgets.controls.inputs import button


def show_keys(parent: QWidget) -> None:
    _show(parent, "Mouse and keys", (resources.FOLDER / "keys.html").read_text("utf-8"))


def show_about(parent: QWidget) -> None:
    from importlib.metadata import version  # slow to import, and rarely needed

    about = "Learn learning theory by trying to break it."
    credit = (
        "Built with Qt for Python, pyqtgraph, numpy and ziamath. Set in Inter and STIX.<br>Data: the Palmer penguins "
    )
    credit += "(Gorman, Horst and Hill), and Seattle’s weather (NOAA)."
    _show(parent, "About Shatterlab", f"<h3>Shatterlab {version('shatterlab')}</h3><p>{about}</p><p>{credit}</p>")


def _show(parent: QWidget, title: str, page: str) -> None:
    dialog = QDialog(parent)
    label = QLabel(page, textFormat=Qt.TextFormat.RichText)
    dialog.setWindowTitle(title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    label.setStyleSheet(
        f"font-size: {min(parent.width() // 72, parent.height() // 44)}px"
    )  # whatever the zoom, it fits
    column = QVBoxLayout(dialog)
    column.addWidget(label)
    column.addWidget(button("Close", dialog.accept), alignment=Qt.AlignmentFlag.AlignRight)
    dialog.open()
