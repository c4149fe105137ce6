"""Each experiment's flags, and its report. The numbers are those of its view in the window."""

import math
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from msgspec.structs import replace

from engine.bounds.coins.narration import bound_words
from engine.bounds.coins.tails import tails_of, tails_up_to
from engine.bounds.learning.view import parse_line
from engine.bounds.scene import BoundsScene
from engine.bounds.settings import BestStump, Coins, Learning, Threshold, Tightest
from engine.bounds.view import no_report
from engine.bounds.views import open_view
from engine.commands.report import Report
from engine.core.errors import InputError
from engine.core.jobs import finish
from engine.perceptron.modes.targets.experiment import VC_DIMENSION, try_targets
from engine.perceptron.scene import PerceptronScene
from engine.text.decimals import parse_decimal, shown
from engine.text.expressions import parse_count
from engine.text.words import chance_from_log, counted, rounded

Values: TypeAlias = dict[str, Any]  # of the flags that were given

_OF_A_TABLE = ("file", "sheet", "columns", "label", "positive", "negative", "test", "test_sheet")


class ExperimentFlag(NamedTuple):
    parse: Callable[[str], Any]
    meaning: str


class Experiment(NamedTuple):
    about: str
    flags: dict[str, ExperimentFlag]
    report: Callable[[Values], Report]


def _coins(values: Values) -> Report:
    at_most = values.pop("at_most", None)
    settings = Coins(**values)
    if at_most is not None and "epsilon" in values:
        raise InputError("Give --at-most or --epsilon, not both: each decides the other.")
    tails = tails_of(settings) if at_most is None else tails_up_to(at_most, settings)
    if tails.at_most < 0:
        epsilon = shown(settings.epsilon)
        raise InputError(f"No share of heads is ε = {epsilon} below the bias. Give --at-most, or a smaller --epsilon.")
    is_bounded = tails.epsilon >= 0
    facts: dict[str, object] = {
        "one": math.exp(tails.log_low),
        "log10_one": tails.log10_low,
        "any": math.exp(tails.log_any),
        "hoeffding": math.exp(tails.log_hoeffding) if is_bounded else None,
        "union": math.exp(tails.log_union) if is_bounded else None,
        "lowest": tails.lowest,
    }
    lines = [
        f"{counted(tails.coins, 'coin')} of bias {shown(tails.bias)}, with {counted(tails.flips, 'flip')} each.",
        f"A given coin shows at most {counted(tails.at_most, 'head')} with chance {chance_from_log(tails.log_low)}.",
        f"Some coin does with chance {chance_from_log(tails.log_any)}.",
        f"The expected lowest share of heads is {rounded(tails.lowest, 6)}.",
    ]
    if not is_bounded:
        return Report(lines, facts, warnings=["K is above the mean, so that is no tail, and Hoeffding says nothing."])
    lines.append(
        f"With ε = {rounded(float(tails.epsilon), 6)}, Hoeffding’s bound is {bound_words(tails.log_hoeffding)}."
    )
    lines.append(f"The union bound is {bound_words(tails.log_union)}.")
    return Report(lines, facts)


def _learning(values: Values) -> Report:
    scene = _scene("learning", values)
    return _of_view(replace(scene, learning=Learning(is_revealed=True, **values)))


def _tightest(values: Values) -> Report:
    scene = _scene("tightest", values)
    return _of_view(replace(scene, tightest=Tightest(**values)))


def _threshold(values: Values) -> Report:
    scene = _scene("threshold", values)
    return _of_view(replace(scene, threshold=Threshold(**values)))


def _stump(values: Values) -> Report:
    if "file" not in values:
        if given := [name for name in _OF_A_TABLE if name in values]:
            raise InputError(f"--{given[0].replace('_', '-')} goes with a training table. Name one.")
        scene = _scene("stumps", values)
        return _of_view(replace(scene, stumps=BestStump(**values)))
    if "m" in values or "seed" in values:
        raise InputError("--m and --seed are for the penguins. All the rows of a table are used.")

    from engine.commands.tables import table_to_test_on, training_table  # late, since only a file needs the readers

    options = Namespace(**dict.fromkeys(_OF_A_TABLE) | values)
    table, reading = training_table(options)
    stumps = BestStump("own", table=table)
    warnings = []
    if options.test:
        test, test_reading = table_to_test_on(options, table)
        stumps = replace(stumps, test=test)
        warnings = [f"In the test table: {warning}" for warning in test_reading.warnings]
    report = _of_view(replace(_scene("stumps", values), stumps=stumps))
    return Report(report.lines, report.facts, reading, warnings)


def _perceptron(values: Values) -> Report:
    settings: Values = {
        "m": _TARGETS.size,
        "runs": _TARGETS.runs,
        "seed": _TARGETS.seed,
        "delta": _TARGETS.delta,
    } | values
    replace(_TARGETS, seed=settings["seed"], delta=settings["delta"])  # which checks them
    result = finish(try_targets(**settings))
    facts: dict[str, object] = {
        "mistakes": result.mean_updates,
        "median_mistakes": result.median_updates,
        "true": result.mean_disagreement,
        "bound": result.blumer,
    }
    vacuous = ", which is vacuous" if result.blumer >= 1 else ""
    targets = counted(len(result.updates), "simulated target")
    lines = [
        f"The perceptron on {targets}, with {counted(result.m, 'example')} each.",
        f"Updates: mean {rounded(result.mean_updates, 5)}, median {rounded(result.median_updates, 5)}.",
        f"Mean true error: {rounded(result.mean_disagreement, 4)}.",
        f"Blumer’s bound, with d = {VC_DIMENSION} and δ = {shown(result.delta)}: {rounded(result.blumer, 4)}{vacuous}.",
    ]
    return Report(lines, facts)


def _scene(pane: Any, values: Values) -> BoundsScene:
    """It takes δ and the seed out of the values, which leaves those of the experiment itself."""
    return BoundsScene(pane, **{name: values.pop(name) for name in ("delta", "seed") if name in values})


def _of_view(scene: BoundsScene) -> Report:
    view = open_view(scene)
    trace = finish(view.run(scene, no_report))
    return Report(view.summary(scene, trace), dict(view.facts.read(trace)))


def _count(meaning: str, default: int) -> ExperimentFlag:
    return ExperimentFlag(parse_count, f"{meaning} (default: {default})")


def _share(meaning: str, default: Any) -> ExperimentFlag:
    return ExperimentFlag(parse_decimal, f"{meaning} (default: {default})")


_USUAL = BoundsScene()
_TARGETS = PerceptronScene()
_SEED = _count("of the simulation", _USUAL.seed)
_DELTA = _share("the bound’s failure probability", _USUAL.delta)

EXPERIMENTS = {
    "learning": Experiment(
        "The training error and the true error of a line, against a hidden target.",
        {
            "line": ExperimentFlag(
                parse_line, "two points, as in “(-3, -1), (3, 1)”; going that way, + is on the left"
            ),
            "m": _count("examples", _USUAL.learning.m),
            "sample": _count("which sample", _USUAL.learning.sample),
            "seed": _SEED,
        },
        _learning,
    ),
    "coins": Experiment(
        "The exact chance of few heads, for one coin and for the luckiest of many.",
        {
            "coins": _count("how many", _USUAL.coins.coins),
            "flips": _count("of each", _USUAL.coins.flips),
            "bias": _share("the chance of heads", _USUAL.coins.bias),
            "at_most": ExperimentFlag(parse_count, "the most heads in the tail"),
            "epsilon": _share("or else how far below the bias the tail starts", _USUAL.coins.epsilon),
        },
        _coins,
    ),
    "tightest": Experiment(
        "The smallest interval or rectangle around the + points, over many samples.",
        {
            "dimensions": _count("1 or 2", _USUAL.tightest.dimensions),
            "m": _count("examples in a sample", _USUAL.tightest.m),
            "runs": _count("samples", _USUAL.tightest.runs),
            "epsilon": _share("the true error above which a sample is bad", _USUAL.tightest.epsilon),
            "delta": _DELTA,
            "seed": _SEED,
        },
        _tightest,
    ),
    "threshold": Experiment(
        "The best threshold on noisy labels, over many samples.",
        {
            "m": _count("examples in a sample", _USUAL.threshold.m),
            "noise": _share("the chance that a label is flipped", _USUAL.threshold.noise),
            "runs": _count("samples", _USUAL.threshold.runs),
            "delta": _DELTA,
            "seed": _SEED,
        },
        _threshold,
    ),
    "perceptron": Experiment(
        "The perceptron’s updates and true error, over many random targets.",
        {
            "m": _count("examples in a sample", _TARGETS.size),
            "runs": _count("targets", _TARGETS.runs),
            "delta": _DELTA,
            "seed": _SEED,
        },
        _perceptron,
    ),
    "stump": Experiment(
        "The best threshold on any one column of a table, and its error on a test table.",
        {
            "file": ExperimentFlag(Path, "the training rows (default: some of the Palmer penguins)"),
            "test": ExperimentFlag(Path, "a table of test rows, with the same columns"),
            "sheet": ExperimentFlag(str, "of a workbook, by name or by position from 1"),
            "test_sheet": ExperimentFlag(str, "the same, for the test table"),
            "columns": ExperimentFlag(str, "those to choose from, by name or by position from 1, as in A,B"),
            "label": ExperimentFlag(str, "the column of labels, by name or position"),
            "positive": ExperimentFlag(str, "the label that means +"),
            "negative": ExperimentFlag(str, "the label that means −"),
            "m": _count("penguins to train on", _USUAL.stumps.m),
            "delta": _DELTA,
            "seed": _SEED,
        },
        _stump,
    ),
}
