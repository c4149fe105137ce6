"""Print the facts of a scene, under the names that lessons quote; or list every fact that there is."""

import math
from argparse import ArgumentParser, Namespace
from decimal import Decimal
from itertools import groupby
from pathlib import Path

from engine.commands.report import Report
from engine.core.jobs import finish
from engine.course.facts import FactEntry, declared_facts, facts
from engine.course.quoting import written
from engine.declarations.facts import FactValue
from engine.formats.scenes import read_scene

_DIGITS = 6


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", type=Path, metavar="SCENE", help="a scene file")


def run(options: Namespace) -> Report:
    return report(options.file)


def report(path: Path | None) -> Report:
    if path is None:
        return _declared()
    found = finish(facts(read_scene(path).scene))
    in_order = sorted(found, key=lambda name: name.startswith("scene."))  # the results, and then the settings
    width = max(map(len, in_order))
    lines = [f"{name:{width}}  {written(found[name], _DIGITS)}" for name in in_order]
    return Report(lines, {name: _for_json(found[name]) for name in in_order})


def _declared() -> Report:
    entries = list(declared_facts())
    lines = []
    for lab, in_lab in groupby(entries, key=lambda entry: entry.lab):
        lines += ["", lab, *_table(list(in_lab))]
    return Report(lines[1:], {"facts": [entry._asdict() for entry in entries]})


def _table(entries: list[FactEntry]) -> list[str]:
    name_width = max(len(entry.name) for entry in entries)
    type_width = max(len(entry.type) for entry in entries)
    lines = []
    for entry in entries:
        line = f"  {entry.name:{name_width}}  {entry.type:{type_width}}  {entry.description}"
        lines.append(f"{line} Only {entry.where}." if entry.where else line)
    return lines


def _for_json(value: FactValue) -> object:
    """JSON has no decimals, and no infinity."""
    if isinstance(value, Decimal | float):
        return float(value) if math.isfinite(value) else None
    return value
