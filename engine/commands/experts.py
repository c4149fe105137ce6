"""Run an algorithm on a table of experts' advice, of their losses, or of prices."""

from argparse import ArgumentParser, Namespace
from collections.abc import Mapping
from decimal import Decimal
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from engine.commands.options import (
    add_flags_unless_taken,
    add_parameter_flags,
    add_sheet_flag,
    at_rate,
    offering,
    option,
    parameter_values,
)
from engine.commands.report import Report
from engine.core.errors import InputError
from engine.core.jobs import finish
from engine.core.phases import Phase
from engine.declarations.settings import with_named_values
from engine.experts import benchmarks, narration, trace
from engine.experts.rules import RULES
from engine.experts.rules.exponentiated_gradient import ExponentiatedGradient
from engine.experts.rules.sleeping import SleepingGradient
from engine.experts.run import ExpertsRun
from engine.experts.scene import ExpertsScene, usual_rule
from engine.experts.tables import OwnTable
from engine.experts.trace import ExpertsTrace
from engine.formats.reading import Reading
from engine.text.decimals import parse_whole
from engine.text.words import counted, listed, rounded

_DIGITS = 6
_FURTHER_FLAGS: dict[str, dict[str, Any]] = {
    "rate": {"metavar": "NAME", "help": "of exponentiated-gradient: tuned (the default), anytime or doubling"},
    "switches": {"metavar": "S", "help": "also find the best sequence of experts with at most S switches"},
    "sleeping": {"action": "store_true", "help": "an empty or missing cell is an expert asleep"},
}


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
    add_flags_unless_taken(parser, RULES.values(), _FURTHER_FLAGS)
    add_parameter_flags(parser, RULES.values())


def run(options: Namespace) -> Report:
    from engine.commands.tables import experts_table  # late, to keep it out of the window's start

    choices = RuleChoices(
        algorithm=options.algorithm,
        values=parameter_values(options),
        seed=option("--seed", options.seed, parse_whole),
        rate=options.rate,
        switches=0 if options.switches is None else option("--switches", options.switches, parse_whole),
        sleeping=bool(options.sleeping),
    )
    choices.settings()  # so that a slip is refused before a long file is read
    table, reading = experts_table(options)
    return report(choices.on(table), reading)


class RuleChoices(NamedTuple):
    """What the flags say, or the keywords."""

    algorithm: str | None
    values: Mapping[str, Decimal]  # of parameters
    seed: int
    rate: object
    switches: int
    sleeping: bool

    def settings(self) -> ExpertsScene:
        scene = ExpertsScene(self._name() or ExpertsScene().algorithm, seed=self.seed, switches=self.switches)
        return with_named_values(scene, [scene.chosen_rule, *RULES.values()], self.values)

    def on(self, table: OwnTable) -> ExpertsScene:
        return replace(self.settings().with_table(table), algorithm=self._name() or usual_rule(table).name)

    def _name(self) -> str | None:
        """None leaves it to the table."""
        gradient = ExponentiatedGradient.name
        if self.algorithm is None and self.rate is None and not self.sleeping:
            return None
        name = at_rate(RULES, gradient if self.algorithm is None else self.algorithm, self.rate, self.values)
        if self.sleeping and (self.switches or name not in (gradient, SleepingGradient.name)):
            raise InputError(f"Sleeping experts are for {gradient} alone, with a fixed rate and no switches.")
        return SleepingGradient.name if self.sleeping else name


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
    if result.own_rounds:
        regrets = zip(result.data.names, result.own_rounds.regrets(end).tolist(), strict=True)
        each = listed((f"{name} {rounded(regret, _DIGITS)}" for name, regret in regrets), most=20)
        return [*lines, f"Regret against each, over its own rounds: {each}.", benchmarks.against_a_sleeper(result, end)]
    lines.append(f"Best expert: {result.leader(end)}, with {rounded(result.best[end], _DIGITS)}.")
    if result.sequence and end == result.data.length:
        best = f"Best sequence {benchmarks.with_switches(result.sequence.switches)}"
        lines.append(f"{best}: {benchmarks.path(result)}, with {rounded(result.benchmark[end], _DIGITS)}.")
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
        "best_loss": _plainly(result.totals(end)[result.leading(end)]),
        "bound": None if result.own_rounds else result.bound(end),
        "weights": shares.tolist() if shares.any() else None,
    }
    if result.rule.is_random:
        facts["sampled_loss"] = _plainly(result.sampled_loss[end])
    if result.own_rounds:
        facts["regrets"] = result.own_rounds.regrets(end).tolist()
    else:
        facts["best_switching_loss"] = _plainly(result.benchmark[end])
    return facts


def _plainly(loss: float) -> float:
    """A count of mistakes is a whole number in JSON too."""
    return int(loss) if loss.is_integer() else float(loss)
