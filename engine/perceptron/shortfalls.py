"""Freund and Schapire's bound (1999), which needs no separator.

Take any unit u and any γ > 0. A point falls short by max(0, γ − y (u·x)). If D² is the sum of the squared shortfalls
over the rounds, repeats included, then there are at most ((R + D) / γ)² mistakes.
"""

from functools import cached_property

import numpy as np

from engine.core.arrays import Floats, Integers, running_total
from engine.core.jobs import Job
from engine.geometry.points import Coordinates
from engine.perceptron.comparator import Comparator, short_place
from engine.perceptron.margin import SampleGeometry
from engine.perceptron.run import PerceptronRun
from engine.perceptron.trace import MarginBand, boundary

_ROUNDING = 1e-12
_LARGEST_ROOT = 1e150
_RIDGES = np.geomspace(1e4, 1e-8, 49)
_NEWTON_STEPS = 8
_ROUNDED_AWAY = 5e-4  # the most that four digits can add
_AS_GOOD = 1.01


class Shortfalls:
    def __init__(self, run: PerceptronRun, radius: float, comparator: Comparator) -> None:
        self.run = run
        self.radius = radius
        self.comparator = comparator
        self.gamma = float(comparator.gamma or 1)
        direction = np.array(comparator.u, float)
        self.unit: Floats = direction / np.linalg.norm(direction)
        lacking = self.gamma - run.sample.signed_floats @ self.unit
        self.of_points: Floats = np.where(lacking > _ROUNDING * self.gamma, lacking, 0)

    @property
    def short_points(self) -> int:
        return int(np.count_nonzero(self.of_points))

    @property
    def band(self) -> MarginBand | None:
        """On the canvas, for straight boundaries."""
        return boundary(self.unit.tolist(), self.gamma)

    def segments(self) -> Floats:
        """On the canvas, from each point that falls short to the edge of the band on its own side."""
        sample = self.run.sample
        short = np.flatnonzero(self.of_points)
        labels = np.array(sample.labels)[short, None]
        starts = sample.signed_floats[short, :2] * labels
        normal = self.unit[:2]
        ends = starts + labels * self.of_points[short, None] * normal / (normal @ normal)
        return np.stack([starts, ends], axis=1)

    def handles(self) -> tuple[Coordinates, ...]:
        """Where the user left them; or else on the line, amid the points, and the last on the + edge of the band."""
        sample = self.run.sample
        band = self.band
        if len(self.comparator.handles) == sample.dimensions or band is None:
            return self.comparator.handles
        places = sample.signed_floats[:, :2] * np.array(sample.labels)[:, None] if sample.points else np.eye(2)
        normal = np.array(band.normal)
        along = np.array([normal[1], -normal[0]])
        reach = 0.6 * float(abs(places @ along).max()) or 1
        middle = band.offset * normal
        if sample.has_bias:
            middle += (places @ along).mean() * along
            reach = 0.35 * float(np.ptp(places @ along)) or 1
        on_line = [middle - reach * along, middle + reach * along] if sample.has_bias else [reach * along]
        return tuple(short_place(place.tolist()) for place in (*on_line, middle + band.half_width * normal))

    def total(self, t: int) -> float:
        """D, after t rounds."""
        return float(self._totals(np.array([t]))[0])

    def bound(self, t: int) -> float:
        return float(self.bounds(np.array([t]))[0])

    def bounds(self, times: Integers) -> Floats:
        """A hair above, so that rounding cannot take one that is just met below a whole number."""
        roots = np.minimum((self.radius + self._totals(times)) / self.gamma, _LARGEST_ROOT)
        return roots**2 * (1 + 10 * _ROUNDING)

    def _totals(self, times: Integers) -> Floats:
        passes, rest = np.divmod(times, max(1, len(self.run.order)))
        return np.sqrt(passes * self._squares_in_a_pass[-1] + self._squares_in_a_pass[rest])

    @cached_property
    def _squares_in_a_pass(self) -> Floats:
        return running_total(self.of_points[np.array(self.run.order, np.int64)] ** 2)


def plain_pair(run: PerceptronRun, radius: float) -> Comparator:
    """Somewhere to start: u along the first axis, and a narrow band."""
    signed = run.sample.signed_floats
    direction = np.eye(1, run.sample.dimensions)[0]
    if run.sample.has_bias and len(signed):
        direction[-1] = -round(float((signed[:, 0] * run.sample.labels).mean()), 1)
    if (signed @ direction).sum() < 0:
        direction = -direction
    spread = float(abs(signed @ direction).max(initial=0)) or 1
    return Comparator.near(direction.tolist(), float(f"{spread / 6 / np.linalg.norm(direction):.1g}"))


def good_pair(run: PerceptronRun, geometry: SampleGeometry) -> Job[Comparator]:
    """The best of many for the end of the run, though maybe not the best of all.

    With v = u / γ, the bound is (R‖v‖ + √Σ max(0, 1 − y v·x)²)². Its least lies where ridge · R²‖v‖² plus that
    sum is least, for some ridge. So this tries many ridges.
    """
    pairs = [plain_pair(run, geometry.radius)]
    if geometry.radius > 0:
        points = run.sample.signed_floats / geometry.radius
        basis = _basis_of(points)
        within_basis = points @ basis.T
        repeats = _repeats(run)
        v = np.zeros(len(basis))
        for done, ridge in enumerate(_RIDGES):
            for _ in range(_NEWTON_STEPS):
                v = _newton_step(within_basis, repeats, ridge, v)
                yield done / len(_RIDGES)
            if length := float(np.linalg.norm(v)):
                gamma = geometry.radius * min(1, 1 / length)  # a wider band leaves every point short
                pairs.append(Comparator.near((v @ basis).tolist(), gamma))

    def bound_of(pair: Comparator) -> float:
        return Shortfalls(run, geometry.radius, pair).bound(run.rounds)

    best = min(pairs, key=bound_of)
    clean = _separating_pair(run, geometry)
    return clean if clean and bound_of(clean) <= _AS_GOOD * bound_of(best) else best


def _separating_pair(run: PerceptronRun, geometry: SampleGeometry) -> Comparator | None:
    """w*, with a γ that no point falls short of even after both are rounded."""
    if not geometry.separator:
        return None
    direction = list(geometry.separator)
    rounded_u = np.array(Comparator.near(direction, 1).u, float)
    margin = float((run.sample.signed_floats @ rounded_u).min() / np.linalg.norm(rounded_u))
    return Comparator.near(direction, margin * (1 - _ROUNDED_AWAY)) if margin > 0 else None


def _basis_of(points: Floats) -> Floats:
    """Orthonormal rows that span the points: no more than there are points, however many coordinates they have."""
    count, dimensions = points.shape
    return np.linalg.qr(points.T)[0].T if count < dimensions else np.eye(dimensions)


def _repeats(run: PerceptronRun) -> Floats:
    """How often each point comes in the run."""
    passes, rest = divmod(run.rounds, len(run.order))
    order = np.array(run.order)
    count = len(run.sample.points)
    return passes * np.bincount(order, minlength=count) + np.bincount(order[:rest], minlength=count).astype(float)


def _newton_step(points: Floats, repeats: Floats, ridge: float, v: Floats) -> Floats:
    """Towards the least squares over the points that fall short now, as far as that does best."""
    weighted = points * (repeats * (points @ v < 1))[:, None]
    curvature = weighted.T @ points + ridge * np.eye(len(v))
    aim = np.linalg.solve(curvature, weighted.sum(axis=0))
    trials = v + np.outer(0.5 ** np.arange(8), aim - v)
    costs = ridge * (trials**2).sum(axis=1) + np.maximum(0, 1 - trials @ points.T) ** 2 @ repeats
    return trials[costs.argmin()]
