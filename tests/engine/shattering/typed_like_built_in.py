"""Formulas for classes that are also built in, and sets on which to compare the two."""

from decimal import Decimal

TYPED_LIKE_BUILT_IN = [
    ("intervals", 1, "a <= x <= b"),
    ("discs", 2, "(x1 - a)^2 + (x2 - b)^2 <= r^2"),
    ("discs", 2, "(x1 - a)^2 + (x2 - b)^2 < r"),
    ("rectangles", 2, "a <= x1 <= b and c <= x2 <= d"),
    ("half-spaces", 2, "a*x1 + b*x2 + c > 0"),
]

# No three are nearly on a line, and no four nearly on a circle.
_SETS = [
    [(-4, -3), (4.5, -2), (0.5, 4.5), (-1, -0.5), (1.2, -1.8), (0.6, 1.5)],
    [(-5, 0.5), (-2, 3), (2.5, 2.4), (5, -0.6), (1.5, -2.2), (-3, -1.5)],
    [(0, 0), (4, 1), (1, 5), (-3.5, 2.4), (-1.8, -4), (3.2, -3.3)],
]
_SCALES_AND_SHIFTS = [("1", "0"), ("100", "0"), ("0.01", "0"), ("1", "50")]


def six_point_sets(dimensions):
    """Each also much larger, much smaller, and far from the origin."""
    return [
        [tuple(Decimal(str(x)) * Decimal(scale) + Decimal(shift) for x in place[:dimensions]) for place in places]
        for places in _SETS
        for scale, shift in _SCALES_AND_SHIFTS
    ]
