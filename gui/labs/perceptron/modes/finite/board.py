"""A class as a table. Hypotheses fade as they are proved wrong, and the game is played beneath them."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from engine.core.phases import Phase
from engine.perceptron.modes.finite.table import VersionSpace, hypothesis_name
from engine.perceptron.modes.finite.trace import ClassTrace
from engine.perceptron.panels import CLASS_BOARD
from engine.text.words import sign
from gui.labs.perceptron import arrivals
from gui.labs.perceptron.cell_board import BoardCell, CellBoard
from gui.labs.perceptron.modes.finite.layout import ClassLayout
from gui.session.playback import Moment
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.canvas import proofs

_HINTS = {
    "watching": "Click a cell to flip it · or press A, and use the arrows",
    "adversary": "Click + or − to label a point · or press A, and use the arrows",
    "learner": "Click + or − to predict · or press A, and use the arrows",
}
_FAINT = 0.22
_LEAST_FOR_MARKERS = 9
_LEAST_FOR_NAMES = 15


class ClassBoard(CellBoard):
    def __init__(self) -> None:
        super().__init__(CLASS_BOARD)
        self._trace: ClassTrace | None = None
        self._moment = Moment(0)
        self._rows = self.cached_drawing()

    def show_moment(self, trace: ClassTrace, moment: Moment) -> None:
        self._trace = trace
        self._moment = moment
        self.update()

    def lay_out_cells(self) -> list[BoardCell]:
        trace = self._trace
        if trace is None:
            return []
        layout = ClassLayout(QRectF(self.rect()), trace)
        table = trace.analysis.table
        if not trace.is_game:
            return [
                BoardCell(
                    f"{hypothesis_name(row)} {name}",
                    layout.cell(layout.row(row), point),
                    partial(self._flip, row, point),
                )
                for row in range(len(table.rows))
                for point, name in enumerate(trace.names)
            ]
        row = layout.labels if trace.role == "adversary" else layout.guesses
        return [
            BoardCell(
                f"{trace.names[point]} {sign(label)}",
                layout.button(row, point, label),
                partial(self._play, point, label),
            )
            for point in sorted(self._open_points)
            for label in (True, False)
        ]

    @property
    def _open_points(self) -> dict[int, bool | None]:
        """Only once the last round has been played out."""
        trace = self._trace
        is_waiting = trace is not None and self._moment.round == trace.length and self._moment.phase is Phase.UPDATE
        return trace.open_points if trace and is_waiting else {}

    def _flip(self, row: int, point: int) -> None:
        self.edited.emit(lambda scene: scene.flipping_in_class(row, point))

    def _play(self, point: int, label: bool) -> None:
        self.played.emit(lambda scene: scene.playing_on_class(point, label))

    # Drawing

    def draw(self, painter: QPainter, area: QRectF) -> None:
        trace = self._trace
        if trace is None:
            return
        colours = theme.colours
        layout = ClassLayout(area, trace)
        t = self._moment.round
        for point in self._lit_points(trace):
            column = layout.cell(layout.headings, point).united(layout.cell(layout.labels, point))
            painting.box(painter, column, colours.accent_tint, theme.px(6), painting.pen(colours.accent, 2))
        are_short = all(painting.fits(name, layout.width, bold=True) for name in trace.names)
        for point, name in enumerate(trace.names):
            words = name if are_short else str(point + 1)
            painting.text(painter, layout.cell(layout.headings, point), words, 17, colours.text, bold=True)

        survivors = trace.survivors(self._moment.completed)
        self._rows.draw(painter, area, (trace, survivors), lambda inner: _draw_rows(inner, layout, trace, survivors))
        if t > 0 or trace.is_game:
            self._draw_foot(painter, layout, trace)
        self.draw_cursor(painter, area, _HINTS[trace.role] if trace.open_points or not trace.is_game else "")

    def _lit_points(self, trace: ClassTrace) -> list[int]:
        """The one that is being asked about."""
        if trace.role == "learner" and self._open_points:
            return list(self._open_points)
        t = self._moment.round
        is_over = trace.is_game and self._moment == Moment(trace.length)
        return [] if t == 0 or is_over else [trace.rounds[t - 1].division.point]

    def _draw_foot(self, painter: QPainter, layout: ClassLayout, trace: ClassTrace) -> None:
        colours = theme.colours
        radius = min(0.36 * layout.foot_row, 0.32 * layout.width)
        for row, name in ((layout.guesses, "predicts"), (layout.labels, "label")):
            painting.text(painter, layout.before(row), name, 14, colours.muted, painting.RIGHT)
        for t, played in enumerate(trace.rounds[: self._moment.round], 1):
            point = played.division.point
            _draw_guess(painter, layout.cell(layout.guesses, point), played.guess.label)
            centre = layout.cell(layout.labels, point).center()
            if t == self._moment.round and self._moment.phase is Phase.PREDICT:
                arrivals.draw_question(painter, centre, 0.36 * layout.foot_row)
                continue
            painting.marker(painter, centre, radius, played.label)
            if played.is_mistake:
                proofs.draw_mistake(painter, centre, radius - theme.px(1))
        for point, guess in self._open_points.items():
            if guess is not None:
                _draw_guess(painter, layout.cell(layout.guesses, point), guess)
        for cell in self.lay_out_cells() if trace.is_game and not theme.is_exporting else ():
            box = painting.inset(cell.box, theme.px(1.5))
            painting.box(painter, box, colours.card, theme.px(5), painting.pen(colours.accent, 2))
            painting.text(painter, cell.box, cell.name[-1], 18, colours.accent, bold=True)


def _draw_guess(painter: QPainter, box: QRectF, guess: bool) -> None:
    painting.text(painter, box, sign(guess), 24, theme.colours.label(guess), bold=True)


def _draw_rows(painter: QPainter, layout: ClassLayout, trace: ClassTrace, survivors: VersionSpace) -> None:
    """A row that repeats an earlier one is never in play."""
    colours = theme.colours
    rows = trace.analysis.table.rows
    size = min(layout.width, layout.height)
    for index, row in enumerate(rows):
        line = layout.row(index)
        is_alive = bool(survivors >> index & 1)
        if layout.height >= theme.px(_LEAST_FOR_NAMES):
            first = rows.index(row)
            name = hypothesis_name(index) if first == index else f"= {hypothesis_name(first)}"
            colour = colours.text if is_alive else colours.muted
            painting.text(painter, layout.before(line), name, 16, colour, painting.RIGHT, bold=is_alive)
        painter.setOpacity(1 if is_alive else _FAINT)
        for point, digit in enumerate(row):
            cell = layout.cell(line, point)
            if size >= theme.px(_LEAST_FOR_MARKERS):
                painting.marker(painter, cell.center(), 0.4 * size, digit == "1")
            else:
                painter.fillRect(
                    cell.adjusted(2, 0, -2, -0.7), QColor(colours.plus if digit == "1" else colours.minus_tint)
                )
        painter.setOpacity(1)
