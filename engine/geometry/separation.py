"""A half-space with the + points on one side and the − points on the other, or the evidence that there is none."""

import math
from collections.abc import Sequence
from fractions import Fraction

from engine.geometry.evidence import HullsMeet
from engine.geometry.hulls import closest_pair
from engine.geometry.points import Labeling, PointSet, Vector, along_axis, dot, minus
from engine.geometry.shapes import HalfSpace


def separate(points: PointSet, labeling: Labeling, dimensions: int) -> HalfSpace | HullsMeet:
    """The widest separator, or a point in both hulls."""
    if len(set(labeling)) < 2:
        return clear_of(points, all(labeling), dimensions)
    pair = closest_pair(points.whole, labeling)
    unit = pair.total * points.scale
    if pair.touching:
        positives = tuple(i for i in sorted(pair.weights) if labeling[i])
        negatives = tuple(i for i in sorted(pair.weights) if not labeling[i])
        return HullsMeet(positives, negatives, tuple(Fraction(x, unit) for x in pair.plus))
    gap = minus(pair.plus, pair.minus)
    divisor = math.gcd(*gap)
    weights = tuple(x // divisor for x in gap)
    bias = Fraction(-dot(weights, pair.plus) - dot(weights, pair.minus), 2 * unit)
    return HalfSpace(weights, bias, margin=math.hypot(*(x / unit for x in gap)) / 2)


def support_vectors(points: PointSet, widest: HalfSpace) -> list[int]:
    """The points that are nearest to it, and so lie on its margin."""
    offset = widest.bias * points.scale
    distances = [abs(dot(widest.weights, point) * offset.denominator + offset.numerator) for point in points.whole]
    least = min(distances)
    return [index for index, distance in enumerate(distances) if distance == least]


def clear_of(points: PointSet, label: bool, dimensions: int) -> HalfSpace:
    """A boundary a little to the right of all the points, which gives them all one label."""
    edge = Fraction(max((point[0] for point in points.whole), default=0), points.scale) + points.elbow_room
    sign = -1 if label else 1
    return HalfSpace(along_axis(0, sign, dimensions), -sign * edge)


def separate_through_origin(vectors: Sequence[Vector], labeling: Labeling) -> Vector | list[int]:
    """Weights w with the right sign of w·x at each vector, or else a few vectors that already forbid that.

    Turn the − vectors round. Then w·x must be positive at them all, which is possible unless they surround the origin.
    """
    origin = (0,) * len(vectors[0])
    signed = [vector if label else minus(origin, vector) for vector, label in zip(vectors, labeling, strict=True)]
    is_signed_vector = (True,) * len(signed) + (False,)
    pair = closest_pair([*signed, origin], is_signed_vector)
    if pair.touching:
        return [i for i in range(len(vectors)) if i in pair.weights]
    divisor = math.gcd(*pair.plus)
    return tuple(x // divisor for x in pair.plus)
