"""Ways of choosing parameters to try. A trial is a row, with a value for each parameter."""

import math
from decimal import Decimal
from itertools import count

import numpy as np

from engine.core.arrays import Bools, Floats, Integers
from engine.core.chance import Purpose, positions, uniform
from engine.core.jobs import Job
from engine.shattering.typed.formula import TypedFormula
from engine.shattering.typed.leeway import leeway
from engine.text.decimals import round_step

SLIDER_STEPS = 200

_LARGEST = 1e18
_NUDGE = 1e-7  # as a share of a value, for its slope
_GRAZING_STEPS = 3
_STEERING_STEPS = 10


def slider_step(places: Floats) -> Decimal:
    """The sliders run from half of their steps below 0 to half above, which is past every coordinate."""
    reach = min(max(float(abs(places).max(initial=0)), 1), _LARGEST / 10)
    return round_step(1.5 * reach / (SLIDER_STEPS / 2))


class TrialMaker:
    """Its chances are seeded, so the same formula and points always find the same hypotheses."""

    def __init__(self, formula: TypedFormula, places: Floats) -> None:
        self._formula = formula
        self._places = places
        self._width = len(formula.parameters)
        self._spread = float(np.ptp(places, axis=0).max()) or 1
        self._reach = max(float(abs(places).max()), self._spread)
        self._runs = count()

    def leeways(self, trials: Floats) -> Floats:
        """A row for each trial, and a column for each point."""
        amounts = leeway(self._formula, list(self._places.T[:, None, :]), list(trials.T[:, :, None]))
        return np.broadcast_to(amounts, (len(trials), len(self._places)))

    def picks(self, size: int, among: int) -> Integers:
        return (self._chances(size, 1)[:, 0] * among).astype(np.int64)

    def on_sliders(self, size: int) -> Floats:
        stops = np.rint((self._chances(size) - 0.5) * SLIDER_STEPS)
        return stops * float(slider_step(self._places))

    def at_random(self, size: int) -> Floats:
        """A parameter may be a place, a length, a slope or a frequency, so each value is of any of those kinds."""
        coordinates = self._places.ravel()
        of_a_point = coordinates[(self._chances(size) * len(coordinates)).astype(np.int64)]
        either_way = 2 * self._chances(size) - 1
        widest = 2 * abs(math.log10(self._reach)) + 3
        kinds = [
            of_a_point,
            of_a_point + either_way * self._spread,
            of_a_point + either_way * self._spread * self._sizes(size, -3, 0),
            either_way * self._spread,
            either_way * self._sizes(size, -1, 1),
            either_way * self._sizes(size, -widest, widest),
            np.rint(4 * either_way),
        ]
        return _in_range(np.choose((self._chances(size) * len(kinds)).astype(np.int64), kinds))

    def varied(self, parents: Floats, size: int) -> Floats:
        """Half move along the line to another parent, and half have some of their values nudged or drawn afresh."""
        half = size // 2
        first = parents[self.picks(half, len(parents))]
        second = parents[self.picks(half, len(parents))]
        blended = first + (second - first) * (3 * self._chances(half, 1) - 1.5) * self._sizes(half, -2, 0)[:, :1]
        nudged = first + (abs(first) + self._spread) * (2 * self._chances(half) - 1) * self._sizes(half, -4, 0)
        changed = np.where(self._chances(half) < 0.2, self.at_random(half), nudged)
        return _in_range(np.concatenate([blended, np.where(self._chances(half) < 0.5, changed, first)]))

    def grazing(self, trials: Floats) -> Floats:
        """One parameter of each is changed until the boundary just misses a point, as a huge disc's radius must be."""
        size = len(trials)
        aimed = (np.arange(size), self.picks(size, len(self._places)))
        is_changed = np.eye(self._width)[self.picks(size, self._width)]
        with np.errstate(all="ignore"):
            for _ in range(_GRAZING_STEPS):
                nudges = _NUDGE * (abs(trials) + self._spread) * is_changed
                amounts = self.leeways(trials)[aimed]
                changes = self.leeways(trials + nudges)[aimed] - amounts
                trials = _in_range(trials - nudges * np.where(changes == 0, 0, amounts / changes)[:, None])
        return _in_range(trials + nudges * (2 * self._chances(size) - 1) * self._sizes(size, 0, 5))

    def steered(self, starts: Floats, wanted: Bools) -> Job[Floats]:
        """Newton's method takes each start towards its row of labels: every wrong point is aimed just past 0."""
        signs = np.where(wanted, 1.0, -1.0)
        trials = starts
        past_zero = self._sizes(len(starts), -4, -0.5, width=1)
        for step in range(_STEERING_STEPS):
            with np.errstate(all="ignore"):
                trials = _in_range(trials + self._newton_step(trials, signs, past_zero))
            yield step / _STEERING_STEPS
        return trials

    def _newton_step(self, trials: Floats, signs: Floats, past_zero: Floats) -> Floats:
        rightness = _in_range(signs * self.leeways(trials))
        shortfall = past_zero * abs(rightness).mean(axis=1, keepdims=True) - rightness
        is_aimed = (shortfall > 0) & (rightness <= 0).any(axis=1, keepdims=True)

        units = abs(trials) + self._spread
        nudges = _NUDGE * units[None] * np.eye(self._width)[:, None]
        slopes = np.stack([signs * self.leeways(trials + nudge) - rightness for nudge in nudges], axis=2) / _NUDGE
        slopes = _in_range(slopes) * is_aimed[:, :, None]
        squares = slopes.mT @ slopes
        damping = (1e-12 * np.trace(squares, axis1=1, axis2=2) + 1e-100)[:, None, None] * np.eye(self._width)
        return np.linalg.solve(squares + damping, slopes.mT @ shortfall[:, :, None])[:, :, 0] * units

    def _chances(self, size: int, width: int | None = None) -> Floats:
        return uniform(0, Purpose.SEARCH, positions(0, size, width or self._width), next(self._runs))

    def _sizes(self, size: int, least: float, most: float, width: int | None = None) -> Floats:
        """Between two powers of ten, and as likely to have one number of digits as another."""
        return 10 ** (least + (most - least) * self._chances(size, width))


def _in_range(values: Floats) -> Floats:
    """So that each can be written as a decimal that could be typed."""
    return np.where(abs(values) > 1 / _LARGEST, values, 0).clip(-_LARGEST, _LARGEST)
