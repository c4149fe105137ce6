"""Run a bandit algorithm on coins with the given means, or on a table of rewards."""

from argparse import ArgumentParser, Namespace
from collections.abc import Mapping
from decimal import Decimal
from pathlib import Path

from msgspec.structs import replace

from engine.bandits.learners import LEARNERS
from engine.bandits.many import many, one
from engine.bandits.scene import BanditsScene
from engine.commands.options import add_parameter_flags, add_sheet_flag, offering, option, parameter_values
from engine.commands.report import Report
from engine.core.jobs import finish
from engine.declarations.settings import with_named_values
from engine.formats.reading import Reading
from engine.text.decimals import parse_decimal, parse_whole
from engine.text.words import counted, listed, rounded


def add_options(parser: ArgumentParser) -> None:
    arms = parser.add_mutually_exclusive_group(required=True)
    arms.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a column of rewards for each arm")
    arms.add_argument("--means", metavar="0.5,0.6", help="simulate coins with these means")
    add_sheet_flag(parser)
    parser.add_argument("--rescale", action="store_true", help="map the file's smallest reward to 0, its largest to 1")
    parser.add_argument("--algorithm", default=BanditsScene().algorithm, metavar="NAME", help=offering(LEARNERS))
    parser.add_argument("--rounds", help="default: 2000, or every row of the file")
    parser.add_argument("--runs", default="1", help="average over this many runs (default: 1)")
    parser.add_argument("--seed", default="1", help="default: 1")
    add_parameter_flags(parser, LEARNERS.values())


def run(options: Namespace) -> Report:
    scene = BanditsScene(options.algorithm, runs=1, seed=option("--seed", options.seed, parse_whole))
    reading = None
    if options.file:
        from engine.commands.tables import rewards_table  # late, to keep it out of the window's start

        table, reading = rewards_table(options)
        scene = scene.with_table(table)
    else:
        scene = replace(scene, means=tuple(option("--means", mean, parse_decimal) for mean in options.means.split(",")))
    rounds = scene.rounds if options.rounds is None else option("--rounds", options.rounds, parse_whole)
    scene = replace(scene, rounds=rounds, runs=option("--runs", options.runs, parse_whole))
    return report(with_parameters(scene, parameter_values(options)), reading)


def with_parameters(scene: BanditsScene, values: Mapping[str, Decimal]) -> BanditsScene:
    return with_named_values(scene, [scene.chosen_learner, *LEARNERS.values()], values)


def report(scene: BanditsScene, reading: Reading | None = None) -> Report:
    arms = finish(scene.build_arms())
    runs = finish(many(scene, arms, scene.runs) if scene.runs > 1 else one(scene, arms))
    regret = float(runs.mean[-1])
    noun = "arms" if reading else "simulated coins"
    pulls = ", ".join(f"{name} {rounded(count, 4)}" for name, count in zip(arms.names, runs.pulls, strict=True))
    lines = [
        f"{_algorithm(scene)} on {len(arms)} {noun}, for {counted(scene.rounds, 'round')}.",
        f"Mean {scene.shown_measure} over {counted(scene.runs, 'run')}: {rounded(regret, 4)}.",
        _bound_line(runs.final_bound),
        f"Mean pulls: {pulls}.",
    ]
    facts = {
        "rounds": scene.rounds,
        "arms": len(arms),
        "regret": regret,
        "bound": runs.final_bound,
        "pulls": runs.pulls.tolist(),
    }
    return Report(lines, facts, reading)


def _algorithm(scene: BanditsScene) -> str:
    """With the values of its parameters."""
    learner = scene.chosen_learner
    values = scene.arguments_for(learner)
    settings = [f"{each.short_title} = {rounded(float(values[each.name]))}" for each in learner.parameters]
    return f"{learner.title} with {listed(settings)}" if settings else learner.title


def _bound_line(bound: float | None) -> str:
    if bound is None:
        return "No bound is given."
    return f"Bound on its expectation: {rounded(bound, 4)}."
