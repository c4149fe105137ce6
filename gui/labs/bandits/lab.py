from pathlib import Path

from msgspec.structs import replace
from PySide6.QtGui import QKeyEvent

from engine.bandits import narration
from engine.bandits.scene import BanditsScene
from engine.bandits.trace import BanditsTrace, run
from engine.core.jobs import Job
from gui.labs.bandits.machines import Machines
from gui.labs.bandits.run_panes import EstimatesPane, RunPane
from gui.labs.bandits.settings import fill_sidebar
from gui.labs.bandits.study_panes import ComparePane, RunsPane, SweepPane
from gui.labs.lab import RunLab
from gui.session.playback import Moment
from gui.widgets.cards.texts import RuleCard
from gui.widgets.controls.value_table import ValueTable
from gui.widgets.panes.tabbed import Builders

_ARM_KEYS = {ord(digit): arm for arm, digit in enumerate("1234567890")}
_PANES: Builders = {
    "run": ("One run", RunPane),
    "estimates": ("Estimates", EstimatesPane),
    "compare": ("Compare", ComparePane),
    "runs": ("Many runs", RunsPane),
    "sweep": ("Sweep", SweepPane),
}


class BanditsLab(RunLab[BanditsScene, BanditsTrace]):
    def __init__(self, scene: BanditsScene, path: Path | None) -> None:
        super().__init__(scene, path)
        self.machines = Machines()
        self.rule = RuleCard()
        self.means = ValueTable("Means", ["mean (click to type)"])
        self.panes = self.make_panes(_PANES)
        fill_sidebar(self)
        self.arrange([self.machines, self.rule], [self.panes], widths=(11, 10))

        self.machines.pulled.connect(self._pull)

    def question(self, scene: BanditsScene) -> object:
        return replace(scene, pane="run", reveal=False)

    def compute(self, scene: BanditsScene) -> Job[BanditsTrace]:
        return run(scene)

    def moment(self) -> Moment:
        """A player's last reward stays on show while they choose the next arm."""
        return self.playback.moment

    def show_trace(self, trace: BanditsTrace) -> None:
        self.panes.show_pane(self._pane(trace), among=None if trace.learner else ["compare"])

    def show_round(self, trace: BanditsTrace, t: int) -> None:
        self.panes[self._pane(trace)].show_round(trace, t)

    def show_moment(self, trace: BanditsTrace) -> None:
        moment = self.moment()
        is_game_over = trace.learner is None and not trace.awaits_move
        self.headline.tell(narration.story(trace, moment.round, moment.phase))
        self.rule.show_lines(narration.rule(trace, moment.round, moment.phase), moment.phase if moment.round else None)
        self.machines.show_moment(trace, moment, self.scene.reveal or is_game_over)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ARM_KEYS and _ARM_KEYS[event.key()] < self.scene.count:
            self._pull(_ARM_KEYS[event.key()])
        else:
            event.ignore()

    def _pane(self, trace: BanditsTrace) -> str:
        """The others would give a player the means."""
        return self.scene.pane if trace.learner else "compare"

    def _pull(self, arm: int) -> None:
        self.make_move(lambda scene: scene.pulling(arm))
