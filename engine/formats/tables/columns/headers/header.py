"""What each kind of header comes to."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.formats.tables.grids.grid import GridRow


class Header(NamedTuple):
    names: tuple[str, ...]  # none, if the table has no header
    line: int
    body: list[GridRow]
    is_in_words: bool = True  # not if the columns are only numbered
    warnings: Sequence[str] = ()
