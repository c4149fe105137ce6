"""The tightest fit's panels, controls and facts."""

import math
from collections.abc import Callable

from engine.bounds.dials import FAILURE, SEED, count_dial, share_dial
from engine.bounds.quantities import HUNDREDTHS
from engine.bounds.scene import BoundsScene
from engine.bounds.tightest import narration
from engine.bounds.tightest.trace import TightestTrace, fit_tightly
from engine.bounds.view import SIMPLE_FITS, BoundsView
from engine.core import limits
from engine.core.jobs import Job
from engine.declarations.bindings import Binding, attribute
from engine.declarations.controls import ButtonControl, CountControl, MenuControl, RemarkControl, Sheet
from engine.declarations.facts import Fact, FactGroup, whole_trace
from engine.declarations.panels import BOUND_LAYER, Layer, Panel, Tab
from engine.text.words import Story, rounded

STRIPS_LAYER = Layer("strips", "The strips")
BOX = Panel("tightest-fit", "One sample, and its tightest fit", layers=(STRIPS_LAYER,))
SHARES = Panel("bad-samples", "Bad samples and missed strips")
TRUE_ERRORS = Panel("tightest-errors", "True errors, by sample", layers=(BOUND_LAYER,))
NEXT_BAD = ButtonControl[BoundsScene]("next-bad-sample", "Next bad sample", is_primary=True)

_FACTS: list[Fact[TightestTrace]] = [
    Fact("true", float, "The mean true error over the samples.", lambda trace: trace.mean_error),
    Fact("bound", float, "The bound on the true error, (2d/m) ln(2d/δ).", lambda trace: trace.bound),
    Fact("failures", int, "The samples whose true error exceeds the bound.", lambda trace: trace.failures),
    Fact("bad", int, "The samples whose true error exceeds ε.", lambda trace: trace.are_bad.sum()),
    Fact("misses", int, "The samples that missed a strip.", lambda trace: trace.misses),
    Fact("miss_bound", float, "2d exp(−mε/2d), a bound on that chance.", lambda trace: math.exp(trace.log_miss_bound)),
]


class TightestView(BoundsView[TightestTrace]):
    tab = Tab("tightest", "The tightest fit", [BOX, SHARES, TRUE_ERRORS], group=SIMPLE_FITS)
    facts = FactGroup(fit_tightly, _FACTS, take=whole_trace)

    def controls(self) -> Sheet[BoundsScene]:
        shapes = {str(dimensions): f"The tightest {shape}" for dimensions, shape in narration.SHAPES.items()}
        read, write = attribute("tightest.dimensions")
        dimensions = Binding[BoundsScene](lambda scene: str(read(scene)), lambda scene, key: write(scene, int(key)))
        return [
            NEXT_BAD,
            MenuControl("tightest.dimensions", "Shape", shapes, dimensions, shows_title=False),
            count_dial("tightest.m", "Examples m", 1, limits.SAMPLE_SIZE),
            share_dial("tightest.epsilon", "Allowed error ε", HUNDREDTHS[1:26]),
            RemarkControl("about-tightest", "About the experiment", narration.about),
            CountControl("tightest.runs", "Samples", attribute("tightest.runs"), is_folded=True),
            FAILURE,
            SEED,
        ]

    def question(self, scene: BoundsScene) -> object:
        return scene.tightest, scene.delta, scene.seed

    def length(self, scene: BoundsScene) -> int:
        return scene.tightest.runs

    def run(self, scene: BoundsScene, report: Callable[[TightestTrace], None]) -> Job[TightestTrace]:
        return fit_tightly(scene, report)

    def story(self, scene: BoundsScene, trace: TightestTrace, t: int) -> Story:
        is_sample_on_show = not scene.leaves_out(BOX.id)
        is_at_end = 1 < t == trace.length
        if is_sample_on_show and not is_at_end:
            tell = narration.plain_sample_story if scene.hides(STRIPS_LAYER.id) else narration.sample_story
            return tell(trace, trace.sample_at(t))
        return narration.tally(trace) if scene.hides(BOUND_LAYER.id) else narration.verdict(trace)

    def summary(self, scene: BoundsScene, trace: TightestTrace) -> list[str]:
        story = narration.verdict(trace)
        return [f"{story.headline}.", story.detail]

    def outcome(self, scene: BoundsScene, trace: TightestTrace) -> str:
        return f"mean true error {rounded(trace.mean_error)}"
