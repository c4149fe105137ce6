"""Run an algorithm on a table of experts' advice, of their losses, or of prices."""

from argparse import ArgumentParser, Namespace
from collections.abc import Mapping
from decimal import Decimal
from pathlib import Path

from msgspec.structs import replace

from engine.commands.options import add_parameter_flags, add_sheet_flag, offering, option, parameter_values
from engine.commands.report import Report
from engine.core.jobs import finish
from engine.core.phases import Phase
from engine.declarations.settings import with_named_values
from engine.experts import narration, trace
from engine.experts.rules import RULES
from engine.experts.run import ExpertsRun
from engine.experts.scene import ExpertsScene, usual_rule
from engine.experts.trace import ExpertsTrace
from engine.formats.reading import Reading
from engine.text.decimals import parse_whole
from engine.text.words import counted, rounded

_DIGITS = 6


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a column for each expert, and “outcome”")
    add_sheet_flag(parser)
    kind = parser.add_mutually_exclusive_group()
    kind.add_argument("--losses", dest="kind", action="store_const", const="losses", help="FILE holds losses")
    kind.add_argument("--prices", dest="kind", action="store_const", const="prices", help="FILE holds daily prices")
    parser.set_defaults(kind="advice")
    parser.add_argument("--close", metavar="COLUMN", help="with --prices, the column to use, by name or position")
    parser.add_argument("--algorithm", metavar="NAME", help=offering(RULES))
    parser.add_argument("--seed", default="1", help="for the draws of a random rule (default: 1)")
    add_parameter_flags(parser, RULES.values())


def run(options: Namespace) -> Report:
    from engine.commands.tables import experts_table  # late, to keep it out of the window's start

    settings = ExpertsScene(seed=option("--seed", options.seed, parse_whole))
    if options.algorithm is not None:
        settings = replace(settings, algorithm=options.algorithm)
    settings = with_parameters(settings, parameter_values(options))  # a slip is refused before a long file is read
    table, reading = experts_table(options)
    return report(replace(settings.with_table(table), algorithm=options.algorithm or usual_rule(table).name), reading)


def with_parameters(scene: ExpertsScene, values: Mapping[str, Decimal]) -> ExpertsScene:
    return with_named_values(scene, [scene.chosen_rule, *RULES.values()], values)


def report(scene: ExpertsScene, reading: Reading | None = None) -> Report:
    whole = finish(trace.run(scene))
    return Report(_lines(whole), _facts(whole.run), reading)


def _lines(whole: ExpertsTrace) -> list[str]:
    result = whole.run
    end = result.rounds
    lines = [
        f"{result.rule.title} with {result.experts:,} experts, for {counted(end, 'round')}.",
        f"{_measure(result)}: {rounded(result.loss[end], _DIGITS)}.",
    ]
    if result.rule.is_random:
        lines.append(f"Loss of the draws with seed {whole.scene.seed}: {rounded(result.sampled_loss[end], _DIGITS)}.")
    lines.append(f"Best expert: {result.leader(end)}, with {rounded(result.best[end], _DIGITS)}.")
    lines.append(_bound_line(result))
    if not result.weight_sums[end]:
        story = narration.story(whole, end, Phase.UPDATE)
        lines += [f"{story.headline}. The table has {counted(result.data.length, 'round')}.", story.detail]
    if whole.scene.prices:
        lines.append(narration.against_a_coin(result, end))
    return lines


def _measure(result: ExpertsRun) -> str:
    if result.rule.is_random:
        return "Expected loss"
    return "Mistakes" if result.data.advice else "Loss"


def _bound_line(result: ExpertsRun) -> str:
    bound = result.bound(result.rounds)
    if bound is None:
        return result.narrator.without_bound.in_report
    if result.rule.bound_formula:
        return f"Bound: {result.rule.bound_formula} = {rounded(bound, _DIGITS)}."
    return f"Bound: {rounded(bound, _DIGITS)}."


def _facts(result: ExpertsRun) -> dict[str, object]:
    end = result.rounds
    shares = result.shares(end)
    facts: dict[str, object] = {
        "rounds": end,
        "experts": result.experts,
        "loss": _plainly(result.loss[end]),
        "best_expert": result.leader(end),
        "best_loss": _plainly(result.best[end]),
        "bound": result.bound(end),
        "weights": shares.tolist() if shares.any() else None,
    }
    if result.rule.is_random:
        facts["sampled_loss"] = _plainly(result.sampled_loss[end])
    return facts


def _plainly(loss: float) -> float:
    """A count of mistakes is a whole number in JSON too."""
    return int(loss) if loss.is_integer() else float(loss)
