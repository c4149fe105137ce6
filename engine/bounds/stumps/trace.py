"""The stump with the fewest training errors on each column. Comparisons are exact, on the decimals as typed."""

from dataclasses import dataclass
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from engine.bounds.cuts import mistakes_by_cut
from engine.bounds.formulas.finite import TwoSidedBound
from engine.bounds.labeled_table import LabeledTable
from engine.bounds.scene import BoundsScene
from engine.bounds.stumps.penguins import penguin_tables
from engine.core.arrays import Bools, Floats
from engine.core.jobs import Job


class TableStump(NamedTuple):
    column: int
    threshold: Decimal | None  # half way between two values; none if it lies below them all
    is_plus_above: bool  # a value at the threshold counts as above it
    mistakes: int
    ties: int  # other cuts of this column that do as well

    def are_wrong(self, table: LabeledTable) -> Bools:
        threshold = Decimal("-Infinity") if self.threshold is None else self.threshold
        are_above = np.array([value >= threshold for value in table.values(self.column)])
        guesses = are_above == self.is_plus_above
        return guesses != table.are_positive


class JudgedRows(NamedTuple):
    values: Floats
    labels: Bools
    are_wrong: Bools

    @property
    def mistakes(self) -> int:
        return int(self.are_wrong.sum())

    @property
    def error(self) -> float:
        return self.mistakes / len(self.labels)

    def thinned(self, stride: int) -> "JudgedRows":
        return JudgedRows(self.values[::stride], self.labels[::stride], self.are_wrong[::stride])


@dataclass(frozen=True, eq=False)
class StumpsTrace:
    table: LabeledTable
    test: LabeledTable | None
    log_delta: float
    stumps: list[TableStump]  # the best on each column

    awaits_move = False

    @property
    def length(self) -> int:
        return len(self.stumps)

    @property
    def best(self) -> TableStump:
        """On a tie, that of the first column."""
        return min(self.stumps, key=lambda stump: stump.mistakes)

    @property
    def ties(self) -> int:
        """The other stumps that do as well as the best, unless that gives every row the same label."""
        best = self.best
        if best.threshold is None:
            return 0
        return sum(stump.ties + 1 for stump in self.stumps if stump.mistakes == best.mistakes) - 1

    @property
    def test_epsilon(self) -> float | None:
        """The test rows played no part in the choice, so Hoeffding's bound for one hypothesis applies."""
        return TwoSidedBound(log_hypotheses=0).epsilon(self.test.rows, self.log_delta) if self.test else None

    def stump_at(self, t: int) -> TableStump:
        return self.stumps[t - 1] if t else self.best

    def train_error(self, stump: TableStump) -> float:
        return stump.mistakes / self.table.rows

    def test_error(self, stump: TableStump) -> float | None:
        return float(stump.are_wrong(self.test).mean()) if self.test else None


def judged(stump: TableStump, table: LabeledTable) -> JudgedRows:
    values = np.array(table.columns[stump.column].split(" "), float)
    return JudgedRows(values, table.are_positive, stump.are_wrong(table))


def fit_stumps(scene: BoundsScene) -> Job[StumpsTrace]:
    settings = scene.stumps
    test: LabeledTable | None
    if settings.source == "own" and settings.table:
        table = settings.table
        test = settings.test or None
    else:
        table, test = penguin_tables(settings.m, scene.seed)
    stumps = []
    for column in range(len(table.names)):
        stumps.append(_best_on(table, column))
        yield column / len(table.names)
    return StumpsTrace(table, test, scene.log_delta, stumps)


def _best_on(table: LabeledTable, column: int) -> TableStump:
    """On a tie, the lowest threshold; and then the one with + above."""
    values = table.values(column)
    order = sorted(range(table.rows), key=values.__getitem__)
    rising = [values[row] for row in order]
    cuts = np.flatnonzero([True, *(low < high for low, high in pairwise(rising))])  # equal values stay together
    if_plus_above = mistakes_by_cut(table.are_positive[order])[cuts]
    mistakes = np.column_stack([if_plus_above, table.rows - if_plus_above])
    fewest = int(mistakes.min())
    index, direction = divmod(int(mistakes.argmin()), 2)
    cut = cuts[index]
    threshold = (rising[cut - 1] + rising[cut]) / 2 if cut else None
    return TableStump(column, threshold, direction == 0, fewest, ties=int((mistakes == fewest).sum()) - 1)
