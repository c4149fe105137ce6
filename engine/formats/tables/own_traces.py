"""Reading back a trace that Shatterlab saved: its data is kept, and what was worked out from it is left out."""

from dataclasses import replace

from engine.formats.tables.table import Table
from engine.text.words import listed

_PERCEPTRON_RESULTS = {"round", "point", "w·x", "mistake", "w1", "w2", "bias"}


def without_results(table: Table) -> Table:
    names = [column.name for column in table.columns]
    if names[:7] == ["round", "point", "x1", "x2", "label", "w·x", "mistake"]:
        kept = [name not in _PERCEPTRON_RESULTS for name in names]
    elif start := _first_expert(names):
        kept = [True, False, *[True] * (start - 3), False, *(n % 2 == 0 for n in range(len(names) - start))]
    else:
        return table
    dropped = listed(name for name, is_kept in zip(names, kept, strict=True) if not is_kept)
    table = replace(table, columns=[column for column, is_kept in zip(table.columns, kept, strict=True) if is_kept])
    return table.warning(f"This is a saved trace, so its results were left out: {dropped}.")


def _first_expert(names: list[str]) -> int | None:
    """Where the pairs of columns begin, if this is an experts trace."""
    start = 4 if names[1:3] == ["prediction", "outcome"] else 3 if names[1:2] == ["followed"] else len(names)
    pairs = list(zip(names[start::2], names[start + 1 :: 2], strict=False))
    is_paired = all(second in (f"{first} weight", f"{first} chance") for first, second in pairs)
    return start if pairs and is_paired and len(names) == start + 2 * len(pairs) else None
