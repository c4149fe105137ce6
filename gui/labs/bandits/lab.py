from pathlib import Path

from PySide6.QtGui import QKeyEvent

from engine.bandits import controls, narration
from engine.bandits.scene import BanditsScene
from engine.bandits.subject import BANDITS
from engine.bandits.trace import BanditsTrace
from engine.text.decimals import parse_decimal, shown
from engine.text.words import letter
from gui.labs.bandits.machines import Machines
from gui.labs.bandits.run_panes import EstimatesPane, OneRunPane
from gui.labs.bandits.study_panes import LearnersComparePane, LearnerSweepPane, ManyRunsPane
from gui.labs.lab import Lab
from gui.session.playback import Moment
from gui.widgets.cards.texts import RuleCard
from gui.widgets.controls.value_table import ValueTable
from gui.widgets.panes.tabbed import PaneBuilders

_ARM_KEYS = {ord(digit): arm for arm, digit in enumerate("1234567890")}
_PANES: PaneBuilders = {
    "run": OneRunPane,
    "estimates": EstimatesPane,
    "compare": LearnersComparePane,
    "runs": ManyRunsPane,
    "sweep": LearnerSweepPane,
}


class BanditsLab(Lab[BanditsScene, BanditsTrace]):
    subject = BANDITS

    def __init__(self, scene: BanditsScene, path: Path | None) -> None:
        super().__init__(scene, path, _PANES)
        self.machines = Machines()
        self.rule = RuleCard()
        self.means = ValueTable(controls.MEANS.title, ["mean (click to type)"])
        self.fill_sidebar({controls.MEANS.id: self.means})
        self.arrange(self.machines, self.rule)

        self.machines.pulled.connect(self._pull)
        self.means.edited.connect(self._type_mean)

    def show_scene(self, scene: BanditsScene) -> None:
        self.means.show_rows([(letter(arm), shown(mean)) for arm, mean in enumerate(scene.means)])

    def show_trace(self, trace: BanditsTrace) -> None:
        self.sidebar.show_usual_values(controls.placeholders(trace.scene))

    def show_moment(self, trace: BanditsTrace, moment: Moment) -> None:
        is_game_over = trace.scene.is_game and not trace.awaits_move
        lines = narration.rule_lines(trace, moment.round, moment.phase)
        self.tell(narration.story(trace, moment.round, moment.phase))
        self.rule.show_lines(lines, moment.phase if moment.round else None)
        self.machines.show_moment(trace, moment, self.scene.reveal or is_game_over)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        arm = _ARM_KEYS.get(event.key())
        if arm is not None and arm < self.scene.count:
            self._pull(arm)
        else:
            event.ignore()

    def _pull(self, arm: int) -> None:
        self.make_move(lambda scene: scene.pulling(arm))

    def _type_mean(self, arm: int, column: int, text: str) -> None:
        self.edit(lambda scene: scene.with_mean(arm, parse_decimal(text)))
