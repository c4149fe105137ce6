"""The mistake bound of four points, from their best separator."""

import math
from itertools import product

from engine.course.lesson import Step
from engine.course.practice.dice import Dice
from engine.course.practice.forms import END, number_problem
from engine.course.practice.kind import ProblemKind
from engine.course.practice.kinds.online.plane import ONLY_POINTS, Example, bullets, points_of
from engine.course.practice.writing import paragraphs, table, tex
from engine.formats.scenes import Snapshot
from engine.perceptron.margin import measure
from engine.perceptron.scene import PerceptronScene
from engine.text.words import letter

_PLACES = list(product(range(-4, 5), repeat=2))
_DIRECTIONS = [(a, b) for a, b in _PLACES if a**2 + b**2 == 25]  # a fifth of each has length 1


def pose(dice: Dice) -> Step:
    a, b = dice.pick(_DIRECTIONS)
    examples = _examples(dice, a, b)
    scene = PerceptronScene(own=points_of(examples), panels=("canvas",), hidden_layers=("w",))
    bound = measure(scene.sample_of(scene.own)).bound
    assert bound

    distances = [y * (a * x[0] + b * x[1]) / 5 for x, y in examples]
    squares = [x[0] ** 2 + x[1] ** 2 for x, _ in examples]
    margin = min(distances)
    square = max(squares)
    return number_problem(
        paragraphs(
            f"The line through the origin with $w^* = ({a / 5}, {b / 5})$ separates these points with the most room:",
            bullets(examples),
            "Find their margin and their radius. What is the perceptron’s mistake bound?",
        ),
        bound,
        precision="1%",
        slips=[
            (math.sqrt(bound), r"That is $R/\gamma$. Square it."),
            (square / margin, r"Square $\gamma$ too."),
            (math.sqrt(square) / margin**2, "Square $R$ too."),
            (square / max(distances) ** 2, "The margin is the distance from the line to the *nearest* point."),
            (min(squares) / margin**2, "The radius is the distance from the origin to the *furthest* point."),
        ],
        hint=r"The bound is $R^2/\gamma^2$. $R$ is the largest $\|x\|$, and $\gamma$ the least $y\,(w^* \cdot x)$.",
        solution=paragraphs(
            table(
                ["Point", *map(letter, range(len(examples)))],
                [[r"$y\,(w^* \cdot x)$", *(f"{each:g}" for each in distances)], [r"$\|x\|^2$", *squares]],
            ),
            rf"The least of the first row is $\gamma = {margin:g}$. The largest of the second is $R^2 = {square}$.",
            rf"$$R^2/\gamma^2 = {square}/{margin:g}^2 = {tex(round(bound))}$$",
        ),
        seen=Snapshot(scene, END),
        figure=scene.staged(hidden_layers=ONLY_POINTS),
    )


def _examples(dice: Dice, a: int, b: int) -> list[Example]:
    """It picks each y·x. With one on the margin to either side of (a, b), no other direction has more room."""
    reach = {place: a * place[0] + b * place[1] for place in _PLACES}  # five times the distance from the line
    while True:
        least = dice.pick([2, 4, 5, 10])
        on_margin = [place for place in _PLACES if reach[place] == least]
        left = [place for place in on_margin if a * place[1] > b * place[0]]
        right = [place for place in on_margin if a * place[1] < b * place[0]]
        further = [place for place in _PLACES if reach[place] > least]
        if not (left and right):
            continue
        signed = dice.shuffled([dice.pick(left), dice.pick(right), *dice.several(further, 2)])
        square = max(u**2 + v**2 for u, v in signed)
        has_whole_bound = 25 * square % least**2 == 0
        if has_whole_bound:
            labels = dice.shuffled([1, 1, -1, -1])
            return [((y * u, y * v), y) for (u, v), y in zip(signed, labels, strict=True)]


KIND = ProblemKind("perceptron-bound", "From points to a mistake bound", 9, pose)
