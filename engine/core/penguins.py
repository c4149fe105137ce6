"""The Palmer penguins, which several labs learn from."""

import csv
from functools import cache

import resources


@cache
def measured_penguins() -> tuple[dict[str, str], ...]:
    """Each by the names of the columns. Two have no measurements, and are left out."""
    with (resources.FOLDER / "data" / "penguins.csv").open(encoding="utf-8") as file:
        return tuple(row for row in csv.DictReader(file) if row["bill_length_mm"] != "NA")
