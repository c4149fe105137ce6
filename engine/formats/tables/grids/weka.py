"""ARFF, the format of Weka and OpenML."""

import csv
import re
from collections.abc import Iterator
from typing import Any

import arff

from engine.core.errors import InputError
from engine.core.jobs import Job
from engine.formats.tables.grids.grid import Grid, Record, count_lines, gather_rows, lines_of

_START = re.compile(r"(\s*+%[^\r\n]*+)*+\s*+@relation\s", re.IGNORECASE)
_NAME = r"""'[^']*+'|"[^"]*+"|[^\s,{}'"]++"""
_ATTRIBUTE = re.compile(rf"@attribute\s+({_NAME})\s*(.*)", re.IGNORECASE)
_VALUES = re.compile(rf"\{{\s*({_NAME})(\s*,\s*({_NAME}))*+\s*\}}")
_PROBLEMS = {
    arff.BadDataFormat: "It does not have one value for each attribute.",
    arff.BadNominalValue: "It has a value that its attribute does not list.",
    arff.BadAttributeName: "Two attributes have the same name.",
}
_OTHER_PROBLEM = "ARFF has @relation, the @attribute lines, @data, and then rows with commas between their values."


def is_arff(text: str) -> bool:
    return _START.match(text) is not None


def read_arff(text: str) -> Job[Grid]:
    lines = _ArffLines(text)
    try:
        file = arff.load(lines, return_type=arff.DENSE_GEN)
        rows = yield from gather_rows(_records(file["data"], lines), count_lines(text))
    except InputError:
        raise
    except (arff.ArffException, ValueError, csv.Error) as error:
        problem = _PROBLEMS.get(type(error), _OTHER_PROBLEM)
        raise InputError(f"Line {lines.number} cannot be read as ARFF. {problem}") from None
    names = tuple(name for name, _ in file["attributes"])
    return Grid(rows, names=names, has_decimal_points=True)


class _ArffLines:
    """The lines as the library wants them. It asks for one at a time, so `number` is that of the row that it gives."""

    def __init__(self, text: str) -> None:
        self._text = text
        self.number = 0

    def __iter__(self) -> Iterator[str]:
        for line in lines_of(self._text):
            self.number += 1
            yield _declaring_text(line.strip())


def _declaring_text(line: str) -> str:
    """Numbers and dates are declared as strings, since the library would round the one and refuse the other."""
    if line.casefold().startswith("@relation"):
        return "@relation table"
    attribute = _ATTRIBUTE.match(line)
    if attribute is None:
        return line
    name, kind = attribute.groups()
    values = _VALUES.match(kind)  # these stay, since a sparse row leaves out the first of them
    return f"@attribute {name} {values[0] if values else 'string'}"


def _records(rows: Iterator[list[Any]], lines: _ArffLines) -> Iterator[Record]:
    for row in rows:
        yield lines.number, ["?" if value is None else value for value in row]
