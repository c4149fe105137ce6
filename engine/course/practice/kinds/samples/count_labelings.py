"""How many labelings a class realises on m points."""

from typing import NamedTuple

from engine.course.lesson import Step
from engine.course.practice.dice import Dice
from engine.course.practice.forms import EXACT, number_problem
from engine.course.practice.kind import ProblemKind
from engine.course.practice.kinds.samples.shatter_views import realised_labelings, unions_of_intervals, with_points
from engine.course.practice.writing import paragraphs, tex
from engine.shattering.arrangements import on_a_circle
from engine.shattering.scene import ShatterScene

_TWO_TOO_FEW = "That is two too few. Did you count all + and all −?"


class _Counting(NamedTuple):
    scene: ShatterScene
    setting: str
    slips: list[tuple[int, str]]
    hint: str
    reason: str
    total: str  # in LaTeX


def pose(dice: Dice) -> Step:
    m = dice.between(5, 12)
    counting = dice.pick([_rays, _rays_either_way, _intervals, _lines])(m)
    count = counting.scene.hypotheses.growth(m)
    assert count is not None
    return number_problem(
        paragraphs(counting.setting, "How many labelings of these points does the class realise?"),
        count,
        precision=EXACT,
        slips=[*counting.slips, (2**m, "That is every labeling. Can this class make the labels alternate?")],
        hint=counting.hint,
        solution=paragraphs(
            counting.reason, f"That makes ${counting.total} = {count}$ of the ${tex(2**m)}$ labelings."
        ),
        seen=realised_labelings(counting.scene),
    )


def _rays(m: int) -> _Counting:
    return _Counting(
        with_points(ShatterScene(hypothesis_class="rays", dimensions=1), m),
        f"On an axis lie ${m}$ different points. The class is rays, which say + from some spot onwards, to the right.",
        [
            (m - 1, _TWO_TOO_FEW),
            (m, "That is one too few. Did you count both all + and all −?"),
            (2 * m, "That is for rays that may point either way. These only point to the right."),
        ],
        "All that matters is which points lie before the ray’s start.",
        f"A ray starts in one of the ${m - 1}$ spaces between neighbours, or past either end.",
        f"{m - 1} + 2",
    )


def _rays_either_way(m: int) -> _Counting:
    return _Counting(
        with_points(ShatterScene(hypothesis_class="rays", dimensions=1, either_sign=True), m),
        f"On an axis lie ${m}$ different points. The class is rays that may point either way: "
        "each says + on one side of some spot, and − on the other.",
        [
            (2 * m - 2, _TWO_TOO_FEW),
            (2 * m + 2, "That is two too many. Both ways give all + and all −, and each labeling counts only once."),
            (m + 1, "That is for rays that point one way only."),
        ],
        "Count the labelings that have both labels first. Where can the label change, and from what to what?",
        f"The label can change in any of the ${m - 1}$ spaces between neighbours, with + on either side. "
        "Then there are all + and all −.",
        rf"2 \times {m - 1} + 2",
    )


def _intervals(m: int) -> _Counting:
    stretches = m * (m + 1) // 2
    return _Counting(
        with_points(unions_of_intervals(1), m),
        f"On an axis lie ${m}$ different points. The class is intervals, which say + between two ends, and − outside.",
        [
            (stretches, "That is one too few. An interval can also hold no point at all."),
            (stretches - m, "That counts the pairs of points. An interval can also hold just one point, or none."),
            (stretches - m + 1, "That is too few. An interval can also hold just one point."),
        ],
        "The + points must be neighbours. Count the ways with one +, with two, and so on.",
        f"The + points must be neighbours. There are ${m}$ ways with one +, ${m - 1}$ with two, and so on, "
        "down to one way with all of them. All − is one more.",
        rf"({m} + {m - 1} + \dots + 1) + 1",
    )


def _lines(m: int) -> _Counting:
    arcs = m * (m - 1)
    return _Counting(
        ShatterScene().placing(on_a_circle(m)),
        f"On a circle lie ${m}$ different points. The class is lines, with either side as the + side.",
        [
            (arcs, _TWO_TOO_FEW),
            (2 * arcs + 2, "That counts each arc twice. The opposite of a + arc is just another + arc."),
            (arcs // 2 + 1, "That is half of them. A labeling and its opposite count as two."),
        ],
        "A line cuts the circle into two arcs. Where can the + arc start, and how many points can it hold?",
        f"A line cuts off an arc of + points. Going clockwise, it can start at any of the ${m}$ points, "
        f"and hold from $1$ to ${m - 1}$ of them. Then there are all + and all −.",
        rf"{m} \times {m - 1} + 2",
    )


KIND = ProblemKind("count-labelings", "Count the labelings", 5, pose)
