"""A figure as the bytes of a PNG, SVG or PDF file."""

from collections.abc import Callable

from PySide6.QtCore import QBuffer, QMarginsF, QPoint, QRect, QSizeF
from PySide6.QtGui import QColor, QImage, QImageWriter, QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from gui.export.drawing import Figure
from gui.style.theme import theme

_DPI = 96


def image(figure: Figure, zoom: float | None = None) -> QImage:
    """Unless told otherwise, twice as fine as a 1280 × 720 screen."""
    zoom = zoom or max(1, 2 / theme.scale)
    result = QImage(figure.size * zoom, QImage.Format.Format_RGB32)
    result.fill(QColor(theme.colours.page))  # rounding may leave a sliver beside the figure
    with QPainter(result) as painter:
        painter.scale(zoom, zoom)  # with two scales that differ at all, Qt takes seconds over many lines
        figure.paint(painter)
    return result


def png(figure: Figure) -> bytes:
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image(figure))
    return bytes(buffer.data().data())


def svg(figure: Figure) -> bytes:
    buffer = QBuffer()
    generator = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # the first with clipping
    generator.setOutputDevice(buffer)
    generator.setResolution(_DPI)
    generator.setSize(figure.size)
    generator.setViewBox(QRect(QPoint(), figure.size))
    generator.setTitle("Shatterlab")
    with QPainter(generator) as painter:
        figure.paint(painter)
    content = bytes(buffer.data().data())
    # Where Inter is not installed, a narrower typeface keeps the words in their places.
    return content.replace(b'font-family="Inter"', b'font-family="Inter, Helvetica, Arial, sans-serif"')


def pdf(figure: Figure) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setResolution(_DPI)
    writer.setCreator("Shatterlab")
    points = QSizeF(figure.size) * 72 / _DPI
    writer.setPageSize(QPageSize(points, QPageSize.Unit.Point, "", QPageSize.SizeMatchPolicy.ExactMatch))
    writer.setPageMargins(QMarginsF())
    with QPainter(writer) as painter:
        figure.paint(painter)
    return bytes(buffer.data().data())


FORMATS: dict[str, Callable[[Figure], bytes]] = {".png": png, ".svg": svg, ".pdf": pdf}
