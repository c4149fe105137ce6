"""The sketch of the VC bound, for rays and a given number of examples."""

from decimal import Decimal

from engine.bounds.scene import BoundsScene
from engine.bounds.settings import Proving
from engine.course.lesson import Step
from engine.course.practice.dice import Dice
from engine.course.practice.forms import TrueLine, ordering_problem
from engine.course.practice.kind import ProblemKind
from engine.course.practice.writing import paragraphs, tex
from engine.formats.scenes import Snapshot

_SIZES = {"0.3": (1200, 1600, 2000), "0.4": (600, 700, 800, 900, 1000)}  # by ε, those that make it far from vacuous


def pose(dice: Dice) -> Step:
    epsilon = Decimal(dice.pick(list(_SIZES)))
    m = dice.pick(_SIZES[str(epsilon)])
    points = tex(2 * m)
    labelings = 2 * m + 1
    tail = f"e^{{-{tex(m * epsilon**2 / 8)}}}"
    bound = rf"{tex(2 * labelings)}\,{tail}"

    lines = [
        TrueLine("If some $h$ misleads, then at least half of the time some $h$ differs."),
        TrueLine(f"Whether $h$ differs depends only on how it labels the ${points}$ points."),
        TrueLine(f"Rays realise at most ${tex(labelings)}$ labelings of the ${points}$ points."),
        TrueLine(f"Deal the points into the two samples: one given $h$ differs with chance at most ${tail}$."),
        TrueLine(
            rf"By the union bound, some $h$ differs with chance at most ${tex(labelings)}\,{tail}$.", rests_on=(2, 3, 4)
        ),
        TrueLine(f"Double the bound for differing: some $h$ misleads with chance at most ${bound}$.", rests_on=(1, 5)),
    ]
    false_lines = {
        "If some $h$ misleads, then every time some $h$ differs.": (
            "The second sample can be lucky too, and then $h$ looks as good on it as on the first."
        ),
        f"Whether $h$ misleads depends only on how it labels the ${points}$ points.": (
            "Misleading is about the true error, which depends on all the other points too."
        ),
        f"Rays realise at most ${tex(m + 1)}$ labelings of the ${points}$ points.": (
            "That is the count for one sample. There are twice as many points in the two."
        ),
        "Rays that label the points alike have the same true error.": (
            "They can still disagree between the points, where new examples may fall."
        ),
    }
    scene = BoundsScene(pane="proof", proof="vc", proving=Proving(m=m, epsilon=epsilon), panels=("proof-plot",))
    return ordering_problem(
        dice,
        f"The class is rays, and each of two samples has ${tex(m)}$ examples. Say that $h$ misleads if its gap on the "
        f"first is above ${epsilon}$. It differs if its error on the second is more than ${tex(epsilon / 2)}$ above "
        f"that on the first. Sketch why some $h$ misleads with chance at most ${bound}$.",
        lines,
        false_lines,
        hint="Trade misleading for differing. A union bound then needs a finite list, and a chance for each on it.",
        solution=paragraphs(
            rf"Differing depends only on the labeling, so the union bound needs just $\Pi(2m) = {tex(labelings)}$ "
            rf"terms. Each is at most $e^{{-m\varepsilon^2/8}} = {tail}$.",
            "Going back from differing to misleading costs a factor of 2.",
        ),
        seen=Snapshot(scene.staged(lit_line=4, hidden_layers=("playback",))),
    )


KIND = ProblemKind("vc-sketch", "Sketch the VC bound", 8, pose)
