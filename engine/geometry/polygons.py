"""Convex polygons in the plane, exactly."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import TypeAlias

from engine.geometry.points import Vector

Corner: TypeAlias = Sequence[int] | Sequence[Fraction]


def turn(a: Corner, b: Corner, c: Corner) -> int | Fraction:
    """Positive if a → b → c turns left."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def convex_hull(points: Iterable[Vector]) -> list[Vector]:
    """Its corners, anticlockwise, by Andrew's monotone chain."""
    ordered = sorted(set(points))
    hull: list[Vector] = []
    for sweep in (ordered, ordered[::-1]):
        chain: list[Vector] = []
        for point in sweep:
            while len(chain) > 1 and turn(chain[-2], chain[-1], point) <= 0:
                chain.pop()
            chain.append(point)
        hull += chain[:-1]
    return hull or ordered


def enclosing_corners(hull: Sequence[Corner], point: Corner) -> list[int] | None:
    """Up to three corners whose hull holds the point, or None if it is outside."""
    if not hull:
        return None
    if len(hull) < 3:
        return list(range(len(hull))) if _is_on_segment(hull[0], hull[-1], point) else None
    if turn(hull[0], hull[1], point) < 0 or turn(hull[0], hull[-1], point) > 0:
        return None
    # The polygon is a fan of triangles from its first corner.
    far = bisect_left(range(len(hull)), True, lo=2, key=lambda i: turn(hull[0], hull[i], point) <= 0)
    return [0, far - 1, far] if turn(hull[far - 1], hull[far], point) >= 0 else None


def _is_on_segment(start: Corner, end: Corner, point: Corner) -> bool:
    return tuple(start) <= tuple(point) <= tuple(end) and turn(start, end, point) == 0
