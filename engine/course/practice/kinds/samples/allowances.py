"""Sharing out δ among the words of a prefix-free code."""

from decimal import Decimal
from fractions import Fraction

from engine.bounds.scene import BoundsScene
from engine.course.lesson import Step
from engine.course.practice.dice import Dice
from engine.course.practice.forms import WorkedRound, hand_run_problem
from engine.course.practice.kind import ProblemKind
from engine.course.practice.writing import paragraphs, table
from engine.formats.scenes import Snapshot
from engine.text.words import listed

_LONGEST = 5  # bits


def pose(dice: Dice) -> Step:
    delta = Decimal(dice.pick(["0.04", "0.08", "0.1", "0.16", "0.2"]))
    words = _prefix_free_words(dice)
    shares = [Fraction(1, 2 ** len(word)) for word in words]
    rounds = [_round_of(word, share, Fraction(delta)) for word, share in zip(words, shares, strict=True)]

    used = sum(shares, Fraction(0))
    spent = ((used, used * Fraction(delta)), "That is what the three words use up. How much is left?")
    rounds.append(WorkedRound("All others", (1 - used, (1 - used) * Fraction(delta)), [spent]))

    working = [[each.label, f"${each.values[0]}$", f"${float(each.values[1]):g}$"] for each in rounds]
    scene = BoundsScene(pane="proof", proof="occam", delta=delta, panels=("proof-plot",), lit_line=2)
    return hand_run_problem(
        paragraphs(
            f"In a prefix-free code, three hypotheses have the words {listed(words)}. "
            rf"As in the Occam bound, each has an allowance: its word’s share of $\delta = {delta}$.",
            "Give the share and the allowance of each. Then give the most that all other words can have between them.",
        ),
        ["Share", "Allowance"],
        rounds,
        precision="1%",
        hint=r"Each bit halves a share, and the shares add up to at most 1. An allowance is $\delta$ times a share.",
        solution=paragraphs(
            r"A share is $2^{-\text{bits}}$. By Kraft’s inequality, they add up to at most 1.",
            table(["", "Share", "Allowance"], working),
        ),
        about_lab=r"The lab shares out the same $\delta$ among the words of another code.",
        seen=Snapshot(scene.staged(hidden_layers=("playback",))),
    )


def _prefix_free_words(dice: Dice) -> list[str]:
    """Each follows one row of bits, and turns off it with its own last bit. So none is the beginning of another."""
    row = [dice.between(0, 1) for _ in range(_LONGEST)]
    lengths = sorted(dice.several(range(1, _LONGEST + 1), 3))
    words = [[*row[: length - 1], 1 - row[length - 1]] for length in lengths]
    return ["".join(map(str, word)) for word in words]


def _round_of(word: str, share: Fraction, delta: Fraction) -> WorkedRound:
    by_length = Fraction(1, len(word))
    slips = [
        ((by_length, by_length * delta), r"A word’s share is $1/2^{\text{bits}}$, and not $1/\text{bits}$."),
        ((share, delta / 3), r"The share is right. But $\delta$ is not split evenly: multiply it by the share."),
        ((share, (1 - delta) * share), r"The share is right. Multiply it by $\delta$, and not by $1 - \delta$."),
    ]
    return WorkedRound(f"Word {word}", (share, share * delta), slips)


KIND = ProblemKind("allowances", "Share out the bad luck", 4, pose)
