"""Run a bandit algorithm on coins with the given means, or on a table of rewards."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from msgspec.structs import replace

from engine.bandits.arms import KINDS
from engine.bandits.learners import ALGORITHMS
from engine.bandits.many import many, one
from engine.bandits.scene import BanditsScene
from engine.commands.options import option
from engine.commands.report import Report
from engine.core.errors import InputError
from engine.core.jobs import finish
from engine.formats.tables.reader import read_table
from engine.formats.tables.rounds import OutOfRange, read_rewards
from engine.formats.tables.table import Reading
from engine.text.decimals import parse_decimal, parse_whole
from engine.text.words import counted, rounded


def add_options(parser: ArgumentParser) -> None:
    arms = parser.add_mutually_exclusive_group(required=True)
    arms.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a column of rewards for each arm")
    arms.add_argument("--means", metavar="0.5,0.6", help="simulate coins with these means")
    parser.add_argument("--rescale", action="store_true", help="map the file's smallest reward to 0, its largest to 1")
    parser.add_argument("--algorithm", choices=ALGORITHMS, default="exp3")
    parser.add_argument("--rounds", help="default: 2000, or every row of the file")
    parser.add_argument("--runs", default="1", help="average over this many runs (default: 1)")
    parser.add_argument("--seed", default="1", help="default: 1")
    parser.add_argument("--gamma", help="for exp3 (default: tuned to the number of rounds)")
    parser.add_argument("--eta", help="for exp3-loss (default: tuned to the number of rounds)")
    parser.add_argument("--epsilon", help="for epsilon-greedy (default: 0.1)")


def run(options: Namespace) -> Report:
    return report(*_scene(options))


def report(scene: BanditsScene, reading: Reading | None = None) -> Report:
    arms = finish(KINDS[scene.arms].build(scene))
    learner = scene.learner()
    result = finish(many(scene, arms, learner, scene.runs) if scene.runs > 1 else one(scene, arms))
    regret = float(result.mean[-1])
    bound = None if result.bounds is None else float(result.bounds[-1])

    rate = f" with {learner.symbol} = {rounded(learner.rate)}" if learner.setting else ""
    kind = "arms" if reading else "simulated coins"
    pulls = ", ".join(f"{name} {rounded(count, 4)}" for name, count in zip(arms.names, result.pulls, strict=True))
    lines = [
        f"{learner.title}{rate} on {len(arms)} {kind}, for {counted(scene.rounds, 'round')}.",
        f"Mean {scene.shown_measure} over {counted(scene.runs, 'run')}: {rounded(regret, 4)}.",
        "No bound is given."
        if bound is None
        else f"Bound on its expectation: {rounded(bound, 4)}. A single run may exceed it.",
        f"Mean pulls: {pulls}.",
    ]
    facts = {
        "rounds": scene.rounds,
        "arms": len(arms),
        "regret": regret,
        "bound": bound,
        "pulls": result.pulls.tolist(),
    }
    return Report(lines, facts, reading)


def _scene(options: Namespace) -> tuple[BanditsScene, Reading | None]:
    scene = BanditsScene(options.algorithm, runs=1, seed=option("--seed", options.seed, parse_whole))
    reading = None
    if options.file:
        try:
            table, reading = finish(read_rewards(finish(read_table(options.file)), options.file.name, options.rescale))
        except OutOfRange as error:
            raise InputError(f"{error} To map the rewards onto it, add --rescale.") from None
        scene = scene.with_table(table)
    else:
        scene = replace(scene, means=tuple(option("--means", mean, parse_decimal) for mean in options.means.split(",")))
    parsers = {
        "rounds": parse_whole,
        "runs": parse_whole,
        "gamma": parse_decimal,
        "eta": parse_decimal,
        "epsilon": parse_decimal,
    }
    given = {name: text for name in parsers if (text := getattr(options, name)) is not None}
    return replace(scene, **{name: option(f"--{name}", text, parsers[name]) for name, text in given.items()}), reading
