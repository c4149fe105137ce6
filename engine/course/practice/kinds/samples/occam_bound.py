"""The Occam bound on the true error of a hypothesis of so many bits."""

import math

from engine.bounds.formulas.codes import OccamBound
from engine.bounds.scene import Calculator
from engine.course.lesson import Step
from engine.course.practice.dice import Dice
from engine.course.practice.forms import number_problem
from engine.course.practice.kind import ProblemKind
from engine.course.practice.kinds.samples.bound_views import bound_card
from engine.course.practice.writing import paragraphs, tex


def pose(dice: Dice) -> Step:
    bits = 10 * dice.between(2, 12)
    m = dice.pick([500, 1000, 2000, 2500, 5000])
    delta = dice.pick([0.01, 0.02, 0.05, 0.1])
    train = dice.pick([0.02, 0.04, 0.05, 0.08, 0.1, 0.12])
    epsilon = OccamBound(bits).epsilon(m, math.log(delta))
    confidence = math.log(1 / delta)

    def bound_with(numerator: float) -> float:
        return train + math.sqrt(numerator / (2 * m))

    calculator = Calculator(bound="occam", bits=str(bits), m=str(m), delta=str(delta), train=str(train))
    return number_problem(
        paragraphs(
            f"In a prefix-free code that was fixed in advance, a hypothesis $h$ has a word of ${bits}$ bits. "
            f"It makes ${round(train * m)}$ mistakes on ${tex(m)}$ examples. By the Occam bound, its gap is at most",
            f"$${OccamBound.latex}$$",
            rf"except with chance $\delta = {delta}$. What bound does this give on its true error?",
        ),
        train + epsilon,
        precision="1%",
        slips=[
            (epsilon, "That is the bound on the gap. Add the training error."),
            (train + epsilon**2, "That lacks the square root."),
            (bound_with(bits + confidence), r"That lacks the factor $\ln 2$ on the bits."),
            (train + epsilon * math.sqrt(2), "That divides by $m$. This bound divides by $2m$."),
            (
                bound_with(bits * math.log(2) - confidence),
                r"That has $\ln\delta$. It is $\ln(1/\delta)$, which is positive.",
            ),
            (
                bound_with(math.log(bits) + confidence),
                r"That takes $\ln$ of the bits. Multiply them by $\ln 2$ instead.",
            ),
        ],
        hint="The true error is the training error plus the gap. The training error is a share of the examples.",
        solution=paragraphs(
            f"The training error is ${round(train * m)}/{tex(m)} = {train}$. The gap is at most",
            rf"$$\sqrt{{\frac{{{bits} \ln 2 + \ln {1 / delta:g}}}{{2 \times {tex(m)}}}}} \approx {epsilon:.4f}$$",
            rf"So except with chance $\delta$, the true error is at most their sum, about ${train + epsilon:.4f}$.",
        ),
        seen=bound_card(calculator),
    )


KIND = ProblemKind("occam-bound", "Pay for the bits", 4, pose)
