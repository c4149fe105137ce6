"""Which character stands between the cells of a text. It is the one that leaves the tidiest rows."""

import csv
import re
from collections.abc import Iterable
from statistics import multimode
from typing import TYPE_CHECKING

from engine.formats.tables.cells import has_several_values, is_number, is_value, is_word
from engine.formats.tables.dates import looks_like_date

if TYPE_CHECKING:
    from _csv import Reader

SPACES = " "  # any run of spaces and tabs

_SEPARATORS = ("\t", ";", "|", ",", SPACES)  # a comma may mark decimals and a space may part words, so they come last
_STRAY_SEPARATOR = re.compile(r"\t|[,;|](?! )")
_PUNCTUATION = re.compile(r"[,;|] ")


def records(lines: Iterable[str], separator: str) -> "Reader":
    if separator == SPACES:
        lines = (line.replace("\t", " ").strip() for line in lines)
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)


def find_separator(sample: list[str]) -> str:
    """A table of one column gets a tab, which leaves its lines whole."""
    splits = {separator: _split(sample, separator) for separator in _SEPARATORS}
    candidates = [separator for separator in _SEPARATORS if _usual_width(splits[separator]) > 1]
    return min(candidates, key=lambda separator: _untidiness(splits[separator]), default="\t")


def spaces_could_separate(sample: list[str]) -> bool:
    """“120 340” between tabs is one number, or two."""
    by_tabs = _split(sample, "\t")
    by_spaces = _split(sample, SPACES)
    is_rectangular = len({len(row) for row in by_spaces}) == 1
    has_spaced_numbers = any(" " in cell and is_number(cell) for row in by_tabs for cell in row)
    return is_rectangular and has_spaced_numbers


def _split(sample: list[str], separator: str) -> list[list[str]]:
    """Line by line, so that a stray quote spoils only its own."""
    rows = [[cell.strip() for cell in next(records([line], separator))] for line in sample]
    return [row for row in rows if any(row)]


def _usual_width(rows: list[list[str]]) -> int:
    """That of the rows with values, since titles and notes have any width."""
    with_values = [row for row in rows if any(map(is_value, row))]
    return max(multimode(map(len, with_values or rows)), default=0)


def _untidiness(rows: list[list[str]]) -> int:
    """Rows of an unusual width, and cells that look as if they are several."""
    width = _usual_width(rows)
    first_usual = next(index for index, row in enumerate(rows) if len(row) == width)
    faults = 2 * sum(len(row) != width for row in rows)
    for row in rows[first_usual:]:
        faults += sum(_faults_in(cell) for cell in row if is_word(cell))
    return faults


def _faults_in(word: str) -> int:
    """Spaces between values count least, since such a cell can still be split afterwards."""
    if looks_like_date(word):
        return 0
    if has_several_values(word):
        return 1
    values_in_a_list = [piece for piece in _PUNCTUATION.split(word)[1:] if is_value(piece)]
    return 2 * (len(_STRAY_SEPARATOR.findall(word)) + len(values_in_a_list))
