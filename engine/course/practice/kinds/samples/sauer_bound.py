"""Sauer's sum for a given VC dimension and number of points."""

import math

from engine.course.lesson import Step
from engine.course.practice.dice import Dice
from engine.course.practice.forms import EXACT, number_problem
from engine.course.practice.kind import ProblemKind
from engine.course.practice.kinds.samples.shatter_views import reaching_sauers_sum
from engine.course.practice.writing import paragraphs, tex
from engine.shattering.sauer_sum import sauer


def pose(dice: Dice) -> Step:
    d = dice.between(2, 4)
    m = dice.between(d + 3, 12)
    if dice.flip():
        known = f"A class has VC dimension ${d}$."
    else:
        known = f"A class shatters some set of ${d}$ points, but no set of ${d + 1}$."
    bound = sauer(m, d)

    symbols = " + ".join(rf"\binom{{{m}}}{{{i}}}" for i in range(d + 1))
    terms = " + ".join(str(math.comb(m, i)) for i in range(d + 1))
    return number_problem(
        paragraphs(known, rf"By Sauer’s sum $\Phi$, at most how many labelings of ${m}$ points can it realise?"),
        bound,
        precision=EXACT,
        slips=[
            (bound - 1, rf"That is one too few. Picking nothing counts too: $\binom{{{m}}}{{0}} = 1$."),
            (math.comb(m, d), "That is only the last term. The sum counts the ways to pick *at most* $d$ points."),
            (sauer(m, d - 1), f"That stops a term too soon. The sum goes up to $d = {d}$."),
            (sauer(m, d + 1), f"That goes on to the break point. The sum stops at the VC dimension, ${d}$."),
            (2**m, "That is every labeling. Past the VC dimension, there are fewer."),
        ],
        hint=r"With VC dimension $d$, add up $\binom{m}{i}$ for each $i$ from 0 to $d$.",
        solution=paragraphs(
            rf"The VC dimension is ${d}$, so we need $\Phi({m}, {d})$:",
            f"$${symbols}$$",
            f"That is ${terms} = {bound}$, of the ${tex(2**m)}$ labelings.",
        ),
        about_lab="The lab shows a class that realises exactly so many.",
        seen=reaching_sauers_sum(m, d),
    )


KIND = ProblemKind("sauer-bound", "At most how many labelings?", 7, pose)
