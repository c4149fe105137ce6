"""Run an algorithm on a table of experts' advice."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from engine.commands.report import Report
from engine.experts import narration, trace
from engine.experts.halving import ALGORITHMS
from engine.experts.scene import TABLE, ExpertsScene
from engine.jobs import finish
from engine.phases import Phase
from engine.tables.reader import read_table
from engine.tables.rounds import read_advice
from engine.words import counted, rounded


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a column for each expert, and “outcome”")
    parser.add_argument("--algorithm", choices=ALGORITHMS, default="halving")


def run(options: Namespace) -> Report:
    table, reading = finish(read_advice(finish(read_table(options.file)), options.file.name))
    result = finish(trace.run(ExpertsScene(options.algorithm, TABLE, table=table)))
    end = result.length
    losses, bound, left = result.losses(end), result.mistake_bound(end), int(result.survivors[end])
    best, best_loss, loss = table.names[losses.argmin()], int(losses.min()), int(result.mistakes[end])

    lines = [
        f"Halving made {counted(loss, 'mistake')} in {counted(end, 'round')}, with {result.experts:,} experts.",
        f"Best expert: {best}, with {counted(best_loss, 'mistake')}.",
    ]
    if bound is None:
        story = narration.story(result, end, Phase.UPDATE)
        lines += [f"{story.headline}. The table has {counted(len(table.outcomes), 'round')}.", story.detail]
    else:
        lines.append(f"Bound: log₂ N = {rounded(bound, 4)} mistakes. Never wrong: {counted(left, 'expert')}.")
    facts = {
        "rounds": end,
        "experts": result.experts,
        "loss": loss,
        "best_expert": best,
        "best_loss": best_loss,
        "bound": bound,
        "weights": (result.alive(end) / left).tolist() if left else None,
    }
    return Report(lines, facts, reading)
