"""The proof that half-spaces in d dimensions shatter no d + 2 points."""

from engine.course.lesson import Step
from engine.course.practice.dice import Dice
from engine.course.practice.forms import TrueLine, ordering_problem
from engine.course.practice.kind import ProblemKind
from engine.course.practice.kinds.samples.shatter_views import with_points
from engine.course.practice.writing import paragraphs
from engine.formats.scenes import Snapshot
from engine.shattering.scene import ShatterScene


def pose(dice: Dice) -> Step:
    d = dice.between(2, 6)
    size = d + 2
    lines = [
        TrueLine(
            f"To balance the points, ${size}$ numbers $c$ must solve ${d + 1}$ equations, each a sum that is $0$."
        ),
        TrueLine("With more unknowns than equations, some $c$ that are not all $0$ balance the points.", rests_on=(1,)),
        TrueLine("With such $c$, label a point − if its $c$ is negative, and otherwise +.", rests_on=(2,)),
        TrueLine("Move the − terms across and divide: a blend of + points equals a blend of − points.", rests_on=(3,)),
        TrueLine("If a half-space gives some points one label, it gives every blend of them that label."),
        TrueLine("The shared blend cannot have both labels, so no half-space realises this labeling.", rests_on=(4, 5)),
    ]
    false_lines = {
        f"To balance the points, ${size}$ numbers $c$ must solve ${d + 1}$ equations, each a sum that is $1$.": (
            "The shares of a blend add up to 1. The numbers that balance points add up to 0."
        ),
        "With more unknowns than equations, some $c$ that are all positive balance the points.": (
            "The numbers must add up to 0, so they cannot all be positive."
        ),
        f"Of any ${size}$ points with ${d}$ coordinates, one is a blend of the others.": (
            "Not if they lie on a circle. Then none is in the hull of the others."
        ),
        "If a half-space gives a blend of some points a label, it gives all of them that label.": (
            "A midpoint can be + while one end of its segment is −. It only works the other way."
        ),
    }
    scene = with_points(ShatterScene(dimensions=d, pane="proof", proof="half-spaces"), size)
    panel = "canvas" if scene.is_flat else "projection"
    return ordering_problem(
        dice,
        f"Take any ${size}$ points, each with ${d}$ coordinates. Prove that half-spaces do not shatter them.",
        lines,
        false_lines,
        hint="Find numbers that balance the points, and make a labeling from them. Then say why it is impossible.",
        solution=paragraphs(
            f"There is one equation for the sum of the numbers, and one for each coordinate: ${d + 1}$ in all, for "
            f"${size}$ unknowns. The signs of a solution split the points into two groups whose hulls meet.",
        ),
        about_lab="The lab shows that split for one such set.",
        seen=Snapshot(scene.staged(panels=(panel,), lit_line=3, hidden_layers=("detail", "playback"))),
    )


KIND = ProblemKind("radon-proof", "Prove that every set fails", 6, pose)
