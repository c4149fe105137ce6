"""The comparison's panels, controls and facts."""

from collections.abc import Callable

from engine.bounds.dials import FAILURE, SEED, examples_slider
from engine.bounds.features import narration
from engine.bounds.features.trace import DIMENSIONS, FeaturesTrace, fit_features
from engine.bounds.scene import BoundsScene
from engine.bounds.view import BOUNDS_AT_WORK, BoundsView
from engine.core import limits
from engine.core.jobs import Job
from engine.declarations.controls import RemarkControl, Sheet
from engine.declarations.facts import Fact, FactGroup, whole_trace
from engine.declarations.panels import Panel, Rank, Tab
from engine.text.words import Story, counted, rounded

COMPARISON = Panel("comparison", "The comparison")
BOUND_CARD = Panel("features-bound", "The bound", Rank.ASIDE)
PLOT = Panel("features-plot", "Errors, by number of features")

_FACTS: list[Fact[FeaturesTrace]] = [
    Fact("few_train", float, "The training error with 2 features.", lambda trace: trace.few.train),
    Fact("few_term", float, "The VC term with 2 features.", lambda trace: trace.few.term),
    Fact("few_true", float, "The true error with 2 features.", lambda trace: trace.few.true),
    Fact("many_train", float, "The training error with 1,000 features.", lambda trace: trace.many.train),
    Fact("many_term", float, "The VC term with 1,000 features; none if m < 1,001.", lambda trace: trace.many.term),
    Fact("many_true", float, "The true error with 1,000 features.", lambda trace: trace.many.true),
]


class FeaturesView(BoundsView[FeaturesTrace]):
    tab = Tab("features", "2 or 1,000 dimensions?", [COMPARISON, BOUND_CARD, PLOT], group=BOUNDS_AT_WORK)
    facts = FactGroup(fit_features, _FACTS, take=whole_trace)

    def controls(self) -> Sheet[BoundsScene]:
        return [
            RemarkControl("about-features", "About the experiment", narration.about),
            examples_slider("features.m", limits.FITTED_EXAMPLES),
            FAILURE,
            SEED,
        ]

    def question(self, scene: BoundsScene) -> object:
        return scene.features, scene.delta, scene.seed

    def length(self, scene: BoundsScene) -> int:
        return len(DIMENSIONS)

    def run(self, scene: BoundsScene, report: Callable[[FeaturesTrace], None]) -> Job[FeaturesTrace]:
        return fit_features(scene, report)

    def story(self, scene: BoundsScene, trace: FeaturesTrace, t: int) -> Story:
        return narration.story(scene, trace)

    def unit(self, scene: BoundsScene) -> str:
        return "fit"

    def outcome(self, scene: BoundsScene, trace: FeaturesTrace) -> str:
        if not trace.is_complete:
            return ""
        return f"least true error {rounded(trace.best.true)}, with {counted(trace.best.d, 'feature')}"

    def waiting_story(self, scene: BoundsScene) -> Story:
        return narration.story(scene, FeaturesTrace())
