"""A bound as it must always appear: typeset, and with its source."""

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF
from PySide6.QtGui import QPainter

from engine.bounds.formulas.bound import Bound
from engine.declarations.panels import Panel
from engine.text.formulas import Latex, are_ready, preparing
from gui.session.tasks import TaskRunner
from gui.style import painting, typesetting
from gui.style.theme import theme
from gui.widgets.cards.card import Card

_FORMULA_SIZE = 32
_SMALL_FORMULA = 18
_WORTH_A_BREAK = 1.15  # times as large
_LINE_GAP = 0.6  # of the type's size; with less, the first line would look like a numerator
_NUMBERS_SIZE = 20
_NUMBERS_ROW = 30
_CONDITIONS_SIZE = 16
_LEAST_FOR_FORMULA = 76  # in height; the conditions shrink first


class BoundCard(Card):
    least_size = QSize(305, 230)
    usual_size = QSize(520, 250)
    most_magnified = 2.4

    def __init__(self, panel: Panel, height: float | None = 116) -> None:
        super().__init__(panel, height)
        if height:  # then it holds only a formula, which must not get tiny
            self.least_size = QSize(360, 0)
        self.bound: type[Bound] | None = None
        self.numbers = ""
        self._remark = ""
        self._words = self.cached_drawing()
        self._tasks = TaskRunner(self)

    def show_bound(self, bound: type[Bound], numbers: str = "", remark: str = "") -> None:
        """With `numbers`, its conditions are shown too."""
        if (bound, numbers, remark) != (self.bound, self.numbers, self._remark):
            self.bound = bound
            self.numbers = numbers
            self._remark = remark
            self.setAccessibleDescription(f"{bound.title}: {bound.source}. {numbers} {bound.conditions}")
            formulas = _wanted(bound.statement(), *_halves(bound))
            if not are_ready(formulas):
                self._tasks.start_later(preparing(formulas), lambda _: self.update())
            self.update()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        bound = self.bound
        if bound is None:
            return
        room = self.draw_title(painter, area, f"{bound.title}: {self._remark or bound.source}")
        room.adjust(-theme.px(8), 0, theme.px(8), 0)  # formulas are wide
        foot = QRectF()
        if self.numbers:
            room, foot = self._draw_numbers(painter, room, bound)
        is_typeset = _is_set(bound.statement())
        can_break = _is_set(*_halves(bound))

        def draw_words(inner: QPainter) -> None:
            if not foot.isEmpty():
                painting.paragraph(inner, foot, bound.conditions, _CONDITIONS_SIZE, theme.colours.muted)
            if is_typeset:
                _draw_formula(inner, room, bound, can_break)

        self._words.draw(painter, area, (bound, room, is_typeset, can_break), draw_words)

    def _draw_numbers(self, painter: QPainter, room: QRectF, bound: type[Bound]) -> tuple[QRectF, QRectF]:
        """Returns the room above them for the formula, and that below for the conditions."""
        lines = self.numbers.split("\n")
        row_height = theme.px(_NUMBERS_ROW)
        spare = room.height() - len(lines) * row_height
        foot = room.adjusted(theme.px(8), 0, -theme.px(8), 0)
        wanted = painting.paragraph_height(bound.conditions, _CONDITIONS_SIZE, foot.width())
        foot.setTop(foot.bottom() - min(wanted, max(spare - theme.px(_LEAST_FOR_FORMULA), spare / 3)))

        above = QRectF(room.left(), room.top(), room.width(), spare - foot.height() - theme.px(4))
        for index, words in enumerate(["?"] if self.is_concealed else lines):
            row = QRectF(room.left(), above.bottom() + index * row_height, room.width(), row_height)
            painting.text(painter, row, words, _NUMBERS_SIZE, theme.colours.accent, bold=True)
        return above, foot


def _wanted(*formulas: str) -> list[Latex]:
    return [Latex(source) for source in formulas]


def _is_set(*formulas: str) -> bool:
    return theme.is_exporting or are_ready(_wanted(*formulas))


def _halves(bound: type[Bound]) -> list[str]:
    """Of its statement: the words, and then the term that makes it wide."""
    return [bound.statement().removesuffix(bound.latex), bound.latex]


def _draw_formula(painter: QPainter, room: QRectF, bound: type[Bound], can_break: bool) -> None:
    """On two lines, if on one it would be smaller than the words around it."""
    lines = _typeset([bound.statement()])
    if can_break and _largest_type(lines, room) < theme.px(_SMALL_FORMULA):
        halves = _typeset(_halves(bound))
        if _largest_type(halves, room) > _WORTH_A_BREAK * _largest_type(lines, room):
            lines = halves
    pixels = _largest_type(lines, room)
    block = QRectF(QPointF(), _size_of(lines) * pixels)
    block.moveCenter(room.center())
    top = block.top()
    for line in lines:
        size = line.size(pixels)
        line.draw(painter, QRectF(QPointF(block.left(), top), size), pixels)
        top += size.height() + _LINE_GAP * pixels


def _typeset(lines: list[str]) -> list[typesetting.Formula]:
    """None of them, if any is not LaTeX."""
    formulas = [formula for latex in lines if (formula := typesetting.typeset(Latex(latex), theme.colours.text))]
    return formulas if len(formulas) == len(lines) else []


def _size_of(lines: list[typesetting.Formula]) -> QSizeF:
    """For type of one pixel."""
    sizes = [line.size(1) for line in lines]
    width = max((size.width() for size in sizes), default=0)
    height = sum(size.height() + _LINE_GAP for size in sizes) - _LINE_GAP
    return QSizeF(width, height)


def _largest_type(lines: list[typesetting.Formula], room: QRectF) -> float:
    """In pixels."""
    if not lines:
        return 0
    size = _size_of(lines)
    return min(theme.px(_FORMULA_SIZE), room.width() / size.width(), room.height() / size.height())
