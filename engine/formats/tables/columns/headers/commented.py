"""numpy writes the names as the last comment above the data, with whichever separator its user typed."""

import re
from collections.abc import Mapping

from engine.formats.tables.cells import is_number
from engine.formats.tables.columns.headers.header import Header
from engine.formats.tables.grids.grid import GridRow

_SEPARATORS = (r"[,;|\t]", r"[,;|\s]+")  # spaces last, since a name may contain them
_WORDS_OF_PROSE = {"is", "are", "the", "of", "and", "for", "with", "by", "from", "in", "to"}


def header_in_comment(comments: Mapping[int, str], rows: list[GridRow], width: int) -> Header | None:
    above = [line for line, text in comments.items() if line < rows[0].line and any(map(str.isalpha, text))]
    if not above:
        return None
    line = above[-1]
    for separator in _SEPARATORS:
        names = [name.strip() for name in re.split(separator, comments[line].rstrip(",;|\t"))]
        if len(names) > width and not names[0]:
            del names[0]  # it was only the gap after the #
        if len(names) == width and not _is_prose(names):
            return Header(tuple(names), line, rows)
    return None


def _is_prose(words: list[str]) -> bool:
    return any(word.endswith(":") or is_number(word) or word.casefold() in _WORDS_OF_PROSE for word in words)
