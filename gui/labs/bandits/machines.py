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

_ROOMY = 52  # narrower columns are labelled only where it matters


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
        moment, colours = self._moment, theme.colours
        is_revealed = moment.progress(Phase.REVEAL) >= 0.5
        chosen = pull.arm if pull and is_revealed else None
        chances = heights = trace.probabilities(moment.completed)
        if pull:
            heights = pull.before + (pull.after - pull.before) * moment.progress(Phase.UPDATE)
        pulls = trace.pulls.after(moment.round - (pull is not None and not is_revealed))

        width = room.width() / trace.arms
        is_roomy = width >= theme.px(_ROOMY)
        floor = room.bottom() - theme.px(108)
        # The scale steps with the tallest bar, so that a hundred equal chances are still visible.
        full = next(top for top in (0.05, 0.2, 0.5, 1.0) if chances.max() <= top * 0.95 or top == 1.0)
        tallest = (floor - room.top() - theme.px(26)) / full
        columns = [QRectF(room.left() + arm * width, room.top(), width, room.height()) for arm in range(trace.arms)]
        if chosen is not None:
            glow = columns[chosen] if is_roomy else columns[chosen].adjusted(-1, 0, 1, -theme.px(104))
            edge = painting.pen(colours.accent, 2 if is_roomy else 1)
            painting.box(painter, glow, colours.accent_tint, theme.px(6), edge)
        bar_width = min(width * 0.7, theme.px(90))
        tops = (floor - np.maximum(np.minimum(heights, full) * tallest, 1.5)).tolist()
        for arm, (column, top) in enumerate(zip(columns, tops, strict=True)):
            bar = QRectF(column.center().x() - bar_width / 2, top, bar_width, floor - top)
            painter.fillRect(bar, QColor(colours.nth(arm)))

        labelled = list(range(trace.arms))
        if not is_roomy:
            labelled = [] if chosen is None else [chosen]
            leader = int(chances.argmax())
            if chosen is None or abs(leader - chosen) * width > theme.px(100):
                labelled.append(leader)
        for arm in labelled:
            label_width = width - 6 if is_roomy else theme.px(96)
            x = min(max(columns[arm].center().x() - label_width / 2, 2), self.width() - 2 - label_width)
            above = QRectF(x, tops[arm] - theme.px(23), label_width, theme.px(20))
            painting.text(painter, above, percent(chances[arm]), 16, colours.text, bold=True)
            reward = pull.reward if pull and arm == chosen else None
            facts = f"mean {shown(trace.scene.means[arm])}", counted(int(pulls[arm]), "pull")
            self._draw_foot(painter, QRectF(x, floor, label_width, theme.px(24)), arm, reward, facts)

    def _draw_foot(
        self, painter: QPainter, row: QRectF, arm: int, reward: float | None, facts: tuple[str, ...]
    ) -> None:
        """Below a bar: the arm's name, its reward or a question mark, and its record."""
        colours, radius = theme.colours, theme.px(20)
        painting.text(painter, row.translated(0, theme.px(2)), letter(arm), 18, colours.nth(arm), bold=True)
        coin, is_hidden = row.center() + QPointF(0, theme.px(36)), reward is None
        painting.disc(painter, coin, radius, colours.idle if is_hidden else colours.nth(arm))
        face, colour = ("?", colours.muted) if reward is None else (rounded(reward), colours.on_colour)
        painting.text(painter, painting.around(coin, radius), face, 20, colour, bold=True)
        for line, words in enumerate(facts):
            painting.text(painter, row.translated(0, theme.px(66 + 17 * line)), words, 13, colours.muted)
