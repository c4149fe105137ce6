"""Add points until they are a largest set that the class shatters."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from engine.course.lesson import Goal, Hint, Step
from engine.course.practice.dice import Dice
from engine.course.practice.forms import building_problem
from engine.course.practice.kind import ProblemKind
from engine.course.practice.kinds.samples.shatter_views import POINTS_ALONE
from engine.course.practice.writing import paragraphs, point
from engine.shattering.scene import ShatterScene

_GIVEN = 2  # points


class _Placing(NamedTuple):
    scene: ShatterScene  # with no points
    hypotheses: str
    places: Sequence[Sequence[int]]  # of a largest shattered set, the given ones first
    advice: str  # for a set that is not too large, but is not shattered
    solution: str


def pose(dice: Dice) -> Step:
    placing = dice.pick([_lines, _rectangles, _intervals])(dice)
    vc = str(placing.scene.hypotheses.vc_dimension)
    points = tuple(map(point, placing.places))
    start = replace(placing.scene, points=points[:_GIVEN], snap=True, panels=("canvas",), hidden_layers=POINTS_ALONE)
    return building_problem(
        paragraphs(
            placing.hypotheses,
            "Place a set of points that the class shatters, of the largest possible size. "
            "You may start from the two in the picture. Their labels do not matter.",
        ),
        start,
        [
            Goal("shattered", equals=True),
            Goal("points", equals=vc),
            Goal("vc", equals=vc),  # which any other setting of the class would change
            Goal("scene.hypothesis_class", equals=start.hypothesis_class),
        ],
        slips=[
            Hint("points", above=vc, text="The class shatters no set of so many points, wherever they are."),
            Hint("shattered", equals=False, text=f"These points are not shattered. {placing.advice}"),
            Hint("points", below=vc, text="This set is shattered, but so is some larger one."),
        ],
        hint="The size that you need is the VC dimension of the class.",
        solution=placing.solution,
        built=replace(start, points=points).staged(hidden_layers=("detail", "margin")),
    )


def _lines(dice: Dice) -> _Placing:
    left, right, top, _ = _diamond(dice)
    return _Placing(
        ShatterScene(),
        "A hypothesis is a line, with either side as its + side.",
        [left, right, top],
        "No line cuts off a point that lies between two others, or on top of one.",
        "Any 3 points that are not in a row will do: a line can cut any one of them off from the other two, or have "
        "all on one side. Any 4 points have a labeling whose hulls meet, so 3 is the most.",
    )


def _rectangles(dice: Dice) -> _Placing:
    return _Placing(
        ShatterScene(hypothesis_class="rectangles"),
        "A hypothesis is a rectangle with upright sides, and says + inside.",
        _diamond(dice),
        "For any group of them, the smallest rectangle around it must hold no other point.",
        "A diamond of 4 points will do: each side of a rectangle can shut out its own point, and no other. "
        "Of any 5, a rectangle that holds a highest, a lowest, a leftmost and a rightmost one holds the rest too.",
    )


def _intervals(dice: Dice) -> _Placing:
    return _Placing(
        ShatterScene(hypothesis_class="intervals", dimensions=1, either_sign=True),
        "A hypothesis picks an interval on the axis. It says + inside and − outside, or else the opposite.",
        [[dice.between(-5, -2)], [dice.between(2, 5)], [dice.between(-1, 1)]],
        "Two points in one place always get the same label.",
        "Along the axis, a hypothesis can change its label twice, starting from either. So any 3 different points "
        "will do. On any 4, the labeling + − + − needs three changes.",
    )


def _diamond(dice: Dice) -> list[tuple[int, int]]:
    """Its left, right, top and bottom corners."""
    return [
        (dice.between(-4, -3), dice.between(-1, 1)),
        (dice.between(3, 4), dice.between(-1, 1)),
        (dice.between(-1, 1), 3),
        (dice.between(-1, 1), -3),
    ]


KIND = ProblemKind("largest-shattered-set", "Shatter as many as you can", 6, pose)
