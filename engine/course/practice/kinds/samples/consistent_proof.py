"""The proof that a bad hypothesis is unlikely to fit, for a given finite class."""

from decimal import Decimal

from engine.bounds.scene import BoundsScene
from engine.bounds.settings import MOST_PROVEN, Proving
from engine.course.lesson import Step
from engine.course.practice.dice import Dice
from engine.course.practice.forms import TrueLine, ordering_problem
from engine.course.practice.kind import ProblemKind
from engine.course.practice.writing import paragraphs
from engine.formats.scenes import Snapshot


def pose(dice: Dice) -> Step:
    size = dice.between(5, MOST_PROVEN)
    epsilon = Decimal(dice.pick(["0.05", "0.1", "0.2"]))
    exponent = dice.between(4, 8)
    m = int(exponent / epsilon)
    right = 1 - epsilon
    all_right = f"{right}^{{{m}}}"
    tail = f"e^{{-{exponent}}}"

    lines = [
        TrueLine(f"A given bad $h$ gets one example right with chance below ${right}$."),
        TrueLine(
            f"Independent chances multiply: a given bad $h$ fits with chance at most ${all_right}$.", rests_on=(1,)
        ),
        TrueLine(rf"Compare ${right}$ with $e^{{-{epsilon}}}$, and take powers: ${all_right} \le {tail}$."),
        TrueLine("The chance that some bad $h$ fits is at most the sum of their chances."),
        TrueLine(
            rf"At most ${size}$ are bad, so some bad $h$ fits with chance at most ${size}\,{tail}$.", rests_on=(2, 3, 4)
        ),
    ]
    false_lines = {
        f"A given bad $h$ gets one example right with chance below ${epsilon}$.": (
            f"Bad means that it is *wrong* with chance above ${epsilon}$. It may still be right most of the time."
        ),
        rf"Compare ${right}$ with $e^{{-{epsilon}}}$, and take powers: ${all_right} \ge {tail}$.": (
            r"It is the reverse: $1 - \varepsilon$ is below $e^{-\varepsilon}$."
        ),
        "The chance that some bad $h$ fits is at most the product of their chances.": (
            "One that fits is enough. So more bad hypotheses make it likelier, while a product would shrink."
        ),
        "The chance that some bad $h$ fits is at most the largest of their chances.": (
            "Remember the luckiest coin: many tries make a rare event likelier."
        ),
    }
    proving = Proving(m, size, epsilon)
    scene = BoundsScene(pane="proof", proof="consistent", proving=proving, panels=("proof-plot",), lit_line=4)
    return ordering_problem(
        dice,
        f"A class of ${size}$ hypotheses is fixed, and then ${m}$ independent examples are drawn. "
        f"Call $h$ bad if its true error is above ${epsilon}$. "
        rf"Prove that the chance that some bad $h$ fits them all is at most ${size}\,{tail}$.",
        lines,
        false_lines,
        hint="Go from one example to the whole sample, and from one bad hypothesis to all of them.",
        solution=paragraphs(
            f"One bad hypothesis fits with chance at most ${all_right}$, which is at most ${tail}$. "
            f"The union bound then adds up at most ${size}$ such chances.",
        ),
        about_lab="The lab checks this on one such class.",
        seen=Snapshot(scene.staged(hidden_layers=("playback",))),
    )


KIND = ProblemKind("consistent-proof", "Prove the bound for a perfect fit", 3, pose)
