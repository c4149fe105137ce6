"""What lessons can quote of a Bandits scene."""

from collections.abc import Callable

from msgspec.structs import replace

from engine.bandits.scene import BanditsScene
from engine.bandits.trace import BanditsTrace, run
from engine.core.jobs import Job
from engine.declarations.facts import Fact, FactGroup, LabRun
from engine.studies.runs import ManyRuns, Promise


def _final_regret(trace: BanditsTrace) -> float | None:
    return None if trace.scene.is_by_hand else trace.score.regret[trace.length]


def _trace_in(measure: str) -> Callable[[BanditsScene, LabRun], BanditsTrace | None]:
    return lambda scene, run: run.trace if scene.shown_measure == measure else None


def _many_runs(scene: BanditsScene) -> Job[ManyRuns]:
    from engine.bandits.many import many  # late, to keep it out of the other labs' start

    arms = yield from scene.build_arms()
    return (yield from many(scene, arms, scene.runs))


def _likely_bound(runs: ManyRuns) -> float | None:
    return runs.final_bound if runs.promise is Promise.LIKELY else None


ONE_RUN = FactGroup[BanditsScene, BanditsTrace](
    lambda scene: run(replace(scene, measure="regret")),
    [
        Fact("rounds", int, "The number of rounds that were played.", lambda trace: trace.length),
        Fact("regret", float, "The best single arm’s total, less what was won, in the run on show.", _final_regret),
    ],
    take=_trace_in("regret"),
)
ONE_RUN_ON_COINS = FactGroup[BanditsScene, BanditsTrace](
    lambda scene: run(replace(scene, measure="pseudo-regret")),
    [Fact("pseudo_regret", float, "The sum of the best mean less the pulled mean, in the run on show.", _final_regret)],
    when=lambda scene: scene.source.has_fixed_means,
    where="on coins whose means are fixed",
    take=_trace_in("pseudo-regret"),
)
MANY_RUNS = FactGroup[BanditsScene, ManyRuns](
    _many_runs,
    [
        Fact("mean", float, "The mean final regret over the runs, in the scene’s measure.", lambda runs: runs.mean[-1]),
        Fact("bound", float, "The bound on its expectation, where one is given.", lambda runs: runs.bound_on_mean),
        Fact("likely_bound", float, "The bound that a run ends under with probability 95% or more.", _likely_bound),
        Fact("runs_above", int, "The number of runs that ended above either bound.", lambda runs: runs.above_bound),
        Fact("worst", float, "The highest regret that a run ended with.", lambda runs: runs.worst),
        Fact(
            "best_share", float, "The mean share of pulls on the best arm, in %.", lambda runs: runs.as_shares.mean[-1]
        ),
        Fact(
            "runs_below_zero",
            int,
            "The number of runs that ended with a negative regret.",
            lambda runs: (runs.values[-1] < 0).sum(),
        ),
    ],
    when=lambda scene: scene.pane == "runs" and scene.is_simulated,
    where="on the Many runs tab",
    take=lambda scene, run: run.study and run.study.runs,
)
