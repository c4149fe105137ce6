"""Run the perceptron on a table of labeled points, and give its mistake bound."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from engine.commands.options import add_point_options, option
from engine.commands.report import Report
from engine.core import limits
from engine.core.jobs import finish
from engine.formats.reading import Reading
from engine.geometry.points import Coordinates
from engine.perceptron.margin import SampleGeometry, lacks_only_bias, measure
from engine.perceptron.narration import vector
from engine.perceptron.run import PerceptronRun, learn
from engine.perceptron.sample import ExactSample
from engine.text.decimals import parse_whole
from engine.text.words import counted, letter, listed, rounded

_NO_MARGIN_FOUND = "The margin was sought in floating point, so one below about R / 1,000,000 may have been missed."
_ROUGH_MARGIN = "The margin was found in floating point. It is that of an actual separator, so the bound holds."
_ONLY_A_BIAS = "Only a bias is missing: these points can be separated, but not through the origin. Drop --no-bias."


def add_options(parser: ArgumentParser) -> None:
    add_point_options(parser)
    parser.add_argument("--no-bias", action="store_true", help="keep the boundary through the origin")
    parser.add_argument("--passes", help="stop after this many (default: 1000, or fewer for a large table)")


def run(options: Namespace) -> Report:
    from engine.commands.tables import points_to_learn  # late, to keep it out of the window's start

    passes = None if options.passes is None else option("--passes", options.passes, parse_whole)
    table = points_to_learn(options)
    return report(table.points, table.labels or (), not options.no_bias, passes, table.reading)


def report(
    places: Sequence[Coordinates],
    labels: Sequence[bool],
    has_bias: bool,
    passes: int | None,
    reading: Reading | None = None,
) -> Report:
    """With no number of `passes`, it makes the usual number, or as many as the limits allow."""
    most_passes = _usual_passes(places) if passes is None else passes
    _check_size(places, most_passes)
    sample = ExactSample.of(places, labels, has_bias)
    result = finish(learn(sample, most_passes))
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
    warnings = []
    if passes is None and most_passes < limits.USUAL_PASSES and not result.converged:
        allowed = f"The limit on a run’s size allows {most_passes:,} passes over this table"
        warnings.append(f"{allowed}, not the usual {limits.USUAL_PASSES:,}.")
    if not geometry.is_exact:
        warnings.append(_NO_MARGIN_FOUND if geometry.margin is None else _ROUGH_MARGIN)
    if lacks_only_bias(sample, geometry):
        warnings.append(_ONLY_A_BIAS)
    return Report(_lines(result, geometry), facts, reading, warnings)


def _usual_passes(places: Sequence[Coordinates]) -> int:
    within_rounds = limits.PERCEPTRON_ROUNDS // len(places)
    within_products = limits.PERCEPTRON_PRODUCTS // (len(places) * len(places[0]))
    return max(1, min(limits.USUAL_PASSES, within_rounds, within_products))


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
