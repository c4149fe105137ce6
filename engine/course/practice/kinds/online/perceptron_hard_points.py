"""Change points so that the perceptron makes many mistakes, and yet converges."""

from collections.abc import Sequence
from itertools import product

from msgspec.structs import replace

from engine.course.lesson import Goal, Hint, Step
from engine.course.practice.dice import Dice
from engine.course.practice.forms import END, building_problem
from engine.course.practice.kind import ProblemKind
from engine.course.practice.kinds.online.plane import RULE, Example, bullets, points_of
from engine.course.practice.writing import paragraphs, vector
from engine.perceptron.algorithm import Numbers, Perceptron
from engine.perceptron.scene import PerceptronScene
from engine.perceptron.sources import OwnPoints

_PLACES = [place for place in product(range(-3, 4), repeat=2) if any(place)]
_EASY = range(1, 4)  # mistakes
_HARD = range(5, 8)  # few enough to check on paper
_PLAIN_PERCEPTRON = [
    Goal("scene.source", equals=OwnPoints.name),
    Goal("scene.bias", equals=False),
    Goal("scene.normalise", equals=False),
    Goal("scene.shuffled", equals=False),
    Goal("scene.random_mistake", equals=False),
    Goal("scene.features", equals="linear"),
]


def pose(dice: Dice) -> Step:
    easy, hard = _easy_and_hard(dice)
    weights = _weights_after_mistakes(hard)
    wanted = len(weights)
    moved_to, _ = hard[-1]
    start = PerceptronScene(
        own=points_of(easy),
        snap=True,
        panels=("canvas",),
        hidden_layers=("detail", "playback", "w", "evidence"),
    )
    return building_problem(
        paragraphs(
            f"{RULE} It goes through the points in order, again and again. At first they are:",
            bullets(easy),
            f"Move or relabel them, so that it makes at least {wanted} mistakes, and yet converges. "
            "There must still be exactly three points.",
        ),
        start,
        [
            Goal("mistakes", at_least=str(wanted)),
            Goal("converged", equals=True),
            Goal("points", equals="3"),
            *_PLAIN_PERCEPTRON,
        ],
        slips=[
            Hint("points", above="3", text="Use only three points."),
            Hint("points", below="3", text="Keep all three points."),
            Hint("converged", equals=False, text="It does not converge. Make room for a line through the origin."),
        ],
        hint="Many mistakes need a thin margin. Bring a + and a − into nearly the same direction from the origin.",
        solution=paragraphs(
            f"One way is to move C to ${vector(moved_to)}$. The {wanted} mistakes then take $w$ to",
            ", ".join(f"${vector(w)}$" for w in weights) + ".",
            "The last of these gets all three points right, so it has converged.",
        ),
        built=replace(start, own=points_of(hard)),
        cursor=END,
    )


def _easy_and_hard(dice: Dice) -> tuple[list[Example], list[Example]]:
    """They differ only in the place of the last point."""
    while True:
        a, b, moved, *others = dice.several(_PLACES, 10)
        y = dice.pick([-1, 1])
        hard: list[Example] = [(a, 1), (b, -1), (moved, y)]
        if len(_weights_after_mistakes(hard)) not in _HARD:
            continue
        for c in others:
            easy: list[Example] = [(a, 1), (b, -1), (c, y)]
            if len(_weights_after_mistakes(easy)) in _EASY:
                return easy, hard


def _weights_after_mistakes(examples: Sequence[Example]) -> list[Numbers]:
    """Until it converges, or has made too many to be of use."""
    learner = Perceptron(dimensions=2)
    weights: list[Numbers] = []
    while len(weights) <= max(_HARD):
        in_this_pass = [learner.weights for x, y in examples if learner.learn(x, y)]
        if not in_this_pass:
            break
        weights += in_this_pass
    return weights


KIND = ProblemKind("perceptron-hard-points", "Slow the perceptron down", 9, pose)
