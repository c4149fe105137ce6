"""A proof's lines, each on a card. The lit one gives its reason, and any that has given way says why."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from engine.declarations.panels import Panel
from engine.declarations.proofs.reading import LineReading, ProofReading, Standing
from engine.text import formulas
from engine.text.formulas import Latex
from gui.session.tasks import TaskRunner
from gui.style import painting, typesetting
from gui.style.theme import theme
from gui.widgets.cards.terms import WithTerms

# Lengths in ems
_PADDING = 0.5
_GAP = 0.35
_NUMBER = 1.3
_MARK = 1.3
_DIGIT = 0.5
_ROW = 1.4
_FORMULA_SCALE = 1.15  # its typeface looks smaller than the text's
_LEAST_SHRUNK = 0.85  # a formula that would have to be smaller gets a row to itself
_SMALL = 0.9
_SIZES = (22, 20, 18, 17, 16, 15, 14, 13)
_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class _LineCard(NamedTuple):
    reading: LineReading
    frame: QRectF
    formula: QRectF
    numbers: QRectF
    reason: QRectF  # these two have no height where they are left out
    remark: QRectF


class ProofLines(WithTerms):
    """It is fitted to a width and a size of type, and says how tall it then is."""

    picked = Signal(int)  # a line, from 1
    reshaped = Signal()

    def __init__(self, panel: Panel) -> None:
        super().__init__(panel)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.reading: ProofReading | None = None
        self.cards: list[_LineCard] = []
        self._em = 0
        self._tasks = TaskRunner(self)

    @property
    def busy(self) -> bool:
        return self._tasks.busy

    def show_reading(self, reading: ProofReading | None) -> None:
        before = self.reading
        if reading == before:
            return
        self.reading = reading
        lines = reading.lines if reading else ()
        spoken = (f"{each.line.title}: {each.numbers} {each.mark} {each.remark}" for each in self._unfolded())
        self.setAccessibleDescription("\n".join(spoken))
        wanted = [_latex(each) for each in lines]
        if not formulas.are_ready(wanted) and not self.busy:
            self._tasks.start_later(formulas.preparing(wanted), lambda _: self._show_formulas())
        if _shape_of(reading) != _shape_of(before):
            self.reshaped.emit()
        self.update()

    def fit(self, width: float, pixels: int) -> float:
        self._em = pixels
        self.cards = []
        top = 1.0
        for each in self._unfolded():
            self.cards.append(self._lay_out(each, QRectF(1, top, width - 2, 0)))
            top = self.cards[-1].frame.bottom() + _GAP * pixels
        return top

    def background(self) -> str:
        return theme.colours.card

    def draw(self, painter: QPainter, area: QRectF) -> None:
        self.fit(area.width(), self._em or round(theme.px(_SIZES[-1])))
        for card in self.cards:
            self._draw_card(painter, card)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if self.reading is None or self.keys_at(event.position()):
            return
        for card in self.cards:
            if card.frame.contains(event.position()):
                self.picked.emit(card.reading.number)
                return

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.reading and event.key() in _STEPS:
            self.picked.emit(max(1, min(self.reading.lit + _STEPS[event.key()], self._last_in_reach(self.reading))))
        else:
            event.ignore()

    def _last_in_reach(self, reading: ProofReading) -> int:
        return reading.unfolded

    def _unfolded(self) -> list[LineReading]:
        return list(self.reading.lines[: self.reading.unfolded]) if self.reading else []

    def _show_formulas(self) -> None:
        reading = self.reading
        self.reading = None  # it may be of another proof by now
        self.show_reading(reading)

    def _lay_out(self, reading: LineReading, frame: QRectF) -> _LineCard:
        assert self.reading
        em = self._em
        room = frame.adjusted(_PADDING * em, _PADDING * em / 2, -_PADDING * em, 0)
        left = room.left() + _NUMBER * em
        right = room.right() - _MARK * em
        natural = self._size_of_formula(reading)
        beside_numbers = right - left - _length_of_numbers(reading) * _DIGIT * em
        shares_row = natural.width() * _LEAST_SHRUNK <= beside_numbers
        width = min(natural.width(), beside_numbers if shares_row else room.right() - left)
        formula = QRectF(left, room.top(), width, max(natural.height() * width / natural.width() + em / 4, _ROW * em))
        numbers = QRectF(formula.topRight() + QPointF(em / 3, 0), QPointF(right, formula.bottom()))
        if not shares_row:
            numbers = QRectF(left, formula.bottom(), right - left, 1.2 * em)

        is_lit = reading.number == self.reading.lit
        is_explained = is_lit or reading is self.reading.first_marked
        reason = self._room_for(reading.line.reason if is_lit else "", room, numbers.bottom(), bold=False)
        remark = self._room_for(reading.remark if is_explained else "", room, reason.bottom(), bool(reading.breach))
        frame.setBottom(remark.bottom() + _PADDING * em / (1 if is_explained else 2))
        return _LineCard(reading, frame, formula, numbers, reason, remark)

    def _size_of_formula(self, reading: LineReading) -> QSizeF:
        formula = _formula(reading)
        return formula.size(self._em * _FORMULA_SCALE) if formula else QSizeF(self._em, self._em)

    def _room_for(self, words: str, room: QRectF, top: float, bold: bool) -> QRectF:
        if not words:
            return QRectF(room.left(), top, room.width(), 0)
        height = painting.paragraph_height(words, self._small, room.width(), bold)
        return QRectF(room.left(), top + self._em / 5, room.width(), height + 1)

    @property
    def _small(self) -> float:
        return max(self._em * _SMALL, theme.smallest_type) / theme.scale

    def _draw_card(self, painter: QPainter, card: _LineCard) -> None:
        assert self.reading
        colours = theme.colours
        reading = card.reading
        em = self._em
        ink = {Standing.HOLDS: colours.target, Standing.UNPROVEN: colours.muted, Standing.FAILS: colours.wrong}
        colour = ink[reading.standing] if reading.mark else colours.muted
        is_lit = reading.number == self.reading.lit
        is_marked = reading is self.reading.first_marked
        edge = painting.pen(colours.border)
        if is_lit or is_marked:
            edge = painting.pen(colours.wrong if is_marked else colours.accent, 3 if is_lit and self.hasFocus() else 2)
        painting.box(painter, card.frame, colours.wrong_tint if is_marked else colours.card, theme.px(8), edge)

        number = QRectF(card.formula.left() - _NUMBER * em, card.formula.top(), _NUMBER * em, card.formula.height())
        painting.text(painter, number, str(reading.number), self._small, colours.muted, painting.LEFT, bold=True)
        if formula := _formula(reading):
            formula.draw(painter, card.formula, em * _FORMULA_SCALE)
        painting.text(painter, card.numbers, reading.numbers, self._small, colour, painting.RIGHT, bold=True)
        mark = QRectF(card.numbers.right(), card.numbers.top(), _MARK * em, card.numbers.height())
        painting.text(painter, mark, reading.mark, self._small, colour, painting.RIGHT, bold=True)
        if card.reason.height():
            self.explain(painter, card.reason, reading.line.reason, self._small, colours.text)
        if card.remark.height():
            is_own = bool(reading.breach)
            self.explain(
                painter, card.remark, reading.remark, self._small, colours.wrong if is_own else colours.muted, is_own
            )


class ProofSheet(ProofLines):
    """In a lab. It takes the largest type that fits, and offers the line that is still folded."""

    least_size = QSize(340, 300)
    most_magnified = 1.5
    _next_line = QRectF()

    def background(self) -> str:
        return theme.colours.page

    def draw(self, painter: QPainter, area: QRectF) -> None:
        reading = self.reading
        if reading is None:
            return
        has_more = reading.unfolded < len(reading.lines) and not theme.is_exporting
        button = theme.px(36) if has_more else 0
        sizes = [round(theme.px(size)) for size in _SIZES if size * 22 <= area.width() / theme.scale or size < 16]
        sizes += range(sizes[-1] - 1, theme.smallest_type - 1, -1)
        for pixels in sizes:
            bottom = self.fit(area.width(), pixels)
            if bottom + button <= area.height():
                break
        for card in self.cards:
            self._draw_card(painter, card)

        self._next_line = QRectF(1, bottom, area.width() - 2, button - 2) if has_more else QRectF()
        if has_more:
            accent = theme.colours.accent
            painting.box(painter, self._next_line, None, theme.px(8), painting.pen(accent, 1.5, dashed=True))
            words = f"Unfold line {reading.unfolded + 1} of {len(reading.lines)}"
            painting.text(painter, self._next_line, words, 16, accent, bold=True)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.reading and self._next_line.contains(event.position()):
            self.picked.emit(self.reading.unfolded + 1)
        else:
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Quick clicks unfold two lines, and do not enlarge it."""
        self.mousePressEvent(event)

    def _last_in_reach(self, reading: ProofReading) -> int:
        return len(reading.lines)


def _latex(reading: LineReading) -> Latex:
    return Latex(reading.line.latex, is_inline=True)


def _formula(reading: LineReading) -> typesetting.Formula | None:
    is_ready = theme.is_exporting or formulas.are_ready([_latex(reading)])
    return typesetting.typeset(_latex(reading), theme.colours.text) if is_ready else None


def _length_of_numbers(reading: LineReading) -> int:
    """Rounded up, so that the cards keep still during playback."""
    return max(13, 4 * math.ceil(len(reading.numbers) / 4) + 1)


def _shape_of(reading: ProofReading | None) -> object:
    """All that the cards' heights depend on."""
    if reading is None:
        return None
    return reading.lit, reading.unfolded, [(each.line, each.remark, _length_of_numbers(each)) for each in reading.lines]
