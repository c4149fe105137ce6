"""Run a bandit algorithm on coins with the given means, or on a table of rewards."""

from argparse import ArgumentParser, Namespace
from collections.abc import Mapping
from decimal import Decimal
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from engine.bandits import trace
from engine.bandits.learners import LEARNERS
from engine.bandits.ledger import ledger, table_key
from engine.bandits.many import many, one
from engine.bandits.scene import BanditsScene
from engine.bandits.sources import TYPED_PULLS
from engine.bandits.typed_pulls import parse_pulls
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
from engine.declarations.settings import with_named_values
from engine.formats.reading import Reading
from engine.studies.runs import UNLUCKY
from engine.text.decimals import parse_decimal, parse_whole
from engine.text.words import counted, listed, rounded

_FURTHER_FLAGS: dict[str, dict[str, Any]] = {
    "rate": {"metavar": "NAME", "help": "of exp3-loss: tuned (the default) or anytime"},
    "arms": {"metavar": "K", "help": "the number of arms in a typed run"},
    "pulls": {"metavar": "2:1,1:0", "help": "a typed run: the arm, from 1, and the reward of each pull"},
}


def add_options(parser: ArgumentParser) -> None:
    arms = parser.add_mutually_exclusive_group()
    arms.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a column of rewards for each arm")
    arms.add_argument("--means", metavar="0.5,0.6", help="simulate coins with these means")
    add_sheet_flag(parser)
    parser.add_argument("--rescale", action="store_true", help="map the file's smallest reward to 0, its largest to 1")
    parser.add_argument("--algorithm", default=BanditsScene().algorithm, metavar="NAME", help=offering(LEARNERS))
    parser.add_argument("--rounds", help="default: 2000, or every row of the file")
    parser.add_argument("--runs", default="1", help="average over this many runs (default: 1)")
    parser.add_argument("--seed", default="1", help="default: 1")
    add_flags_unless_taken(parser, LEARNERS.values(), _FURTHER_FLAGS)
    add_parameter_flags(parser, LEARNERS.values())


def run(options: Namespace) -> Report:
    values = parameter_values(options)
    algorithm = at_rate(LEARNERS, options.algorithm, options.rate, values)
    scene = BanditsScene(algorithm, runs=1, seed=option("--seed", options.seed, parse_whole))
    reading = None
    typed = [options.arms, options.pulls]
    kinds_of_run = [options.file is not None, options.means is not None, typed != [None, None]]
    if sum(kinds_of_run) != 1 or typed.count(None) == 1:
        raise InputError("Give either FILE, or --means, or both --arms and --pulls.")
    if options.pulls is not None:
        scene = by_hand(scene, option("--arms", options.arms, parse_whole), options.pulls)
    elif options.file:
        from engine.commands.tables import rewards_table  # late, to keep it out of the window's start

        table, reading = rewards_table(options)
        scene = scene.with_table(table)
    else:
        scene = replace(scene, means=tuple(option("--means", mean, parse_decimal) for mean in options.means.split(",")))
    rounds = scene.rounds if options.rounds is None else option("--rounds", options.rounds, parse_whole)
    scene = replace(scene, rounds=rounds, runs=option("--runs", options.runs, parse_whole))
    return report(with_parameters(scene, values), reading)


def by_hand(scene: BanditsScene, arms: int, pulls: str) -> BanditsScene:
    return replace(scene.with_arms(arms).with_source(TYPED_PULLS.name), pulls=parse_pulls(pulls, arms))


def with_parameters(scene: BanditsScene, values: Mapping[str, Decimal]) -> BanditsScene:
    return with_named_values(scene, [scene.chosen_learner, *LEARNERS.values()], values)


def report(scene: BanditsScene, reading: Reading | None = None) -> Report:
    if scene.is_by_hand:
        return _report_by_hand(scene)
    arms = finish(scene.build_arms())
    runs = finish(many(scene, arms, scene.runs) if scene.runs > 1 else one(scene, arms))
    assert runs.pulls is not None
    regret = float(runs.mean[-1])
    noun = "arms" if reading else "simulated coins"
    pulls = ", ".join(f"{name} {rounded(count, 4)}" for name, count in zip(arms.names, runs.pulls, strict=True))
    lines = [
        f"{_algorithm(scene)} on {len(arms)} {noun}, for {counted(scene.rounds, 'round')}.",
        f"Mean {scene.shown_measure} over {counted(scene.runs, 'run')}: {rounded(regret, 4)}.",
        _bound_line(scene, runs.bound_on_mean),
        f"Mean pulls: {pulls}.",
    ]
    facts = {
        "rounds": scene.rounds,
        "arms": len(arms),
        "regret": regret,
        "bound": runs.bound_on_mean,
        "pulls": runs.pulls.tolist(),
    }
    return Report(lines, facts, reading)


def _report_by_hand(scene: BanditsScene) -> Report:
    if scene.runs > 1:
        raise InputError("A typed run is a single one, so leave --runs out.")
    whole = finish(trace.run(scene))
    end = whole.length
    table = ledger(whole, is_brief=True)
    rows = [table.headings, *map(table.row, range(1, end + 1))]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [f"{_algorithm(scene)} on {scene.count} arms, for {counted(end, 'typed pull')}.", f"{table_key(whole)}."]
    lines += ["  ".join(map(str.rjust, row, widths)) for row in rows]
    chances = whole.chances(end)
    facts = {
        "rounds": end,
        "arms": scene.count,
        "regret": None,
        "bound": None,
        "pulls": whole.pulls.after(end).tolist(),
        "chances": None if chances is None else chances.tolist(),
    }
    return Report(lines, facts)


def _algorithm(scene: BanditsScene) -> str:
    """With the values of its parameters."""
    learner = scene.chosen_learner
    values = scene.arguments_for(learner)
    settings = [f"{each.short_title} = {rounded(float(values[each.name]))}" for each in learner.parameters]
    return f"{learner.title} with {listed(settings)}" if settings else learner.title


def _bound_line(scene: BanditsScene, bound: float | None) -> str:
    if likely := scene.learner().single_run_bound(UNLUCKY):
        return f"With probability {1 - UNLUCKY:.0%} or more, a single run’s regret is at most {rounded(likely, 4)}."
    if bound is None:
        return "No bound is given."
    return f"Bound on its expectation: {rounded(bound, 4)}."
