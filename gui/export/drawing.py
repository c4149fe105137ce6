"""Paints what is on a stage afresh, with no cached pixels, so that a vector file gets real shapes and text."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QApplication, QLabel, QTabBar, QTableView, QWidget

from gui.style import painting
from gui.style.theme import theme
from gui.widgets.cards.card import Picture
from gui.widgets.cards.cover import Cover

_BORDER = 10


class Figure:
    """Some widgets of one window, as they lie."""

    def __init__(self, widgets: Sequence[QWidget]) -> None:
        QApplication.sendPostedEvents()  # layouts that are still to be done
        self._widgets = widgets
        self._area = QRect()
        for widget in widgets:
            self._area |= QRect(widget.mapTo(widget.window(), QPoint()), widget.size())
        border = round(theme.px(_BORDER))
        self._area.adjust(-border, -border, border, border)

    @property
    def size(self) -> QSize:
        return self._area.size()

    def paint(self, painter: QPainter) -> None:
        painter.fillRect(QRect(QPoint(), self.size), QColor(theme.colours.page))
        with _exporting():
            for widget in (part for each in self._widgets for part in _parts(each)):
                painter.save()
                painter.translate(widget.mapTo(widget.window(), QPoint()) - self._area.topLeft())
                painter.setClipRect(widget.rect())
                _paint_part(painter, widget)
                painter.restore()


@contextmanager
def _exporting() -> Iterator[None]:
    theme.is_exporting = True
    try:
        yield
    finally:
        theme.is_exporting = False


def _parts(widget: QWidget) -> Iterator[QWidget]:
    """Buttons are left out, and so is whatever a cover hides."""
    direct = Qt.FindChildOption.FindDirectChildrenOnly
    if covers := [cover for cover in widget.findChildren(Cover, options=direct) if cover.isVisible()]:
        yield from covers
    elif isinstance(widget, Picture | QLabel | QTabBar | QTableView):
        yield widget
    else:
        for child in widget.findChildren(QWidget, options=direct):
            if child.isVisible() and not child.isWindow():
                yield from _parts(child)


def _paint_part(painter: QPainter, widget: QWidget) -> None:
    colours = theme.colours
    if isinstance(widget, Picture):
        widget.paint(painter)
    elif isinstance(widget, QLabel):
        painting.paragraph(painter, QRectF(widget.rect()), widget.text(), 13, colours.muted)
    elif isinstance(widget, QTabBar):
        title = widget.tabText(widget.currentIndex())
        painting.text(painter, QRectF(widget.rect()), title, 14, colours.accent, bold=True)
    elif isinstance(widget, QTableView):
        _paint_table(painter, widget)


def _paint_table(painter: QPainter, table: QTableView) -> None:
    colours = theme.colours
    model = table.model()
    corner = table.viewport().pos()
    painting.box(painter, QRectF(table.rect()), colours.card, 0, painting.pen(colours.border))
    columns = [c for c in range(model.columnCount()) if 0 <= table.columnViewportPosition(c) < table.viewport().width()]
    spans = [(corner.x() + table.columnViewportPosition(c), table.columnWidth(c)) for c in columns]
    rows = [(0, corner.y(), ["", *(model.headerData(c, Qt.Orientation.Horizontal) for c in columns)])]
    for row in range(max(0, table.rowAt(0)), model.rowCount()):
        top = corner.y() + table.rowViewportPosition(row)
        if top + table.rowHeight(row) > table.height():
            break
        cells = [model.headerData(row, Qt.Orientation.Vertical), *(model.index(row, c).data() for c in columns)]
        rows.append((top, table.rowHeight(row), cells))
    for top, height, cells in rows:
        for (left, width), words in zip([(0, corner.x()), *spans], cells, strict=True):
            ink = colours.text if top and left else colours.muted
            painting.text(painter, QRectF(left, top, width, height), words, 14, ink)
