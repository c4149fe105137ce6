"""The Help menu's two pages."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLabel, QVBoxLayout, QWidget

import resources
from gui.style.dressing import keep_dressed
from gui.widgets.controls.inputs import button


def show_keys(parent: QWidget) -> None:
    _show(parent, "Mouse and keys", (resources.FOLDER / "keys.html").read_text("utf-8"))


def show_about(parent: QWidget) -> None:
    from importlib.metadata import version  # slow to import, and rarely needed

    page = (
        f"<h3>Shatterlab {version('shatterlab')}</h3>"
        "<p>Learn learning theory by trying to break it.</p>"
        "<p>Built with Qt for Python, pyqtgraph, numpy, markdown-it-py and ziamath. Set in Inter, STIX and DejaVu.<br>"
        "Data: the Palmer penguins (Gorman, Horst and Hill), and Seattle’s weather (NOAA).</p>"
    )
    _show(parent, "About Shatterlab", page)


def _show(parent: QWidget, title: str, page: str) -> None:
    dialog = QDialog(parent)
    label = QLabel(page, textFormat=Qt.TextFormat.RichText)
    keep_dressed(dialog)
    dialog.setWindowTitle(title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    pixels = min(parent.width() // 72, parent.height() // 48)  # whatever the zoom, it fits
    label.setStyleSheet(f"font-size: {pixels}px")
    column = QVBoxLayout(dialog)
    column.addWidget(label)
    column.addWidget(button("Close", dialog.accept), alignment=Qt.AlignmentFlag.AlignRight)
    dialog.open()
