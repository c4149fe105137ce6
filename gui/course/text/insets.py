"""Formulas and pictures, as objects in a line of text."""

from collections.abc import Callable
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF
from PySide6.QtGui import (
    QFont,
    QFontMetrics,
    QImage,
    QPainter,
    QPyTextObject,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
)

from engine.core.errors import InputError
from engine.course.pictures import decode_picture
from engine.text import formulas
from engine.text.formulas import Latex
from gui.style import typesetting
from gui.style.theme import font

_KIND = QTextFormat.ObjectTypes.UserObject.value
_INDEX = QTextFormat.Property.UserProperty.value
_FORMULA_SCALE = 1.1  # its typeface looks smaller than the text's
_LEAST_SHRUNK = 0.8  # a formula that would have to be smaller is cut into pieces
_NARROWEST_LINE = 10  # in ems; a formula that fits in this needs no pieces


class Inset(NamedTuple):
    size: QSizeF
    descent: float  # below the baseline
    draw: Callable[[QPainter, QRectF], None]


class _Placed(NamedTuple):
    inset: Inset
    room: QSizeF  # that it takes in its line
    drop: float  # from the top of that


class Insets(QPyTextObject):
    """Those of one document."""

    def __init__(self, document: QTextDocument) -> None:
        super().__init__(document)
        self._placed: list[_Placed] = []
        document.documentLayout().registerHandler(_KIND, self)

    def clear(self) -> None:
        self._placed = []

    def insert(self, cursor: QTextCursor, inset: Inset, pixels: int, link: str = "") -> None:
        mark, least_ascent, descent = _mark(pixels, ceil(inset.descent))
        mark.setAnchorHref(link)
        own_ascent = inset.size.height() - inset.descent
        ascent = max(own_ascent, least_ascent)  # or alone in a line, it would sit too high
        room = QSizeF(inset.size.width(), ascent + descent)
        mark.setProperty(_INDEX, len(self._placed))
        self._placed.append(_Placed(inset, room, ascent - own_ascent))
        cursor.insertText("\ufffc", mark)

    def intrinsicSize(self, document: QTextDocument, position: int, mark: QTextFormat) -> QSizeF:
        return self._placed[mark.intProperty(_INDEX)].room

    def drawObject(
        self, painter: QPainter, room: QRectF | QRect, document: QTextDocument, position: int, mark: QTextFormat
    ) -> None:
        inset, _, drop = self._placed[mark.intProperty(_INDEX)]
        inset.draw(painter, QRectF(QPointF(room.x(), room.y() + drop), inset.size))


@lru_cache(maxsize=256)
def _mark(pixels: int, depth: int) -> tuple[QTextCharFormat, int, int]:
    """With the text's ascent and its own descent. An object reaches only as deep as its font does."""
    usual = font(pixels, bold=False)
    deep = QFont(usual)
    while QFontMetrics(deep).descent() < depth:
        deep.setPixelSize(deep.pixelSize() + 4)
    mark = QTextCharFormat()
    mark.setFont(deep)
    mark.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignBaseline)
    mark.setObjectType(_KIND)
    return mark, QFontMetrics(usual).ascent(), QFontMetrics(deep).descent()


def formulas_needed(latex: Latex) -> list[Latex]:
    """Itself, and once that is set and turns out wide, its pieces."""
    if formulas.are_ready([latex]):
        whole = typesetting.typeset(latex, formulas.ANY_COLOUR)
        if whole and whole.size(1).width() > _NARROWEST_LINE:
            return [latex, *formulas.pieces(latex)]
    return [latex]


def formula_insets(latex: Latex, colour: str, pixels: float, width: float) -> list[Inset]:
    """None if it cannot be set. One that is too wide is made a little smaller, or else cut into pieces that wrap."""
    whole = typesetting.typeset(latex, colour)
    if whole is None:
        return []
    pixels *= _FORMULA_SCALE
    parts = [whole]
    if whole.size(pixels).width() * _LEAST_SHRUNK > width and len(formulas_needed(latex)) > 1:
        pieces = [typesetting.typeset(piece, colour) for piece in formulas.pieces(latex)]
        if all(pieces):
            parts = list(filter(None, pieces))
    return [_formula_inset(part, min(pixels, width / part.size(1).width())) for part in parts]


def widened(inset: Inset, by: float) -> Inset:
    """With empty room to its right."""

    def draw(painter: QPainter, place: QRectF) -> None:
        inset.draw(painter, place.adjusted(0, 0, -by, 0))

    return Inset(inset.size + QSizeF(by, 0), inset.descent, draw)


def picture_inset(address: str, zoom: float, room: QSizeF) -> Inset | None:
    image = picture(address)
    if image is None:
        return None
    size = QSizeF(image.size()) * min(zoom, room.width() / image.width(), room.height() / image.height())

    def draw(painter: QPainter, place: QRectF) -> None:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        painter.drawImage(place, image)

    return Inset(size, 0, draw)


@lru_cache(maxsize=8)
def picture(address: str) -> QImage | None:
    try:
        image = decode_picture(address)
    except InputError:  # which a check of the lesson reports
        return None
    return QImage(image.tobytes(), image.width, image.height, 3 * image.width, QImage.Format.Format_RGB888).copy()


def _formula_inset(formula: typesetting.Formula, pixels: float) -> Inset:
    return Inset(formula.size(pixels), formula.descent(pixels), formula.renderer.render)
