"""The formats that are text, told apart by how they begin."""

from engine.core import limits
from engine.core.errors import InputError
from engine.core.jobs import Job
from engine.formats.tables.grids.delimited import read_delimited
from engine.formats.tables.grids.grid import Grid, count_lines
from engine.formats.tables.grids.libsvm import is_libsvm, read_libsvm
from engine.formats.tables.grids.weka import is_arff, read_arff


def grid_of_text(text: str) -> Job[Grid]:
    limits.require_at_most("The number of characters", len(text), limits.FILE_BYTES)
    limits.require_at_most("The number of lines", count_lines(text), limits.TABLE_LINES)
    if "\0" in text:
        raise InputError("The table is not text.")
    yield 0
    if is_arff(text):
        return (yield from read_arff(text))
    if is_libsvm(text):
        return (yield from read_libsvm(text))
    return (yield from read_delimited(text))
