"""What came of many runs."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.core.arrays import Floats, Integers
from engine.core.jobs import Job
from engine.text.ledger import Ledger


@dataclass(frozen=True, eq=False)
class ManyRuns:
    times: Integers
    regrets: Floats  # times × runs, in the scene's measure
    bounds: Floats | None
    pulls: Floats  # of each arm, on average

    @property
    def count(self) -> int:
        return self.regrets.shape[1]

    @cached_property
    def mean(self) -> Floats:
        return self.regrets.mean(axis=1)

    @cached_property
    def band(self) -> Floats:
        """The 5th and 95th percentiles."""
        return np.percentile(self.regrets, (5, 95), axis=1)

    @property
    def worst(self) -> float:
        """The highest regret that a run ended with."""
        return float(self.regrets[-1].max())

    @property
    def final_bound(self) -> float | None:
        return None if self.bounds is None else float(self.bounds[-1])

    @property
    def above_bound(self) -> int:
        """How many runs ended there."""
        if self.final_bound is None:
            return 0
        return int((self.regrets[-1] > self.final_bound).sum())

    def as_csv(self) -> Job[str]:
        bounds = np.full(len(self.times), np.nan) if self.bounds is None else self.bounds
        table = np.column_stack([self.mean, *self.band, bounds, self.regrets])

        def row(number: int) -> list[str]:
            cells = ["" if math.isnan(value) else f"{value:.10g}" for value in table[number - 1].tolist()]
            return [str(self.times[number - 1]), *cells]

        runs = [f"run {number}" for number in range(1, self.count + 1)]
        headings = ["round", "mean", "5th percentile", "95th percentile", "bound", *runs]
        return Ledger(headings, row).as_text(len(self.times))
