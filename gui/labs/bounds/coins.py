"""Coins: the flips of one, the pile of many, and the chance of the tails."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter

from engine.bounds.coins import narration
from engine.bounds.coins.piles import tail_ends
from engine.bounds.coins.trace import CoinsTrace
from engine.bounds.coins.view import CHANCES, HAND, PILE
from engine.bounds.coins.words import words_for
from engine.bounds.scene import BoundsScene
from gui.labs.bounds.gauge_card import GaugeCard
from gui.labs.bounds.pane import BoundsPane
from gui.labs.bounds.pile_picture import PilePicture, PileShow
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.cards.card import Card

_MOST_FLIPS = 60  # that a row could hold
_PITCH = 30
_TITLE_SHARE = 0.4  # of the width


class FlipsRow(Card):
    """The latest flips of the coin in hand. Heads are filled and tails hollow, and each has its letter."""

    least_size = QSize(330, 0)
    usual_size = QSize(700, 0)

    def __init__(self) -> None:
        super().__init__(HAND, height=46)
        self.title = ""
        self.flips: list[bool] = []
        self._faces = ("", "")

    def show_flips(self, title: str, flips: list[bool], faces: tuple[str, str]) -> None:
        self.title = title
        self.flips = flips
        self._faces = faces
        self.setAccessibleDescription(title)
        self.update()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        colours = theme.colours
        room = area.adjusted(theme.px(14), 0, -theme.px(14), 0)
        width = max(painting.tag_rect(self.title, 15, bold=True).width(), room.width() * _TITLE_SHARE)
        title = QRectF(room.left(), room.top(), min(width, room.width()), room.height())
        painting.text(painter, title, self.title, 15, colours.text, painting.LEFT, bold=True)

        pitch = theme.px(_PITCH)
        places = int((room.right() - title.right()) / pitch)
        flips: list[bool | None] = list(self.flips)
        if len(flips) > places:
            flips = [None, *flips[len(flips) - places + 1 :]][:places]
        for index, is_head in enumerate(flips):
            centre = QPointF(title.right() + (index + 0.5) * pitch, room.center().y())
            face = painting.around(centre, pitch * 0.44)
            if is_head is None:
                painting.text(painter, face, "…", 15, colours.muted)
            else:
                fill = colours.accent if is_head else None
                painting.disc(painter, centre, face.width() / 2, fill, painting.pen(colours.accent, 2))
                ink = colours.on_colour if is_head else colours.accent
                painting.text(painter, face, self._faces[is_head], 15, ink, bold=True)


class CoinsPane(BoundsPane[CoinsTrace]):
    def __init__(self) -> None:
        self.hand = FlipsRow()
        self.pile = PilePicture(PILE)
        self.chances = GaugeCard(CHANCES, rows=3)
        super().__init__(self.hand, self.pile, self.chances)
        self.results = [self.chances]

    def show_round(self, scene: BoundsScene, trace: CoinsTrace, t: int) -> None:
        settings = scene.coins
        words = words_for(settings)
        latest = trace.flips_at(t)[-_MOST_FLIPS:].tolist()
        self.hand.show_flips(narration.hand_title(settings, trace, t), latest, words.faces)
        self.chances.show_gauges(narration.gauges(settings, trace, t))
        self.pile.show_pile(
            PileShow(
                trace.pile(t),
                narration.setup(settings),
                narration.axis_name(settings),
                words.coin,
                tail_ends(trace.tails),
                narration.tail_labels(settings, trace.tails),
                narration.marks(trace, t),
            )
        )
