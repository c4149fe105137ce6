"""The strokes that every picture is drawn with. Widths and type sizes are scaled by the theme."""

import math
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPen, QPixmap, QStaticText

from gui.style.theme import font, theme

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_WRAPPED = Qt.AlignmentFlag.AlignLeft.value | Qt.AlignmentFlag.AlignTop.value | Qt.TextFlag.TextWordWrap.value
_ONE_LINE = Qt.TextFlag.TextDontClip.value | Qt.TextFlag.TextSingleLine.value
_SHARE_TO_THE_LEFT = {LEFT: 0, CENTRE: 0.5, RIGHT: 1}  # of the spare room
_NO_PEN = Qt.PenStyle.NoPen  # Qt's names are slow to look up
_NO_BRUSH = Qt.BrushStyle.NoBrush
_SMALLEST_SIGNED_MARKER = 7  # in radius

Colour = str | QColor


@contextmanager
def reporting_errors() -> Iterator[None]:
    """An exception that passed up through Qt's painting could crash the process."""
    try:
        yield
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)


def pen(colour: Colour, width: float = 1, dashed: bool = False) -> QPen:
    """Hairlines stay thin when the theme makes lines bolder."""
    pixels = theme.px(width)
    if width > 1:
        pixels *= theme.boldness
    if isinstance(colour, str):
        return QPen(_kept_pen(colour, pixels, dashed))  # a copy, for the caller to change
    return _new_pen(colour, pixels, dashed)


def _new_pen(colour: Colour, pixels: float, dashed: bool) -> QPen:
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    return QPen(QColor(colour), pixels, style, Qt.PenCapStyle.FlatCap, Qt.PenJoinStyle.RoundJoin)


_kept_pen = lru_cache(maxsize=256)(_new_pen)


def faded(colour: Colour, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def mixed(colour: Colour, other: Colour, share: float) -> QColor:
    """With this share of the other. Unlike a faded colour, it is no darker where strokes overlap."""
    pairs = zip(QColor(colour).getRgb(), QColor(other).getRgb(), strict=True)  # type: ignore[call-overload]
    return QColor(*(round(one + (another - one) * share) for one, another in pairs))


def around(centre: QPointF, radius: float) -> QRectF:
    return QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)


def inset(rect: QRectF, by: float) -> QRectF:
    return rect.adjusted(by, by, -by, -by)


def kept_inside(rect: QRectF, room: QRectF) -> QRectF:
    """Moved as little as it takes."""
    left = max(room.left(), min(rect.left(), room.right() - rect.width()))
    top = max(room.top(), min(rect.top(), room.bottom() - rect.height()))
    return QRectF(left, top, rect.width(), rect.height())


def first_free(places: Iterable[QRectF], room: QRectF, taken: list[QRectF], otherwise: QRectF) -> QRectF:
    """The first of these places that is inside the room, and clear of all that are taken."""
    for place in places:
        if room.contains(place) and not any(map(place.intersects, taken)):
            return place
    return otherwise


def blank(width: float, height: float, ratio: float) -> QPixmap:
    pixmap = QPixmap(math.ceil(width * ratio), math.ceil(height * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(QColor(0, 0, 0, 0))
    return pixmap


def box(painter: QPainter, rect: QRectF, fill: Colour | None, radius: float, edge: QPen | None = None) -> None:
    painter.setPen(edge or _NO_PEN)
    painter.setBrush(_NO_BRUSH if fill is None else QColor(fill))
    painter.drawRoundedRect(rect, radius, radius)


def disc(painter: QPainter, centre: QPointF, radius: float, fill: Colour | None, edge: QPen | None = None) -> None:
    painter.setPen(edge or _NO_PEN)
    painter.setBrush(_NO_BRUSH if fill is None else QColor(fill))
    painter.drawEllipse(centre, radius, radius)


def fill(painter: QPainter, region: QPainterPath, colour: QColor) -> None:
    """On the screen, quickly and with a jagged edge: for a pale colour, or one that a boundary will cover."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, theme.is_exporting)
    painter.fillPath(region, colour)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)


def line(painter: QPainter, start: QPointF, end: QPointF, stroke: QPen) -> None:
    painter.setPen(stroke)
    painter.drawLine(QLineF(start, end))


def cross(painter: QPainter, centre: QPointF, radius: float, stroke: QPen) -> None:
    square = around(centre, radius)
    line(painter, square.topLeft(), square.bottomRight(), stroke)
    line(painter, square.bottomLeft(), square.topRight(), stroke)


def marker(painter: QPainter, centre: QPointF, radius: float, positive: bool, edge: QPen | None = None) -> None:
    """+ is a circle and − a square, so that colour never carries the label alone."""
    if positive:
        disc(painter, centre, radius, theme.colours.plus, edge)
    else:
        box(painter, around(centre, radius * 0.9), theme.colours.minus, radius / 5, edge)
    if radius >= _SMALLEST_SIGNED_MARKER:
        _sign(painter, centre, radius / 2, positive)


class Stamp(NamedTuple):
    pixmap: QPixmap
    middle: QPointF

    def put(self, painter: QPainter, centre: QPointF) -> None:
        painter.drawPixmap(centre - self.middle, self.pixmap)


def marker_stamp(radius: float, positive: bool, ratio: float, outline: float = 0) -> Stamp:
    """A marker in the middle of a square, with an outline of so many pixels. Stamping is far quicker than drawing."""
    return _kept_stamp(radius, positive, ratio, outline, theme.name)


@lru_cache(maxsize=16)
def _kept_stamp(radius: float, positive: bool, ratio: float, outline: float, theme_name: str) -> Stamp:
    edge = QPen(QColor(theme.colours.card), outline) if outline else None
    side = math.ceil(2 * radius + outline) + 2
    pixmap = blank(side, side, ratio)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        marker(painter, QPointF(side, side) / 2, radius, positive, edge)
    return Stamp(pixmap, QPointF(1, 1) * pixmap.deviceIndependentSize().width() / 2)


def _sign(painter: QPainter, centre: QPointF, arm: float, positive: bool) -> None:
    colour = QColor(theme.colours.on_colour)
    x = centre.x()
    y = centre.y()
    thickness = arm / 2.5
    painter.fillRect(QRectF(x - arm, y - thickness / 2, 2 * arm, thickness), colour)
    if positive:
        painter.fillRect(QRectF(x - thickness / 2, y - arm, thickness, 2 * arm), colour)


def text(
    painter: QPainter,
    rect: QRectF,
    words: str,
    size: float,
    colour: Colour,
    align: Qt.AlignmentFlag = CENTRE,
    bold: bool = False,
) -> None:
    """One line of plain text. It shrinks to fit; then takes two lines, if there is room; and last, is cut short."""
    pixels = round(theme.px(size))
    width = int(rect.width())
    painter.setPen(QColor(colour))
    fitted_pixels, fitted = _fitted_line(words, pixels, theme.smallest_type, bold, width)
    if fitted != words and _fits_wrapped(words, rect, bold):
        fitted_pixels = _fitted_paragraph(words, pixels, theme.smallest_type, bold, rect.size().toSize())
        painter.setFont(font(fitted_pixels, bold))
        painter.drawText(rect, align.value | Qt.TextFlag.TextWordWrap.value, words)
        return
    painter.setFont(font(fitted_pixels, bold))
    if theme.is_exporting:
        painter.drawText(rect, align.value | _ONE_LINE, fitted)
    else:
        stamp_text(painter, rect, fitted, fitted_pixels, bold, align)


def stamp_text(
    painter: QPainter, rect: QRectF, words: str, pixels: int, bold: bool, align: Qt.AlignmentFlag = CENTRE
) -> None:
    """With the painter's pen and font. Most lines come again in the next frame, so each is set only once."""
    line, width, height = _set_once(words, pixels, bold)
    left = rect.left() + (rect.width() - width) * _SHARE_TO_THE_LEFT[align]
    painter.drawStaticText(QPointF(left, rect.top() + (rect.height() - height) / 2), line)


def paragraph(painter: QPainter, rect: QRectF, words: str, size: float, colour: Colour, bold: bool = False) -> None:
    """Wrapped plain text, which shrinks to fit."""
    room = QSize(int(rect.width()), int(rect.height()))
    pixels = _fitted_paragraph(words, round(theme.px(size)), theme.smallest_type, bold, room)
    painter.setFont(font(pixels, bold))
    painter.setPen(QColor(colour))
    painter.drawText(rect, _WRAPPED, words)


def paragraph_height(words: str, size: float, width: float, bold: bool = False) -> float:
    return _wrapped_height(words, round(theme.px(size)), bold, int(width))


def fits(words: str, width: float, bold: bool = False) -> bool:
    """Whether `text` could show it whole."""
    return _width(words, theme.smallest_type, bold) <= int(width)


def tag_rect(words: str, size: float, bold: bool = False) -> QRectF:
    """The room that `tag` needs, at the origin."""
    width = _width(words, round(theme.px(size)), bold)
    return QRectF(0, 0, width + theme.px(10), theme.px(size * 1.45))


def tag(painter: QPainter, rect: QRectF, words: str, size: float, colour: Colour, bold: bool = False) -> None:
    """Text on a backing that keeps it legible over lines."""
    painter.fillRect(rect.toRect(), faded(theme.colours.card, 0.85))
    text(painter, rect, words, size, colour, bold=bold)


def _fits_wrapped(words: str, rect: QRectF, bold: bool) -> bool:
    has_room_for_each_word = all(fits(word, rect.width(), bold) for word in words.split())
    height = _wrapped_height(words, theme.smallest_type, bold, int(rect.width()))
    return has_room_for_each_word and height <= rect.height()


@lru_cache(maxsize=2048)
def _width(words: str, pixels: int, bold: bool) -> float:
    return QFontMetricsF(font(pixels, bold)).horizontalAdvance(words)


@lru_cache(maxsize=2048)
def _set_once(words: str, pixels: int, bold: bool) -> tuple[QStaticText, float, float]:
    """With its width and height."""
    line = QStaticText(" ".join(words.splitlines()))
    line.setTextFormat(Qt.TextFormat.PlainText)
    return line, _width(words, pixels, bold), _line_height(pixels, bold)


@cache
def _line_height(pixels: int, bold: bool) -> float:
    return QFontMetricsF(font(pixels, bold)).height()


@lru_cache(maxsize=2048)
def _fitted_line(words: str, pixels: int, smallest: int, bold: bool, width: int) -> tuple[int, str]:
    """The size of the type, and as much of the line as then fits."""
    while _width(words, pixels, bold) > width:
        if pixels <= smallest:
            return pixels, _cut_short(words, QFontMetricsF(font(pixels, bold)), width)
        pixels -= 1
    return pixels, words


def _cut_short(words: str, metrics: QFontMetricsF, width: int) -> str:
    """In “name: 0.05” it is the name that is cut, since half a number is another number."""
    name, colon, value = words.rpartition(": ")
    room_for_name = width - metrics.horizontalAdvance(colon + value)
    if name and room_for_name > 0:
        return metrics.elidedText(name, Qt.TextElideMode.ElideRight, room_for_name) + colon + value
    return metrics.elidedText(words, Qt.TextElideMode.ElideRight, width)


@lru_cache(maxsize=64)
def _fitted_paragraph(words: str, pixels: int, smallest: int, bold: bool, room: QSize) -> int:
    """The size of the type."""
    while pixels > smallest and _wrapped_height(words, pixels, bold, room.width()) > room.height():
        pixels -= 1
    return pixels


@lru_cache(maxsize=256)
def _wrapped_height(words: str, pixels: int, bold: bool, width: int) -> float:
    return QFontMetricsF(font(pixels, bold)).boundingRect(QRectF(0, 0, width, 0), _WRAPPED, words).height()
