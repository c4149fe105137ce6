from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from engine.bandits import controls, narration, panels
from engine.bandits.scene import BanditsScene
from engine.bandits.subject import BANDITS
from engine.bandits.trace import BanditsTrace
from engine.text.decimals import parse_decimal, shown
from engine.text.words import letter
from gui.labs.bandits.machines import Machines
from gui.labs.bandits.run_panes import EstimatesPane, OneRunPane
from gui.labs.bandits.table_pane import PullsTablePane
from gui.labs.lab import Lab
from gui.labs.studies.tabs import study_panes
from gui.session.playback import Moment
from gui.widgets.cards.texts import RuleCard
from gui.widgets.controls.boxes import HBox
from gui.widgets.controls.declared import plain_button
from gui.widgets.controls.inputs import retitle
from gui.widgets.controls.value_table import ValueTable
from gui.widgets.panes.tabbed import PaneBuilders


def _arena() -> Any:
    from engine.bandits.arena import BanditsArena

    return BanditsArena()


_REWARD_KEYS: dict[int, int] = {Qt.Key.Key_Up: 1, Qt.Key.Key_Down: 0}
_ARM_KEYS = {ord(digit): arm for arm, digit in enumerate("1234567890")}
_PANES: PaneBuilders = {
    "run": OneRunPane,
    "estimates": EstimatesPane,
    "table": PullsTablePane,
    **study_panes(_arena, panels.STUDIES),
}


class BanditsLab(Lab[BanditsScene, BanditsTrace]):
    subject = BANDITS

    def __init__(self, scene: BanditsScene, path: Path | None) -> None:
        super().__init__(scene, path, _PANES)
        self.machines = Machines()
        self.rule = RuleCard()
        self.means = ValueTable(controls.MEANS.title, ["mean (click to type)"])
        self._picked = 0  # in a run by hand, the arm that the next reward is for
        self._pays_one = plain_button(panels.PAYS_ONE, partial(self._pay, 1))
        self._pays_nothing = plain_button(panels.PAYS_NOTHING, partial(self._pay, 0))
        self._payments = HBox(self._pays_one, self._pays_nothing)
        self.fill_sidebar({controls.MEANS.id: self.means})
        self.arrange(self.machines, self._payments, self.rule)

        self.machines.pulled.connect(self._pull)
        self.means.edited.connect(self._type_mean)

    def show_scene(self, scene: BanditsScene) -> None:
        self.means.show_rows([(letter(arm), shown(mean)) for arm, mean in enumerate(scene.means)])

    def show_trace(self, trace: BanditsTrace) -> None:
        self.sidebar.show_usual_values(controls.placeholders(trace.scene))
        self._payments.setVisible(trace.scene.is_by_hand)
        self._pick(min(self._picked, len(trace.arms) - 1))

    def show_moment(self, trace: BanditsTrace, moment: Moment) -> None:
        is_game_over = trace.scene.is_game and not trace.awaits_move
        lines = narration.rule_lines(trace, moment.round, moment.phase)
        self.tell(narration.story(trace, moment.round, moment.phase))
        self.rule.show_lines(lines, moment.phase if moment.round else None)
        self.machines.show_moment(trace, moment, is_game_over or (self.scene.reveal and not trace.scene.is_by_hand))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        arm = _ARM_KEYS.get(event.key())
        if arm is not None and arm < self.scene.count:
            self._pull(arm)
        elif event.key() in _REWARD_KEYS and self.scene.is_by_hand:
            self._pay(_REWARD_KEYS[event.key()])
        else:
            event.ignore()

    def _pull(self, arm: int) -> None:
        if self.scene.is_by_hand:
            self._pick(arm)
        else:
            self.make_move(lambda scene: scene.pulling(arm))

    def _pick(self, arm: int) -> None:
        self._picked = arm
        self.machines.show_picked(arm if self.traced_scene.is_by_hand else None)
        retitle(self._pays_one, f"{letter(arm)} pays 1 (↑)")
        retitle(self._pays_nothing, f"{letter(arm)} pays 0 (↓)")

    def _pay(self, reward: int) -> None:
        self.make_move(lambda scene: scene.with_pull(self._picked, reward))

    def _type_mean(self, arm: int, column: int, text: str) -> None:
        self.edit(lambda scene: scene.with_mean(arm, parse_decimal(text)))
