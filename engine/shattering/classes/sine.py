"""The sine on a line: + where sin(πωx) > 0. It has one parameter, and shatters sets of every size."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engine.core import limits
from engine.core.arrays import Bools, Floats, Integers
from engine.core.errors import InputError
from engine.core.jobs import Job, instantly
from engine.declarations.controls import Knob
from engine.geometry.evidence import Clash, clash_among, coinciding, point_names
from engine.geometry.points import Coordinates, Exact, Labeling, PointSet, as_mask
from engine.geometry.runs import tie
from engine.geometry.shapes import Extent, Hypothesis, Stripes
from engine.shattering.by_hand import OwnValues
from engine.shattering.exact_text import exact_text, short_between
from engine.shattering.hypothesis_class import ClassGroup, HypothesisClass, Undecided
from engine.text.decimals import parse_fraction, round_step, shown
from engine.text.words import letter

_OMEGA = "ω"
_NARROWEST_STRIPE = 2.5  # pixels
_STEPS_OF_A_STRIPE = 8
_STRIPES_ON_THE_SLIDER = 32  # between the origin and the furthest point
_SLIDER_STEPS = 400


@dataclass(frozen=True)
class Wave(Hypothesis):
    omega: Fraction

    def label(self, point: Exact) -> bool:
        return 0 < self.omega * point[0] % 2 < 1

    def is_too_fine(self, extent: Extent) -> bool:
        return abs(self.omega) * extent.pixel * _NARROWEST_STRIPE > 1

    def region(self, extent: Extent) -> list[Stripes]:
        if self.omega == 0 or self.is_too_fine(extent):
            return []
        first, last = sorted(self.omega * Fraction(edge) for edge in (extent.left, extent.right))
        rising = range(2 * math.floor(first / 2), math.ceil(last), 2)
        ends = [sorted((float(n / self.omega), float((n + 1) / self.omega))) for n in rising]
        return [Stripes([(left, right) for left, right in ends])]

    def graph(self, extent: Extent) -> Floats:
        omega = float(self.omega)
        width = extent.right - extent.left
        along = np.linspace(0, width, max(100, math.ceil(abs(omega) * width * _STEPS_OF_A_STRIPE)))
        phase = float(self.omega * Fraction(extent.left) % 2)
        return np.column_stack([extent.left + along, 0.6 * np.sin(np.pi * (phase + omega * along))])


class _Period(NamedTuple):
    """Each labeling, with the first ω that gives it. That ω is `unit` × `above` / `below`, or just past that."""

    masks: Integers  # rising
    above: Integers
    below: Integers
    is_just_past: Bools
    unit: Fraction


class Sines(HypothesisClass):
    """Decimals are whole multiples of one length, so their labels repeat as ω grows. One period decides everything."""

    name = "sine"
    title = "The sine"
    label = "Sines"
    noun = "sine"
    definition = "+ where sin(πωx) > 0"
    spaces = range(1, 2)
    group = ClassGroup.LINE
    vc_formula = "∞"
    vc_dimension = None
    growth_formula = "2ᵐ"
    most_counted = limits.SINE_POINTS
    most_judged = limits.SINE_POINTS
    keeps_up_with_a_drag = False
    points_to_show = 5
    takes_values = True
    has_knobs = True
    knobs_relabel = True
    how_to_adjust = "turn ω with its slider"
    upper_bound = (
        "There is no upper bound. Take the points 1, 2, 4, 8, … and write ω in binary. Doubling x moves ωx along by "
        "one digit, so each point’s label is decided by a digit of its own: 0 for +, and 1 for −. One real number has "
        "room for any number of digits."
    )

    def growth(self, m: int) -> int:
        return 2**m

    def arrangement(self, size: int) -> list[Coordinates]:
        return [(Decimal(2**n),) for n in range(size)]

    def why_uncounted(self, points: PointSet) -> str:
        changes = _changes(points.axis(0))
        if len(points) > self.most_counted or changes <= limits.SINE_CHANGES:
            return super().why_uncounted(points)
        return (
            f"The count is undecided. In one period of ω these points change sign {changes:,} times, and the app goes "
            f"through at most {limits.SINE_CHANGES:,}. It still looks for an ω for the labeling on show."
        )

    def judge(self, points: PointSet, labeling: Labeling) -> Wave | Clash | Undecided:
        xs = points.axis(0)
        if both := tie(xs, labeling):
            return coinciding(*both)
        for i, x in enumerate(xs):
            if x == 0 and labeling[i]:
                return Clash((i,), (), f"{letter(i)} is at 0, where the sine is 0 and never above it")
        if self.why_uncounted(points):
            found = _narrowed_down(points, labeling)
            return found or Undecided("No ω was found for this labeling, but there are too many to try them all.")

        period = _period(tuple(xs), points.scale)
        wanted = as_mask(labeling)
        row = int(np.searchsorted(period.masks, wanted))
        if row == len(period.masks) or period.masks[row] != wanted:
            return _never_together(period, labeling)
        omega = period.unit * Fraction(int(period.above[row]), int(period.below[row]))
        return Wave(_just_past(omega, points) if period.is_just_past[row] else omega)

    def describe(self, found: Hypothesis) -> str:
        assert isinstance(found, Wave)
        words = f"This labeling is possible: + where sin(πωx) > 0, with ω = {exact_text(found.omega)}."
        if "/" in exact_text(found.omega) or found.omega == 0:
            return f"{words} Where the sine is exactly 0, a point is −."
        return words

    def realised(self, points: PointSet) -> Job[Iterable[int]]:
        if reason := self.why_uncounted(points):
            raise InputError(reason)
        return instantly(_period(tuple(points.axis(0)), points.scale).masks.tolist())

    def shatters(self, points: PointSet) -> bool | None:
        """There is a labeling at each change of sign, and one just after it."""
        if 2 ** len(points) > max(1, 2 * _changes(points.axis(0))):
            return False
        return super().shatters(points)

    def knobs(self, places: Sequence[Coordinates]) -> list[Knob]:
        """Over one period, or as much of it as can be seen."""
        points = PointSet(places)
        xs = [x for x in points.axis(0) if x] or [points.scale]
        period = 2 * points.scale / math.gcd(*xs)
        reach = min(period, _STRIPES_ON_THE_SLIDER * points.scale / max(map(abs, xs)))
        step = round_step(reach / _SLIDER_STEPS)
        steps = round(reach / float(step))
        return [Knob(_OMEGA, Decimal(0), step, steps, usual=shown(step * (steps // 7)))]

    def from_values(self, values: OwnValues) -> Wave:
        self.require_values(values, [_OMEGA])
        return Wave(parse_fraction(values[_OMEGA]))

    def values_of(self, hypothesis: Hypothesis) -> OwnValues:
        assert isinstance(hypothesis, Wave)
        return {_OMEGA: exact_text(hypothesis.omega)}


def _changes(xs: Sequence[int]) -> int:
    """Of sign in one period, over all the points. Those as far from 0 as each other change together."""
    return 2 * sum({abs(x) for x in xs}) // (math.gcd(*xs) or 1)


@lru_cache(maxsize=4)  # the verdict, the count and the gallery all ask for it
def _period(xs: tuple[int, ...], scale: int) -> _Period:
    """With the points as whole multiples n of one length, a sign changes at each j / n from 0 up to 2."""
    length = math.gcd(*xs) or 1
    multiples = [x // length for x in xs]
    sizes = sorted({abs(n) for n in multiples} - {0}) or [1]
    above = np.concatenate([np.arange(2 * size) for size in sizes])
    below = np.repeat(sizes, [2 * size for size in sizes])
    at_change = np.zeros(len(above), dtype=np.int64)
    just_past = np.zeros(len(above), dtype=np.int64)
    for i, n in enumerate(multiples):
        if n:
            half_turns, rest = np.divmod(above * abs(n), below)
            is_plus = (half_turns & 1) == (n < 0)
            just_past |= is_plus.astype(np.int64) << i
            at_change |= (is_plus & (rest > 0)).astype(np.int64) << i

    # A stretch of ω is better than a single value, and a long wave better than a short one.
    rising = np.argsort(above / below)
    masks, firsts = np.unique(np.concatenate([just_past[rising], at_change[rising]]), return_index=True)
    rows = rising[firsts % len(rising)]
    return _Period(masks, above[rows], below[rows], firsts < len(rising), Fraction(scale, length))


def _just_past(omega: Fraction, points: PointSet) -> Fraction:
    """A short decimal between this change and the next."""
    distances = [Fraction(abs(x), points.scale) for x in points.axis(0) if x] or [Fraction(1)]
    return short_between(omega, min((math.floor(omega * x) + 1) / x for x in distances))


def _never_together(period: _Period, labeling: Labeling) -> Clash:
    """Leave out each point that the others can do without."""
    differences = period.masks ^ as_mask(labeling)
    members = list(range(len(labeling)))
    for spare in reversed(range(len(labeling))):
        others = sum(1 << i for i in members if i != spare)
        if (differences & others).all():
            members.remove(spare)
    positives = [i for i in members if labeling[i]]
    negatives = [i for i in members if not labeling[i]]
    wanted = f"above 0 at {point_names(positives)}"
    if negatives:
        wanted += f" but not at {point_names(negatives, 'or')}"
    repeating = f"the labels repeat when ω grows by {exact_text(2 * period.unit)}"
    return clash_among(members, labeling, f"{repeating}, and until then the sine is never {wanted}")


def _narrowed_down(points: PointSet, labeling: Labeling) -> Wave | None:
    """From the point nearest 0 outwards, keep the widest stretch of ω that suits it too. This may miss an answer."""
    wanted = {points.exact(i)[0]: label for i, label in enumerate(labeling) if points.x(i)}
    outwards = sorted(wanted, key=abs)
    low = Fraction(0)
    high = 2 / abs(outwards[0])
    for x in outwards:
        parity = int(wanted[x] != (x > 0))  # of the half turns that ω|x| must have made
        first = math.floor(low * abs(x))
        first += (first - parity) % 2
        stretches = [(max(low, turns / abs(x)), min(high, (turns + 1) / abs(x))) for turns in (first, first + 2)]
        low, high = max(stretches, key=lambda ends: ends[1] - ends[0])
        if low >= high:
            return None
    return Wave(short_between(low, high))
