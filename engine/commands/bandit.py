"""Run a bandit algorithm on coins with the given means, or on a table of rewards."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from engine import limits
from engine.bandits import trace
from engine.bandits.arms import TableArms
from engine.bandits.exp3 import ALGORITHMS
from engine.bandits.scene import BanditsScene
from engine.commands.options import option
from engine.commands.report import Report
from engine.decimals import parse_decimal, parse_whole
from engine.errors import InputError
from engine.jobs import finish
from engine.tables.reader import read_table
from engine.tables.rounds import read_rewards
from engine.words import counted, letter, rounded


def add_options(parser: ArgumentParser) -> None:
    arms = parser.add_mutually_exclusive_group(required=True)
    arms.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a column of rewards for each arm")
    arms.add_argument("--means", metavar="0.5,0.6", help="simulate coins with these means")
    parser.add_argument("--algorithm", choices=ALGORITHMS, default="exp3")
    parser.add_argument("--rounds", help="default: 2000, or every row of the file")
    parser.add_argument("--runs", default="1", help="average over this many runs (default: 1)")
    parser.add_argument("--seed", default="1", help="default: 1")
    parser.add_argument("--gamma", help="exploration (default: tuned to the number of rounds)")


def run(options: Namespace) -> Report:
    scene = BanditsScene(
        algorithm=options.algorithm,
        seed=option("--seed", options.seed, parse_whole),
        gamma=None if options.gamma is None else option("--gamma", options.gamma, parse_decimal),
    )
    arms, reading = None, None
    if options.file:
        table, reading = read_rewards(finish(read_table(options.file)))
        arms, names, scene = TableArms(table.rewards), table.names, replace(scene, rounds=len(table.rewards))
    else:
        means = tuple(option("--means", mean, parse_decimal) for mean in options.means.split(","))
        names, scene = [letter(arm) for arm in range(len(means))], replace(scene, means=means)
    if options.rounds is not None:
        rounds = option("--rounds", options.rounds, parse_whole)
        if arms and rounds > scene.rounds:
            raise InputError(f"--rounds is {rounds:,}, but the table has {counted(scene.rounds, 'row')}.")
        scene = replace(scene, rounds=rounds)
    runs = option("--runs", options.runs, parse_whole)
    limits.require_between("The number of runs", runs, 1, limits.RUNS)
    limits.require_at_most("Runs × rounds", runs * scene.rounds, limits.PULLS)

    regrets, pulls = [], []
    for number in range(runs):
        result = finish(trace.run(scene, arms, number))
        regrets.append((result.regret if result.pseudo_regret is None else result.pseudo_regret)[-1])
        pulls.append(result.pulls.after(scene.rounds))
    regret, mean_pulls, bound = float(np.mean(regrets)), np.mean(pulls, axis=0), result.bound(scene.rounds)

    measure = "regret" if arms else "pseudo-regret"
    lines = [
        f"EXP3 with γ = {rounded(result.gamma)} on {len(names)} {'arms' if arms else 'simulated coins'}, "
        f"for {counted(scene.rounds, 'round')}.",
        f"Mean {measure} over {counted(runs, 'run')}: {rounded(regret, 4)}.",
        f"Bound on its expectation: {rounded(bound, 4)}. A single run may exceed it.",
        "Mean pulls: " + ", ".join(f"{n} {rounded(p, 4)}" for n, p in zip(names, mean_pulls, strict=True)) + ".",
    ]
    facts = {"rounds": scene.rounds, "arms": len(names), "regret": regret, "bound": bound}
    return Report(lines, facts | {"pulls": mean_pulls.tolist()}, reading)
