"""The noisy threshold's panels, controls and facts."""

from collections.abc import Callable

from engine.bounds.dials import FAILURE, SEED, count_dial, share_dial
from engine.bounds.quantities import HUNDREDTHS
from engine.bounds.scene import BoundsScene
from engine.bounds.threshold import narration
from engine.bounds.threshold.trace import ThresholdTrace, fit_thresholds
from engine.bounds.view import SIMPLE_FITS, BoundsView
from engine.core import limits
from engine.core.jobs import Job
from engine.declarations.bindings import attribute
from engine.declarations.controls import CountControl, RemarkControl, Sheet
from engine.declarations.facts import Fact, FactGroup, whole_trace
from engine.declarations.panels import Panel, Rank, Tab
from engine.text.words import Story, rounded

CURVES = Panel("threshold-sample", "One sample, and the errors of each threshold")
MEANS = Panel("threshold-means", "Means over all samples")
BOUND_CARD = Panel("threshold-bound", "The bound", Rank.ASIDE)

_FACTS: list[Fact[ThresholdTrace]] = [
    Fact("train", float, "The mean training error over the samples.", lambda trace: trace.mean.train),
    Fact("true", float, "The mean true error, with the noise in it.", lambda trace: trace.mean.true),
    Fact("epsilon", float, "The VC bound on the gap between them, with d = 2.", lambda trace: trace.epsilon),
    Fact("failures", int, "The samples whose gap exceeds that bound.", lambda trace: trace.failures),
]


class ThresholdView(BoundsView[ThresholdTrace]):
    tab = Tab("threshold", "A noisy threshold", [CURVES, MEANS, BOUND_CARD], group=SIMPLE_FITS)
    facts = FactGroup(fit_thresholds, _FACTS, take=whole_trace)

    def controls(self) -> Sheet[BoundsScene]:
        return [
            count_dial("threshold.m", "Examples m", 2, limits.SAMPLE_SIZE),
            share_dial("threshold.noise", "Label noise", HUNDREDTHS),
            RemarkControl("about-threshold", "About the experiment", narration.about),
            CountControl("threshold.runs", "Samples", attribute("threshold.runs"), is_folded=True),
            FAILURE,
            SEED,
        ]

    def question(self, scene: BoundsScene) -> object:
        return scene.threshold, scene.delta, scene.seed

    def length(self, scene: BoundsScene) -> int:
        return scene.threshold.runs

    def run(self, scene: BoundsScene, report: Callable[[ThresholdTrace], None]) -> Job[ThresholdTrace]:
        return fit_thresholds(scene, report)

    def story(self, scene: BoundsScene, trace: ThresholdTrace, t: int) -> Story:
        return narration.story(trace)

    def outcome(self, scene: BoundsScene, trace: ThresholdTrace) -> str:
        return f"training error {rounded(trace.mean.train)}, true {rounded(trace.mean.true)}"
