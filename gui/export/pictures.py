"""A figure as the bytes of a PNG, SVG or PDF file."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QMarginsF, QPoint, QRect, QSize, QSizeF
from PySide6.QtGui import QColor, QImage, QImageWriter, QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from gui.export.drawing import Figure
from gui.style.theme import theme

DPI = 96


class Paper(NamedTuple):
    size: QSize  # in pixels; the figure is scaled to fit
    colour: str | None  # None is clear

    def hold(self, painter: QPainter, figure: Figure) -> None:
        if self.colour:
            painter.fillRect(QRect(QPoint(), self.size), QColor(self.colour))
        zoom = min(self.size.width() / figure.size.width(), self.size.height() / figure.size.height())
        painter.save()
        painter.scale(zoom, zoom)  # with two scales that differ at all, Qt takes seconds over many lines
        figure.paint(painter)
        painter.restore()


def own_paper(figure: Figure, zoom: float = 1) -> Paper:
    return Paper(figure.size * zoom, theme.colours.page)


def image(figure: Figure, zoom: float | None = None) -> QImage:
    """Unless told otherwise, twice as fine as a 1280 × 720 screen."""
    return _image(figure, own_paper(figure, zoom or max(1, 2 / theme.scale)))


def png(figure: Figure, paper: Paper | None = None) -> bytes:
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(_image(figure, paper) if paper else image(figure))
    return bytes(buffer.data().data())


def svg(figure: Figure, paper: Paper | None = None) -> bytes:
    paper = paper or own_paper(figure)
    buffer = QBuffer()
    generator = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # the first with clipping
    generator.setOutputDevice(buffer)
    generator.setResolution(DPI)
    generator.setSize(paper.size)
    generator.setViewBox(QRect(QPoint(), paper.size))
    generator.setTitle("Shatterlab")
    with QPainter(generator) as painter:
        paper.hold(painter, figure)
    content = bytes(buffer.data().data())
    # Where Inter is not installed, a narrower typeface keeps the words in their places.
    return content.replace(b'font-family="Inter"', b'font-family="Inter, Helvetica, Arial, sans-serif"')


def pdf(figure: Figure, paper: Paper | None = None) -> bytes:
    pages = PdfPages(paper or own_paper(figure))
    with pages.open() as add:
        add(figure)
    return pages.content


class PdfPages:
    def __init__(self, paper: Paper, standard_size: QPageSize | None = None) -> None:
        self._paper = paper
        self._count = 0
        self._buffer = QBuffer()
        self._buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        self.writer = QPdfWriter(self._buffer)
        self.writer.setResolution(DPI)
        self.writer.setCreator("Shatterlab")
        points = QSizeF(paper.size) * 72 / DPI
        own_size = QPageSize(points, QPageSize.Unit.Point, "", QPageSize.SizeMatchPolicy.ExactMatch)
        self.writer.setPageSize(standard_size or own_size)
        self.writer.setPageMargins(QMarginsF())

    @property
    def content(self) -> bytes:
        return bytes(self._buffer.data().data())

    @contextmanager
    def open(self) -> Iterator[Callable[[Figure], None]]:
        """Gives the function that adds a page."""

        def add(figure: Figure) -> None:
            if self._count:
                self.writer.newPage()
            self._count += 1
            self._paper.hold(painter, figure)

        with QPainter(self.writer) as painter:
            yield add


def _image(figure: Figure, paper: Paper) -> QImage:
    result = QImage(
        paper.size, QImage.Format.Format_RGB32 if paper.colour else QImage.Format.Format_ARGB32_Premultiplied
    )
    result.fill(0)
    with QPainter(result) as painter:
        paper.hold(painter, figure)
    return result


FORMATS = {".png": png, ".svg": svg, ".pdf": pdf}
