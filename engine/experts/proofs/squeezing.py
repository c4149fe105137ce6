"""What the proofs by total weight share: it lies under a ceiling, and over the best expert's weight."""

import math
from collections.abc import Callable

import numpy as np
from msgspec.structs import replace

from engine.core.arrays import Floats
from engine.declarations.proofs.figures import FigureMark, ProofChart, ProofCurve, spread_up_to
from engine.declarations.proofs.sides import ROUNDING
from engine.experts.rules.rule import Rule
from engine.experts.run import ExpertsRun
from engine.experts.scene import ExpertsScene
from engine.experts.sources.simulated import NOISY

_LN_10 = math.log(10)


class Squeeze:
    """Natural logarithms, after each round."""

    def __init__(self, run: ExpertsRun, ceiling: Floats) -> None:
        self.ceiling = ceiling
        self.floor = run.rule.log_weight(run.best)
        with np.errstate(divide="ignore"):  # Halving may have nobody left
            self.total = self.floor + np.log(run.weight_sums)

    def telling_round(self, rounds: list[int] | range) -> int | None:
        """Of these, the first in which the total fell by less than the ceiling did, or else the last."""
        if not rounds:
            return None
        after = np.array(rounds)
        allowed = self.total[after - 1] + self.ceiling[after] - self.ceiling[after - 1]
        failures = after[self.total[after] > allowed + ROUNDING * (1 + abs(allowed))]
        return int(failures[0] if len(failures) else after[-1])

    def chart(self, names: tuple[str, str, str], t: int, lights_ceiling: bool, lights_floor: bool) -> ProofChart:
        """`names` are those of the ceiling, the total and the floor."""
        times = spread_up_to(t)
        with_weight = times[np.isfinite(self.total[times])]
        curves = [
            ProofCurve(names[0], times, self.ceiling[times] / _LN_10, "bound", lights_ceiling),
            ProofCurve(names[1], with_weight, self.total[with_weight] / _LN_10, "own"),
            ProofCurve(names[2], times, self.floor[times] / _LN_10, "best", lights_floor),
        ]
        empty = np.flatnonzero(np.isinf(self.total[: t + 1]))
        mark = FigureMark(int(empty[0]), "nobody is left") if len(empty) else None  # a log scale has no place for 0
        rounds = len(self.total) - 1
        return ProofChart("Squeezed, on a log scale", "round", curves, mark, is_logarithmic=True, rounds=rounds)


def choosing(rule: type[Rule]) -> Callable[[ExpertsScene], ExpertsScene]:
    """With another source, if the rule cannot run on the present one."""

    def change(scene: ExpertsScene) -> ExpertsScene:
        usable = scene if scene.can_run(rule.name) else scene.with_source(NOISY.name)
        return replace(usable, algorithm=rule.name)

    return change
