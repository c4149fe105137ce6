"""The R and γ of the mistake bound.

The largest margin is the distance from the origin to the hull of the y·x, and the best separator points at the
hull's nearest point. If the origin is in that hull, no vector separates the sample.
"""

import heapq
import math
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from engine.core import limits
from engine.core.arrays import Bools, Floats
from engine.core.jobs import Job, finish
from engine.geometry.hulls import ClosestPair, closest_pair
from engine.geometry.points import dot
from engine.perceptron.sample import ExactSample

_MOST_EXACT = 40  # points that share the nearest point; exact arithmetic on more takes minutes
_FLAT = 3  # dimensions; with more, floating point finds the exact search a start
_FEW = 300  # points that join the search at a time, when there are thousands
_STEPS_PER_MEMBER = 30  # far more than it takes, unless rounding makes it go in circles
_LARGEST_FLOAT = Fraction(10**308)


@dataclass(frozen=True)
class SampleGeometry:
    radius: float
    margin: float | None = None  # these three are None if the sample cannot be separated
    bound: float | None = None
    separator: tuple[float, ...] | None = None  # w*, of length 1
    conflict: tuple[int, ...] = ()  # points whose y·x have the origin in their hull
    is_exact: bool = True
    deciding: tuple[int, ...] = ()  # the points that are just γ from w*: the others could go, and leave γ as it is

    @property
    def may_have_missed_margin(self) -> bool:
        """Floating point found no separator, which does not prove that there is none."""
        return self.margin is None and not self.is_exact


def measure(sample: ExactSample) -> SampleGeometry:
    return finish(measuring(sample))


def measuring(sample: ExactSample) -> Job[SampleGeometry]:
    signed = sample.signed
    if not signed:
        return SampleGeometry(0.0)
    squared_radius = max(dot(z, z) for z in signed)
    radius = math.sqrt(Fraction(squared_radius, sample.one**2))

    start = None
    if sample.dimensions > _FLAT and squared_radius > 0:
        yield 0
        in_unit_ball = sample.signed_floats / radius
        shares = yield from _estimate(in_unit_ball)
        if np.count_nonzero(shares) > _MOST_EXACT:
            return _from_estimate(in_unit_ball, shares, radius)
        start = _as_start(shares)
    elif len(signed) > limits.POINTS:
        start = _start_from_a_few(sample)

    pair = _nearest_to_origin(sample, start)
    if pair.touching:
        *conflict, _origin = sorted(pair.weights)
        return SampleGeometry(radius, conflict=tuple(conflict))
    nearest = [value / pair.total / sample.one for value in pair.plus]
    margin = math.hypot(*nearest)
    bound = Fraction(squared_radius * pair.total**2, dot(pair.plus, pair.plus))
    separator = tuple(value / margin for value in nearest)
    deciding = _on_the_margin(sample, pair, separator, margin)
    return SampleGeometry(radius, margin, float(min(bound, _LARGEST_FLOAT)), separator, deciding=deciding)


def lacks_only_bias(sample: ExactSample, geometry: SampleGeometry) -> Job[bool]:
    """No boundary through the origin separates the sample, but another one does."""
    if sample.has_bias or not geometry.conflict:
        return False
    lifted = yield from measuring(sample.lifted())
    return lifted.margin is not None


def _on_the_margin(
    sample: ExactSample, pair: ClosestPair, separator: tuple[float, ...], margin: float
) -> tuple[int, ...]:
    """Floating point picks the candidates, and whole numbers decide."""
    signed = sample.signed_floats
    is_near = signed @ np.array(separator) <= margin + 1e-9 * abs(signed).sum(axis=1)
    least = dot(pair.plus, pair.plus)
    return tuple(i for i in np.flatnonzero(is_near).tolist() if dot(pair.plus, sample.signed[i]) * pair.total == least)


def _nearest_to_origin(sample: ExactSample, start: dict[int, int] | None) -> ClosestPair:
    """Between two hulls: that of the y·x, and the origin by itself, which is numbered after them."""
    origin = (0,) * sample.dimensions
    is_in_first_hull = (True,) * len(sample.signed) + (False,)
    return closest_pair([*sample.signed, origin], is_in_first_hull, start)


def _start_from_a_few(sample: ExactSample) -> dict[int, int]:
    """Each step of the exact search looks at every point. So search among a few, and add those that do better."""
    signed = sample.signed
    few = list(range(_FEW))
    while True:
        pair = _nearest_to_origin(sample.part(few), None)
        heights = [dot(pair.plus, z) for z in signed]
        lowest = heapq.nsmallest(_FEW, range(len(signed)), key=heights.__getitem__)
        if pair.touching or heights[lowest[0]] >= min(heights[index] for index in few):
            with_origin = [*few, len(signed)]
            return {with_origin[place]: weight for place, weight in pair.weights.items()}
        few = sorted({*few, *lowest})


def _as_start(shares: Floats) -> dict[int, int]:
    """Whole weights for the exact search to begin with. The origin weighs as much as all the points."""
    weights = {index: math.ceil(shares[index] * 1e6) for index in np.flatnonzero(shares).tolist()}
    weights[len(shares)] = sum(weights.values())
    return weights


def _estimate(points: Floats) -> Job[Floats]:
    """Each point's share in the nearest point, in floating point: Lawson and Hanson's least-distance method."""
    lifted = np.column_stack([points, np.ones(len(points))])
    shares = np.zeros(len(points))
    for _ in range(_STEPS_PER_MEMBER * min(lifted.shape)):
        gain = 1 - lifted @ (shares @ lifted)
        members = shares > 0
        if gain[~members].max(initial=0) < 1e-13:
            break
        newcomer = np.where(members, 0, gain).argmax()
        members[newcomer] = True
        try:
            shares = _best_shares(lifted, shares, members)
        except np.linalg.LinAlgError:  # the newcomer adds no direction, so its gain was only rounding
            break
        yield 0
    return shares / shares.sum()


def _best_shares(lifted: Floats, shares: Floats, members: Bools) -> Floats:
    """Move towards the best shares among the members, and drop each member whose share falls to 0 on the way."""
    while True:
        best = np.zeros(len(shares))
        gram = lifted[members] @ lifted[members].T
        best[members] = np.linalg.solve(gram, np.ones(len(gram)))
        overdrawn = np.flatnonzero(best < 0)
        if len(overdrawn) == 0:
            return best
        reach = shares[overdrawn] / (shares[overdrawn] - best[overdrawn])
        shares = shares + reach.min() * (best - shares)
        members[overdrawn[reach.argmin()]] = False


def _from_estimate(points: Floats, shares: Floats, radius: float) -> SampleGeometry:
    """The margin is the one that the separator really has, so the bound holds even if it is not quite the best."""
    nearest = shares @ points
    separator = nearest / (np.linalg.norm(nearest) or 1)
    margin = float((points @ separator).min())
    members = tuple(np.flatnonzero(shares).tolist())
    if margin < 1e-12:
        return SampleGeometry(radius, conflict=members, is_exact=False)
    direction = tuple(separator.tolist())
    return SampleGeometry(radius, margin * radius, margin**-2, direction, is_exact=False, deciding=members)
