"""The Palmer penguins, dealt at random into a training table and a test table."""

import csv
from collections.abc import Sequence
from functools import cache

import resources
from engine.bounds.labeled_table import LabeledTable, written_labels
from engine.core.chance import shuffled

_MEASURES = {
    "bill_length_mm": "bill length",
    "bill_depth_mm": "bill depth",
    "flipper_length_mm": "flipper length",
    "body_mass_g": "body mass",
}
COLUMNS = len(_MEASURES)


def penguin_tables(m: int, seed: int) -> tuple[LabeledTable, LabeledTable]:
    """m to train on, and the rest."""
    rows = _measured()
    dealt = [rows[index] for index in shuffled(len(rows), seed)]
    return _table(dealt[:m]), _table(dealt[m:])


@cache
def _measured() -> list[dict[str, str]]:
    with (resources.FOLDER / "data" / "penguins.csv").open(encoding="utf-8") as file:
        return [row for row in csv.DictReader(file) if row["body_mass_g"] != "NA"]


def _table(rows: Sequence[dict[str, str]]) -> LabeledTable:
    columns = tuple(" ".join(row[measure] for row in rows) for measure in _MEASURES)
    labels = written_labels([row["species"] == "Adelie" for row in rows])
    return LabeledTable("Palmer penguins", tuple(_MEASURES.values()), columns, labels, "species", "Adélie")
