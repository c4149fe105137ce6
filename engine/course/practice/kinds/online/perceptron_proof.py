"""The proof of the perceptron's mistake bound, for a given radius and margin."""

from decimal import Decimal

from engine.course.lesson import Step
from engine.course.practice.dice import Dice
from engine.course.practice.forms import END, TrueLine, ordering_problem
from engine.course.practice.kind import ProblemKind
from engine.course.practice.kinds.online.plane import points_of
from engine.course.practice.writing import tex
from engine.formats.scenes import Snapshot
from engine.perceptron.scene import PerceptronScene


def pose(dice: Dice) -> Step:
    margin = Decimal(dice.pick(["0.4", "0.5", "0.8", "1.5", "2"]))
    ratio = dice.pick([ratio for ratio in range(3, 16) if margin * ratio % 1 == 0])
    radius = int(margin * ratio)
    bound = ratio**2
    lines = [
        TrueLine(rf"Each mistake adds $y\,(w^* \cdot x) \ge {margin}$ to the shadow $w \cdot w^*$."),
        TrueLine(rf"After $k$ mistakes, $w \cdot w^* \ge {margin}\,k$.", rests_on=(1,)),
        TrueLine(rf"Each mistake adds $2y\,(w \cdot x) + \|x\|^2 \le {radius**2}$ to $\|w\|^2$."),
        TrueLine(rf"After $k$ mistakes, $\|w\| \le {radius}\sqrt{{k}}$.", rests_on=(3,)),
        TrueLine(r"Since $w^*$ has length 1, $w \cdot w^* \le \|w\|$."),
        TrueLine(rf"The squeeze is ${margin}\,k \le {radius}\sqrt{{k}}$, so $k \le {bound}$.", rests_on=(2, 4, 5)),
    ]
    false_lines = {
        rf"Each round adds at least ${margin}$ to the shadow $w \cdot w^*$.": "Only a mistake changes $w$.",
        rf"After $k$ mistakes, $w \cdot w^* \le {margin}\,k$.": "A point beyond the margin adds more than that.",
        rf"After $k$ mistakes, $\|w\| \ge {radius}\sqrt{{k}}$.": "A mistake can even make $w$ shorter.",
        r"Each mistake adds $2y\,(w \cdot x) + \|x\|^2 \le 0$ to $\|w\|^2$.": "The first one makes $w$ longer.",
        r"Since $w^*$ has length 1, $w \cdot w^* = \|w\|$.": "That holds only if $w$ points the same way as $w^*$.",
    }
    return ordering_problem(
        dice,
        rf"Every point has $\|x\| \le {radius}$ and $y\,(w^* \cdot x) \ge {margin}$, where $w^*$ has length 1. "
        f"The perceptron starts at $w = 0$. Prove that it makes at most ${tex(bound)}$ mistakes.",
        lines,
        false_lines,
        hint="Show that the shadow grows fast, and that the length grows slowly. Then compare the two.",
        solution="The shadow grows fast, and the length slowly. Either can come first.",
        about_lab="The lab shows three points that have this radius and this margin.",
        seen=Snapshot(_scene(radius, float(margin)), END),
    )


def _scene(radius: int, margin: float) -> PerceptronScene:
    """The first point sets the radius. The other two set the margin, around the horizontal axis."""
    examples = [
        ((radius * 3 / 5, radius * 4 / 5), 1),
        ((radius * 4 / 5, -margin), -1),
        ((radius / 2, margin), 1),
    ]
    return PerceptronScene(own=points_of(examples), pane="proof", panels=("canvas",), lit_line=4)


KIND = ProblemKind("perceptron-proof", "Prove the mistake bound", 9, pose)
