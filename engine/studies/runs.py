"""What came of many runs."""

import math
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

import numpy as np

from engine.core.arrays import Floats, Integers
from engine.core.jobs import Job
from engine.text.ledger import Ledger
from engine.text.words import rounded

UNLUCKY = 0.05  # the chance with which a likely bound may fail

_EVEN_SAMPLES = 100


class Promise(Enum):
    """What a bound is about."""

    EXPECTATION = auto()
    LIKELY = auto()  # a single run at its last round, unless it is unlucky
    CERTAIN = auto()  # every run


class Yardstick(NamedTuple):
    """What is measured of a run."""

    name: str
    unit: str = ""
    more_is_better: bool = False

    @property
    def title(self) -> str:
        return f"{self.name.capitalize()}, {self.unit}" if self.unit else self.name.capitalize()

    def shown(self, value: float, digits: int = 3) -> str:
        return rounded(value, digits) + self.unit


BEST_SHARE = Yardstick("share of pulls on the best arm", "%", more_is_better=True)


@dataclass(frozen=True, eq=False)
class ManyRuns:
    yardstick: Yardstick
    times: Integers
    values: Floats  # times × runs
    bounds: Floats | None = None  # NaN at a round that has none
    promise: Promise = Promise.EXPECTATION
    stopped: int = 0  # runs that could not go on; the times end before the first of them did
    pulls: Floats | None = None  # of each arm, on average
    best_shares: Floats | None = None  # times × runs, in per cent

    @property
    def count(self) -> int:
        return self.values.shape[1]

    @cached_property
    def mean(self) -> Floats:
        return self.values.mean(axis=1)

    @cached_property
    def band(self) -> Floats:
        """The 5th and 95th percentiles."""
        if self.count == 1:
            return np.array([self.mean, self.mean])
        return np.percentile(self.values, (5, 95), axis=1)

    @cached_property
    def as_shares(self) -> "ManyRuns":
        """The same runs of a bandit, by their pulls of the best arm."""
        assert self.best_shares is not None
        return replace(self, yardstick=BEST_SHARE, values=self.best_shares, bounds=None)

    @property
    def worst(self) -> float:
        """The highest regret that a run ended with."""
        return float(self.values[-1].max())

    @property
    def final_bound(self) -> float | None:
        return None if self.bounds is None else float(self.bounds[-1])

    @property
    def bound_on_mean(self) -> float | None:
        return None if self.promise is Promise.LIKELY else self.final_bound

    @property
    def above_bound(self) -> int:
        """How many runs ended there."""
        if self.final_bound is None:
            return 0
        return int((self.values[-1] > self.final_bound).sum())

    def row_at(self, t: int) -> int:
        """That of the last of its rounds up to t."""
        return int(self.times.searchsorted(t, "right")) - 1

    def as_csv(self) -> Job[str]:
        bounds = np.full(len(self.times), np.nan) if self.bounds is None else self.bounds
        table = np.column_stack([self.times, self.mean, *self.band, bounds, self.values])
        runs = [f"run {number}" for number in range(1, self.count + 1)]
        return table_as_csv(["round", "mean", "5th percentile", "95th percentile", "bound", *runs], table)


def table_as_csv(headings: list[str], table: Floats) -> Job[str]:
    """NaN is an empty cell."""

    def row(number: int) -> list[str]:
        return ["" if math.isnan(value) else f"{value:.10g}" for value in table[number - 1].tolist()]

    return Ledger(headings, row).as_text(len(table))


def even_times(rounds: int) -> Integers:
    """The rounds at which to keep every run's regret, for a plot of the whole."""
    return np.unique(np.arange(_EVEN_SAMPLES + 1) * rounds // _EVEN_SAMPLES)


def round_times(rounds: int) -> Integers:
    """The same for a plot that grows as it plays: 0, 1, … 99, 100, 110, … 990, 1,000, 1,100, …"""
    two_digits = np.outer(10 ** np.arange(len(str(rounds))), np.arange(100))
    return np.unique(two_digits.clip(max=rounds))
