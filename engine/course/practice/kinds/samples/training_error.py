"""The training error of a rule with one threshold, on a small table."""

from fractions import Fraction

from engine.course.lesson import Step
from engine.course.practice.dice import Dice
from engine.course.practice.forms import EXACT, number_problem
from engine.course.practice.kind import ProblemKind
from engine.course.practice.kinds.samples.shatter_views import ringed_mistakes
from engine.course.practice.writing import paragraphs, table
from engine.text.words import listed, sign


def pose(dice: Dice) -> Step:
    m = dice.pick([8, 10])
    xs = sorted(dice.several(range(1, 15), m))
    threshold = xs[dice.between(2, m - 4)] + 0.5

    # A mistake on each side, so that both sides have to be looked at.
    wrong = {dice.pick([x for x in xs if x < threshold]), dice.pick([x for x in xs if x > threshold])}
    wrong |= set(dice.several(xs, dice.between(0, 2)))
    labels = [(x > threshold) != (x in wrong) for x in xs]
    mistakes = len(wrong)
    missed = sum(x < threshold for x in wrong)
    error = Fraction(mistakes, m)

    return number_problem(
        paragraphs(
            "In this sample, each example is a number with a label.",
            table(["Label", "Examples"], [[sign(label), _having(label, xs, labels)] for label in (True, False)]),
            f"The hypothesis $h$ says + above ${threshold}$, and − elsewhere. What is its training error?",
        ),
        error,
        precision=EXACT,
        slips=[
            (mistakes, "That is the number of mistakes. Divide it by the number of examples."),
            (1 - error, "That is the share that $h$ gets right."),
            (100 * error, "That is a percentage. Give it as a share, from 0 to 1."),
            (
                Fraction(missed, m),
                "That counts too few. Both a + that $h$ calls − and a − that it calls + are mistakes.",
            ),
            (Fraction(mistakes - missed, m), "That counts too few. Look for mistakes on both sides."),
        ],
        hint="Write down what $h$ says of each example. Then find the share of the examples where the two disagree.",
        solution=paragraphs(
            f"It disagrees with the label at {listed(sorted(wrong))}.",
            f"That is ${mistakes}$ of the ${m}$ examples, so the training error is ${mistakes}/{m} = {mistakes / m}$.",
        ),
        seen=ringed_mistakes(zip(xs, labels, strict=True), "rays", [threshold]),
    )


def _having(wanted: bool, xs: list[int], labels: list[bool]) -> str:
    return ", ".join(str(x) for x, label in zip(xs, labels, strict=True) if label == wanted)


KIND = ProblemKind("training-error", "Find the training error", 1, pose)
