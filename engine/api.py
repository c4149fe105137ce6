"""The text commands as functions. Each returns the same keys as its command's JSON, and raises InputError."""

from collections.abc import Iterable
from decimal import Decimal
from typing import Any, SupportsFloat, TypeAlias

from engine.bandits.scene import BanditsScene
from engine.commands import bandit, bound, experts, perceptron, shatter
from engine.core import limits
from engine.core.errors import InputError
from engine.experts.scene import ExpertsScene
from engine.experts.tables import AdviceTable
from engine.formats.tables.cells import parse_sign
from engine.geometry.points import Point
from engine.shattering.scene import ShatterScene
from engine.text.decimals import parse_decimal

Number: TypeAlias = SupportsFloat | str  # a float means the decimal that Python prints for it
Rows: TypeAlias = Iterable[Iterable[Number]]
Facts: TypeAlias = dict[str, Any]


def count_labelings(
    points: Rows, labels: Iterable[Number] | None = None, *, hypothesis_class: str = "half-spaces"
) -> Facts:
    places = _places(points)
    signs = [True] * len(places) if labels is None else _signs(labels, len(places))
    scene = ShatterScene(tuple(map(Point, places, signs)), hypothesis_class, len(places[0]))
    return shatter.report(scene, has_labels=labels is not None).facts


def solve_bound(name: str, **numbers: Number) -> Facts:
    """`numbers` are named like the command's flags."""
    return bound.report(name, {key: _text(value) for key, value in numbers.items()}).facts


def run_perceptron(
    points: Rows, labels: Iterable[Number], *, bias: bool = True, passes: int = limits.USUAL_PASSES
) -> Facts:
    places = _places(points)
    return perceptron.report(places, _signs(labels, len(places)), bias, passes).facts


def run_experts(
    advice: Rows,
    outcomes: Iterable[Number],
    *,
    algorithm: str = "halving",
    beta: Number = "0.5",
    eta: Number | None = None,
    seed: int = 1,
) -> Facts:
    """`advice` has a row for each round. The experts are named h1, h2, …"""
    rows = _rectangular([list(row) for row in advice])
    *columns, results = (
        "".join("-+"[sign] for sign in _signs(column, len(rows))) for column in (*zip(*rows, strict=True), outcomes)
    )
    table = AdviceTable("", tuple(f"h{n}" for n in range(1, len(columns) + 1)), tuple(columns), results)
    rates = _decimal(beta), None if eta is None else _decimal(eta)
    return experts.report(ExpertsScene(algorithm, "table", seed=seed, table=table, beta=rates[0], eta=rates[1])).facts


def run_bandit(
    means: Iterable[Number],
    *,
    algorithm: str = "exp3",
    rounds: int = 2000,
    runs: int = 1,
    seed: int = 1,
    gamma: Number | None = None,
    eta: Number | None = None,
    epsilon: Number | None = None,
) -> Facts:
    g, h, e = (None if rate is None else _decimal(rate) for rate in (gamma, eta, epsilon))
    coins = tuple(map(_decimal, means))
    return bandit.report(
        BanditsScene(algorithm, means=coins, rounds=rounds, runs=runs, seed=seed, gamma=g, eta=h, epsilon=e)
    ).facts


def _text(value: Number) -> str:
    """Decimal can write a whole number of any length, such as 2**20000."""
    return f"{Decimal(value):.20e}" if isinstance(value, int) and value > 10**20 else str(value)


def _decimal(value: Number) -> Decimal:
    return parse_decimal(_text(value))


def _places(points: Rows) -> list[tuple[Decimal, ...]]:
    return list(map(tuple, _rectangular([list(map(_decimal, point)) for point in points])))


def _rectangular(rows: list[list[Any]]) -> list[list[Any]]:
    if len({len(row) for row in rows}) != 1 or not rows[0]:
        raise InputError("There must be at least one row, and all rows must be equally long.")
    return rows


def _signs(values: Iterable[Number], count: int) -> list[bool]:
    signs = [parse_sign(str(value)) for value in values]
    if len(signs) != count:
        raise InputError(f"There are {count:,} rows, but {len(signs):,} labels or outcomes.")
    return signs
