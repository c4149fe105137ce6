"""The VC bound on the true error of a half-space."""

import math
from collections.abc import Callable

from engine.bounds.formulas.vc import VapnikBound
from engine.bounds.scene import Calculator
from engine.course.lesson import Step
from engine.course.practice.dice import Dice
from engine.course.practice.forms import number_problem
from engine.course.practice.kind import ProblemKind
from engine.course.practice.kinds.samples.bound_views import bound_card
from engine.course.practice.writing import paragraphs, tex


def pose(dice: Dice) -> Step:
    d = dice.pick([4, 5, 10, 20, 25, 50])
    m = d * dice.pick([200, 400, 500, 1000, 2000])
    delta = dice.pick([0.01, 0.02, 0.05, 0.1])
    train = dice.pick([0.02, 0.04, 0.05, 0.08, 0.1, 0.12])
    log_delta = math.log(delta)
    epsilon = VapnikBound(d).epsilon(m, log_delta)

    def bound_with(log: Callable[[float], float]) -> float:
        return train + math.sqrt((d * (log(2 * m / d) + 1) + log(4 / delta)) / m)

    calculator = Calculator(bound="vc", vc=str(d), m=str(m), delta=str(delta), train=str(train))
    return number_problem(
        paragraphs(
            rf"Examples have ${d - 1}$ features. A learner picks a half-space $w \cdot x + b > 0$, with training "
            f"error ${train}$ on ${tex(m)}$ examples. For VC dimension $d$, the VC bound limits the gap to",
            f"$${VapnikBound.latex}$$",
            rf"except with chance $\delta = {delta}$. What bound does this give on its true error?",
        ),
        train + epsilon,
        precision="0.5%",
        slips=[
            (epsilon, "That is the bound on the gap. Add the training error."),
            (
                train + VapnikBound(d - 1).epsilon(m, log_delta),
                "That takes the number of features for $d$. Half-spaces shatter one point more than that.",
            ),
            (train + epsilon**2, "That lacks the square root."),
            (bound_with(math.log10), r"That comes from the base 10. This bound has $\ln$."),
            (bound_with(math.log2), r"That comes from $\log_2$. This bound has $\ln$."),
        ],
        hint="First find the VC dimension of these half-spaces. The true error is the training error plus the gap.",
        solution=paragraphs(
            f"These half-spaces have $d = {d - 1} + 1 = {d}$, so the gap is at most",
            rf"$$\sqrt{{\frac{{{d}\,(\ln {tex(2 * m // d)} + 1) + \ln {4 / delta:g}}}{{{tex(m)}}}}} "
            rf"\approx {epsilon:.4f}$$",
            rf"Adding the training error gives a bound of about ${train + epsilon:.4f}$.",
        ),
        seen=bound_card(calculator),
    )


KIND = ProblemKind("vc-bound-value", "Bound a half-space’s true error", 8, pose)
