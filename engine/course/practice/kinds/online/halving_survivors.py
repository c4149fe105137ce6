"""The most survivors that Halving can have after some mistakes."""

import math

from engine.course.lesson import Step
from engine.course.practice.dice import Dice
from engine.course.practice.forms import EXACT, number_problem
from engine.course.practice.kind import ProblemKind
from engine.course.practice.writing import paragraphs, tex
from engine.experts.scene import ExpertsScene
from engine.formats.scenes import Snapshot


def pose(dice: Dice) -> Step:
    experts = 10 * dice.between(7, 99)
    mistakes = dice.between(3, 5)
    rounds = dice.between(mistakes + 2, 12)
    halves = [experts // 2**made for made in range(mistakes + 1)]
    most = halves[-1]
    ceiling = experts / 2**mistakes

    return number_problem(
        paragraphs(
            f"Halving starts with ${experts}$ experts, of whom one is perfect. "
            f"In its first ${rounds}$ rounds, it makes ${mistakes}$ mistakes.",
            "At most how many survivors are left?",
        ),
        most,
        precision=EXACT,
        slips=[
            (ceiling, "Survivors are whole, so take the whole number below that."),
            (math.ceil(ceiling), rf"That is more than ${experts}/2^{mistakes}$. Take the whole number below."),
            (experts // 2**rounds, "Only a mistake is sure to halve them. In another round, all may be right."),
            (halves[-2], "That is one halving too few."),
            (experts // (2 * mistakes), "Each mistake halves them *again*, which makes a power of 2."),
            (experts - mistakes, "A mistake drops all whom Halving followed, and not just one."),
        ],
        hint="How many of the survivors must a mistake drop? And how many must any other round drop?",
        solution=paragraphs(
            "Each mistake drops at least half of the survivors. The other rounds may drop nobody. So",
            rf"$$S \le {experts}/2^{mistakes} = {ceiling:.10g}$$",
            f"Survivors are whole, so that is at most ${tex(most)}$. Votes that are as even as possible reach it: "
            + " → ".join(map(str, halves))
            + ".",
        ),
        about_lab="The lab shows just the rounds with a mistake.",
        seen=Snapshot(ExpertsScene(source="worst-case", experts=experts, panels=("survivors",)), mistakes),
    )


KIND = ProblemKind("halving-survivors", "How many survive?", 10, pose)
