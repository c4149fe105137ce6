"""How many rounds EXP3's bound needs to promise a given regret per round."""

import math
from decimal import Decimal

from engine.bandits.learners.exp3_on_losses import Exp3OnLosses, tuned_eta
from engine.bandits.scene import BanditsScene
from engine.course.lesson import Step
from engine.course.practice.dice import Dice
from engine.course.practice.forms import END, number_problem
from engine.course.practice.kind import ProblemKind
from engine.course.practice.writing import paragraphs, tex
from engine.formats.scenes import Snapshot


def pose(dice: Dice) -> Step:
    arms = dice.between(3, 10)
    per_round = dice.pick([0.05, 0.06, 0.08, 0.1, 0.12, 0.15, 0.2])

    # The tuned bound for T rounds is √T times that for one.
    for_one_round = Exp3OnLosses(arms, 1, tuned_eta(arms, 1)).bound(1)
    needed = (for_one_round / per_round) ** 2
    rounds = math.ceil(needed)

    means = (Decimal("0.7"), *[Decimal("0.4")] * (arms - 1))
    scene = BanditsScene(Exp3OnLosses.name, means=means, rounds=rounds, measure="regret", panels=("regret",))
    return number_problem(
        paragraphs(
            f"EXP3 on losses is to play ${arms}$ arms, whose rewards are fixed in advance. "
            "It uses the best learning rate for the length of the game.",
            f"How many rounds does its bound need, to promise an expected regret *per round* of at most ${per_round}$?",
        ),
        rounds,
        precision="1%",
        slips=[
            (needed * per_round, f"Square the ${per_round}$ too."),
            (math.sqrt(needed), r"That is $\sqrt{T}$. Square it."),
            (needed / (4 * arms), "That is for Exponentiated Gradient, which sees the loss of every arm."),
            (needed / 2, "That lacks the 2 under the square root."),
            (needed / arms, r"That lacks the factor $K$ beside $\ln K$."),
            (needed / math.log(2), r"That comes from $\log_2$. This bound has $\ln$."),
            (needed / math.log(10), r"That comes from the base 10. This bound has $\ln$."),
        ],
        hint=r"The bound for the whole game is $\sqrt{2\,T K \ln K}$. Divide it by $T$, and solve for $T$.",
        solution=paragraphs(
            r"Per round, the bound $\sqrt{2\,T K \ln K}$ is $\sqrt{(2 K \ln K)/T}$. "
            f"That is at most ${per_round}$ if",
            rf"$$T \ge \frac{{2 \times {arms} \times \ln {arms}}}{{{per_round}^2}}$$",
            f"So it needs ${tex(rounds)}$ rounds.",
        ),
        about_lab="The lab plays one such game. Its bound ends at about "
        rf"${per_round} \times {tex(rounds)} \approx {tex(per_round * rounds)}$.",
        seen=Snapshot(scene, END),
    )


KIND = ProblemKind("exp3-rounds", "How long must EXP3 play?", 13, pose)
