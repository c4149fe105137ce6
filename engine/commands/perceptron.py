"""Run the perceptron on a table of labeled points, and give its mistake bound."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple, get_args

from engine.commands.options import add_point_options, option
from engine.commands.report import Report
from engine.core import limits
from engine.core.errors import InputError
from engine.core.jobs import finish
from engine.declarations.registry import look_up
from engine.formats.reading import Reading
from engine.geometry.points import Coordinates
from engine.perceptron.errors import ErrorCounter
from engine.perceptron.keeping import KEEPERS, LastWeights
from engine.perceptron.margin import SampleGeometry, lacks_only_bias, measure
from engine.perceptron.narration import vector
from engine.perceptron.run import PerceptronRun
from engine.perceptron.sample import ExactSample, FeatureKind
from engine.perceptron.schedule import PointOrder, Schedule
from engine.text.decimals import parse_whole
from engine.text.words import counted, letter, listed, percent, rounded

_NO_MARGIN_FOUND = "The margin was sought in floating point, so one below about R / 1,000,000 may have been missed."
_ROUGH_MARGIN = "The margin was found in floating point. It is that of an actual separator, so the bound holds."
_ONLY_A_BIAS = "Only a bias is missing: these points can be separated, but not through the origin. Drop --no-bias."
_ROUNDS_IN_A_DRAW = 10  # finding the wrong points takes at least as long as this many rounds


class LabeledPlaces(NamedTuple):
    places: Sequence[Coordinates]
    labels: Sequence[bool]


class PerceptronOptions(NamedTuple):
    has_bias: bool = True
    passes: int | None = None  # with none, it makes the usual number, or as many as the limits allow
    order: Any = "file"
    runs: int = 1
    seed: int = 1
    updates: int | None = None
    keep: str = "last"
    features: Any = "linear"


def add_options(parser: ArgumentParser) -> None:
    add_point_options(parser)
    parser.add_argument("--no-bias", action="store_true", help="keep the boundary through the origin")
    parser.add_argument("--features", default="linear", help="linear (the default) or quadratic")
    parser.add_argument("--order", default="file", help="file (the default), shuffled or random-mistake")
    parser.add_argument("--runs", help="each in another random order (default: 1)")
    parser.add_argument("--seed", help="of the random orders (default: 1)")
    parser.add_argument("--passes", help="stop after this many (default: 1000, or fewer for a large table)")
    parser.add_argument("--updates", help="stop after this many (default: no limit; 10000 for random-mistake)")
    parser.add_argument("--keep", default="last", help="the weights to report: last (the default), pocket or average")
    parser.add_argument("--test", type=Path, metavar="FILE", help="a table of test points, with the same columns")
    parser.add_argument("--test-sheet", metavar="NAME", help="of the test workbook")


def run(options: Namespace) -> Report:
    from engine.commands.tables import points_to_learn  # late, to keep it out of the window's start

    texts = {name: getattr(options, name) for name in ("passes", "runs", "seed", "updates")}
    counts: dict[str, Any] = {
        name: option(f"--{name}", text, parse_whole) for name, text in texts.items() if text is not None
    }
    chosen = PerceptronOptions(not options.no_bias, order=options.order, keep=options.keep, features=options.features)
    table, test = points_to_learn(options)
    tested = LabeledPlaces(test.points, test.labels or ()) if test else None
    result = report(LabeledPlaces(table.points, table.labels or ()), tested, chosen._replace(**counts), table.reading)
    about_test = [f"In the test table: {warning}" for warning in test.reading.warnings] if test else []
    return Report(result.lines, result.facts, result.reading, [*about_test, *result.warnings])


def report(
    training: LabeledPlaces, test: LabeledPlaces | None, options: PerceptronOptions, reading: Reading | None = None
) -> Report:
    _check(training, test, options)
    sample = ExactSample.of(*training, options.has_bias, options.features)
    schedule = _schedule(sample, options)
    counters = [ErrorCounter(sample)]
    if test:
        counters.append(ErrorCounter(ExactSample.of(*test, options.has_bias, options.features)))

    first = _kept(sample, schedule, options, 0)
    runs = options.runs if schedule.is_random else 1  # or they would all be the same
    _check_work(first.run, schedule, runs)
    outcomes = [_outcome(first, counters)]
    outcomes += [_outcome(_kept(sample, schedule, options, number), counters) for number in range(1, runs)]
    mean_mistakes, training_error, *test_error = map(fmean, zip(*outcomes, strict=True))

    result = first.run
    geometry = measure(sample)
    facts = {
        "mistakes": result.total_mistakes,
        "weights": list(first.floats(result.rounds)),
        "converged": result.converged,
        "passes": result.passes if schedule.makes_passes else None,
        "radius": geometry.radius,
        "margin": geometry.margin,
        "bound": geometry.bound,
        "mean_mistakes": mean_mistakes,
        "train_error": training_error,
        "test_error": test_error[0] if test else None,
    }
    errors = f"Training error: {percent(training_error)}."
    if test:
        errors += f" Test error: {percent(test_error[0])}."
    if runs > 1:
        errors = f"That was the first of {runs:,} runs. Their means: {rounded(mean_mistakes, 5)} mistakes. {errors}"
    lines = _lines(first, schedule, options, errors, geometry)
    return Report(lines, facts, reading, _warnings(result, schedule, options, geometry))


def _check(training: LabeledPlaces, test: LabeledPlaces | None, options: PerceptronOptions) -> None:
    look_up("order", options.order, dict.fromkeys(get_args(PointOrder)))
    look_up("kind of features", options.features, dict.fromkeys(get_args(FeatureKind)))
    look_up("kind of weights to keep", options.keep, KEEPERS)
    limits.require_between("The number of runs", options.runs, 1, limits.PERCEPTRON_RUNS)
    limits.require_between("The seed", options.seed, 0, limits.SEED)
    if options.updates is not None:
        limits.require_between("The number of updates", options.updates, 1, limits.UPDATES)
    if options.passes is not None and options.order == "random-mistake":
        raise InputError("With a random mistake each time there are no passes. Limit the updates instead.")
    dimensions = len(training.places[0])
    if options.features == "quadratic":
        limits.require_at_most("With quadratic features, the coordinates", dimensions, limits.QUADRATIC_COORDINATES)
    if test and len(test.places[0]) != dimensions:
        raise InputError(f"The test points need {counted(dimensions, 'coordinate')}, like the others.")


def _schedule(sample: ExactSample, options: PerceptronOptions) -> Schedule:
    points = len(sample.points)
    products = points * (sample.dimensions - int(sample.has_bias))
    within_limits = min(limits.PERCEPTRON_ROUNDS // points, limits.PERCEPTRON_PRODUCTS // products)
    passes = max(1, min(limits.USUAL_PASSES, within_limits)) if options.passes is None else options.passes
    schedule = Schedule(options.order, passes, options.updates, options.seed)
    if schedule.makes_passes:
        limits.require_between("The number of passes", passes, 1, limits.PASSES)
        limits.require_at_most("Points × passes", points * passes, limits.PERCEPTRON_ROUNDS)
        limits.require_at_most("Points × coordinates × passes", products * passes, limits.PERCEPTRON_PRODUCTS)
    else:
        _check_scores(sample, schedule.most_updates or 0)
    return schedule


def _kept(sample: ExactSample, schedule: Schedule, options: PerceptronOptions, number: int) -> LastWeights:
    result = finish(schedule.play(sample, number))
    if options.keep == "pocket":
        _check_scores(sample, result.total_mistakes)
    return finish(KEEPERS[options.keep].of(result))


def _check_scores(sample: ExactSample, updates: int) -> None:
    """For work that looks at every point after each update."""
    scores = len(sample.points) * sample.dimensions * updates
    if scores > limits.PERCEPTRON_SCORES:
        most = limits.PERCEPTRON_SCORES
        raise InputError(f"Points × weights × updates can be at most {most:,}, not {scores:,}. Limit the updates.")


def _check_work(first: PerceptronRun, schedule: Schedule, runs: int) -> None:
    """How long a run takes is known only once one is over."""
    rounds = first.rounds if schedule.makes_passes else first.rounds * _ROUNDS_IN_A_DRAW
    most_runs = max(1, limits.PERCEPTRON_ROUNDS // rounds)
    if runs > most_runs:
        raise InputError(
            f"The first run took {counted(first.rounds, 'round')}, so the limit on the work allows {most_runs:,} "
            f"runs, not {runs:,}. Make fewer, or limit the updates."
        )


def _outcome(kept: LastWeights, counters: list[ErrorCounter]) -> list[float]:
    weights = kept.direction(kept.run.rounds)
    return [kept.run.total_mistakes, *(counter.share_wrong(weights) for counter in counters)]


def _warnings(
    result: PerceptronRun, schedule: Schedule, options: PerceptronOptions, geometry: SampleGeometry
) -> list[str]:
    warnings = []
    ran_out_of_passes = not result.converged and result.total_mistakes != schedule.most_updates
    if ran_out_of_passes and options.passes is None and schedule.passes < limits.USUAL_PASSES:
        allowed = f"The limit on a run’s size allows {schedule.passes:,} passes over this table"
        warnings.append(f"{allowed}, not the usual {limits.USUAL_PASSES:,}.")
    if options.runs > 1 and not schedule.is_random:
        warnings.append("In the file’s order, every run is the same. Try --order shuffled or random-mistake.")
    if not geometry.is_exact:
        warnings.append(_NO_MARGIN_FOUND if geometry.margin is None else _ROUGH_MARGIN)
    if finish(lacks_only_bias(result.sample, geometry)):
        warnings.append(_ONLY_A_BIAS)
    return warnings


def _lines(
    kept: LastWeights, schedule: Schedule, options: PerceptronOptions, errors: str, geometry: SampleGeometry
) -> list[str]:
    result = kept.run
    bias = "with a bias" if options.has_bias else "without a bias"
    features = " Its features are quadratic." if options.features == "quadratic" else ""
    which = "Weights" if options.keep == "last" else kept.title
    order = " (bias last)" if options.has_bias else ""
    lines = [
        f"The perceptron, {bias}, on {counted(len(result.sample.points), 'point')}.{features}",
        f"Mistakes: {result.total_mistakes:,}. {_ending(result, schedule)}",
        f"{which}{order}: {vector(kept.weights(result.rounds))}.",
        errors,
        _guarantee(geometry),
    ]
    if options.has_bias:
        lines.append("R and γ are those of the points lifted by a last coordinate of 1.")
    return lines


def _ending(result: PerceptronRun, schedule: Schedule) -> str:
    if result.converged:
        return f"Pass {result.passes:,} was clean." if schedule.makes_passes else "No point is left wrong."
    if result.total_mistakes == schedule.most_updates:
        return "Stopped at the limit on updates."
    return f"Stopped after pass {result.passes:,}."


def _guarantee(geometry: SampleGeometry) -> str:
    radius = f"R = {rounded(geometry.radius, 6)}"
    if geometry.may_have_missed_margin:
        return f"{radius}. No bound: no separator was found."
    if geometry.margin is None or geometry.bound is None:
        names = listed(map(letter, geometry.conflict))
        return f"{radius}. No bound: the origin is in the hull of y·x for {names} (lettered by row)."
    return f"{radius} and γ = {rounded(geometry.margin, 6)}, so mistakes ≤ R²/γ² = {rounded(geometry.bound, 6)}."
