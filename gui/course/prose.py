"""A lesson's words, with $inline$ and $$displayed$$ formulas. There is no other markup, so text stays text."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from engine.core import limits
from engine.core.jobs import Job
from engine.declarations.panels import LESSON_TEXT
from gui.session.tasks import TaskRunner
from gui.style import typesetting
from gui.style.theme import theme
from gui.style.typesetting import Formula
from gui.widgets.cards.card import Picture

# As in Pandoc, a $ that closes has no space before it, so “$5 or $10” is no formula.
_FORMULA = re.compile(r"\$\$(.+?)\$\$|\$(?!\s)([^$\n]+?)(?<!\s)\$(?!\d)", re.DOTALL)
_TOKEN = re.compile(r"\n|[^\S\n]+|\S{1,30}")  # a line break, spaces, or letters
_LARGEST = 18
_SMALLEST = 8
_FORMULA_SCALE = 1.1  # its typeface looks smaller than the text's

_Word = list[str | Formula]  # its parts, which are never put on different lines
_LINE_BREAK = "\n"


class Passage(NamedTuple):
    text: str
    role: str = "text"  # of its colour
    is_heading: bool = False

    def font(self, size: int) -> QFont:
        if self.is_heading:
            return theme.font(size + 2, True)
        return theme.font(size, False)


class _Piece(NamedTuple):
    content: str | Formula
    passage: Passage
    room: QRectF  # for words, its bottom left is the start of their baseline


class _Measures:
    """A passage's measures, at one size."""

    def __init__(self, passage: Passage, size: int) -> None:
        font = passage.font(size)
        self.passage = passage
        self.metrics = QFontMetricsF(font)
        self.formula_pixels = font.pixelSize() * _FORMULA_SCALE
        self.pitch = font.pixelSize() * 1.32  # from one line to the next

    def size_of(self, part: str | Formula) -> QSizeF:
        if isinstance(part, Formula):
            return part.size(self.formula_pixels)
        return QSizeF(self.metrics.horizontalAdvance(part), 1)


class Prose(Picture):
    def __init__(self) -> None:
        super().__init__(LESSON_TEXT)
        self.passages: Sequence[Passage] = ()
        self.type_size = _LARGEST
        self._pieces: list[_Piece] = []
        self._laid_out_for: object = None
        self.tasks = TaskRunner(self)
        self._has_formulas_ready = False

    def show_passages(self, passages: Sequence[Passage]) -> None:
        self.passages = [passage for passage in passages if passage.text]
        self.setAccessibleDescription("\n".join(passage.text for passage in self.passages))
        self._has_formulas_ready = typesetting.are_ready(_formulas_in(passage.text for passage in self.passages))
        self.tasks.cancel()
        if not self._has_formulas_ready:
            self._prepare_formulas()
        self.update()

    def background(self) -> str:
        return theme.colours.card

    def draw(self, painter: QPainter, area: QRectF) -> None:
        can_typeset = self._has_formulas_ready or theme.is_exporting
        conditions = (self.passages, area, theme.name, theme.scale, can_typeset)
        if conditions != self._laid_out_for:
            self._pieces = self._fitted(area, can_typeset)
            self._laid_out_for = conditions
        for content, passage, room in self._pieces:
            if isinstance(content, Formula):
                content.draw(painter, room, 1000)
            else:
                painter.setFont(passage.font(self.type_size))
                painter.setPen(QColor(getattr(theme.colours, passage.role)))
                painter.drawText(room.bottomLeft(), content)

    def _prepare_formulas(self) -> None:
        """A few at a time. Until all are ready, the words are shown without them."""
        self.tasks.start_later(typesetting_formulas(passage.text for passage in self.passages), self._show_formulas)

    def _show_formulas(self, _: None) -> None:
        self._has_formulas_ready = True
        self.update()

    def _fitted(self, area: QRectF, can_typeset: bool) -> list[_Piece]:
        """In the largest type that fits."""
        for size in range(_LARGEST, _SMALLEST - 1, -1):
            self.type_size = size
            flow = _Flow(area.width(), size)
            for passage in self.passages:
                flow.add(passage, can_typeset)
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

    def add(self, passage: Passage, can_typeset: bool) -> None:
        measures = _Measures(passage, self._size)
        for item in _items(passage, can_typeset):
            if isinstance(item, list):
                self._add_word(item, measures)
            elif isinstance(item, Formula):
                self._add_displayed(item, measures)
            elif self._x:
                self._end_line(measures)
            else:
                self.y += measures.pitch / 2  # an empty line
        self._end_line(measures)
        self.y += measures.pitch * 0.35

    def _end_line(self, measures: _Measures) -> None:
        """If one has been begun."""
        if self._x:
            self.y += measures.pitch
            self._x = 0

    def _add_displayed(self, formula: Formula, measures: _Measures) -> None:
        size = measures.size_of(formula)
        size *= min(1, self._width / size.width(), 6 * measures.pitch / size.height())
        self._end_line(measures)
        self.y += measures.pitch / 4
        corner = QPointF((self._width - size.width()) / 2, self.y)
        self.pieces.append(_Piece(formula, measures.passage, QRectF(corner, size)))
        self.y += size.height() + measures.pitch / 4

    def _add_word(self, word: _Word, measures: _Measures) -> None:
        sizes = [measures.size_of(part) for part in word]
        if self._x + sum(size.width() for size in sizes) > self._width:
            self._end_line(measures)
        for part, size in zip(word, sizes, strict=True):
            bottom = self.y + measures.pitch * 0.76
            if isinstance(part, Formula):
                bottom += part.descent(measures.formula_pixels)
            corner = QPointF(self._x, bottom - size.height())
            self.pieces.append(_Piece(part, measures.passage, QRectF(corner, size)))
            self._x += size.width()
        self._x += measures.metrics.horizontalAdvance(" ")


def typesetting_formulas(texts: Iterable[str]) -> Job[None]:
    return typesetting.preparing(_formulas_in(texts))


def _formulas_in(texts: Iterable[str]) -> list[tuple[str, bool]]:
    found = [each for text in texts for each in _FORMULA.findall(text)]
    formulas = [(displayed or inline, bool(inline)) for displayed, inline in found]
    return [(latex, inline) for latex, inline in formulas if len(latex) <= limits.FORMULA]


def _items(passage: Passage, can_typeset: bool) -> Iterator[str | Formula | _Word]:
    """Each is a line break, a displayed formula or a word."""
    word: _Word = []
    for token, is_inside_word in _tokens(passage, can_typeset):
        if is_inside_word:
            word.append(token)
            continue
        if word:
            yield word
            word = []
        if isinstance(token, Formula) or token == _LINE_BREAK:
            yield token
    if word:
        yield word


def _tokens(passage: Passage, can_typeset: bool) -> Iterator[tuple[str | Formula, bool]]:
    """Letters, spaces and formulas, each with whether it is part of a word."""
    colour = getattr(theme.colours, passage.role)
    kinds = cycle(("words", "displayed", "inline"))  # as splitting gives them
    for text, kind in zip(_FORMULA.split(passage.text), kinds, strict=False):
        is_formula = kind != "words"
        if not text or (is_formula and not can_typeset):
            continue
        formula = None
        if is_formula and len(text) <= limits.FORMULA:
            formula = typesetting.typeset(text, colour, kind == "inline")
        if formula:
            yield formula, kind == "inline"
        else:
            for token in _TOKEN.findall(text):
                yield token, not token.isspace()
