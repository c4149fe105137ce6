"""How many examples a learner needs that fits its sample with a finite class."""

import math

from engine.bounds.formulas.finite import AgnosticBound, ConsistentBound
from engine.bounds.scene import Calculator
from engine.course.lesson import Step
from engine.course.practice.dice import Dice
from engine.course.practice.forms import EXACT, number_problem
from engine.course.practice.kind import ProblemKind
from engine.course.practice.kinds.samples.bound_views import bound_card
from engine.course.practice.writing import paragraphs, tex


def pose(dice: Dice) -> Step:
    size = dice.pick([1, 2, 4, 5, 8]) * 10 ** dice.between(2, 6)
    epsilon = dice.pick([0.02, 0.04, 0.05, 0.1, 0.2])
    delta = dice.pick([0.01, 0.02, 0.05, 0.1])
    m = ConsistentBound(math.log(size)).sample_size(epsilon, math.log(delta))
    nats = math.log(size / delta)

    # Two slips share this, since they often give the same number.
    about_delta = rf"Check the term $\ln(1/\delta)$. Here $\delta$ is ${delta}$, the chance of *failure*."
    calculator = Calculator(
        bound="consistent", unknown="m", hypotheses=str(size), epsilon=str(epsilon), delta=str(delta)
    )
    return number_problem(
        paragraphs(
            f"A class has ${tex(size)}$ hypotheses, and the learner finds one with no training error.",
            rf"With probability at least ${1 - delta:g}$, its true error is to be at most ${epsilon}$.",
            r"The bound for a consistent learner fails with chance at most $|H|\,e^{-m\varepsilon}$. "
            "What is the smallest number of examples for which it promises this?",
        ),
        m,
        precision=EXACT,
        slips=[
            (m - 1, "That is one too few. The bound asks for *at least* so many, so it is rounded up."),
            (math.ceil(math.log2(size / delta) / epsilon), r"That comes from $\log_2$. This bound has $\ln$."),
            (math.ceil(math.log10(size / delta) / epsilon), r"That comes from the base 10. This bound has $\ln$."),
            (math.ceil(math.log(size) / epsilon), about_delta),
            (math.ceil(math.log(size / (1 - delta)) / epsilon), about_delta),
            (
                AgnosticBound(math.log(size)).sample_size(epsilon, math.log(delta)),
                r"That is for a learner with training errors. With none, divide by $\varepsilon$ alone.",
            ),
        ],
        hint=r"Set the chance equal to $\delta$, take $\ln$, and solve for $m$. Then take the next whole number.",
        solution=paragraphs(
            rf"Here $\varepsilon = {epsilon}$ and $\delta = {delta}$. "
            r"We need $m\varepsilon \ge \ln|H| + \ln(1/\delta)$, so",
            rf"$$m \ge \frac{{\ln {tex(size)} + \ln {1 / delta:g}}}{{{epsilon}}} \approx {nats / epsilon:.3f}$$",
            f"The next whole number is ${tex(m)}$.",
        ),
        seen=bound_card(calculator),
    )


KIND = ProblemKind("consistent-sample-size", "How many examples?", 3, pose)
