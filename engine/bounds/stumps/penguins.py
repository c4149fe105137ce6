"""The Palmer penguins, dealt at random into a training table and a test table."""

from collections.abc import Sequence

from engine.bounds.labeled_table import LabeledTable, written_labels
from engine.core.chance import shuffled
from engine.core.penguins import measured_penguins

_MEASURES = {
    "bill_length_mm": "bill length",
    "bill_depth_mm": "bill depth",
    "flipper_length_mm": "flipper length",
    "body_mass_g": "body mass",
}
COLUMNS = len(_MEASURES)


def penguin_tables(m: int, seed: int) -> tuple[LabeledTable, LabeledTable]:
    """m to train on, and the rest."""
    rows = measured_penguins()
    dealt = [rows[index] for index in shuffled(len(rows), seed)]
    return _table(dealt[:m]), _table(dealt[m:])


def _table(rows: Sequence[dict[str, str]]) -> LabeledTable:
    columns = tuple(" ".join(row[measure] for row in rows) for measure in _MEASURES)
    labels = written_labels([row["species"] == "Adelie" for row in rows])
    return LabeledTable("Palmer penguins", tuple(_MEASURES.values()), columns, labels, "species", "Adélie")
