"""The text commands as functions. Each returns the same keys as its command's JSON, and raises InputError."""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from itertools import compress
from os import PathLike
from pathlib import Path
from typing import Any, SupportsFloat, TypeAlias

import numpy as np

from engine.bandits.learners import LEARNERS
from engine.bandits.scene import BanditsScene
from engine.commands import (
    assign,
    bandit,
    boolean,
    bound,
    check,
    course,
    experiment,
    experts,
    facts,
    finite_class,
    mark,
    perceptron,
    practice,
    shatter,
)
from engine.commands.options import at_rate, takes_parameter
from engine.core.errors import InputError
from engine.declarations.own_code import blaming_own_code
from engine.experts.rounds import numbered_experts
from engine.experts.rules import RULES
from engine.experts.tables import AdviceTable, sign_of
from engine.formats import loading
from engine.geometry.points import Point
from engine.perceptron.tables import written_bits
from engine.text.decimals import parse_decimal, parse_whole
from engine.text.signs import parse_sign

Number: TypeAlias = SupportsFloat | str  # a float means the decimal that Python prints for it
Rows: TypeAlias = Iterable[Iterable[Number]]
Answer: TypeAlias = dict[str, Any]


@blaming_own_code()
def count_labelings(
    points: Rows,
    labels: Iterable[Number] | None = None,
    *,
    hypothesis_class: str = "half-spaces",
    either_sign: bool = False,
    formula: str | None = None,
    **parameters: Number | None,
) -> Answer:
    """`parameters` are the class's, such as `size`. A `formula` is a class in itself."""
    places = _places(points)
    signs = [True] * len(places) if labels is None else _signs(labels, len(places))
    name = shatter.class_name(hypothesis_class, formula)
    scene = shatter.scene_of(tuple(map(Point, places, signs)), name, formula, either_sign, _given(parameters))
    return shatter.report(scene, has_labels=labels is not None).facts


@blaming_own_code()
def solve_bound(name: str, **numbers: Number) -> Answer:
    """`numbers` are named like the command's flags."""
    return bound.report(name, {key: _text(value) for key, value in numbers.items()}).facts


def run_experiment(name: str, **settings: Number | PathLike[str]) -> Answer:
    """`settings` are named like the command's flags, as in `at_most`. A stump's training table is `file`."""
    return experiment.report(name, {key: _text(value) for key, value in settings.items()}).facts


def run_perceptron(
    points: Rows,
    labels: Iterable[Number],
    *,
    bias: bool = True,
    passes: int | None = None,
    order: str = "file",
    runs: int = 1,
    seed: int = 1,
    updates: int | None = None,
    keep: str = "last",
    features: str = "linear",
    test: tuple[Rows, Iterable[Number]] | None = None,
) -> Answer:
    """With no number of `passes`, it makes 1,000, or as many as the limits allow. `test` is points and their labels."""
    options = perceptron.PerceptronOptions(bias, passes, order, runs, seed, updates, keep, features)
    return perceptron.report(_labeled(points, labels), _labeled(*test) if test else None, options).facts


def run_boolean(rows: Rows, labels: Iterable[Number], *, algorithm: str = "winnow") -> Answer:
    bits = _bits(rows)
    return boolean.report(algorithm, np.array(bits), np.array(_signs(labels, len(bits)))).facts


def measure_class(hypotheses: Rows) -> Answer:
    """A row for each hypothesis, with its label for each point."""
    return finite_class.report(list(map(written_bits, _bits(hypotheses)))).facts


@blaming_own_code()
def run_experts(
    advice: Iterable[Iterable[Number | None]],
    outcomes: Iterable[Number],
    *,
    algorithm: str = "halving",
    seed: int = 1,
    **parameters: Number | None,
) -> Answer:
    """`advice` has a row for each round. The experts are named h1, h2, …

    `parameters` are the algorithm's, such as `beta` or `eta`. None stands for the default. They may also be `rate`,
    `switches` and `sleeping`, as in the command. With `sleeping`, advice of None is an expert asleep.
    """
    rate = _further(parameters, "rate", RULES)
    switches = parse_whole(str(_further(parameters, "switches", RULES) or 0))
    sleeping = bool(_further(parameters, "sleeping", RULES))
    choices = experts.RuleChoices(algorithm, _given(parameters), seed, rate, switches, sleeping)
    return experts.report(choices.on(_advice_table(advice, outcomes, sleeping))).facts


@blaming_own_code()
def run_bandit(
    means: Iterable[Number],
    *,
    algorithm: str = "exp3",
    rounds: int = 2000,
    runs: int = 1,
    seed: int = 1,
    **parameters: Number | None,
) -> Answer:
    """`parameters` are the algorithm's, such as `gamma`, `eta` or `epsilon`, or `rate`. None stands for the default."""
    algorithm = at_rate(LEARNERS, algorithm, _further(parameters, "rate", LEARNERS), _given(parameters))
    scene = BanditsScene(algorithm, means=tuple(map(_decimal, means)), rounds=rounds, runs=runs, seed=seed)
    return bandit.report(bandit.with_parameters(scene, _given(parameters))).facts


@blaming_own_code()
def run_pulls(
    arms: int,
    pulls: Iterable[tuple[int, Number]],
    *,
    algorithm: str = "exp3",
    rounds: int = 2000,
    seed: int = 1,
    **parameters: Number | None,
) -> Answer:
    """A typed run: each pull is an arm, from 1, and its reward. The rest is as in `run_bandit`."""
    algorithm = at_rate(LEARNERS, algorithm, _further(parameters, "rate", LEARNERS), _given(parameters))
    written = " ".join(f"{arm}:{_decimal(reward)}" for arm, reward in pulls)
    scene = bandit.by_hand(BanditsScene(algorithm, rounds=rounds, runs=1, seed=seed), arms, written)
    return bandit.report(bandit.with_parameters(scene, _given(parameters))).facts


@blaming_own_code()
def scene_facts(path: str | PathLike[str] | None = None) -> Answer:
    """With no path, the list of all facts."""
    return facts.report(None if path is None else Path(path)).facts


@blaming_own_code()
def check_lesson(path: str | PathLike[str]) -> Answer:
    """Its problems are in the answer. Only a file that is no lesson at all raises an error."""
    return check.report(Path(path)).facts


def write_course(folder: str | PathLike[str]) -> Answer:
    """It replaces no file."""
    return course.report(Path(folder)).facts


def make_problems(
    topic: str | int | None = None, count: int = practice.USUAL_COUNT, seed: int = practice.USUAL_SEED
) -> Answer:
    """The topic is its name, its lesson's number, or a kind of problem."""
    wanted = None if topic is None else str(topic)
    return practice.report(wanted, parse_whole(str(count)), parse_whole(str(seed))).facts


@blaming_own_code()
def write_homework(lesson: str | PathLike[str], out: str | PathLike[str]) -> Answer:
    """The students' copy of a lesson."""
    return assign.report(Path(lesson), Path(out)).facts


@blaming_own_code()
def mark_homework(lesson: str | PathLike[str], folder: str | PathLike[str]) -> Answer:
    """A file that cannot be marked is in the answer, with its cause."""
    return mark.report(Path(lesson), Path(folder)).facts


def load_algorithms(path: str | PathLike[str]) -> list[str]:
    """Runs a Python file, as --load does, and returns the names of the algorithms in it."""
    return loading.load(Path(path))


def _further(parameters: dict[str, Number | None], name: str, algorithms: Mapping[str, Any]) -> Number | None:
    """Takes out a keyword that is no parameter, unless a user's algorithm has one of that name."""
    return None if takes_parameter(algorithms.values(), name) else parameters.pop(name, None)


def _advice_table(advice: Iterable[Iterable[Any]], outcomes: Iterable[Number], sleeping: bool) -> AdviceTable:
    rows = _rectangular([list(row) for row in advice])
    written = _written_signs(outcomes, len(rows))
    awake: tuple[str, ...] = ()
    if sleeping:
        is_awake = np.array([[said is not None for said in row] for row in rows])
        is_kept = [bool(row.any()) for row in is_awake]
        rows = [["+" if said is None else said for said in row] for row in compress(rows, is_kept)]
        written = "".join(compress(written, is_kept))
        awake = tuple("".join(map(sign_of, column)) for column in is_awake[is_kept].T)
    columns = tuple(_written_signs(column, len(rows)) for column in zip(*_rectangular(rows), strict=True))
    return AdviceTable("", numbered_experts(len(columns)), columns, written, awake=awake)


def _given(parameters: Mapping[str, Number | None]) -> dict[str, Decimal]:
    return {name: _decimal(value) for name, value in parameters.items() if value is not None}


def _text(value: Number | PathLike[str]) -> str:
    """Decimal can write a whole number of any length, such as 2**20000."""
    return f"{Decimal(value):.20e}" if isinstance(value, int) and value > 10**20 else str(value)


def _decimal(value: Number) -> Decimal:
    return parse_decimal(_text(value))


def _places(points: Rows) -> list[tuple[Decimal, ...]]:
    return list(map(tuple, _rectangular([list(map(_decimal, point)) for point in points])))


def _labeled(points: Rows, labels: Iterable[Number]) -> perceptron.LabeledPlaces:
    places = _places(points)
    return perceptron.LabeledPlaces(places, _signs(labels, len(places)))


def _bits(rows: Rows) -> list[list[bool]]:
    return _rectangular([[parse_sign(str(value)) for value in row] for row in rows])


def _rectangular(rows: list[list[Any]]) -> list[list[Any]]:
    if len({len(row) for row in rows}) != 1 or not rows[0]:
        raise InputError("There must be at least one row, and all rows must be equally long.")
    return rows


def _signs(values: Iterable[Number], count: int) -> list[bool]:
    signs = [parse_sign(str(value)) for value in values]
    if len(signs) != count:
        raise InputError(f"There are {count:,} rows, but {len(signs):,} labels or outcomes.")
    return signs


def _written_signs(values: Iterable[Number], count: int) -> str:
    return "".join(map(sign_of, _signs(values, count)))
