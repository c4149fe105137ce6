"""The trials' panels, controls and facts."""

from collections.abc import Callable

from engine.bounds.dials import FAILURE, SEED, examples_slider
from engine.bounds.scene import BoundsScene
from engine.bounds.trials import narration
from engine.bounds.trials.trace import TrialsTrace, fit_samples, run_trials
from engine.bounds.trials.worlds import WORLDS, world_type
from engine.bounds.view import BOUNDS_AT_WORK, BoundsView
from engine.core import limits
from engine.core.jobs import Job
from engine.declarations.bindings import attribute, decimal
from engine.declarations.controls import CountControl, MenuControl, RemarkControl, Sheet, TextControl, folded
from engine.declarations.facts import Fact, FactGroup, LabRun
from engine.declarations.panels import Panel, Rank, Tab
from engine.text.words import Story, counted, rounded

SAMPLE = Panel("sample", "One sample, with the target and the fit")
BOUND_CARD = Panel("trials-bound", "The bound", Rank.ASIDE)
GAPS = Panel("gaps", "Gaps, by sample")
GAPS_BY_SIZE = Panel("gaps-by-size", "Gap and bound against m")

_FACTS: list[Fact[TrialsTrace]] = [
    Fact(
        "epsilon",
        float,
        "The bound on the gap between true and training error; in the trap, the one for a single hypothesis.",
        lambda trace: trace.epsilon,
    ),
    Fact(
        "needed",
        float,
        "The least that a bound could be and still fail in at most δ of the samples.",
        lambda trace: trace.needed,
    ),
    Fact("failures", int, "The number of samples whose gap exceeds the bound.", lambda trace: trace.failures),
    Fact(
        "union_failures",
        int,
        "In the trap, the number of samples whose gap exceeds the union bound; otherwise none.",
        lambda trace: trace.honest_failures,
    ),
]


def _with_all_samples(scene: BoundsScene, run: LabRun) -> TrialsTrace | None:
    """The facts need not wait for the other sizes."""
    return run.trace if run.trace and len(run.trace.fits) == scene.trials.samples else None


class TrialsView(BoundsView[TrialsTrace]):
    tab = Tab("trials", "Does it hold?", [GAPS, SAMPLE, GAPS_BY_SIZE, BOUND_CARD], group=BOUNDS_AT_WORK)
    facts = FactGroup(fit_samples, _FACTS, take=_with_all_samples)

    def controls(self) -> Sheet[BoundsScene]:
        titles = {str(name): world.title for name, world in WORLDS.items()}
        return [
            MenuControl("trials.case", "Experiment", titles, attribute("trials.case")),
            RemarkControl("about-trials", "About the experiment", narration.about),
            examples_slider("trials.m", limits.POINTS),
            CountControl("trials.hypotheses", "Hypotheses |H|", attribute("trials.hypotheses"), when=_is_finite),
            *folded(
                TextControl("trials.noise", "Label noise", decimal("trials.noise"), when=_has_noise),
                CountControl("trials.samples", "Samples", attribute("trials.samples")),
            ),
            FAILURE,
            SEED,
        ]

    def question(self, scene: BoundsScene) -> object:
        return scene.trials, scene.delta, scene.seed

    def length(self, scene: BoundsScene) -> int:
        return scene.trials.samples

    def run(self, scene: BoundsScene, report: Callable[[TrialsTrace], None]) -> Job[TrialsTrace]:
        return run_trials(scene, report)

    def story(self, scene: BoundsScene, trace: TrialsTrace, t: int) -> Story:
        return narration.verdict(trace)

    def outcome(self, scene: BoundsScene, trace: TrialsTrace) -> str:
        return f"{trace.failures:,} of {counted(len(trace.fits), 'gap')} above {rounded(trace.epsilon)}"

    def waiting_story(self, scene: BoundsScene) -> Story:
        return Story("Drawing samples…", "")


def _is_finite(scene: BoundsScene) -> bool:
    return world_type(scene.trials).is_finite


def _has_noise(scene: BoundsScene) -> bool:
    return world_type(scene.trials).has_noise
