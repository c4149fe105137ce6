"""The arms: each one's chance as a bar, the draw, and the one reward that is seen."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPolygonF

from engine.arrays import Floats
from engine.bandits.trace import BanditsTrace, Pull
from engine.decimals import shown
from engine.phases import Phase
from engine.words import counted, letter, percent, rounded
from gui import painting
from gui.playback import Moment
from gui.theme import theme
from gui.widgets.card import Card

_ROOMY = 62  # narrower columns get numbers only where it matters
_LETTERED = 20  # and these, names


class Machines(Card):
    def __init__(self) -> None:
        super().__init__("The arms")
        self._trace: BanditsTrace | None = None
        self._moment = Moment(0)

    def show_moment(self, trace: BanditsTrace, moment: Moment) -> None:
        self._trace, self._moment = trace, moment
        self.update()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        trace, moment = self._trace, self._moment
        if trace is None:
            return
        pull = trace.pull(moment.round) if moment.round else None
        is_updated = pull is not None and moment.phase is Phase.UPDATE
        room = self.draw_title(painter, area, "Chance of being pulled" + " next" * is_updated)
        strip = QRectF(room.left(), room.bottom() - theme.px(16), room.width(), theme.px(16))
        self._draw_lottery(painter, strip, pull.before if pull else trace.probabilities(0), pull)
        self._draw_arms(painter, room.adjusted(0, 0, 0, -theme.px(34)), trace, pull)

    def _draw_lottery(self, painter: QPainter, strip: QRectF, chances: Floats, pull: Pull | None) -> None:
        """The chances laid end to end. A pointer slides to the random number that picks the arm."""
        colours = theme.colours
        painting.text(painter, strip, "The draw", 13, colours.muted, painting.LEFT)
        strip = strip.adjusted(theme.px(68), 0, 0, 0)
        left = strip.left()
        for arm, width in enumerate((chances * strip.width()).tolist()):
            part = QRectF(left, strip.top(), width, strip.height())
            painter.fillRect(part, QColor(colours.nth(arm)))
            if width > theme.px(22):
                painting.text(painter, part, letter(arm), 12, colours.on_colour, bold=True)
            left += width
        if pull and (slid := min(1.0, 2 * self._moment.progress(Phase.REVEAL))):
            tip, size = strip.topLeft() + QPointF(strip.width() * pull.draw * slid, theme.px(3)), theme.px(8)
            painter.setPen(painting.pen(colours.card))
            painter.setBrush(QColor(colours.text))
            painter.drawPolygon(QPolygonF([tip, tip + QPointF(-size, -1.8 * size), tip + QPointF(size, -1.8 * size)]))

    def _draw_arms(self, painter: QPainter, room: QRectF, trace: BanditsTrace, pull: Pull | None) -> None:
        moment, width, floor = self._moment, room.width() / trace.arms, room.bottom() - theme.px(108)
        is_revealed, is_roomy = moment.progress(Phase.REVEAL) >= 0.5, width >= theme.px(_ROOMY)
        chosen = pull.arm if pull and is_revealed else None
        chances = trace.probabilities(moment.completed)
        moving = pull.before + (pull.after - pull.before) * moment.progress(Phase.UPDATE) if pull else chances
        chart = QRectF(room.topLeft() + QPointF(0, theme.px(26)), QPointF(room.right(), floor))
        bars = _bars(chart, moving / _draw_scale(painter, chart, moving))

        if chosen is not None:
            column = QRectF(room.left() + chosen * width, room.top(), width, room.height())
            glow = column if is_roomy else painting.inset(bars[chosen], -theme.px(3))
            painting.box(painter, glow, theme.colours.accent_tint, theme.px(6), painting.pen(theme.colours.accent, 2))
        for arm, bar in enumerate(bars):
            painter.fillRect(bar, QColor(theme.colours.nth(arm)))
            if width >= theme.px(_LETTERED):
                _draw_name(painter, QRectF(bar.center().x() - width / 2, floor, width, theme.px(24)), arm)

        pulls = trace.pulls.after(moment.round - (pull is not None and not is_revealed))
        label_width = width - 6 if is_roomy else theme.px(96)
        for arm in range(trace.arms) if is_roomy else _notable(chances, chosen, label_width / width):
            x = min(max(bars[arm].center().x() - label_width / 2, 2), self.width() - 2 - label_width)
            above = QRectF(x, bars[arm].top() - theme.px(24), label_width, theme.px(20))
            painting.text(painter, above, percent(chances[arm]), 16, theme.colours.text, bold=True)
            foot = QRectF(x, floor, label_width, theme.px(24))
            if width < theme.px(_LETTERED):
                _draw_name(painter, foot, arm)
            facts = f"mean {shown(trace.scene.means[arm])}", counted(int(pulls[arm]), "pull")
            _draw_reward(painter, foot, arm, pull.reward if pull and arm == chosen else None, facts)


def _draw_scale(painter: QPainter, chart: QRectF, chances: Floats) -> float:
    """Returns the chance at the top. Many arms start too low to see, so their scale grows in marked steps."""
    if len(chances) <= 10:
        return 1.0
    full = next((top for top in (0.05, 0.2) if chances.max() <= top), 1.0)
    painting.line(painter, chart.topLeft(), chart.topRight(), painting.pen(theme.colours.grid))
    row = QRectF(chart.left(), chart.top() - theme.px(20), chart.width(), theme.px(20))
    painting.text(painter, row, f"{full:.0%}", 13, theme.colours.muted, painting.LEFT)
    return full


def _bars(chart: QRectF, shares: Floats) -> list[QRectF]:
    pitch = chart.width() / len(shares)
    width, heights = min(pitch * 0.7, theme.px(90)), np.maximum(shares * chart.height(), 1.5).tolist()
    left = chart.left() + (pitch - width) / 2
    return [QRectF(left + arm * pitch, chart.bottom() - height, width, height) for arm, height in enumerate(heights)]


def _notable(chances: Floats, chosen: int | None, spacing: float) -> list[int]:
    """The pulled arm, and the leader unless their labels would collide."""
    leader = int(chances.argmax())
    if chosen is None:
        return [leader]
    return [chosen, leader] if abs(leader - chosen) > 1.4 * spacing else [chosen]


def _draw_name(painter: QPainter, row: QRectF, arm: int) -> None:
    painting.text(painter, row.translated(0, theme.px(3)), letter(arm), 18, theme.colours.nth(arm), bold=True)


def _draw_reward(painter: QPainter, row: QRectF, arm: int, reward: float | None, facts: tuple[str, ...]) -> None:
    """Below an arm's name: its reward or a question mark, and its record."""
    colours, radius = theme.colours, theme.px(19)
    coin = row.center() + QPointF(0, theme.px(36))
    painting.disc(painter, coin, radius, colours.idle if reward is None else colours.nth(arm))
    face, colour = ("?", colours.muted) if reward is None else (rounded(reward), colours.on_colour)
    painting.text(painter, painting.around(coin, radius), face, 20, colour, bold=True)
    for line, words in enumerate(facts):
        painting.text(painter, row.translated(0, theme.px(66 + 17 * line)), words, 13, colours.muted)
