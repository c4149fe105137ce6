"""What lessons can quote of an Experts scene."""

from engine.declarations.facts import Fact, FactGroup, whole_trace
from engine.experts.scene import ExpertsScene
from engine.experts.trace import ExpertsTrace, run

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
        Fact("best_loss", float, "The total loss of the best expert.", lambda trace: trace.run.best[trace.length]),
        Fact(
            "regret",
            float,
            "The algorithm’s loss less the best expert’s.",
            lambda trace: trace.run.regret[trace.length],
        ),
        Fact(
            "bound",
            float,
            "The bound on the algorithm’s loss, where one applies.",
            lambda trace: trace.run.bound(trace.length),
        ),
    ],
    take=whole_trace,
)
