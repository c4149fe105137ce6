"""The true error of one interval against another, when examples fall evenly."""

from fractions import Fraction

from engine.course.lesson import Step
from engine.course.practice.dice import Dice
from engine.course.practice.forms import EXACT, number_problem
from engine.course.practice.kind import ProblemKind
from engine.course.practice.kinds.samples.shatter_views import ringed_mistakes
from engine.course.practice.writing import paragraphs


def pose(dice: Dice) -> Step:
    tenth = dice.pick([1, 2, 5])
    length = 10 * tenth
    ends = sorted(dice.several(range(tenth, length, tenth), 4))
    target_start, own_start = dice.shuffled(ends[:2])
    target_end, own_end = dice.shuffled(ends[2:])
    left = ends[1] - ends[0]
    right = ends[3] - ends[2]
    error = Fraction(left + right, length)

    middles = [start + tenth / 2 for start in range(0, length, tenth)]
    examples = [(x, target_start < x < target_end) for x in middles]
    one_stretch = "That is too little. They disagree on two stretches, one at each end of the part where both say +."
    return number_problem(
        paragraphs(
            f"A new example is a number that falls evenly anywhere from $0$ to ${length}$. It need not be whole.",
            f"The target says + from ${target_start}$ to ${target_end}$, and − elsewhere. "
            f"The hypothesis $h$ says + from ${own_start}$ to ${own_end}$, and − elsewhere.",
            "What is the true error of $h$?",
        ),
        error,
        precision=EXACT,
        slips=[
            (left + right, "That is the length on which they disagree. What share of the whole range is it?"),
            (1 - error, "That is the chance that $h$ is right."),
            (Fraction(left, length), one_stretch),
            (Fraction(right, length), one_stretch),
            (
                Fraction(left + right, target_end - target_start),
                "That divides by the length of the target’s + part. A new example can fall anywhere in the range.",
            ),
        ],
        hint="Draw both on one axis. Mark where one says + and the other −, and find that part’s share of the range.",
        solution=paragraphs(
            f"They disagree from ${ends[0]}$ to ${ends[1]}$, and from ${ends[2]}$ to ${ends[3]}$. "
            f"So $h$ is wrong on a new example with chance $({left} + {right})/{length} = {float(error)}$.",
        ),
        about_lab="The lab shows a point for each tenth of the range, with a ring where $h$ is wrong.",
        seen=ringed_mistakes(examples, "intervals", [own_start, own_end]),
    )


KIND = ProblemKind("true-error", "Find the true error", 1, pose)
