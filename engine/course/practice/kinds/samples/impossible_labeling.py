"""Label four given points so that no line separates them."""

from itertools import combinations, product

from engine.course.lesson import Goal, Hint, Step
from engine.course.practice.dice import Dice
from engine.course.practice.forms import building_problem
from engine.course.practice.kind import ProblemKind
from engine.course.practice.kinds.samples.shatter_views import POINTS_ALONE
from engine.course.practice.writing import paragraphs, point, vector
from engine.geometry.circuits import smallest_radon_split
from engine.geometry.points import PointSet
from engine.shattering.scene import ShatterScene
from engine.text.words import letter, listed

_SIZE = 4  # with more, a guess would too often be right
_PLACES = list(product(range(-4, 5), range(-3, 4)))
_LEAST_AREA = 3  # of any three points' triangle, so that the eye can tell which side a point is on


def pose(dice: Dice) -> Step:
    places = _places(dice, has_one_inside=dice.flip())
    few, others = _split(places)
    start = ShatterScene(tuple(map(point, places)), fixed_places=True, panels=("canvas",), hidden_layers=POINTS_ALONE)
    built = start.labeled(tuple(index in others for index in range(_SIZE)))

    if len(few) == 1:
        meeting = f"{letter(few[0])} lies inside the triangle {_name(others)}."
    else:
        meeting = f"The segments {_name(few)} and {_name(others)} cross."
    named = ", ".join(f"{letter(index)}\u00a0${vector(place)}$" for index, place in enumerate(places))
    return building_problem(
        paragraphs(
            f"The points are {named}. The class is lines, with either side as the + side.",
            "Label the points so that no line realises the labeling.",
        ),
        start,
        [Goal("separable", equals=False)],
        slips=[Hint("separable", equals=True, text="A line still realises this labeling.")],
        hint="Make the convex hull of the + points meet that of the − points.",
        solution=paragraphs(
            f"{meeting} So label {listed(map(letter, others))} +, and {listed(map(letter, few))} −, or the opposite.",
            "The two convex hulls then share a point, which would have to be on both sides of the line.",
        ),
        built=built.staged(hidden_layers=("headline", "playback")),
    )


def _places(dice: Dice, has_one_inside: bool) -> list[tuple[int, int]]:
    while True:
        places = dice.several(_PLACES, _SIZE)
        areas = [_area(*corners) for corners in combinations(places, 3)]
        # A point inside cuts the largest triangle into the three others.
        if min(areas) >= _LEAST_AREA and (2 * max(areas) == sum(areas)) == has_one_inside:
            return places


def _area(a: tuple[int, int], b: tuple[int, int], c: tuple[int, int]) -> float:
    return abs((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])) / 2


def _split(places: list[tuple[int, int]]) -> list[list[int]]:
    """The two groups whose hulls meet, the smaller first."""
    numbers = smallest_radon_split(PointSet(places).whole)
    plus = sorted(index for index, number in numbers.items() if number > 0)
    minus = sorted(index for index, number in numbers.items() if number < 0)
    return sorted([plus, minus], key=len)


def _name(corners: list[int]) -> str:
    return "".join(map(letter, corners))


KIND = ProblemKind("impossible-labeling", "Defeat every line", 5, pose)
