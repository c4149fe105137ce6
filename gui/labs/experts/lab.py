from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from engine.core.phases import Phase
from engine.experts import controls, narration, panels
from engine.experts.scene import ExpertsScene
from engine.experts.subject import EXPERTS
from engine.experts.trace import ExpertsTrace
from gui.labs.experts.board import Board
from gui.labs.experts.run_panes import BoundPane, RegretPane, WeightsPane
from gui.labs.experts.table_pane import AdviceTablePane
from gui.labs.lab import Lab
from gui.labs.studies.tabs import study_panes
from gui.session.playback import Moment
from gui.widgets.cards.texts import RuleCard
from gui.widgets.controls.boxes import HBox
from gui.widgets.controls.declared import plain_button
from gui.widgets.controls.inputs import retitle
from gui.widgets.panes.tabbed import PaneBuilders


def _arena() -> Any:
    from engine.experts.arena import ExpertsArena

    return ExpertsArena()


_PANES: PaneBuilders = {
    "bound": BoundPane,
    "weights": WeightsPane,
    "regret": RegretPane,
    "table": AdviceTablePane,
    **study_panes(_arena, panels.STUDIES),
}
_MOVE_KEYS: dict[int, bool] = {Qt.Key.Key_Up: True, Qt.Key.Key_Down: False}


class ExpertsLab(Lab[ExpertsScene, ExpertsTrace]):
    subject = EXPERTS

    def __init__(self, scene: ExpertsScene, path: Path | None) -> None:
        super().__init__(scene, path, _PANES)
        self.board = Board()
        self.rule = RuleCard()
        self._plus = plain_button(panels.MOVE_PLUS, partial(self._move, True))
        self._minus = plain_button(panels.MOVE_MINUS, partial(self._move, False))
        self._moves = HBox(self._plus, self._minus)
        self.fill_sidebar({})
        self.arrange(self.board, self._moves, self.rule)

    def moment(self) -> Moment:
        """At rest after the user's last move, it is the start of their next, so that they can see the advice."""
        playback = self.playback
        is_their_turn = self.trace is not None and self.trace.awaits_move and not playback.moving
        if is_their_turn and playback.moment == Moment(playback.length):
            return Moment(playback.length + 1, Phase.PREDICT)
        return playback.moment

    def show_trace(self, trace: ExpertsTrace) -> None:
        self.sidebar.show_usual_values(controls.placeholders(trace))
        verb = "Make it" if trace.scene.role == "adversary" else "I predict"
        plus, minus = trace.run.data.words
        retitle(self._plus, f"{verb} {plus} (↑)")
        retitle(self._minus, f"{verb} {minus} (↓)")
        self._moves.setVisible(trace.scene.role != "watch")
        self._moves.setEnabled(trace.awaits_move)

    def show_moment(self, trace: ExpertsTrace, moment: Moment) -> None:
        hides_vote = trace.scene.role == "forecaster" and moment.round > trace.length
        lines = narration.FORECASTER_STEPS
        if not hides_vote:
            lines = narration.rule_lines(trace.run, moment.round, moment.phase)
        self.tell(narration.story(trace, moment.round, moment.phase), is_urgent=trace.scene.role != "watch")
        self.rule.show_lines(lines, moment.phase if moment.round else None)
        self.board.show_moment(trace.run, moment, not hides_vote)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _MOVE_KEYS:
            self._move(_MOVE_KEYS[event.key()])
        else:
            event.ignore()

    def _move(self, positive: bool) -> None:
        self.make_move(lambda scene: scene.moving(positive))
