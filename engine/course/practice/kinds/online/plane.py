"""What the perceptron's problems share: labeled points, in the text and on the canvas."""

from collections.abc import Sequence
from typing import TypeAlias

from engine.course.practice.writing import point, vector
from engine.geometry.points import Point
from engine.perceptron.algorithm import Numbers
from engine.text.words import letter

Example: TypeAlias = tuple[Numbers, int]  # x and y

RULE = r"The perceptron starts at $w = (0, 0)$, and counts $y\,(w \cdot x) \le 0$ as a mistake."
ONLY_POINTS = ("headline", "playback", "w", "w-star", "margin", "radius", "evidence", "editing")  # as hidden layers


def bullets(examples: Sequence[Example]) -> str:
    lines = [f"- {letter(index)} $= {vector(x)}$ with $y = {y:+}$" for index, (x, y) in enumerate(examples)]
    return "\n".join(lines)


def points_of(examples: Sequence[Example]) -> tuple[Point, ...]:
    return tuple(point(x, y > 0) for x, y in examples)
