"""What is true of the perceptron's run on a sample."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from engine.core.jobs import Job
from engine.declarations.facts import Fact, FactGroup, LabRun
from engine.perceptron.keeping import KEEPERS
from engine.perceptron.mode import TabFacts
from engine.perceptron.modes.perceptron.trace import PerceptronTrace, shortfalls_of, trace_of
from engine.perceptron.panels import SHORTFALL_TAB
from engine.perceptron.settings import PerceptronSettings
from engine.perceptron.shortfalls import Shortfalls

if TYPE_CHECKING:
    from engine.perceptron.learning_curves import LearningCurves

_Fact = Fact[PerceptronTrace]
RUN_FACTS = (
    _Fact("points", int, "The number of points.", lambda trace: len(trace.places)),
    _Fact("mistakes", int, "The perceptron’s mistakes over all its passes.", lambda trace: trace.run.total_mistakes),
    _Fact("converged", bool, "Whether it ended for want of a mistake.", lambda trace: trace.run.converged),
    _Fact(
        "radius",
        float,
        "R, the length of the longest point, lifted if there is a bias.",
        lambda trace: trace.geometry.radius,
    ),
    _Fact(
        "margin",
        float,
        "γ, the best separator’s margin, on the lifted points if there is a bias; none if there is no separator.",
        lambda trace: trace.geometry.margin,
    ),
    _Fact(
        "bound",
        int,
        "R²/γ², rounded down; none if there is no separator, or if w is normalised.",
        lambda trace: trace.allowed_mistakes,
    ),
    _Fact(
        "train_error", float, "The share of the points that the kept w gets wrong.", lambda trace: trace.training_error
    ),
    _Fact("test_error", float, "The same for the test points, if there are any.", lambda trace: trace.test_error),
)


def errors_of(
    trace: PerceptronTrace, report: Callable[["LearningCurves"], None] = lambda _: None
) -> Job["LearningCurves"]:
    from engine.perceptron.learning_curves import follow_errors  # late, to keep it out of the window's start

    scene = trace.scene
    return follow_errors(trace.run.sample, trace.test, scene.schedule, KEEPERS[scene.keep], scene.runs, report)


_OfCurves = Fact["LearningCurves"]
ERRORS_FACTS = TabFacts(
    errors_of,
    [
        _OfCurves(
            "mean_train_error", float, "The mean over the runs, at their ends.", lambda curves: curves.training[-1]
        ),
        _OfCurves(
            "mean_test_error",
            float,
            "The same for the test points, if there are any.",
            lambda curves: None if curves.test is None else curves.test[-1],
        ),
        _OfCurves(
            "mean_last_error", float, "The same on the points, for the last w.", lambda curves: curves.of_last[-1]
        ),
    ],
    where="on the Errors tab",
)


def _work_out_shortfalls(scene: PerceptronSettings) -> Job[Shortfalls]:
    return shortfalls_of((yield from trace_of(scene)), scene.comparator)


def _take_shortfalls(scene: PerceptronSettings, run: LabRun) -> Shortfalls | None:
    return shortfalls_of(run.trace, scene.comparator) if run.is_whole else None


def _last_bound(found: Shortfalls) -> int | None:
    return None if found.run.normalised else int(found.bound(found.run.rounds))


_OfPair = Fact[Shortfalls]
SHORTFALL_FACTS = FactGroup[Any, Shortfalls](
    _work_out_shortfalls,
    [
        _OfPair("gamma", float, "The γ that goes with u.", lambda found: found.gamma),
        _OfPair("short_points", int, "The points that fall short of it.", lambda found: found.short_points),
        _OfPair("shortfall", float, "D, over all the rounds.", lambda found: found.total(found.run.rounds)),
        _OfPair("shortfall_bound", int, "((R + D)/γ)², rounded down; none if w is normalised.", _last_bound),
    ],
    when=lambda scene: scene.mode == "perceptron" and scene.pane == SHORTFALL_TAB.id,
    where="on the Shortfall tab",
    take=_take_shortfalls,
)
