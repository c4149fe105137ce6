"""A column for each bit: what the learner remembers of it, its name, and its value in the round's row."""

from functools import partial

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.core.arrays import Bools
from engine.core.phases import Phase
from engine.perceptron.modes.bits.trace import BitTrace
from engine.perceptron.panels import BIT_BOARD, TARGET_LAYER
from engine.perceptron.tables import written_bits
from gui.labs.perceptron import arrivals
from gui.labs.perceptron.cell_board import BoardCell, CellBoard
from gui.labs.perceptron.modes.bits.states import STATE_DRAWINGS, StateScene, fill_all
from gui.session.playback import Moment
from gui.style import painting
from gui.style.theme import theme

_LEFT = 62
_RIGHT = 60
_ROW = 36
_NAMES = 22
_HINT = "Click bits to flip them, then “Try” · or press A, and use the arrows"


class BitBoard(CellBoard):
    def __init__(self) -> None:
        super().__init__(BIT_BOARD)
        self.draft = np.zeros(0, bool)  # the adversary's next row
        self._trace: BitTrace | None = None
        self._moment = Moment(0)

    def show_moment(self, trace: BitTrace, moment: Moment) -> None:
        self._trace = trace
        self._moment = moment
        if len(self.draft) != trace.learner.n:
            self.draft = np.zeros(trace.learner.n, bool)
        self.update()

    # Where things are

    @property
    def _is_played(self) -> bool:
        return self._trace is not None and self._trace.is_game

    def _last_row(self) -> QRectF:
        bottom = self.height() - theme.px(32 if self._is_played else 10)
        width = self.width() - theme.px(_LEFT + _RIGHT)
        return QRectF(theme.px(_LEFT), bottom - theme.px(_ROW), width, theme.px(_ROW))

    def lay_out_cells(self) -> list[BoardCell]:
        if not self._is_played:
            return []
        row = self._last_row()
        boxes = enumerate(_columns(row, len(self.draft)))
        cells = [BoardCell(f"bit {axis + 1}", box, partial(self._flip, axis)) for axis, box in boxes]
        return [*cells, BoardCell("Try", _end_of(row), self._try)]

    def _flip(self, axis: int) -> None:
        self.draft[axis] = not self.draft[axis]

    def _try(self) -> None:
        row = written_bits(self.draft)
        self.played.emit(lambda scene: scene.playing_bits(row))

    # Drawing

    def draw(self, painter: QPainter, area: QRectF) -> None:
        trace = self._trace
        if trace is None:
            return
        t = self._moment.round
        shows_target = self.shows(TARGET_LAYER) and not self.is_concealed
        state = STATE_DRAWINGS[trace.scene.mode]
        title = trace.describe_target() if shows_target else trace.learner.title
        room = self.draw_title(painter, area, title, state.key if t > 0 else "")
        row = self._last_row()
        if self._is_played:
            self._draw_draft(painter, row)
            row = row.translated(0, -theme.px(_ROW + 4))
        names = QRectF(row.left(), row.top() - theme.px(_NAMES), row.width(), theme.px(_NAMES))
        x = trace.run.rows[t - 1] if t > 0 else None
        above = QRectF(row.left(), room.top(), row.width(), names.top() - room.top())
        scene = StateScene(above, trace.names, x, self._moment.progress(Phase.UPDATE))
        learners = trace.run.learner_after(max(0, t - 1)), trace.run.learner_after(t)
        state.draw(painter, scene, *learners)
        relevant = trace.target.axes.tolist() if trace.target and shows_target else []
        _draw_names(painter, names, trace, relevant)
        if x is not None:
            _draw_bits(painter, row, x, f"row {t}" if t < 100 else "row")
            self._draw_label(painter, _end_of(row), trace, t)
        self.draw_cursor(painter, area, _HINT if self._is_played else "")

    def _draw_label(self, painter: QPainter, box: QRectF, trace: BitTrace, t: int) -> None:
        if self._moment.phase is Phase.PREDICT:
            arrivals.draw_question(painter, box.center(), theme.px(12))
        else:
            arrivals.draw_verdict(painter, box.center(), theme.px(12), trace.guess(t), trace.label(t))

    def _draw_draft(self, painter: QPainter, row: QRectF) -> None:
        if not theme.is_exporting:
            _draw_bits(painter, row, self.draft, "next")
            painting.box(painter, painting.inset(_end_of(row), theme.px(2)), theme.colours.accent, theme.px(6))
            painting.text(painter, _end_of(row), "Try", 16, theme.colours.on_colour, bold=True)


def _columns(row: QRectF, count: int) -> list[QRectF]:
    width = row.width() / count
    first = QRectF(row.left(), row.top(), width, row.height())
    return [first.translated(axis * width, 0) for axis in range(count)]


def _end_of(row: QRectF) -> QRectF:
    return QRectF(row.right() + theme.px(4), row.top(), theme.px(_RIGHT - 10), row.height())


def _draw_names(painter: QPainter, row: QRectF, trace: BitTrace, relevant: list[int]) -> None:
    """The target's are underlined. Names that do not fit give way to numbers, and then to nothing."""
    colours = theme.colours
    count = len(trace.names)
    width = row.width() / count
    for axis in set(relevant):
        middle = row.left() + (axis + 0.5) * width
        half = max(0.4 * width, theme.px(5))
        fill_all(painter, [QRectF(middle - half, row.bottom() - theme.px(3), 2 * half, theme.px(3))], colours.target)
    gap = theme.px(1.5)  # on each side, or neighbours would read as one
    if not painting.fits(str(count), width - 2 * gap, bold=True):
        return
    are_short = all(painting.fits(name, width - 2 * gap, bold=True) for name in trace.names)
    for axis, box in enumerate(_columns(row.adjusted(0, 0, 0, -theme.px(3)), count)):
        name = trace.names[axis] if are_short else str(axis + 1)
        box.adjust(gap, 0, -gap, 0)
        painting.text(
            painter, box, name, 15, colours.target if axis in relevant else colours.text, bold=axis in relevant
        )


def _draw_bits(painter: QPainter, row: QRectF, bits: Bools, title: str) -> None:
    colours = theme.colours
    painting.text(
        painter, QRectF(2, row.top(), row.left() - theme.px(6), row.height()), title, 14, colours.muted, painting.RIGHT
    )
    width = row.width() / len(bits)
    if width < theme.px(14):
        painting.box(painter, row, None, 0, painting.pen(colours.outline))
        lefts = row.left() + width * np.flatnonzero(bits)
        fill_all(painter, [QRectF(left, row.top(), width, row.height()) for left in lefts.tolist()], colours.muted)
        return
    for box, bit in zip(_columns(row, len(bits)), bits.tolist(), strict=True):
        fill = colours.muted if bit else colours.card
        painting.box(painter, painting.inset(box, theme.px(2)), fill, theme.px(5), painting.pen(colours.outline))
        painting.text(painter, box, str(int(bit)), 18, colours.card if bit else colours.text, bold=bit)
