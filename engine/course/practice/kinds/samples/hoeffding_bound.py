"""Hoeffding's bound on the chance that a share of heads strays."""

import math
from decimal import Decimal

from engine.bounds.coins.tails import tails_of
from engine.bounds.scene import BoundsScene
from engine.bounds.settings import Coins
from engine.course.lesson import Step
from engine.course.practice.dice import Dice
from engine.course.practice.forms import END, number_problem
from engine.course.practice.kind import ProblemKind
from engine.course.practice.writing import paragraphs, tex
from engine.formats.scenes import Snapshot


def pose(dice: Dice) -> Step:
    bias = Decimal(dice.between(3, 7)) / 10
    epsilon = Decimal(dice.pick(["0.02", "0.025", "0.05", "0.1"]))
    exponent = dice.between(2, 6)  # chosen first, so that it is whole
    m = int(exponent / (2 * epsilon**2))
    coins = Coins(flips=m, bias=bias, epsilon=epsilon)
    bound = math.exp(tails_of(coins).log_hoeffding)

    scene = BoundsScene(pane="coins", coins=coins, panels=("coin-chances",), hidden_layers=("headline", "playback"))
    return number_problem(
        paragraphs(
            f"A coin shows heads with chance ${bias}$. It is flipped ${tex(m)}$ times, independently.",
            "What bound does Hoeffding’s inequality give on the chance that the share of heads is "
            f"at most ${tex(bias - epsilon)}$ or at least ${tex(bias + epsilon)}$?",
        ),
        bound,
        precision="2%",
        slips=[
            (bound / 2, "That is the bound for one tail. Here the share can be too low or too high."),
            (2 * math.exp(-exponent / 2), "That lacks the 2 in the exponent."),
            (2 * math.exp(-2 * m * epsilon), r"That lacks the square on $\varepsilon$."),
            (
                2 * math.exp(-4 * exponent),
                r"$\varepsilon$ is the distance from the coin’s chance to either limit, and not from limit to limit.",
            ),
            (1 - bound, "That is a lower limit on the chance of *not* straying."),
        ],
        hint=r"The bound is $2e^{-2m\varepsilon^2}$. How far is each limit from the coin’s chance?",
        solution=paragraphs(
            rf"Both limits are $\varepsilon = {epsilon}$ away from ${bias}$. "
            rf"So $2m\varepsilon^2 = 2 \times {tex(m)} \times {epsilon}^2 = {exponent}$, and",
            rf"$$2e^{{-2m\varepsilon^2}} = 2e^{{-{exponent}}} \approx {tex(bound)}$$",
            "It is only an upper limit.",
        ),
        about_lab="The lab shows the exact chance beside it.",
        seen=Snapshot(scene, END),
    )


KIND = ProblemKind("hoeffding-bound", "Bound the tails", 2, pose)
