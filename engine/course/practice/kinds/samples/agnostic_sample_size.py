"""How many examples keep every gap small, in a finite class."""

import math

from engine.bounds.formulas.finite import AgnosticBound
from engine.bounds.scene import Calculator
from engine.course.lesson import Step
from engine.course.practice.dice import Dice
from engine.course.practice.forms import EXACT, number_problem
from engine.course.practice.kind import ProblemKind
from engine.course.practice.kinds.samples.bound_views import bound_card
from engine.course.practice.writing import paragraphs, tex


def pose(dice: Dice) -> Step:
    size = dice.pick([1, 2, 4, 5, 8]) * 10 ** dice.between(2, 6)
    epsilon = dice.pick([0.04, 0.05, 0.1, 0.2])
    delta = dice.pick([0.01, 0.02, 0.05, 0.1])
    m = AgnosticBound(math.log(size)).sample_size(epsilon, math.log(delta))
    nats = math.log(size / delta)
    divisor = 2 * epsilon**2

    # Two slips share this, since they often give the same number.
    about_delta = rf"Check the term $\ln(1/\delta)$. Here $\delta$ is ${delta}$, the chance of *failure*."
    calculator = Calculator(bound="agnostic", unknown="m", hypotheses=str(size), epsilon=str(epsilon), delta=str(delta))
    return number_problem(
        paragraphs(
            f"A class has ${tex(size)}$ hypotheses, and the labels have noise. With probability at least "
            f"${1 - delta:g}$, no hypothesis is to have a true error more than ${epsilon}$ above its training error.",
            r"The agnostic bound fails with chance at most $|H|\,e^{-2m\varepsilon^2}$. "
            "What is the smallest number of examples for which it promises this?",
        ),
        m,
        precision=EXACT,
        slips=[
            (m - 1, "That is one too few. The bound asks for *at least* so many, so it is rounded up."),
            (math.ceil(nats / epsilon), r"That is for a consistent learner. Here, divide by $2\varepsilon^2$."),
            (math.ceil(nats / epsilon**2), "That lacks the 2 in the exponent."),
            (math.ceil(nats / (2 * epsilon)), r"That lacks the square on $\varepsilon$."),
            (math.ceil(math.log10(size / delta) / divisor), r"That comes from the base 10. Only $\ln$ undoes $e$."),
            (math.ceil(math.log(size) / divisor), about_delta),
            (math.ceil(math.log(size / (1 - delta)) / divisor), about_delta),
        ],
        hint=r"Set the chance equal to $\delta$, take $\ln$, and solve for $m$. Then take the next whole number.",
        solution=paragraphs(
            rf"Here $\varepsilon = {epsilon}$ and $\delta = {delta}$. "
            r"We need $2m\varepsilon^2 \ge \ln|H| + \ln(1/\delta)$, so",
            rf"$$m \ge \frac{{\ln {tex(size)} + \ln {1 / delta:g}}}{{2 \times {epsilon}^2}} "
            rf"\approx {tex(nats / divisor, digits=7)}$$",
            f"The next whole number is ${tex(m)}$.",
        ),
        seen=bound_card(calculator, "detail"),
    )


KIND = ProblemKind("agnostic-sample-size", "How many examples, with noise?", 3, pose)
