"""Winnow (Littlestone, 1988) multiplies its weights, so irrelevant bits cost it very little."""

import math
from collections.abc import Sequence

import numpy as np

from engine.core.arrays import Bools, Floats
from engine.core.jobs import Job
from engine.perceptron.modes.bits.formula import BitTarget
from engine.perceptron.modes.bits.learner import BitLearner, Misfit
from engine.text.words import agree, counted, listed, power_of_two, rounded

_LOWEST_WRITTEN_OUT = -6  # exponent


class Winnow(BitLearner):
    """Predict + if w·x ≥ n. After a missed +, double the weights of the bits that are 1; after a missed −, halve them.

    >>> learner = Winnow(3)
    >>> learner.update(np.array([True, True, False]), True)
    >>> learner.update(np.array([False, True, True]), False)
    >>> learner.weights.tolist()
    [2.0, 1.0, 0.5]
    """

    title = "Winnow"
    learns_conjunctions = False
    idea = "Each bit has a weight, which starts at 1. A mistake doubles or halves those of the bits that are 1."
    assumption = "an OR of k bits labels the rows"
    bound_formula = "2 + 3k (1 + log₂ n)"

    def __init__(self, n: int) -> None:
        super().__init__(n)
        self.exponents = np.zeros(n, np.int32)  # of 2, since a weight that had underflowed could never recover

    @property
    def weights(self) -> Floats:
        return np.ldexp(1.0, self.exponents)

    def predict(self, x: Bools) -> bool:
        return math.fsum([*self.weights[x].tolist(), -self.n]) >= 0  # fsum gets the sign exactly

    def update(self, x: Bools, label: bool) -> None:
        self.exponents = self.exponents + x if label else self.exponents - x

    # Its bound

    def bound(self, target: BitTarget) -> float:
        return 2 + 3 * len(target.axes) * (1 + math.log2(self.n))

    @classmethod
    def fit(cls, rows: Bools, labels: Bools) -> Job[BitTarget | Misfit]:
        """A bit that is 1 in a − row cannot be in the OR. Of the others it picks greedily, so fewer might do."""
        usable = np.flatnonzero(~rows[~labels].any(axis=0))
        covering = rows[:, usable]
        uncovered = np.flatnonzero(labels & ~covering.any(axis=1))
        if len(uncovered):
            return Misfit(int(uncovered[0]), "is +, but has no 1 that is not also in some − row")
        chosen = []
        left = covering[labels]
        while len(left):
            chosen.append(int(left.sum(axis=0).argmax()))
            left = left[~left[:, chosen[-1]]]
            yield 0
        for column in list(chosen):
            others = [each for each in chosen if each != column]
            if covering[labels][:, others].any(axis=1).all():
                chosen = others
            yield 0
        return BitTarget(False, usable[sorted(chosen)], np.ones(len(chosen), bool))

    def weak_row(self, target: BitTarget) -> Bools | None:
        """One relevant bit by itself, or else all the others together."""
        alone = [np.arange(self.n) == axis for axis in target.axes]
        missed = [row for row in alone if not self.predict(row)]
        all_others = ~np.isin(np.arange(self.n), target.axes)
        if self.predict(all_others):
            missed.append(all_others)
        return missed[0] if missed else None

    # In words

    def why_bound(self, target: BitTarget) -> str:
        return (
            f"Here k = {len(target.axes):,} and n = {self.n:,}. A missed + doubles a relevant weight, which can happen "
            "only 1 + log₂ n times to each. Halvings must then be paid for out of those doublings."
        )

    def reason(self, x: Bools, names: Sequence[str]) -> str:
        if not x.any():
            return f"No bit is 1, so w·x = 0, which is below n = {self.n:,}."
        relation = "at least" if self.predict(x) else "below"
        return f"The weights of its 1s add up to {self._score(x)}, which is {relation} n = {self.n:,}."

    def reaction(self, x: Bools, label: bool, names: Sequence[str]) -> str:
        ones = [names[axis] for axis in np.flatnonzero(x).tolist()]
        if not ones:
            return "no bit is 1, so no weight changes"
        verb = "doubled" if label else "halved"
        weights = agree(len(ones), "the weight", "the weights")
        return f"{weights} of {listed(ones, 3)} {agree(len(ones), 'is', 'are')} {verb}"

    def state(self, names: Sequence[str]) -> str:
        enough = [names[axis] for axis in np.flatnonzero(self.weights >= self.n).tolist()]
        if not enough:
            return "No weight has reached n."
        return f"{listed(enough, 4)} {agree(len(enough), 'has', 'each have')} weight enough for a +."

    def steps(self, x: Bools | None, label: bool | None) -> tuple[str, str]:
        predict = "predict + if w·x ≥ n"
        if x is not None:
            predict += f": {self._score(x)} {'≥' if self.predict(x) else '<'} {self.n:,}"
        if x is None or label is None:
            return predict, "a missed + doubles the 1s’ weights; a missed − halves them"
        if label == self.predict(x):
            return predict, "no mistake, so the weights stay"
        weights = counted(int(x.sum()), "weight")
        return predict, f"a missed +: double {weights}" if label else f"a missed −: halve {weights}"

    def cells(self) -> list[str]:
        return [f"{weight:.12g}" for weight in self.weights.tolist()]

    def summary(self, names: Sequence[str]) -> str:
        return f"Weights: ({', '.join(map(self.weight_text, range(self.n)))})."

    def facts(self) -> dict[str, object]:
        return {"weights": self.weights.tolist()}

    def weight_text(self, axis: int) -> str:
        exponent = int(self.exponents[axis])
        if exponent < _LOWEST_WRITTEN_OUT:
            return power_of_two(exponent)
        return str(2**exponent) if exponent >= 0 else f"1/{2**-exponent}"

    def _score(self, x: Bools) -> str:
        """With as many digits as it takes to tell it from n."""
        score = math.fsum(self.weights[x].tolist())
        return rounded(score, 5 if abs(score - self.n) > 1e-4 * self.n else 17)
