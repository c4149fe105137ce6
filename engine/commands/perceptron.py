"""Run the perceptron on a table of labeled points, and give its mistake bound."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from engine.commands.options import add_point_options, option, point_columns
from engine.commands.report import Report
from engine.core import limits
from engine.core.jobs import finish
from engine.formats.tables.points import read_labeled_points
from engine.formats.tables.reader import read_table
from engine.formats.tables.table import Reading
from engine.geometry.points import Coordinates
from engine.perceptron.margin import SampleGeometry, measure
from engine.perceptron.narration import vector
from engine.perceptron.run import PerceptronRun, learn
from engine.perceptron.sample import ExactSample
from engine.text.decimals import parse_whole
from engine.text.words import counted, letter, listed, rounded

_ROUGH = "The margin was found in floating point, so one below about R / 1,000,000 may be missed."


def add_options(parser: ArgumentParser) -> None:
    add_point_options(parser)
    parser.add_argument("--no-bias", action="store_true", help="keep the boundary through the origin")
    parser.add_argument("--passes", default=str(limits.USUAL_PASSES), help="stop after this many (default: 1000)")


def run(options: Namespace) -> Report:
    passes = option("--passes", options.passes, parse_whole)
    table = read_labeled_points(finish(read_table(options.file)), point_columns(options))
    return report(table.points, table.labels or (), not options.no_bias, passes, table.reading)


def report(
    places: Sequence[Coordinates], labels: Sequence[bool], has_bias: bool, passes: int, reading: Reading | None = None
) -> Report:
    _check_size(places, passes)
    sample = ExactSample.of(places, labels, has_bias)
    result = finish(learn(sample, passes))
    geometry = measure(sample)
    facts = {
        "mistakes": result.total_mistakes,
        "weights": [float(weight) for weight in result.weights(result.rounds)],
        "converged": result.converged,
        "passes": result.passes,
        "radius": geometry.radius,
        "margin": geometry.margin,
        "bound": geometry.bound,
    }
    warnings = [_ROUGH] if geometry.may_have_missed_margin else []
    return Report(_lines(result, geometry), facts, reading, warnings)


def _check_size(places: Sequence[Coordinates], passes: int) -> None:
    limits.require_between("The number of passes", passes, 1, limits.PASSES)
    rounds = len(places) * passes
    limits.require_at_most("Points × passes", rounds, limits.PERCEPTRON_ROUNDS)
    limits.require_at_most("Points × coordinates × passes", rounds * len(places[0]), limits.PERCEPTRON_PRODUCTS)


def _lines(result: PerceptronRun, geometry: SampleGeometry) -> list[str]:
    points = counted(len(result.sample.points), "point")
    weights = vector(result.weights(result.rounds))
    ending = f"Pass {result.passes:,} was clean." if result.converged else f"Stopped after pass {result.passes:,}."
    mistakes = f"Mistakes: {result.total_mistakes:,}. {ending}"
    if not result.sample.has_bias:
        return [f"The perceptron, without a bias, on {points}.", mistakes, f"Weights: {weights}.", _guarantee(geometry)]
    return [
        f"The perceptron, with a bias, on {points}.",
        mistakes,
        f"Weights (bias last): {weights}.",
        _guarantee(geometry),
        "R and γ are those of the points lifted by a last coordinate of 1.",
    ]


def _guarantee(geometry: SampleGeometry) -> str:
    radius = f"R = {rounded(geometry.radius, 6)}"
    if geometry.may_have_missed_margin:
        return f"{radius}. No bound: no separator was found."
    if geometry.margin is None or geometry.bound is None:
        names = listed(map(letter, geometry.conflict))
        return f"{radius}. No bound: the origin is in the hull of y·x for {names} (lettered by row)."
    return f"{radius} and γ = {rounded(geometry.margin, 6)}, so mistakes ≤ R²/γ² = {rounded(geometry.bound, 6)}."
