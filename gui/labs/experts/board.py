"""The experts' tiles, and the tally of their vote."""

import html

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize
from PySide6.QtGui import QHelpEvent, QPainter
from PySide6.QtWidgets import QToolTip

from engine.core.phases import Phase
from engine.experts import narration, panels
from engine.experts.rounds import PlayedRound
from engine.experts.run import ExpertsRun
from gui.labs.experts.tiles import TileGrid, draw_tiles
from gui.session.playback import Moment
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.cards.card import Card

_TALLY_HEIGHT = 94


class Board(Card):
    least_size = QSize(290, 230)
    usual_size = QSize(640, 380)

    def __init__(self) -> None:
        super().__init__(panels.BOARD)
        self._run: ExpertsRun | None = None
        self._moment = Moment(0)
        self._shows_vote = True
        self._names = self.cached_drawing()

    def show_moment(self, run: ExpertsRun, moment: Moment, shows_vote: bool) -> None:
        self._run = run
        self._moment = moment
        self._shows_vote = shows_vote
        self.update()

    def grid(self, experts: int) -> TileGrid:
        room = painting.inset(QRectF(self.rect()), theme.px(10)).adjusted(0, 0, 0, -theme.px(_TALLY_HEIGHT))
        return TileGrid.filling(room, experts)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and self._run:
            QToolTip.showText(event.globalPos(), self._tip_at(self._run, QPointF(event.pos())), self)
            return True
        return super().event(event)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        run = self._run
        if run is None:
            return
        colours = theme.colours
        played = run.round(self._moment.round) if self._moment.round else None
        grid = self.grid(run.experts)
        draw_tiles(painter, grid, run, played, self._moment, self._names)

        pad = theme.px(14)
        row = QRectF(pad, area.bottom() - theme.px(_TALLY_HEIGHT + 2), area.width() - 2 * pad, theme.px(26))
        bar = row.translated(0, theme.px(31))
        painting.box(painter, bar, colours.idle, theme.px(4))
        if played is None or not self._shows_vote:
            _draw_tally_title(painter, row, run)
            words = "Hidden until you predict" if played else "Press Play or Step"
            if played or not theme.is_exporting:
                painting.text(painter, bar, words, 15, colours.muted)
            return
        self._ring_the_followed(painter, grid, run, played)
        if played.advice is None:
            _draw_tally_title(painter, row.adjusted(0, 0, -theme.px(46), 0), run)
            self._draw_loss(painter, bar, played)
        else:
            _draw_sides(painter, row, run, played)
            self._draw_tally(painter, bar, played)
        self._draw_result(painter, bar.adjusted(0, theme.px(31), 0, theme.px(35)), run, played)

    def _tip_at(self, run: ExpertsRun, pixel: QPointF) -> str:
        with theme.magnified(self.magnification):
            expert = self.grid(run.experts).index_at(pixel)
        if expert is None:
            return ""
        return f"<qt>{html.escape(narration.record(run, self._moment.completed, expert))}</qt>"

    def _ring_the_followed(self, painter: QPainter, grid: TileGrid, run: ExpertsRun, played: PlayedRound) -> None:
        is_secret = run.rule.is_random and self._moment.phase is Phase.PREDICT
        if played.followed is not None and not is_secret:
            ring = painting.inset(grid.cell(played.followed), 0 if grid.has_names else -2)
            painting.box(painter, ring, None, theme.px(6), painting.pen(theme.colours.accent, 3))

    def _draw_result(self, painter: QPainter, row: QRectF, run: ExpertsRun, played: PlayedRound) -> None:
        phase = self._moment.phase
        colour = theme.colours.text
        if phase is not Phase.PREDICT:
            colour = theme.colours.wrong if played.sampled_loss else theme.colours.accent
        painting.text(painter, row, narration.result(run, played, phase), 16, colour, bold=True)

    def _draw_tally(self, painter: QPainter, bar: QRectF, played: PlayedRound) -> None:
        """Two bars grow towards each other. In a vote, the one that passes the middle wins."""
        colours = theme.colours
        width = bar.width() * self._moment.progress(Phase.PREDICT)
        plus = QRectF(bar.left(), bar.top(), width * played.share_of_plus, bar.height())
        minus = QRectF(bar.right() - width + plus.width(), bar.top(), width - plus.width(), bar.height())
        for part, positive in ((plus, True), (minus, False)):
            if part.width() > 0.5:
                painting.box(painter, part, colours.label(positive), theme.px(4), painting.pen(colours.card))
        if played.followed is None:
            middle = bar.center()
            overhang = QPointF(0, bar.height() / 2 + theme.px(5))
            painting.line(painter, middle - overhang, middle + overhang, painting.pen(colours.text, 2))

    def _draw_loss(self, painter: QPainter, bar: QRectF, played: PlayedRound) -> None:
        if revealed := self._moment.progress(Phase.REVEAL):
            filled = QRectF(bar.left(), bar.top(), bar.width() * played.loss * revealed, bar.height())
            painting.box(painter, filled, theme.colours.wrong, theme.px(4))
            above = bar.translated(0, -theme.px(31))
            painting.text(painter, above, f"{played.loss:.2f}", 18, theme.colours.wrong, painting.RIGHT, bold=True)


def _draw_tally_title(painter: QPainter, row: QRectF, run: ExpertsRun) -> None:
    painting.text(painter, row, narration.tally_title(run), 15, theme.colours.text, bold=True)


def _draw_sides(painter: QPainter, row: QRectF, run: ExpertsRun, played: PlayedRound) -> None:
    """The title stands between them, if there is room."""
    plus, minus = narration.tally_words(run, played)
    half = row.width() / 2 - theme.px(4)
    painting.text(painter, row.adjusted(0, 0, half - row.width(), 0), plus, 18, theme.colours.plus, painting.LEFT, True)
    painting.text(
        painter, row.adjusted(row.width() - half, 0, 0, 0), minus, 18, theme.colours.minus, painting.RIGHT, True
    )
    side = max(painting.tag_rect(words, 18, bold=True).width() for words in (plus, minus))
    between = row.adjusted(side, 0, -side, 0)
    if painting.fits(narration.tally_title(run), between.width(), bold=True):
        _draw_tally_title(painter, between, run)
