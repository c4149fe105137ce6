"""Where the parts of a class's table are. Below the hypotheses come a row of predictions, and one of labels."""

from PySide6.QtCore import QRectF

from engine.perceptron.modes.finite.trace import ClassTrace
from gui.style.theme import theme

_LEFT = 70
_HEADINGS = 24
_LEAST_FOOT_ROW = 28
_HINT = 28
_TALLEST_ROW = 46
_WIDEST_COLUMN = 96
_ROOM_FOR_TWO = 52  # buttons side by side


class ClassLayout:
    def __init__(self, area: QRectF, trace: ClassTrace) -> None:
        table = trace.analysis.table
        room = area.adjusted(theme.px(_LEFT), theme.px(6), -theme.px(10), -theme.px(_HINT))
        self.width = min(room.width() / table.points, theme.px(_WIDEST_COLUMN))
        self.left = room.center().x() - self.width * table.points / 2
        self._are_buttons_stacked = self.width < theme.px(_ROOM_FOR_TWO)
        even_share = room.height() / (len(table.rows) + 3)  # with the headings and the two rows of the foot
        self.foot_row = min(max(even_share, theme.px(_LEAST_FOOT_ROW)), theme.px(_TALLEST_ROW))
        with_buttons = max(self.foot_row, theme.px(2 * _LEAST_FOOT_ROW)) if self._are_buttons_stacked else self.foot_row
        guesses = with_buttons if trace.role == "learner" else self.foot_row
        labels = with_buttons if trace.role == "adversary" else self.foot_row
        above_the_foot = room.height() - theme.px(_HEADINGS + 6) - guesses - labels
        self.height = min(above_the_foot / len(table.rows), theme.px(_TALLEST_ROW))

        across = self.width * table.points
        top = room.top() + (above_the_foot - self.height * len(table.rows)) / 2
        self.headings = QRectF(self.left, top, across, theme.px(_HEADINGS))
        self.body = QRectF(self.left, self.headings.bottom(), across, self.height * len(table.rows))
        self.guesses = QRectF(self.left, self.body.bottom() + theme.px(6), across, guesses)
        self.labels = QRectF(self.left, self.guesses.bottom(), across, labels)

    def row(self, index: int) -> QRectF:
        return QRectF(self.left, self.body.top() + index * self.height, self.body.width(), self.height)

    def cell(self, row: QRectF, point: int) -> QRectF:
        return QRectF(self.left + point * self.width, row.top(), self.width, row.height())

    def before(self, row: QRectF) -> QRectF:
        """For its name."""
        return QRectF(self.left - theme.px(_LEFT - 2), row.top(), theme.px(_LEFT - 8), row.height())

    def button(self, row: QRectF, point: int, label: bool) -> QRectF:
        half = self.cell(row, point)
        if self._are_buttons_stacked:
            half.setHeight(half.height() / 2)
            return half if label else half.translated(0, half.height())
        half.adjust(theme.px(3), 0, -theme.px(3), 0)
        half.setWidth(half.width() / 2)
        return half if label else half.translated(half.width(), 0)
