"""Why polynomials can do what lines cannot: with a term as a third coordinate, a curve is a flat plane."""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from engine.core import limits
from engine.geometry.evidence import HullsMeet
from engine.geometry.points import Coordinates, Exact, Point, PointSet, shared_point_set
from engine.geometry.polynomials import Polynomial, Term, term_text
from engine.geometry.separation import separate
from engine.geometry.shapes import HalfSpace
from engine.shattering.scene import ShatterScene
from engine.shattering.verdict import Verdict
from engine.text.words import Story

# The heights that are tried, each a sum of terms.
_HEIGHTS: Sequence[Sequence[Term]] = ([(1, 1)], [(2, 0), (0, 2)], [(2, 0)], [(0, 2)])
_ORIGIN = (Fraction(0), Fraction(0))


class Lift(NamedTuple):
    height: str  # such as x₁x₂
    scene: ShatterScene  # to be drawn: its heights are scaled, and all its coordinates rounded
    verdict: Verdict  # of half-spaces, on those
    curve: Polynomial | None  # the plane, back in two dimensions
    needs_lifting: bool


def lifted(scene: ShatterScene) -> Lift:
    """By the first height that lets a plane separate the points, or else by the first of all."""
    points = shared_point_set(scene.places)
    needs_lifting = isinstance(separate(points, scene.labeling, 2), HullsMeet)
    failures = []
    for terms in _HEIGHTS:
        name = " + ".join(map(term_text, terms))
        places, scale = _raised_by(terms, points)
        answer = separate(PointSet(places), scene.labeling, 3)
        drawn = ShatterScene(tuple(map(Point, map(_rounded, places), scene.labeling)), dimensions=3)
        if isinstance(answer, HalfSpace):
            return Lift(name, drawn, Verdict(hypothesis=answer), _curve(answer, terms, scale), needs_lifting)
        failures.append(Lift(name, drawn, Verdict(answer), None, needs_lifting))
    return failures[0]


def lift_story(lift: Lift, of_polynomials: Verdict) -> Story:
    how = f"Each point is raised to the height {lift.height}."
    if not lift.scene.points:
        return Story("Add points to see them lifted", how)
    if not lift.needs_lifting:
        return Story("A line separates these already", f"{how} Try labels that no line can separate, such as XOR.")
    if lift.curve:
        return Story(
            f"No line separates these, but lifted by {lift.height}, a plane does",
            f"{how} Back in two dimensions, that flat plane is the curve p = 0, with p ≈ {lift.curve}.",
        )
    if of_polynomials.hypothesis:
        ending = "With a coordinate for every term, a hyperplane does. That takes more dimensions than can be drawn."
    else:
        ending = of_polynomials.doubt or "Nor does any polynomial of this degree."
    return Story(f"Even lifted by {lift.height}, no plane separates these", ending)


def _raised_by(terms: Sequence[Term], points: PointSet) -> tuple[list[Exact], Fraction]:
    """The points, and the scale that makes them as tall as they are wide."""
    flat = list(map(points.exact, range(len(points))))
    heights = [sum((x**a * y**b for a, b in terms), Fraction(0)) for x, y in flat]
    width = max((max(axis) - min(axis) for axis in zip(*flat, strict=True)), default=Fraction(0))
    tallness = max(heights, default=Fraction(0)) - min(heights, default=Fraction(0))
    scale = width / tallness if tallness else Fraction(1)
    return [(*place, scale * height) for place, height in zip(flat, heights, strict=True)], scale


def _rounded(place: Exact) -> Coordinates:
    """To what a point may hold."""
    smallest = 10.0**-limits.EXPONENT
    largest = 10.0**limits.EXPONENT
    sizes = [min(max(float(x), -largest), largest) for x in place]
    return tuple(Decimal(f"{x:.15g}") if abs(x) > smallest else Decimal(0) for x in sizes)


def _curve(plane: HalfSpace, terms: Sequence[Term], scale: Fraction) -> Polynomial:
    across, along, up = plane.weights
    coefficients = {(0, 0): plane.bias, (1, 0): Fraction(across), (0, 1): Fraction(along)}
    return Polynomial(coefficients | dict.fromkeys(terms, up * scale), _ORIGIN, Fraction(1))
