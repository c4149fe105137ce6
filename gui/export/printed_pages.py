"""A PDF for printing, filled from the top down."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPageSize, QPainter

from gui.export.drawing import Figure, exporting
from gui.export.faults import stopping_at_faults
from gui.export.pictures import DPI, Paper, PdfPages
from gui.style.theme import font, theme

_SIZES = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
_MARGIN = 72  # in pixels, at 96 to the inch
_FOOT_SIZE = 11


@contextmanager
def printing() -> Iterator[None]:
    """White paper needs the light theme's colours. Nothing may be drawn on the screen meanwhile."""
    with theme.lent_to_figure("light", is_bare=True), exporting(), stopping_at_faults():
        yield


class PrintedPages:
    _painter: QPainter

    def __init__(self, paper: str, title: str) -> None:
        self._size = QPageSize(_SIZES[paper]).sizePixels(DPI)
        self._pdf = PdfPages(Paper(self._size, None), QPageSize(_SIZES[paper]))
        self._title = title
        self._count = 1
        self._top: float = _MARGIN  # of what comes next
        self.width = self._size.width() - 2 * _MARGIN

    @property
    def content(self) -> bytes:
        return self._pdf.content

    @property
    def _room(self) -> float:
        return self._size.height() - _MARGIN - self._top

    @contextmanager
    def open(self) -> Iterator[None]:
        with QPainter(self._pdf.writer) as self._painter:
            yield
            self._draw_foot()

    def skip(self, height: float) -> None:
        self._top += height

    def keep_together(self, height: float) -> None:
        """Unless no page could hold it."""
        if self._room < height <= self._size.height() - 2 * _MARGIN:
            self._turn_page()

    def add_text(self, breaks: Sequence[float], draw: Callable[[QPainter, QPointF, float, float], None]) -> None:
        """It is cut only at `breaks`, the last of which is its height. `draw` is given the part from one to another."""
        start = 0.0
        while start < breaks[-1]:
            later = [each for each in breaks if each > start]
            self.keep_together(later[0] - start)
            end = max((each for each in later if each - start <= self._room), default=later[0])
            draw(self._painter, QPointF(_MARGIN, self._top), start, end)
            self._top += end - start
            start = end

    def add_figure(self, figure: Figure, size: QSize) -> None:
        self.keep_together(size.height())
        self._painter.save()
        self._painter.translate((self._size.width() - size.width()) / 2, self._top)
        Paper(size, None).hold(self._painter, figure)
        self._painter.restore()
        self._top += size.height()

    def _turn_page(self) -> None:
        self._draw_foot()
        self._pdf.writer.newPage()
        self._count += 1
        self._top = _MARGIN

    def _draw_foot(self) -> None:
        small = font(_FOOT_SIZE, bold=False)
        title = QFontMetricsF(small).elidedText(self._title, Qt.TextElideMode.ElideRight, 0.8 * self.width)
        place = QRectF(_MARGIN, self._size.height() - 0.7 * _MARGIN, self.width, 2 * _FOOT_SIZE)
        self._painter.setFont(small)
        self._painter.setPen(QColor("dimgray"))
        self._painter.drawText(place, Qt.AlignmentFlag.AlignLeft, title)
        self._painter.drawText(place, Qt.AlignmentFlag.AlignRight, str(self._count))
