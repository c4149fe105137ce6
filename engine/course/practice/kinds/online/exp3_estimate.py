"""EXP3's estimate of a loss, from the weights and one reward."""

import math
from decimal import Decimal

from engine.bandits.learners.exp3_on_losses import Exp3OnLosses
from engine.bandits.scene import BanditsScene
from engine.bandits.typed_pulls import TypedPull
from engine.course.lesson import Step
from engine.course.practice.dice import Dice
from engine.course.practice.forms import END, number_problem
from engine.course.practice.kind import ProblemKind
from engine.course.practice.writing import paragraphs, table, tex
from engine.formats.scenes import Snapshot
from engine.text.words import letter

_ARMS = 4
_ETA = 1  # the estimate does not depend on it
_TOTALS = (Decimal(2), Decimal("2.5"))  # which divide well


def pose(dice: Dice) -> Step:
    weights, arm = _weights_and_arm(dice)
    reward = Decimal(dice.pick([1, 2, 3, 4, 6, 7, 8])) / 10  # at 0.5, a reward would pass for its loss
    learner = Exp3OnLosses(_ARMS, rounds=_ARMS + 1, eta=_ETA)
    pulls = (*_lead_up(learner, weights), TypedPull(arm, reward))
    estimate = round(learner.update(arm, float(reward)), 5)

    name = letter(arm)
    total = sum(weights)
    chance = weights[arm] / total
    loss = 1 - reward
    means = (Decimal("0.5"),) * _ARMS  # with typed pulls, they only say how many arms there are
    scene = BanditsScene(learner.name, "typed", means, eta=Decimal(_ETA), pulls=pulls, pane="table")
    return number_problem(
        paragraphs(
            "EXP3 on losses has come to these weights:",
            table(["Arm", *map(letter, range(_ARMS))], [["Weight", *weights]]),
            f"It pulls {name}, which pays a reward of ${reward}$. A loss is 1 minus the reward.",
            rf"What is its estimate $\hat\ell$ of {name}’s loss in this round?",
        ),
        estimate,
        precision="1%",
        slips=[
            (loss, "That is the loss itself. Divide it by the chance of that pull."),
            (reward / chance, "That estimates the reward. Start from the loss."),
            (loss / weights[arm], "Divide by the chance, which is the weight divided by the total weight."),
            (loss * chance, "Divide by the chance, and do not multiply."),
            (loss * _ARMS, "The arms are not equally likely. Their chances follow the weights."),
        ],
        hint="An arm is seen only when it is pulled. Find the chance of that, and make up for it.",
        solution=paragraphs(
            f"The weights add up to ${tex(total)}$, so {name} had the chance ${weights[arm]}/{tex(total)} = "
            f"{tex(chance)}$. Its loss is $1 - {reward} = {loss}$.",
            rf"$$\hat\ell = {loss}/{tex(chance)} = {estimate:g}$$",
        ),
        about_lab="In the lab, this is the last pull. Those before it only set up the weights.",
        seen=Snapshot(scene.staged(panels=("ledger",), hidden_layers=("tab-controls",)), END),
    )


def _weights_and_arm(dice: Dice) -> tuple[list[Decimal], int]:
    arm = dice.between(0, _ARMS - 1)
    while True:
        weights = [Decimal(dice.between(2, 10)) / 10 for _ in range(_ARMS)]
        weights[arm] = Decimal(dice.pick([2, 4, 8])) / 10
        if sum(weights) in _TOTALS:
            return weights, arm


def _lead_up(learner: Exp3OnLosses, weights: list[Decimal]) -> list[TypedPull]:
    """Pulls each arm once, with just the loss that brings it to its weight."""
    pulls = []
    for arm, weight in enumerate(weights):
        loss = -math.log(weight) * learner.chance(arm) / learner.eta
        learner.update(arm, 1 - loss)
        pulls.append(TypedPull(arm, Decimal(f"{1 - loss:.9f}")))
    return pulls


KIND = ProblemKind("exp3-estimate", "Estimate a loss", 13, pose)
