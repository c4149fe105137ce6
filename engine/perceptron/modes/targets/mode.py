"""One random target is learned on the board, and many beside it."""

from typing import TYPE_CHECKING, Any

from engine.core.jobs import Job
from engine.declarations.facts import Fact, FactGroup
from engine.perceptron.mode import LateMode
from engine.perceptron.modes.targets.sizes import USUAL_SIZES, check_size
from engine.perceptron.panels import TARGETS_TAB
from engine.perceptron.settings import PerceptronSettings

if TYPE_CHECKING:
    from engine.perceptron.modes.targets.experiment import TargetRuns
    from engine.perceptron.modes.targets.trace import TargetTrace

_NAME = "targets"


def _all_runs(scene: PerceptronSettings) -> Job["TargetRuns"]:
    from engine.perceptron.modes.targets.experiment import try_targets

    return try_targets(scene.size, scene.runs, scene.seed, scene.delta)


_Fact = Fact["TargetTrace"]
_FACTS = (
    _Fact("points", int, "m, the number of points.", lambda trace: len(trace.signed)),
    _Fact("mistakes", int, "The updates of the run on show.", lambda trace: trace.length),
    _Fact("true_error", float, "Its disagreement with the target.", lambda trace: trace.disagreement(trace.length)),
)
_OfRuns = Fact["TargetRuns"]
_MANY_FACTS = FactGroup[Any, "TargetRuns"](
    _all_runs,
    [
        _OfRuns("mean_mistakes", float, "The mean of the updates, over the runs.", lambda runs: runs.mean_updates),
        _OfRuns("mean_true_error", float, "The mean of their true errors.", lambda runs: runs.mean_disagreement),
        _OfRuns("pac_bound", float, "Blumer’s bound on a true error.", lambda runs: runs.blumer),
    ],
    when=lambda scene: scene.mode == _NAME,
    where="with random targets",
)


class TargetsMode(LateMode["TargetTrace"]):
    name = _NAME
    algorithm = name
    algorithm_title = "Random targets"
    tabs = (TARGETS_TAB,)
    where = "with random targets"
    facts = _FACTS
    other_facts = (_MANY_FACTS,)

    def controls(self, scene: PerceptronSettings) -> set[str]:
        return {"examples", "runs", "seed", "delta"}

    def check(self, scene: PerceptronSettings) -> None:
        check_size(max(scene.size, *USUAL_SIZES), scene.runs)

    def question(self, scene: PerceptronSettings) -> object:
        return scene.size, scene.seed, scene.runs, scene.delta

    def run(self, scene: PerceptronSettings) -> Job["TargetTrace"]:
        from engine.perceptron.modes.targets.trace import first_run

        return first_run(scene)
