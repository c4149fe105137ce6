"""The exact chance that some one of many coins shows no heads, beside the union bound."""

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

_COINS = (10, 20, 25, 30, 40, 50, 60, 80, 100, 150, 200, 250, 300, 400, 500, 1000, 2000)


def pose(dice: Dice) -> Step:
    flips = dice.between(4, 10)
    sequences = 2**flips
    # With far fewer coins, the union bound would pass for the answer. With far more, 1 would.
    count = dice.pick([each for each in _COINS if sequences / 4 <= each <= 2 * sequences])
    coins = Coins(coins=count, flips=flips, epsilon=Decimal("0.5"), rounds=1)  # its low tail is no heads at all
    chance = math.exp(tails_of(coins).log_any)
    union = count / sequences

    verdict = "which is vacuous" if union >= 1 else "which is higher"
    scene = BoundsScene(pane="luckiest", coins=coins, panels=("round-of-coins",), hidden_layers=("playback",))
    return number_problem(
        paragraphs(
            f"Each of ${tex(count)}$ fair coins is flipped ${flips}$ times. All the flips are independent.",
            "What is the chance that at least one coin shows no heads at all? Give the chance itself, and not a bound.",
        ),
        chance,
        precision="1%",
        slips=[
            (union, "That is the union bound, which is only an upper limit. It counts twice when two coins do it."),
            (1 - chance, "That is the chance that *no* coin does it. Take it from 1."),
            (1 / sequences, "That is for one given coin. Here there are many tries."),
        ],
        hint="Find the chance that one coin shows some heads, and then that every coin does. You want the opposite.",
        solution=paragraphs(
            f"One coin shows no heads with chance $1/2^{{{flips}}} = 1/{tex(sequences)}$. "
            "The coins are independent, so at least one does with chance",
            rf"$$1 - (1 - 1/{tex(sequences)})^{{{count}}} \approx {tex(chance)}$$",
            rf"The union bound gives ${tex(count)}/{tex(sequences)} \approx {tex(union)}$, {verdict}.",
        ),
        seen=Snapshot(scene, END),
    )


KIND = ProblemKind("luckiest-coin", "The luckiest of many coins", 2, pose)
