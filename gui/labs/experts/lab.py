from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from engine.core.jobs import Job
from engine.experts import narration
from engine.experts.rules import ExponentiatedGradient
from engine.experts.scene import ExpertsScene
from engine.experts.trace import ExpertsTrace, run
from engine.text.words import rounded
from gui.labs.experts.board import Board
from gui.labs.experts.race_panes import ComparePane, SweepPane
from gui.labs.experts.run_panes import BoundPane, ProofPane, RegretPane, WeightsPane
from gui.labs.experts.settings import fill_sidebar
from gui.labs.experts.table_pane import TablePane
from gui.labs.lab import RunLab
from gui.widgets.cards.texts import RuleCard
from gui.widgets.controls.inputs import HBox, button, caption, retitle
from gui.widgets.panes.tabbed import Builders

_PANES: Builders = {
    "bound": ("Bound", BoundPane),
    "weights": ("Weights", WeightsPane),
    "proof": ("Proof", ProofPane),
    "regret": ("Regret", RegretPane),
    "compare": ("Compare", ComparePane),
    "sweep": ("Sweep", SweepPane),
    "table": ("Table", TablePane),
}
_MOVE_KEYS: dict[int, bool] = {Qt.Key.Key_Up: True, Qt.Key.Key_Down: False}


class ExpertsLab(RunLab[ExpertsScene, ExpertsTrace]):
    def __init__(self, scene: ExpertsScene, path: Path | None) -> None:
        super().__init__(scene, path)
        self.board = Board()
        self.rule = RuleCard()
        self.about = caption(wrapped=True)
        self.panes = self.make_panes(_PANES)
        self._moves = {sign: button("", partial(self._move, sign), primary=True) for sign in (True, False)}
        self._move_row = HBox(*self._moves.values())
        fill_sidebar(self)
        self.arrange([self.board, self._move_row, self.rule], [self.panes], widths=(10, 10))

    def question(self, scene: ExpertsScene) -> object:
        return replace(scene, pane="bound")

    def compute(self, scene: ExpertsScene) -> Job[ExpertsTrace]:
        return run(scene)

    def show_trace(self, trace: ExpertsTrace) -> None:
        data = trace.run.data
        verb = "Make it" if trace.scene.role == "adversary" else "I predict"
        self.panes.show_pane(self.scene.pane)
        self.about.setText(narration.about(trace))
        tuned = ExponentiatedGradient.tuned_eta(trace.run.experts, data.length)
        self.sidebar.fields["Rate η"].setPlaceholderText(f"{rounded(tuned)} (tuned for T)")
        self._move_row.setVisible(trace.scene.role != "watch")
        for sign, each in self._moves.items():
            retitle(each, f"{verb} {data.word(sign)} ({'↑' if sign else '↓'})")
            each.setEnabled(trace.awaits_move)

    def show_moment(self, trace: ExpertsTrace) -> None:
        moment = self.moment()
        shows_vote = moment.round <= trace.length or trace.scene.role != "forecaster"
        self.headline.tell(narration.story(trace, moment.round, moment.phase))
        lines = narration.rule(trace.run, moment.round, moment.phase, shows_vote)
        self.rule.show_lines(lines, moment.phase if moment.round else None)
        self.board.show_moment(trace.run, moment, shows_vote)

    def show_round(self, trace: ExpertsTrace, t: int) -> None:
        self.panes[self.scene.pane].show_round(trace, t)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _MOVE_KEYS:
            self._move(_MOVE_KEYS[event.key()])
        else:
            event.ignore()

    def _move(self, positive: bool) -> None:
        self.make_move(lambda scene: scene.moving(positive))
