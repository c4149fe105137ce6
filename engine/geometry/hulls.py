"""The closest pair of points in two convex hulls, exactly, in any dimension.

If they are apart, the widest separator bisects them. If they coincide, that point proves that no
half-space realises the labeling. So one algorithm gives both kinds of answer.

It is Wolfe's (Finding the nearest point in a polytope, 1976), for two hulls. A few points hold
weights. The point that most undercuts the current gap joins them; the weights then move to the best
mix of those few, and any point whose weight would turn negative leaves. The gap shrinks each time,
and at most d + 2 points ever hold weight.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from engine.geometry.heights import Cloud
from engine.geometry.points import Labeling, Vector, dot, minus

# Point → weight. The + weights and the − weights have the same sum, which stands in for 1.
Weights = dict[int, int]


@dataclass(frozen=True)
class ClosestPair:
    """The two points are `plus / total` and `minus / total`."""

    plus: Vector
    minus: Vector
    total: int
    weights: Weights

    @property
    def touching(self) -> bool:
        return self.plus == self.minus


def closest_pair(points: Sequence[Vector], labeling: Labeling, guess: Weights | None = None) -> ClosestPair:
    """Both labels must occur. A good `guess`, on affinely independent points, saves most of the work.

    >>> closest_pair([(0, 0), (2, 2), (0, 2), (2, 0)], (True, True, False, False)).touching
    True
    """
    positives = [i for i, label in enumerate(labeling) if label]
    negatives = [i for i, label in enumerate(labeling) if not label]
    # Any start would do, but two points that are near each other often leave nothing to improve.
    near_minus = min(negatives, key=lambda i: math.dist(points[i], points[positives[0]]))
    near_plus = min(positives, key=lambda i: math.dist(points[i], points[near_minus]))
    weights = _rebalance(points, labeling, guess) if guess else {near_plus: 1, near_minus: 1}
    plus_cloud = Cloud(points, positives)
    minus_cloud = Cloud(points, negatives)
    while True:
        pair = _mix(points, labeling, weights)
        if pair.touching:
            return pair
        gap = minus(pair.plus, pair.minus)
        lowest = plus_cloud.lowest(gap)
        highest = minus_cloud.highest(gap)
        undercut, newcomer = max(
            (dot(gap, pair.plus) - dot(gap, points[lowest]) * pair.total, lowest),
            (dot(gap, points[highest]) * pair.total - dot(gap, pair.minus), highest),
        )
        if undercut <= 0:
            return pair
        weights = _rebalance(points, labeling, weights | {newcomer: 0})


def _mix(points: Sequence[Vector], labeling: Labeling, weights: Weights) -> ClosestPair:
    sums = []
    for label in (True, False):
        members = [i for i in weights if labeling[i] == label]
        shares = [weights[i] for i in members]
        sums.append(tuple([dot(shares, axis) for axis in zip(*[points[i] for i in members], strict=True)]))
    return ClosestPair(sums[0], sums[1], sum(shares), weights)


def _rebalance(points: Sequence[Vector], labeling: Labeling, weights: Weights) -> Weights:
    """Move towards the best mix of these points, shedding each whose weight reaches zero."""
    while True:
        best = _best_free_mix(points, labeling, list(weights))
        overdrawn = [i for i in weights if best[i] < 0]
        if not overdrawn:
            return _reduced(best)
        first = min(overdrawn, key=lambda i: Fraction(weights[i], -best[i]))
        weights = _reduced({i: weights[i] * -best[first] + best[i] * weights[first] for i in weights})


def _reduced(weights: Weights) -> Weights:
    divisor = math.gcd(*weights.values())
    return {i: weight // divisor for i, weight in weights.items() if weight}


def _best_free_mix(points: Sequence[Vector], labeling: Labeling, members: list[int]) -> Weights:
    """The weights with the smallest gap if they may be negative: a least-squares problem."""
    anchor = {labeling[i]: i for i in members}
    others = [i for i in members if i != anchor[labeling[i]]]
    edges = [
        minus(points[i], points[anchor[True]]) if labeling[i] else minus(points[anchor[False]], points[i])
        for i in others
    ]
    target = minus(points[anchor[False]], points[anchor[True]])
    steps, total = _solve([[dot(edge, other) for other in (*edges[k:], target)] for k, edge in enumerate(edges)])
    weights = dict.fromkeys(anchor.values(), total)
    for i, step in zip(others, steps, strict=True):
        weights[i] = step
        weights[anchor[labeling[i]]] -= step
    return weights


def _solve(rows: list[list[int]]) -> tuple[list[int], int]:
    """Solve a positive definite system by Bareiss's elimination: numerators, and their denominator.

    The system is symmetric, so each row is given from the diagonal on, and ends in its right-hand side.
    """
    pivots = []
    determinant = 1
    while rows:
        pivot, *below = rows
        rows = [_eliminated(row, pivot, k, determinant) for k, row in enumerate(below, start=1)]
        pivots.append(pivot)
        determinant = pivot[0]

    numerators: list[int] = []
    for diagonal, *later, right_side in reversed(pivots):
        numerators.insert(0, (right_side * determinant - dot(later, numerators)) // diagonal)
    return numerators, determinant


def _eliminated(row: list[int], pivot: list[int], k: int, divisor: int) -> list[int]:
    """The row that is `k` below the pivot's, with the pivot's unknown taken out. The division is exact."""
    return [(pivot[0] * x - pivot[k] * p) // divisor for x, p in zip(row, pivot[k:], strict=True)]
