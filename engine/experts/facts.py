"""What lessons can quote of an Experts scene."""

from engine.declarations.facts import Fact, FactGroup, whole_trace
from engine.experts.curves import regret_bound
from engine.experts.scene import ExpertsScene
from engine.experts.trace import ExpertsTrace, run


def _best_loss(trace: ExpertsTrace) -> float | None:
    return None if trace.run.own_rounds else trace.run.best[trace.length]


RUN_FACTS = FactGroup[ExpertsScene, ExpertsTrace](
    run,
    [
        Fact("rounds", int, "The number of rounds that were played.", lambda trace: trace.length),
        Fact(
            "loss",
            float,
            "The algorithm’s mistakes or total loss. For a random rule, its expected loss.",
            lambda trace: trace.run.loss[trace.length],
        ),
        Fact("best_loss", float, "The total loss of the best expert. With sleepers, it has none.", _best_loss),
        Fact(
            "best_switching_loss",
            float,
            "That of the best sequence of experts, with at most the scene’s number of switches.",
            lambda trace: None if trace.run.own_rounds else trace.run.benchmark[trace.length],
        ),
        Fact(
            "regret",
            float,
            "The algorithm’s loss less the best expert’s, or best sequence’s. With sleepers, the largest regret.",
            lambda trace: trace.run.regret[trace.length],
        ),
        Fact(
            "bound",
            float,
            "The bound on the algorithm’s loss, where one applies.",
            lambda trace: None if trace.run.own_rounds else trace.run.bound(trace.length),
        ),
        Fact(
            "regret_bound",
            float,
            "The bound on its regret, where one applies.",
            lambda trace: regret_bound(trace.run, trace.length),
        ),
    ],
    take=whole_trace,
)
