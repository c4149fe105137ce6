"""The R and γ of the mistake bound.

The largest margin is the distance from the origin to the hull of the y·x, and the best separator points at the
hull's nearest point. If the origin is in that hull, no vector separates the sample.
"""

import math
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from engine.core import limits
from engine.core.arrays import Floats
from engine.geometry.hulls import closest_pair
from engine.geometry.points import dot
from engine.perceptron.run import Sample

_MOST_EXACT = 40  # points that share the nearest point; exact arithmetic on more takes minutes


@dataclass(frozen=True)
class Geometry:
    radius: float
    margin: float | None = None  # these three are None if the sample cannot be separated
    bound: float | None = None
    separator: tuple[float, ...] | None = None  # w*, of length 1
    conflict: tuple[int, ...] = ()  # points whose y·x have the origin in their hull
    is_exact: bool = True


def measure(sample: Sample) -> Geometry:
    signed = sample.signed
    if not signed:
        return Geometry(0.0)
    squared = max(dot(z, z) for z in signed)
    radius = math.sqrt(squared) / sample.one
    start = None
    if sample.dimensions > limits.DIMENSIONS and squared:
        unit = np.array(signed, float) / math.sqrt(squared)
        shares = _estimate(unit)
        if np.count_nonzero(shares) > _MOST_EXACT:
            return _from_estimate(unit, shares, radius)
        start = {i: math.ceil(shares[i] * 1e6) for i in np.flatnonzero(shares).tolist()}
        start[len(signed)] = sum(start.values())

    pair = closest_pair([*signed, (0,) * sample.dimensions], (True,) * len(signed) + (False,), start)
    if pair.touching:
        return Geometry(radius, conflict=tuple(sorted(pair.weights))[:-1])
    nearest = [value / pair.total / sample.one for value in pair.plus]
    margin = math.hypot(*nearest)
    bound = Fraction(squared * pair.total**2, dot(pair.plus, pair.plus))
    return Geometry(radius, margin, float(min(bound, Fraction(10**308))), tuple(value / margin for value in nearest))


def _estimate(points: Floats) -> Floats:
    """Each point's share in the nearest point, in floating point: Lawson and Hanson's least-distance method."""
    gram = points @ points.T + 1
    shares = np.zeros(len(points))
    for _ in range(10 * len(points)):
        gain = 1 - gram @ shares
        members = shares > 0
        if gain[~members].max(initial=0) < 1e-13:
            break
        members[np.where(members, 0, gain).argmax()] = True
        while True:
            best = np.zeros(len(points))
            best[members] = np.linalg.solve(gram[np.ix_(members, members)], np.ones(members.sum()))
            overdrawn = np.flatnonzero(best < 0)
            if not len(overdrawn):
                break
            reach = shares[overdrawn] / (shares[overdrawn] - best[overdrawn])
            shares += reach.min() * (best - shares)
            members[overdrawn[reach.argmin()]] = False
        shares = best
    return shares / shares.sum()


def _from_estimate(points: Floats, shares: Floats, radius: float) -> Geometry:
    """The margin is the one that the separator really has, so the bound holds even if it is not quite the best."""
    nearest = shares @ points
    separator = nearest / (np.linalg.norm(nearest) or 1)
    margin = float((points @ separator).min())
    if margin < 1e-12:
        return Geometry(radius, conflict=tuple(np.flatnonzero(shares).tolist()), is_exact=False)
    return Geometry(radius, margin * radius, margin**-2, tuple(separator.tolist()), is_exact=False)
