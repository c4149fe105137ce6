from pathlib import Path

from engine.bandits import narration
from engine.bandits.exp3 import ALGORITHMS
from engine.bandits.scene import BanditsScene
from engine.bandits.trace import BanditsTrace, run
from engine.decimals import parse_decimal, shown
from engine.jobs import Job
from engine.words import letter, rounded
from gui.labs.bandits.machines import Machines
from gui.labs.bandits.plots import ProbabilityPlot, RegretPlot
from gui.labs.run_lab import RunLab
from gui.widgets.sidebar import Binding, attribute, optional_decimal
from gui.widgets.texts import Rule
from gui.widgets.value_table import ValueTable


class BanditsLab(RunLab[BanditsScene, BanditsTrace]):
    def __init__(self, scene: BanditsScene, path: Path | None) -> None:
        super().__init__(scene, path)
        self.machines, self.rule = Machines(), Rule()
        self.probabilities, self.regret = ProbabilityPlot(), RegretPlot()
        self.means = ValueTable("Means", ["mean"])
        self.means.edited.connect(lambda arm, _, text: self.edit(lambda s: s.with_mean(arm, parse_decimal(text))))

        side = self.sidebar
        side.choice("Algorithm", {name: each.title for name, each in ALGORITHMS.items()}, attribute("algorithm"))
        side.whole_number("Arms K", Binding(lambda scene: len(scene.means), BanditsScene.with_arms))
        side.add(self.means, "Simulated coins (click to type)", fills=True)
        self._gamma = side.field("Exploration γ", optional_decimal("gamma"))
        self._gamma.setToolTip("The share of uniform exploration, and also the learning rate. Empty tunes it.")
        side.whole_number("Rounds T", attribute("rounds"))
        side.whole_number("Seed", attribute("seed"))
        side.choice("Plot", {measure: measure.capitalize() for measure in narration.MEANINGS}, attribute("measure"))
        self.arrange([self.machines, self.rule], [self.probabilities, self.regret])

    def compute(self, scene: BanditsScene) -> Job[BanditsTrace]:
        self.means.show_rows([(letter(arm), shown(mean)) for arm, mean in enumerate(scene.means)])
        tuned = ALGORITHMS[scene.algorithm].tuned_gamma(len(scene.means), scene.rounds)
        self._gamma.setPlaceholderText(f"{rounded(tuned)} (tuned for T)")
        return run(scene)

    def show_moment(self, trace: BanditsTrace) -> None:
        moment = self.playback.moment
        self.headline.tell(narration.story(trace, moment.round, moment.phase))
        self.rule.show_lines(narration.rule(trace, moment.round, moment.phase), moment.phase if moment.round else None)
        self.machines.show_moment(trace, moment)

    def show_round(self, trace: BanditsTrace, t: int) -> None:
        self.probabilities.show_round(trace, t)
        self.regret.show_round(trace, t)
