"""Every bound that takes the same numbers, as a table."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from engine.bounds.calculator.ranking import RankedBound, Ranking, plain_formula
from engine.bounds.calculator.ranking_view import RANKING
from engine.bounds.formulas.bound import Bound
from engine.bounds.scene import BoundsScene
from gui.labs.bounds.gauge_card import draw_bar
from gui.labs.bounds.pane import BoundsPane
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.cards.card import Card

_TALLEST_ROW = 76
_ROOM_FOR_TWO_LINES = 42
_NAMES = 0.3  # of the width
_ANSWERS = 0.24


class RankingTable(Card):
    usual_size = QSize(900, 440)

    def __init__(self) -> None:
        super().__init__(RANKING)
        self.ranking = Ranking([], {})

    def show_ranking(self, ranking: Ranking) -> None:
        self.ranking = ranking
        self.setAccessibleDescription("; ".join(f"{row.bound.title}: {row.answer}" for row in ranking.ranked))
        self.update()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        room = self.draw_title(painter, area, RANKING.title)
        ranked = self.ranking.ranked
        count = len(ranked) + len(self.ranking.left_out)
        row = QRectF(room.left(), room.top(), room.width(), min(room.height() / max(1, count), theme.px(_TALLEST_ROW)))
        for each in ranked:
            _draw_ranked(painter, row, each, ranked[-1].size or 1, is_first=each is ranked[0])
            row.translate(0, row.height())
        for bound, reason in self.ranking.left_out.items():
            rest = _draw_name(painter, row, bound, theme.colours.muted)
            painting.text(painter, rest, reason, 15, theme.colours.muted, painting.LEFT)
            row.translate(0, row.height())


def _draw_ranked(painter: QPainter, row: QRectF, ranked: RankedBound, largest: float, is_first: bool) -> None:
    colours = theme.colours
    colour = colours.accent if is_first else colours.text
    rest = _draw_name(painter, row, ranked.bound, colour)
    answer = QRectF(rest.left(), rest.top(), row.width() * _ANSWERS, rest.height())
    painting.text(painter, answer, ranked.answer, 19, colour, painting.LEFT, bold=True)
    rest.setLeft(answer.right() + theme.px(8))
    formula, below = _halves(rest)
    painting.text(painter, formula, plain_formula(ranked.bound), 15, colours.text, painting.LEFT)
    bar = below.adjusted(0, below.height() * 0.25, 0, -below.height() * 0.25)
    draw_bar(painter, bar, ranked.size / largest, colours.accent if is_first else colours.outline)


def _draw_name(painter: QPainter, row: QRectF, bound: type[Bound], colour: str) -> QRectF:
    """Below a rule. Returns the rest of the row."""
    painting.box(painter, QRectF(row.left(), row.top(), row.width(), 1), theme.colours.border, 0)
    column = QRectF(row.left(), row.top(), row.width() * _NAMES, row.height())
    title, source = _halves(column)
    painting.text(painter, title, bound.title, 17, colour, painting.LEFT, bold=True)
    if painting.fits(bound.source, source.width()) and not source.isEmpty():
        painting.text(painter, source, bound.source, 14, theme.colours.muted, painting.LEFT)
    return row.adjusted(column.width() + theme.px(8), 0, 0, 0)


def _halves(room: QRectF) -> tuple[QRectF, QRectF]:
    """For two lines. In a low row, the first gets all of it."""
    if room.height() < theme.px(_ROOM_FOR_TWO_LINES):
        return room, QRectF()
    line = theme.px(_ROOM_FOR_TWO_LINES) / 2
    upper = QRectF(room.left(), room.center().y() - line, room.width(), line)
    return upper, upper.translated(0, line)


class RankingPane(BoundsPane[Ranking]):
    def __init__(self) -> None:
        self.table = RankingTable()
        super().__init__(self.table)
        self.results = [self.table]

    def show_round(self, scene: BoundsScene, trace: Ranking, t: int) -> None:
        self.table.show_ranking(trace)
