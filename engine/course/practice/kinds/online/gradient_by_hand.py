"""Exponentiated Gradient's chances and expected loss in each of three rounds."""

import math
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import product

import numpy as np

from engine.core.arrays import Floats
from engine.course.lesson import Step
from engine.course.practice.dice import Dice
from engine.course.practice.forms import END, Value, WorkedRound, hand_run_problem
from engine.course.practice.kind import ProblemKind
from engine.course.practice.kinds.online.losses import loss_table, written_losses
from engine.course.practice.writing import paragraphs, table
from engine.experts.rules.exponentiated_gradient import ExponentiatedGradient
from engine.experts.scene import ExpertsScene
from engine.formats.scenes import Snapshot

_EXPERTS = 3
_ROUNDS = 3
_MIXED_LOSSES = [row for row in product([0, 1], repeat=_EXPERTS) if len(set(row)) == 2]


def pose(dice: Dice) -> Step:
    divisor = dice.between(2, 4)  # of a weight, by a loss of 1
    eta = math.log(divisor)
    rows = [dice.pick(_MIXED_LOSSES) for _ in range(_ROUNDS)]
    rule = ExponentiatedGradient(_EXPERTS, _ROUNDS, eta)
    rounds = []
    working = []
    for number, losses in enumerate(np.array(rows, dtype=float), start=1):
        before = np.exp(rule.log_weight(rule.totals))
        rule.update(losses)
        after = np.exp(rule.log_weight(rule.totals))
        cells = _cells(before, losses)
        rounds.append(WorkedRound(f"Round {number}", cells, _slips(before, after, losses)))
        working.append([number, ", ".join(map(_fraction, before)), *map(_fraction, cells)])

    scene = ExpertsScene(rule.name, "table", losses=loss_table(rows), eta=Decimal(f"{eta:.9f}"), pane="table")
    return hand_run_problem(
        paragraphs(
            rf"Exponentiated Gradient has $\eta = \ln {divisor}$, and every weight starts at 1.",
            written_losses(range(1, _ROUNDS + 1), rows),
            "For each round, give the chances with which it draws, and its expected loss in that round.",
        ),
        [r"$p_\text{A}$", r"$p_\text{B}$", r"$p_\text{C}$", "Expected loss"],
        rounds,
        precision="0.02",
        hint=r"A chance is a weight divided by the total. *After* the round, a loss of 1 multiplies it by $e^{-\eta}$.",
        solution=paragraphs(
            rf"A loss of 1 multiplies a weight by $e^{{-\eta}} = 1/{divisor}$. That shows in the next round.",
            table(["Round", "Weights", r"$p_\text{A}$", r"$p_\text{B}$", r"$p_\text{C}$", "Loss"], working),
        ),
        about_lab="The lab has the chances in brackets.",
        seen=Snapshot(scene.staged(panels=("ledger",), hidden_layers=("tab-controls",)), END),
    )


def _cells(weights: Floats, losses: Floats) -> list[float]:
    chances = weights / weights.sum()
    return [*chances.tolist(), float(chances @ losses)]


def _slips(before: Floats, after: Floats, losses: Floats) -> list[tuple[Sequence[Value], str]]:
    *chances, expected = _cells(before, losses)
    not_chances = "Those are the weights. Divide each by their total, so that the chances add up to 1."
    return [
        (_cells(after, losses), "The draw comes before this round’s losses. Use the weights from before it."),
        ([*before.tolist(), float(before @ losses)], not_chances),
        ([*before.tolist(), expected], not_chances),
        (_cells(1 / before, losses), r"Mind the sign in $e^{-\eta}$: a loss makes a weight *smaller*."),
        ([*chances, float(losses.mean())], "The experts are not equally likely. Multiply each loss by its chance."),
    ]


def _fraction(value: float) -> str:
    return str(Fraction(value).limit_denominator(100))


KIND = ProblemKind("gradient-by-hand", "Run Exponentiated Gradient", 12, pose)
