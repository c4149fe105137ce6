"""A few hypotheses whose true errors are known. Each errs like a coin of its own, so every chance is exact."""

import math
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from engine.bounds.coins.binomial import Binomial
from engine.bounds.scene import BoundsScene
from engine.core.chance import Purpose, uniform
from engine.declarations.proofs.breaking import droppable, is_dropped
from engine.declarations.proofs.figures import FigureMark, FigureRow, ProofRows
from engine.declarations.proofs.proof import Assumption
from engine.declarations.proofs.sides import Sides, compared_by_logs, number_from_log
from engine.text.decimals import shown

_ERROR_STEP = Decimal("0.05")
_ERROR_OF_A_GUESS = Decimal("0.5")

ARE_INDEPENDENT = droppable("independence", "the examples are independent", "Repeat one example")
IS_FIXED = droppable("fixed", "h is fixed before the sample", "Let h1 copy labels")


class SmallHypothesis(NamedTuple):
    name: str
    true: Decimal
    is_memoriser: bool = False  # it is built to get the sample right, and guesses elsewhere

    @property
    def caption(self) -> str:
        return f"{self.name}: {shown(self.true)}"


class SmallClass:
    def __init__(self, scene: BoundsScene) -> None:
        self.m = scene.proving.m
        self.bad_above = Fraction(-1)  # a true error, in a proof that is about bad hypotheses only
        self._seed = scene.seed
        self._draws = 1 if is_dropped(ARE_INDEPENDENT, scene) else self.m  # the examples that really differ
        self.members = [SmallHypothesis(f"h{i + 1}", i * _ERROR_STEP) for i in range(scene.proving.hypotheses)]
        self.breaches: dict[Assumption, str] = {}
        if is_dropped(ARE_INDEPENDENT, scene):
            self.breaches[ARE_INDEPENDENT] = "One example is repeated"
        if is_dropped(IS_FIXED, scene):
            self.members[0] = SmallHypothesis("h1", _ERROR_OF_A_GUESS, is_memoriser=True)
            self.breaches[IS_FIXED] = "h1 copies the sample’s labels"

    def log_chance(self, member: SmallHypothesis, train: Fraction, or_equal: bool) -> float:
        """That its training error is below `train`."""
        mistakes = train * self._draws
        most = math.floor(mistakes) if or_equal else math.ceil(mistakes) - 1
        if member.is_memoriser or not member.true:
            return 0.0 if most >= 0 else -math.inf
        return Binomial(self._draws, member.true).log_at_most(most)

    def mistakes(self, index: int) -> str:
        """On the sample on show, as the cells of a row."""
        member = self.members[index]
        draws = uniform(self._seed, Purpose.ADVICE, np.arange(self.m) % self._draws, run=index)
        are_wrong = draws < (0 if member.is_memoriser else float(member.true))
        return "".join(np.where(are_wrong, "x", "."))

    def sample_table(self, log_chances: Sequence[float], lit: int, what: str) -> ProofRows:
        """`what` is the event whose chances these are."""
        rows = []
        for index, (member, log_chance) in enumerate(zip(self.members, log_chances, strict=True)):
            note = self._note(member, log_chance)
            rows.append(FigureRow(member.caption, note, self.mistakes(index), is_lit=index == lit))
        legend = f"Left: its true error. Dark cells: its mistakes. Right: its exact chance {what}."
        return ProofRows(f"Each hypothesis on one simulated sample of {self.m:,}", rows, legend)

    def union_bars(self, log_chances: Sequence[float], what: str, log_bound: float | None) -> ProofRows:
        """Laid end to end, over the chance of at least one; and beside a bound, if there is one."""
        log_sum = log_total(log_chances)
        log_full = max(log_sum, -math.inf if log_bound is None else log_bound)

        def length(log: float) -> float:
            return math.exp(log - log_full) if math.isfinite(log) else 0

        rows = []
        start = 0.0
        for member, log_chance in zip(self.members, log_chances, strict=True):
            bar = (start, length(log_chance))
            rows.append(FigureRow(member.caption, self._note(member, log_chance), bar=bar, is_lit=log_bound is None))
            start += length(log_chance)
        log_some = log_any(log_chances)
        rows.append(FigureRow("at least one", number_from_log(log_some), bar=(0, length(log_some)), role="bad"))
        name, log_limit = ("their sum", log_sum) if log_bound is None else ("the bound", log_bound)
        limit = FigureMark(length(log_limit), f"{name}: {number_from_log(log_limit)}")
        return ProofRows(f"Each one’s chance {what}, end to end", rows, "Left: its true error.", limit=limit)

    def _note(self, member: SmallHypothesis, log_chance: float) -> str:
        return "not bad" if member.true <= self.bad_above else number_from_log(log_chance)


def union_sides(log_chances: Sequence[float]) -> Sides:
    sides = compared_by_logs(log_any(log_chances), log_total(log_chances))
    if sides.left == sides.right and sum(map(math.isfinite, log_chances)) > 1:
        return sides._replace(where="The left is smaller, but only past the digits shown, since two at once are rare.")
    return sides


def log_total(logs: Sequence[float]) -> float:
    return float(np.logaddexp.reduce(logs))


def log_any(log_chances: Sequence[float]) -> float:
    """That at least one of these independent events happens."""
    log_sum = log_total(log_chances)
    if log_sum < -40:
        return log_sum  # two at once are too rare to show in a float
    if max(log_chances) >= 0:
        return 0.0
    log_none = sum(math.log1p(-math.exp(log)) for log in log_chances)
    return math.log(-math.expm1(log_none))
