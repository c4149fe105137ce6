"""Give the VC and Littlestone dimensions of a class, from a table with a row for each hypothesis."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from engine.commands.options import add_sheet_flag
from engine.commands.report import Report
from engine.core.jobs import finish
from engine.formats.reading import Reading
from engine.perceptron.tables import FiniteSettings, short_names
from engine.text.words import counted


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="a row for each hypothesis, and a column for each point"
    )
    add_sheet_flag(parser)
    parser.add_argument("--columns", metavar="A,B", help="the points, by name or by position from 1")


def run(options: Namespace) -> Report:
    from engine.commands.tables import class_table  # late, to keep it out of the window's start

    return report(*class_table(options))


def report(rows: Sequence[str], names: Sequence[str] = (), reading: Reading | None = None) -> Report:
    from engine.perceptron.modes.finite.analysis import analyse
    from engine.perceptron.modes.finite.narration import chain, chain_text, growth_lesson
    from engine.perceptron.modes.finite.table import ClassTable

    checked = FiniteSettings(tuple(dict.fromkeys(rows)), short_names(names))
    analysis = finish(analyse(ClassTable(checked.rows)))
    table = analysis.table
    facts: dict[str, object] = {
        "hypotheses": table.size,
        "points": table.points,
        "vc": analysis.vc,
        "growth": analysis.growth,
        "littlestone": analysis.littlestone,
        "halving_mistakes": analysis.halving_mistakes,
    }
    lines = [
        f"{counted(table.size, 'hypothesis')} on {counted(table.points, 'point')}: {chain_text(analysis)}.",
        *(f"{link.name}: {link.value}. {link.evidence}" for link in chain(analysis, checked.point_names)),
        growth_lesson(analysis),
    ]
    return Report(lines, facts, reading)
