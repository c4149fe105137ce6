"""Text with a row on each line: CSV and its relatives."""

import csv
import re
from collections.abc import Iterable, Iterator

from engine.core.errors import InputError
from engine.core.jobs import Job
from engine.formats.tables.cells import is_number
from engine.formats.tables.dates import looks_like_date
from engine.formats.tables.grids.grid import Grid, Record, count_lines, gather_rows, lines_of
from engine.formats.tables.grids.separators import find_separator, records, spaces_could_separate
from engine.text.words import listed

# Not a cell such as #N/A, #DIV/0! or #1, nor a heading such as “% cover” with others beside it.
_COMMENT = re.compile(r'\s*+"?(#(?!N/A|[A-Z/0]+[!?]|\d)|%[^,;\t]*$)')
_IN_QUOTES = re.compile(r'"((?:[^"]|"")*+)"[,;\s]*')
_ANY_SEPARATOR = re.compile(r"[,;|\t ]")
_SAMPLE_LINES = 200
_SAMPLE_CHARACTERS = 30_000
_FEWEST_SAMPLE_LINES = 3  # however long they are


def read_delimited(text: str) -> Job[Grid]:
    comments: dict[int, str] = {}
    sample = _sample(_setting_aside_comments(lines_of(text), comments))
    lines = _setting_aside_comments(lines_of(text), comments)
    if any(map(_is_row_in_quotes, sample)):
        sample = list(map(_unwrapped, sample))
        lines = map(_unwrapped, lines)

    separator = find_separator(sample)
    yield 0
    rows = yield from gather_rows(_numbered_records(lines, separator), count_lines(text))
    _require_one_variable(comments)
    warnings = []
    if separator == "\t" and spaces_could_separate(sample):
        warnings.append("Spaces within numbers were read as marking thousands. If they part columns, make them tabs.")
    has_quotes = any('"' in line for line in sample)
    return Grid(rows, comments=comments, separator=separator, has_quotes=has_quotes, warnings=warnings)


def _setting_aside_comments(lines: Iterable[str], comments: dict[int, str]) -> Iterator[str]:
    """Each leaves a blank line, so that the others keep their numbers."""
    for number, line in enumerate(lines, start=1):
        if _COMMENT.match(line):
            comments[number] = line.replace('"', "").strip().lstrip("#%")
            yield ""
        else:
            yield line


def _require_one_variable(comments: dict[int, str]) -> None:
    """Octave saves variables one below another, and only comments part them."""
    names = [text.removeprefix(" name: ") for text in comments.values() if text.startswith(" name: ")]
    if len(names) > 1 and " type: matrix" in comments.values():
        raise InputError(f"This file of Octave’s holds several variables: {listed(names)}. Save one matrix by itself.")


def _sample(lines: Iterable[str]) -> list[str]:
    sample: list[str] = []
    characters = 0
    for line in filter(str.strip, lines):
        sample.append(line[:_SAMPLE_CHARACTERS])
        characters += len(line)
        is_long_enough = characters > _SAMPLE_CHARACTERS and len(sample) >= _FEWEST_SAMPLE_LINES
        if is_long_enough or len(sample) == _SAMPLE_LINES:
            break
    return sample


def _is_row_in_quotes(line: str) -> bool:
    """A spreadsheet that expected another separator saves each whole row as one cell."""
    inside = _inside_quotes(line)
    return inside is not None and not is_number(inside) and _ANY_SEPARATOR.search(inside) is not None


def _unwrapped(line: str) -> str:
    inside = _inside_quotes(line)
    return line if inside is None else inside.replace('""', '"') + "\n"


def _inside_quotes(line: str) -> str | None:
    """Of a line that is one quoted cell. A date such as “Jan 12, 2024” needs its quotes."""
    match = _IN_QUOTES.fullmatch(line)
    if match is None or looks_like_date(match[1]):
        return None
    return match[1]


def _numbered_records(lines: Iterable[str], separator: str) -> Iterator[Record]:
    reader = records(lines, separator)
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"Line {line} cannot be read as a row of a table: {error}.") from None
