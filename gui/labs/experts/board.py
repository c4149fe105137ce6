"""The experts' tiles, and the tally of their vote."""

import html

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRectF
from PySide6.QtGui import QHelpEvent, QPainter
from PySide6.QtWidgets import QToolTip

from engine.experts import narration
from engine.experts.trace import ExpertsTrace, Vote
from engine.phases import Phase
from gui import painting
from gui.labs.experts.tiles import OUT, PLUS, TileGrid, draw_tiles
from gui.playback import Moment
from gui.theme import theme
from gui.widgets.card import Card

_TALLY_HEIGHT = 94


class Board(Card):
    def __init__(self) -> None:
        super().__init__("The experts and their vote")
        self._trace: ExpertsTrace | None = None
        self._moment = Moment(0)

    def show_moment(self, trace: ExpertsTrace, moment: Moment) -> None:
        self._trace, self._moment = trace, moment
        self.update()

    def grid(self, experts: int) -> TileGrid:
        room = painting.inset(QRectF(self.rect()), theme.px(10)).adjusted(0, 0, 0, -theme.px(_TALLY_HEIGHT))
        return TileGrid.filling(room, experts)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and self._trace:
            expert = self.grid(self._trace.experts).index_at(QPointF(event.pos()))
            words = "" if expert is None else narration.record(self._trace, self._moment.completed, expert)
            QToolTip.showText(event.globalPos(), words and f"<qt>{html.escape(words)}</qt>", self)
            return True
        return super().event(event)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        trace, moment = self._trace, self._moment
        if trace is None:
            return
        vote = trace.vote(moment.round) if moment.round else None
        kinds = np.where(vote.voters, vote.advice, OUT) if vote else np.full(trace.experts, PLUS)
        draw_tiles(painter, self.grid(trace.experts), kinds, trace.data.names, moment, vote.outcome if vote else None)

        colours, pad = theme.colours, theme.px(14)
        row = QRectF(pad, area.bottom() - theme.px(_TALLY_HEIGHT + 2), area.width() - 2 * pad, theme.px(26))
        bar = row.translated(0, theme.px(31))
        painting.text(painter, row, "The vote", 15, colours.text, bold=True)
        painting.box(painter, bar, colours.idle, theme.px(4))
        if vote is None:
            painting.text(painter, bar, "No vote yet: press Play or Step", 15, colours.muted)
            return
        painting.text(painter, row, f"+  {vote.up:,} up", 18, colours.plus, painting.LEFT, bold=True)
        painting.text(painter, row, f"{vote.down:,} down  −", 18, colours.minus, painting.RIGHT, bold=True)
        self._draw_tally(painter, bar, vote)
        self._draw_result(painter, bar.translated(0, theme.px(33)), vote)

    def _draw_tally(self, painter: QPainter, bar: QRectF, vote: Vote) -> None:
        """Two bars grow towards each other. The one that passes the middle wins."""
        colours = theme.colours
        unit = bar.width() / (vote.up + vote.down) * self._moment.progress(Phase.PREDICT)
        up = QRectF(bar.left(), bar.top(), unit * vote.up, bar.height())
        down = QRectF(bar.right() - unit * vote.down, bar.top(), unit * vote.down, bar.height())
        for part, positive in ((up, True), (down, False)):
            if part.width() > 0:
                painting.box(painter, part, colours.label(positive), theme.px(4), painting.pen(colours.card))
        middle, overhang = bar.center(), QPointF(0, bar.height() / 2 + theme.px(5))
        painting.line(painter, middle - overhang, middle + overhang, painting.pen(colours.text, 2))

    def _draw_result(self, painter: QPainter, room: QRectF, vote: Vote) -> None:
        words, colour = f"Predicted {narration.direction(vote.prediction)}", theme.colours.text
        if self._moment.phase is not Phase.PREDICT:
            is_right = vote.prediction == vote.outcome
            words += f" · the outcome was {narration.direction(vote.outcome)} · {'right' if is_right else 'a mistake'}"
            colour = theme.colours.accent if is_right else theme.colours.wrong
        painting.text(painter, room, words, 16, colour, bold=True)
