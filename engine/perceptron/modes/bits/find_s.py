"""Find-S (Mitchell, 1982) keeps the most specific conjunction that fits the + rows."""

from collections.abc import Sequence

import numpy as np

from engine.core.arrays import Bools
from engine.core.jobs import Job, instantly
from engine.perceptron.modes.bits.formula import BitTarget, literal_name
from engine.perceptron.modes.bits.learner import BitLearner, Misfit
from engine.text.words import agree, counted, listed


class FindS(BitLearner):
    """Start with all 2n literals. After a + row, drop those that it breaks.

    >>> learner = FindS(3)
    >>> learner.update(np.array([True, True, False]), True)
    >>> learner.update(np.array([True, False, False]), True)
    >>> learner.conjunction.written(["a", "b", "c"])
    'a ∧ ¬c'
    """

    title = "Find-S"
    learns_conjunctions = True
    idea = "It starts with every literal, such as x₁ and ¬x₁, and drops those that a + row breaks."
    assumption = "a conjunction labels the rows"
    bound_formula = "n + 1"

    def __init__(self, n: int) -> None:
        super().__init__(n)
        self.literals = np.ones((n, 2), bool)  # for each bit: whether “it is 0” is left, and whether “it is 1” is

    def broken_by(self, x: Bools) -> Bools:
        return self.literals & np.column_stack([x, ~x])

    def predict(self, x: Bools) -> bool:
        return not self.broken_by(x).any()

    def update(self, x: Bools, label: bool) -> None:
        if label:
            self.literals = self.literals & ~self.broken_by(x)

    @property
    def conjunction(self) -> BitTarget:
        axes, wanted = np.nonzero(self.literals)
        return BitTarget(True, axes, wanted.astype(bool))

    # Its bound

    def bound(self, target: BitTarget) -> float:
        return self.n + 1

    @classmethod
    def fit(cls, rows: Bools, labels: Bools) -> Job[BitTarget | Misfit]:
        """If the most specific conjunction lets a − row in, so does every other."""
        learner = cls(rows.shape[1])
        learner.literals = np.column_stack([~rows[labels].any(axis=0), rows[labels].all(axis=0)])
        let_in = np.flatnonzero(learner.conjunction.labels(rows) & ~labels)
        if len(let_in):
            return instantly(Misfit(int(let_in[0]), "is −, but keeps every literal that the + rows share"))
        return instantly(learner.conjunction)

    def weak_row(self, target: BitTarget) -> Bools | None:
        """It can only miss a + row. This one breaks as few literals as it can."""
        row = ~self.literals[:, 0]
        spare = np.setdiff1d(np.flatnonzero(self.literals.any(axis=1)), target.axes)
        row[spare[:1]] ^= True
        row[target.axes] = target.wanted
        return None if self.predict(row) else row

    # In words

    def why_bound(self, target: BitTarget) -> str:
        return f"The first mistake drops n = {self.n:,} of the 2n literals, and each later one drops at least one."

    def reason(self, x: Bools, names: Sequence[str]) -> str:
        broken = self._names_of(self.broken_by(x), names)
        return (
            f"The row breaks {listed(broken, 4)}." if broken else "The row breaks none of the literals that are left."
        )

    def reaction(self, x: Bools, label: bool, names: Sequence[str]) -> str:
        if not label:
            return "Find-S learns nothing from a − row"
        broken = self._names_of(self.broken_by(x), names)
        return f"{listed(broken, 3)} {agree(len(broken), 'is', 'are')} dropped"

    def state(self, names: Sequence[str]) -> str:
        left = int(self.literals.sum())
        return f"{counted(left, 'literal')} {agree(left, 'is', 'are')} left: {self.conjunction.written(names)}."

    def steps(self, x: Bools | None, label: bool | None) -> tuple[str, str]:
        predict = "predict + if all the literals hold"
        update = "after a +, drop those that do not"
        if x is None:
            return predict, update
        left = int(self.literals.sum())
        broken = int(self.broken_by(x).sum())
        if label is not None:
            update += f": {left:,} → {left - broken if label else left:,}"
        return f"{predict}: {left - broken:,} of {left:,} do", update

    def cells(self) -> list[str]:
        """The values that a + row may have."""
        by_literals = {(True, True): "none", (True, False): "0", (False, True): "1", (False, False): "any"}
        return [by_literals[must_be_0, must_be_1] for must_be_0, must_be_1 in self.literals.tolist()]

    def summary(self, names: Sequence[str]) -> str:
        return f"Literals left: {', '.join(self._names_of(self.literals, names)) or 'none'}."

    def facts(self) -> dict[str, object]:
        """Bit 3 is written 3, and its negation −3."""
        literals = [axis + 1 if is_plain else -axis - 1 for axis, is_plain in np.argwhere(self.literals).tolist()]
        return {"literals": literals}

    def _names_of(self, literals: Bools, names: Sequence[str]) -> list[str]:
        return [literal_name(names[axis], value == 1) for axis, value in np.argwhere(literals).tolist()]
