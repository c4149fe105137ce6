"""The next rows of Sauer's sums, each from the row before."""

import math
from itertools import accumulate

from engine.course.lesson import Step
from engine.course.practice.dice import Dice
from engine.course.practice.forms import EXACT, WorkedRound, hand_run_problem
from engine.course.practice.kind import ProblemKind
from engine.course.practice.kinds.samples.shatter_views import reaching_sauers_sum
from engine.course.practice.writing import paragraphs, table
from engine.shattering.sauer_sum import sauer

_ROWS = 3


def pose(dice: Dice) -> Step:
    given = dice.between(2, 9)
    widest = dice.between(3, 4)
    dimensions = range(1, widest + 1)
    sizes = range(given + 1, given + 1 + _ROWS)
    last = sizes[-1]

    columns = [f"$d = {d}$" for d in dimensions]
    rounds = [WorkedRound(f"$m = {m}$", _row(m, dimensions), _slips(m, dimensions)) for m in sizes]
    return hand_run_problem(
        paragraphs(
            r"Sauer’s sum $\Phi(m, d)$ counts the ways to pick at most $d$ of $m$ points. Here is one row of it:",
            table(["", "$d = 0$", *columns], [[f"$m = {given}$", 1, *_row(given, dimensions)]]),
            r"Work out each of the next rows from the one before, as in the proof of Sauer’s lemma.",
        ),
        columns,
        rounds,
        precision=EXACT,
        hint=r"Use $\Phi(m, d) = \Phi(m-1, d) + \Phi(m-1, d-1)$. With $d = 0$, the sum is always 1.",
        solution=paragraphs(
            r"Each is the number above it plus the one to the left of that, and $\Phi(m, 0) = 1$.",
            table(["", *columns], [[each.label, *each.values] for each in rounds]),
        ),
        about_lab=f"The lab shows a class of VC dimension ${widest}$ that reaches the last of these numbers.",
        seen=reaching_sauers_sum(last, widest),
    )


def _row(m: int, dimensions: range) -> list[int]:
    return [sauer(m, d) for d in dimensions]


def _slips(m: int, dimensions: range) -> list[tuple[list[int], str]]:
    above = _row(m - 1, dimensions)
    along_the_row = list(accumulate(above, initial=1))[1:]
    return [
        (along_the_row, "That adds the number to the left in the *new* row. Both terms come from the row before."),
        (
            [2 * each for each in above],
            "That doubles the row. If the new point is picked, there is room for only $d - 1$ others.",
        ),
        ([math.comb(m, d) for d in dimensions], "Those are the ways to pick *exactly* $d$ points. Fewer count too."),
    ]


KIND = ProblemKind("sauer-table", "Build up Sauer’s sums", 7, pose)
