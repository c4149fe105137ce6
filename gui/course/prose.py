"""A lesson's words, with $inline$ and $$displayed$$ formulas. There is no other markup, so text stays text."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, QTimer
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from engine.core import limits
from engine.declarations.panels import LESSON_TEXT
from gui.style import typesetting
from gui.style.theme import theme
from gui.style.typesetting import Formula
from gui.widgets.cards.card import Picture

# As in Pandoc, a $ that closes has no space before it, so “$5 or $10” is no formula.
_FORMULA = re.compile(r"\$\$(.+?)\$\$|\$(?!\s)([^$\n]+?)(?<!\s)\$(?!\d)", re.DOTALL)
_LARGEST = 18
_SMALLEST = 8
_FORMULA_SCALE = 1.1  # its typeface looks smaller than the text's


class Block(NamedTuple):
    text: str
    role: str = "text"  # of its colour
    is_heading: bool = False


class _Piece(NamedTuple):
    content: str | Formula
    block: Block
    room: QRectF  # for words, its bottom left is the start of their baseline


class Prose(Picture):
    def __init__(self) -> None:
        super().__init__(LESSON_TEXT)
        self.blocks: Sequence[Block] = ()
        self.type_size = _LARGEST
        self._layout: tuple[object, list[_Piece]] = None, []

    def show_blocks(self, blocks: Sequence[Block]) -> None:
        self.blocks = [block for block in blocks if block.text]
        self.setAccessibleDescription("\n".join(block.text for block in self.blocks))
        self.update()

    def background(self) -> str:
        return theme.colours.card

    def draw(self, painter: QPainter, area: QRectF) -> None:
        can_typeset = typesetting.is_loaded() or theme.is_exporting
        if not can_typeset:
            QTimer.singleShot(30, self, lambda: typesetting.load(self.update))  # the rest of the window appears first
        if self._layout[0] != (key := (self.blocks, area, theme.name, theme.scale, can_typeset)):
            self._layout = key, self._fitted(area, can_typeset)
        for content, block, room in self._layout[1]:
            if isinstance(content, Formula):
                content.draw(painter, room, 1000)
            else:
                painter.setFont(theme.font(self.type_size + 2 * block.is_heading, block.is_heading))
                painter.setPen(QColor(getattr(theme.colours, block.role)))
                painter.drawText(room.bottomLeft(), content)

    def _fitted(self, area: QRectF, can_typeset: bool) -> list[_Piece]:
        for self.type_size in range(_LARGEST, _SMALLEST - 1, -1):
            flow = _Flow(area.width(), self.type_size)
            for block in self.blocks:
                flow.add(block, can_typeset)
            if flow.y <= area.height():
                break
        return flow.pieces


class _Flow:
    """Sets words and formulas in lines."""

    def __init__(self, width: float, size: int) -> None:
        self.pieces: list[_Piece] = []
        self.y = 0.0
        self._x = 0.0
        self._width = width
        self._size = size

    def add(self, block: Block, can_typeset: bool) -> None:
        font = theme.font(self._size + 2 * block.is_heading, block.is_heading)
        metrics = QFontMetricsF(font)
        pixels = font.pixelSize() * _FORMULA_SCALE
        pitch = font.pixelSize() * 1.32
        for word in _words(block, can_typeset):
            if word == "\n":
                self.y = self.y + (pitch if self._x else pitch / 2)
                self._x = 0
            elif isinstance(word, Formula):
                size = word.size(pixels)
                size *= min(1, self._width / size.width(), 6 * pitch / size.height())
                self.y = self.y + pitch * bool(self._x) + pitch / 4
                self._x = 0
                self.pieces.append(_Piece(word, block, QRectF(QPointF((self._width - size.width()) / 2, self.y), size)))
                self.y += size.height() + pitch / 4
            else:
                sizes = [_size_of(part, metrics, pixels) for part in word]
                if self._x and self._x + sum(size.width() for size in sizes) > self._width:
                    self.y = self.y + pitch
                    self._x = 0
                for part, size in zip(word, sizes, strict=True):
                    bottom = self.y + pitch * 0.76 + (part.descent(pixels) if isinstance(part, Formula) else 0)
                    self.pieces.append(_Piece(part, block, QRectF(QPointF(self._x, bottom - size.height()), size)))
                    self._x += size.width()
                self._x += metrics.horizontalAdvance(" ")
        self.y = self.y + pitch * bool(self._x) + pitch * 0.35
        self._x = 0


def _size_of(part: str | Formula, metrics: QFontMetricsF, pixels: float) -> QSizeF:
    return part.size(pixels) if isinstance(part, Formula) else QSizeF(metrics.horizontalAdvance(part), 1)


def _words(block: Block, can_typeset: bool) -> Iterator[str | Formula | list[str | Formula]]:
    """A line break, a displayed formula, or the parts of one unbreakable word."""
    word: list[str | Formula] = []
    for index, text in enumerate(_FORMULA.split(block.text)):
        is_inline = index % 3 == 2
        formula = None
        if text and index % 3 and can_typeset and len(text) <= limits.FORMULA:
            formula = typesetting.typeset(text, getattr(theme.colours, block.role), is_inline)
        if formula and is_inline:
            word.append(formula)
        elif formula:
            yield from filter(None, [word, formula])
            word = []
        elif text and (can_typeset or index % 3 == 0):
            for token in re.findall(r"\n|[^\S\n]+|\S{1,30}", text):
                if not token.isspace():
                    word.append(token)
                    continue
                yield from filter(None, [word, token * (token == "\n")])
                word = []
    yield from filter(None, [word])
