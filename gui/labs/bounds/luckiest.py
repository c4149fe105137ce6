"""The first coin, a random one and the luckiest: in one round, and over all of them."""

import math

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from engine.bounds.coins import luckiest, narration
from engine.bounds.coins.piles import Pile, tail_ends
from engine.bounds.coins.trace import PICKS, LuckiestTrace
from engine.bounds.coins.view import EXACT_LAYER, LUCKY_CHANCES, ROUND_PILE, TAIL_LAYER, THREE_PILES
from engine.bounds.coins.words import words_for
from engine.bounds.scene import BoundsScene
from gui.labs.bounds import pile_painting
from gui.labs.bounds.gauge_card import GaugeCard
from gui.labs.bounds.pane import BoundsPane, two_columns
from gui.labs.bounds.pile_painting import PileLayout
from gui.labs.bounds.pile_picture import AXIS_HEIGHT, NO_TAILS, PilePicture, PileShow
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.cards.card import Card


class ThreePiles(Card):
    least_size = QSize(330, 220)
    usual_size = QSize(600, 360)

    def __init__(self) -> None:
        super().__init__(THREE_PILES)
        self.piles: dict[str, Pile] = {}  # by their titles
        self._axis_name = ""
        self._tail_ends = NO_TAILS

    def show_piles(self, piles: dict[str, Pile], axis_name: str, ends: tuple[float, float]) -> None:
        self.piles = piles
        self._axis_name = axis_name
        self._tail_ends = ends
        self.setAccessibleDescription("; ".join(piles))
        self.update()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        room = area.adjusted(theme.px(14), theme.px(6), -theme.px(14), -theme.px(AXIS_HEIGHT + 10))
        height = room.height() / len(PICKS)
        for index, (title, pile) in enumerate(self.piles.items()):
            heading = QRectF(room.left(), room.top() + index * height + theme.px(2), room.width(), theme.px(22))
            painting.text(painter, heading, title, 15, theme.colours.text, painting.LEFT, bold=True)
            frame = QRectF(room.left(), heading.bottom(), room.width(), height - theme.px(24))
            frame.adjust(theme.px(6), 0, -theme.px(6), 0)
            ends = self._tail_ends if self.shows(TAIL_LAYER) else NO_TAILS
            layout = PileLayout(pile, frame, ends, may_have_dots=False)
            pile_painting.draw_pile(painter, layout, frame.top(), self.shows(EXACT_LAYER))
            if index == len(PICKS) - 1:
                pile_painting.draw_axis(painter, layout, self._axis_name)


class LuckiestPane(BoundsPane[LuckiestTrace]):
    def __init__(self) -> None:
        self.pile = PilePicture(ROUND_PILE)
        self.three = ThreePiles()
        self.chances = GaugeCard(LUCKY_CHANCES, rows=4)
        super().__init__(two_columns([self.pile], [self.three]), self.chances)
        self.results = [self.three, self.chances]

    def show_round(self, scene: BoundsScene, trace: LuckiestTrace, t: int) -> None:
        settings = scene.coins
        axis_name = narration.axis_name(settings)
        low_end, _ = tail_ends(trace.tails)
        ends = (low_end, math.inf)
        titles = luckiest.pick_titles(settings, trace, t)
        self.three.show_piles({titles[pick]: trace.pile_of_pick(pick, t) for pick in PICKS}, axis_name, ends)
        self.chances.show_gauges(luckiest.gauges(settings, trace.tails))
        self.pile.show_pile(
            PileShow(
                trace.pile_of_round(t),
                luckiest.pile_title(settings, trace, t),
                axis_name,
                words_for(settings).coin,
                ends,
                (narration.low_tail(settings, trace.tails), ""),
                luckiest.marks(settings, trace, t),
            )
        )
