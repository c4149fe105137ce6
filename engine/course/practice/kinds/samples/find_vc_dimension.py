"""The VC dimension of a class that has a parameter."""

from typing import NamedTuple

from msgspec.structs import replace

from engine.course.lesson import Step
from engine.course.practice.dice import Dice
from engine.course.practice.forms import EXACT, number_problem
from engine.course.practice.kind import ProblemKind
from engine.course.practice.kinds.samples.shatter_views import unions_of_intervals, with_points
from engine.course.practice.writing import paragraphs
from engine.formats.scenes import Snapshot
from engine.shattering.scene import ShatterScene


class _Family(NamedTuple):
    scene: ShatterScene
    setting: str
    slips: list[tuple[int, str]]
    hint: str
    at_least: str  # why one set is shattered
    no_more: str  # why no larger one is


def pose(dice: Dice) -> Step:
    family = dice.pick([_half_spaces, _through_origin, _boxes, _intervals, _intervals_either_way])(dice)
    vc = family.scene.hypotheses.vc_dimension
    assert vc is not None
    one_too_many = "That is the first size at which *no* set is shattered. You want the last at which one is."
    return number_problem(
        paragraphs(family.setting, "What is the VC dimension of this class?"),
        vc,
        precision=EXACT,
        slips=[*family.slips, (vc + 1, one_too_many)],
        hint=family.hint,
        solution=paragraphs(
            family.at_least,
            family.no_more,
            f"So the VC dimension is ${vc}$.",
        ),
        about_lab="The lab shows a shattered set of that size.",
        seen=_shown(with_points(family.scene, vc)),
    )


def _shown(scene: ShatterScene) -> Snapshot:
    if scene.is_flat:
        return Snapshot(scene.staged(panels=("canvas",), hidden_layers=("detail",)))
    return Snapshot(replace(scene, pane="table", panels=("point-table",), hidden_layers=("detail", "tab-controls")))


def _half_spaces(dice: Dice) -> _Family:
    d = dice.between(3, 11)
    return _Family(
        ShatterScene(dimensions=d),
        rf"A point $x$ has ${d}$ coordinates. A hypothesis says + where $w \cdot x + b > 0$, "
        "and the class has one for every vector $w$ and number $b$.",
        [
            (d, "That would be right with $b$ fixed at 0. A free $b$ shatters one more point."),
            (3, "That is for lines in the plane. More coordinates shatter more points."),
        ],
        "Lines in the plane shatter three points. Which set did the proof for half-spaces take?",
        f"These are half-spaces. They shatter the origin together with one point on each axis: ${d + 1}$ points.",
        f"Any ${d + 2}$ points can be balanced, and Radon’s split is then an impossible labeling.",
    )


def _through_origin(dice: Dice) -> _Family:
    d = dice.between(3, 12)
    return _Family(
        ShatterScene(hypothesis_class="origin-half-spaces", dimensions=d),
        rf"A point $x$ has ${d}$ coordinates. A hypothesis says + where $w \cdot x > 0$, and − elsewhere. "
        "The class has one for every vector $w$.",
        [(d + 1, r"That is for $w \cdot x + b > 0$. With no $b$, the origin is always −.")],
        "These are half-spaces with $b = 0$. Which point of the usual shattered set is now of no use?",
        f"Take the point at $1$ on each of the ${d}$ axes. Each coordinate of $w$ sets the label of one of them.",
        f"Of any ${d + 1}$ points, some multiples add up to the origin, with at least one factor above 0. "
        r"Label + the points with such a factor, and the rest −. Then $w \cdot x$ would be above 0 at the origin.",
    )


def _boxes(dice: Dice) -> _Family:
    d = dice.between(3, 6)
    return _Family(
        ShatterScene(hypothesis_class="rectangles", dimensions=d),
        f"A point has ${d}$ coordinates. A hypothesis is a box: it picks an interval for each coordinate, "
        "and says + where every coordinate is in its interval.",
        [
            (d + 1, "That is for half-spaces. A box has two sides to move for each coordinate."),
            (2**d, "That counts the corners of a box. It is the sides that can each shut out a point."),
            (d, "That is one point for each coordinate. But an interval has two ends."),
        ],
        "With two coordinates, these are upright rectangles. Follow both jobs of that argument.",
        f"Put a point at $1$ and at $-1$ on each axis. Each of a box’s ${2 * d}$ sides can shut out its own point, "
        "and no other.",
        f"Of any ${2 * d + 1}$ points, label + a highest and a lowest in each coordinate. At least one remains. "
        "Label it −: a box that holds the + points holds it too.",
    )


def _intervals(dice: Dice) -> _Family:
    k = dice.between(2, 6)
    return _Family(
        unions_of_intervals(k),
        f"Points lie on an axis. A hypothesis picks up to ${k}$ intervals. It says + inside them, and − elsewhere.",
        [
            (k, "That is one point for each interval. But even one interval shatters two points."),
            (2 * k - 1, "That is one too few. Add a point at the end: does any labeling need another interval?"),
        ],
        "Neighbouring + points can share an interval. Which labeling needs the most intervals?",
        f"Each run of neighbouring + points needs one interval. On ${2 * k}$ different points, there are at most "
        f"${k}$ runs, since a − must lie between any two.",
        f"Label any ${2 * k + 1}$ points + − + … + from left to right. That needs ${k + 1}$ intervals.",
    )


def _intervals_either_way(dice: Dice) -> _Family:
    k = dice.between(2, 5)
    return _Family(
        replace(unions_of_intervals(k), either_sign=True),
        f"Points lie on an axis. A hypothesis picks up to ${k}$ intervals, and either label. "
        "It gives that label inside them, and the other one elsewhere.",
        [(2 * k, "That is for intervals that must be +. Can intervals of − make + − + … +?")],
        "Count the runs of + and the runs of −. The intervals need to cover only those of one label.",
        f"On ${2 * k + 1}$ different points there are at most ${2 * k + 1}$ runs of equal labels. "
        f"So one of the labels has at most ${k}$ runs, and each of those gets an interval.",
        f"Label any ${2 * k + 2}$ points + − … + − from left to right. Either label needs ${k + 1}$ intervals.",
    )


KIND = ProblemKind("find-vc-dimension", "Find the VC dimension", 6, pose)
