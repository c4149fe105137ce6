"""Slow answers that share no code with the engine, and points on which to ask for them."""

from decimal import Decimal
from fractions import Fraction

from hypothesis import strategies as st


def crowded(dimensions, size):
    """So close that they coincide, line up and share circles."""
    tenths = st.integers(0, 3 if dimensions <= 2 else 2).map(lambda n: Decimal(n) / 10)
    return st.tuples(*[st.tuples(*[tenths] * dimensions)] * size)


def up_to_six(dimensions):
    """Large sets come up more often."""
    sizes = st.integers(0, 6).flatmap(lambda least: st.integers(least, 6))
    return sizes.flatmap(lambda size: crowded(dimensions, size))


def solvable(rows):
    """Is there a w with row · w > 0 for every row? By Fourier–Motzkin elimination."""
    rows = {tuple(map(Fraction, row)) for row in rows}
    while rows and all(any(row) for row in rows):
        rising = [[x / row[0] for x in row[1:]] for row in rows if row[0] > 0]
        falling = [[x / -row[0] for x in row[1:]] for row in rows if row[0] < 0]
        level = {row[1:] for row in rows if row[0] == 0}
        rows = level | {tuple(map(sum, zip(up, down, strict=True))) for up in rising for down in falling}
    return not rows


def linearly(places, labeling, extra=()):
    """Does a hyperplane separate them, with weights that are positive on the `extra` rows too?"""
    signed = [[x if label else -x for x in (*at, 1)] for at, label in zip(places, labeling, strict=True)]
    return solvable([*signed, *extra])


def in_hull(where, corners):
    return not linearly([*corners, where], [*[True] * len(corners), False])
