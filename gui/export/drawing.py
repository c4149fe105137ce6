"""Paints what is on a stage afresh, with no cached pixels, so that a vector file gets real shapes and text."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from msgspec import UnsetType
from PySide6.QtCore import QMargins, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QApplication, QLabel, QScrollArea, QTabBar, QTableView, QWidget

from engine.declarations.ink import Stroke
from gui.export.faults import stopping_at_faults
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.cards.card import Picture
from gui.widgets.cards.cover import Cover
from gui.widgets.cards.ink import draw_ink, placements
from gui.widgets.controls.boxes import SidePanel
from gui.widgets.controls.inputs import PaintedButton

BORDER = 10


class Figure:
    """Some widgets of one window, as they lie."""

    def __init__(
        self, widgets: Sequence[QWidget], ink: Iterable[Stroke] | UnsetType = (), border: int = BORDER
    ) -> None:
        QApplication.sendPostedEvents()  # layouts that are still to be done
        self._widgets = widgets
        self._ink = ink or ()
        self._area = QRect()
        for widget in widgets:
            self._area |= QRect(_corner_in_window(widget), widget.size())
        border = round(theme.px(border))
        self._area.adjust(-border, -border, border, border)

    @property
    def size(self) -> QSize:
        return self._area.size()

    def paint(self, painter: QPainter) -> None:
        if not theme.is_bare:
            painter.fillRect(QRect(QPoint(), self.size), QColor(theme.colours.page))
        with exporting(), stopping_at_faults():
            for widget in self._widgets:
                self._paint_widget(painter, widget)
        painter.translate(-self._area.topLeft())
        draw_ink(painter, self._ink, placements(self._widgets))
        painter.translate(self._area.topLeft())

    def _paint_widget(self, painter: QPainter, widget: QWidget) -> None:
        if isinstance(widget, QScrollArea):  # a lesson's page, cut out of its panel
            margins = QMargins() + round(theme.px(BORDER))
            painter.fillRect(self._place_of(widget).marginsAdded(margins), QColor(theme.colours.card))
        for part in _parts(widget):
            self._paint_in_place(painter, part)

    def _place_of(self, widget: QWidget) -> QRect:
        return QRect(_corner_in_window(widget) - self._area.topLeft(), widget.size())

    def _paint_in_place(self, painter: QPainter, part: QWidget) -> None:
        place = self._place_of(part)
        holder = part.parentWidget()
        in_view = place
        while holder is not None:  # any of which may have scrolled it out of sight
            in_view = in_view & self._place_of(holder)
            holder = holder.parentWidget()
        painter.save()
        try:
            painter.setClipRect(in_view)
            painter.translate(place.topLeft())
            _paint_part(painter, part)
        finally:
            painter.restore()


def _corner_in_window(widget: QWidget) -> QPoint:
    return widget.mapTo(widget.window(), QPoint())


@contextmanager
def exporting() -> Iterator[None]:
    was_exporting = theme.is_exporting
    theme.is_exporting = True
    try:
        yield
    finally:
        theme.is_exporting = was_exporting


def _parts(widget: QWidget) -> Iterator[QWidget]:
    """Ordinary buttons are left out, and so is whatever a cover hides."""
    direct = Qt.FindChildOption.FindDirectChildrenOnly
    covers = [cover for cover in widget.findChildren(Cover, options=direct) if cover.isVisible()]
    if covers:
        yield from covers
    elif isinstance(widget, Picture | PaintedButton | QLabel | QTabBar | QTableView):
        yield widget
    else:
        if isinstance(widget, SidePanel):
            yield widget
        for child in widget.findChildren(QWidget, options=direct):
            if child.isVisible() and not child.isWindow():
                yield from _parts(child)


def _paint_part(painter: QPainter, widget: QWidget) -> None:
    colours = theme.colours
    if isinstance(widget, Picture | PaintedButton | SidePanel):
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
    corner = table.viewport().pos()  # the headings lie above it and to its left
    columns = _columns_in_view(table)

    def write(column: int, top: int, height: int, words: str, ink: str) -> None:
        left = corner.x() + table.columnViewportPosition(column)
        painting.text(painter, QRectF(left, top, table.columnWidth(column), height), words, 14, ink)

    if not theme.is_bare:
        painting.box(painter, QRectF(table.rect()), colours.card, 0, painting.pen(colours.border))
    for column in columns:
        write(column, 0, corner.y(), model.headerData(column, Qt.Orientation.Horizontal), colours.muted)
    for row in range(max(0, table.rowAt(0)), model.rowCount()):
        top = corner.y() + table.rowViewportPosition(row)
        height = table.rowHeight(row)
        is_last_in_view = top + 2 * height > table.height()
        if top < corner.y():
            continue
        if is_last_in_view and (row < model.rowCount() - 1 or top + height > table.height()):
            painting.text(painter, QRectF(0, top, corner.x(), height), "…", 14, colours.muted)
            break
        heading = model.headerData(row, Qt.Orientation.Vertical)
        painting.text(painter, QRectF(0, top, corner.x(), height), heading, 14, colours.muted)
        for column in columns:
            write(column, top, height, model.index(row, column).data(), colours.text)


def _columns_in_view(table: QTableView) -> list[int]:
    width = table.viewport().width()
    columns = range(table.model().columnCount())
    return [column for column in columns if 0 <= table.columnViewportPosition(column) < width]
