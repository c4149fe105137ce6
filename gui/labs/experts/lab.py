from functools import cached_property, partial
from pathlib import Path
from typing import get_args

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from engine.experts import narration
from engine.experts.rules import ExponentiatedGradient
from engine.experts.scene import ExpertsScene, Pane
from engine.experts.trace import ExpertsTrace, run
from engine.jobs import Job
from engine.words import rounded
from gui.labs.experts.board import Board
from gui.labs.experts.race_panes import ComparePane, SweepPane
from gui.labs.experts.run_panes import BoundPane, ProofPane, RegretPane, WeightsPane
from gui.labs.experts.settings import fill_sidebar
from gui.labs.experts.table_pane import TablePane
from gui.labs.run_lab import RunLab
from gui.widgets.controls import Row, button, caption, retitle
from gui.widgets.panes import Panes
from gui.widgets.texts import Rule

_MOVE_KEYS: dict[int, bool] = {Qt.Key.Key_Up: True, Qt.Key.Key_Down: False}


class ExpertsLab(RunLab[ExpertsScene, ExpertsTrace]):
    def __init__(self, scene: ExpertsScene, path: Path | None) -> None:
        super().__init__(scene, path)
        self.board, self.rule, self.about = Board(), Rule(), caption(wrapped=True)
        self.panes = Panes({name: name.capitalize() for name in get_args(Pane)}, partial(getattr, self))
        self._moves = {sign: button("", partial(self._move, sign), primary=True) for sign in (True, False)}
        self._move_row = Row(*self._moves.values())
        fill_sidebar(self)
        self.arrange([self.board, self._move_row, self.rule], [self.panes], widths=(10, 10))

        self.panes.picked.connect(lambda name: self.edit(lambda scene: replace(scene, pane=name), "pane"))

    # Each pane is built when it is first shown.
    bound = cached_property(lambda _: BoundPane())
    weights = cached_property(lambda _: WeightsPane())
    proof = cached_property(lambda _: ProofPane())
    regret = cached_property(lambda _: RegretPane())

    @cached_property
    def compare(self) -> ComparePane:
        pane = ComparePane()
        pane.rivals.ticked.connect(lambda names: self.edit(lambda scene: replace(scene, rivals=names)))
        self.watch(pane.tasks)
        return pane

    @cached_property
    def sweep(self) -> SweepPane:
        pane = SweepPane()
        self.watch(pane.tasks)
        return pane

    @cached_property
    def table(self) -> TablePane:
        pane = TablePane(self.edit)
        pane.save_wanted.connect(self.export_wanted)
        pane.copied.connect(self.informed)
        self.watch(pane.tasks)
        return pane

    def question(self, scene: ExpertsScene) -> object:
        return replace(scene, pane="bound")

    def compute(self, scene: ExpertsScene) -> Job[ExpertsTrace]:
        return run(scene)

    def show_trace(self, trace: ExpertsTrace) -> None:
        data, verb = trace.run.data, "Make it" if trace.scene.role == "adversary" else "I predict"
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
        getattr(self, self.scene.pane).show_round(trace, t)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _MOVE_KEYS:
            self._move(_MOVE_KEYS[event.key()])
        else:
            event.ignore()

    def _move(self, positive: bool) -> None:
        self.make_move(lambda scene: scene.moving(positive))
