"""Seeded tables, points and lessons that are as large as is allowed."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from decimal import Decimal

import numpy as np

from engine.core import limits
from engine.course.lesson import Lesson, Step
from engine.formats.examples import examples
from engine.geometry.points import Point


def points(count: int, dimensions: int, is_separable: bool = False) -> tuple[Point, ...]:
    chance = np.random.default_rng(1)
    places = chance.uniform(-5, 5, (count, dimensions)).round(6)
    labels = places.sum(axis=1) > 0 if is_separable else chance.random(count) < 0.5
    decimals = [tuple(Decimal(f"{value:.6f}") for value in place) for place in places.tolist()]
    return tuple(map(Point, decimals, labels.tolist()))


def points_table(count: int, dimensions: int) -> str:
    rows = ([*map(str, point.at), str(int(point.positive))] for point in points(count, dimensions, is_separable=True))
    return _table([*_names("x", dimensions), "label"], rows)


def prices_table(days: int) -> str:
    closes = 100 * np.exp(np.random.default_rng(1).normal(0, 0.002, days).cumsum())
    first = date(1750, 1, 1)
    rows = ([str(first + timedelta(day)), f"{close:.4f}"] for day, close in enumerate(closes.tolist()))
    return _table(["Date", "Close"], rows)


def advice_table(experts: int, rounds: int) -> str:
    cells = np.full((rounds, 2 * (experts + 1)), ord(","), dtype=np.uint8)
    cells[:, 0::2] = np.random.default_rng(1).integers(ord("0"), ord("2"), (rounds, experts + 1), dtype=np.uint8)
    cells[:, -1] = ord("\n")
    return _table([*_names("h", experts), "outcome"], []) + cells.tobytes().decode()


def advice_workbook(experts: int, rounds: int) -> bytes:
    from tests.workbooks import xlsx  # late, or it would import Pillow before that is measured

    rows = np.random.default_rng(1).integers(0, 2, (rounds, experts + 1)).tolist()
    return xlsx({"Advice": [[*_names("h", experts), "outcome"], *rows]})


def unit_table(columns: int, rounds: int, digits: int) -> str:
    """Of losses or rewards, in numbered rounds."""
    values = np.random.default_rng(1).random((rounds, columns))
    row_format = ",".join([f"%.{digits}f"] * columns)
    rows = ([str(t), row_format % tuple(row)] for t, row in enumerate(values.tolist(), start=1))
    return _table(["round", *_names("h", columns)], rows)


def longest_lesson() -> Lesson:
    """Each step has the longest text, half of it short formulas, and the longest formula."""
    scene = examples("shatter")[0].scene
    steps = []
    for number in range(limits.STEPS):
        terms = [rf"\frac{{x_{{{term}}}}}{{{number + 2}}}" for term in range(100, 160)]
        longest = "+".join(terms[: limits.FORMULA // (len(terms[0]) + 1)])
        words = " and so on to ".join(f"${term}$" for term in terms[:48])
        steps.append(Step(f"Step {number}", f"$${longest}$$ {words} {words} {words}"[: limits.LESSON_TEXT], scene))
    return Lesson("The longest", tuple(steps))


def _names(stem: str, count: int) -> list[str]:
    return [f"{stem}{number}" for number in range(1, count + 1)]


def _table(names: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(map(",".join, [names, *rows])) + "\n"
