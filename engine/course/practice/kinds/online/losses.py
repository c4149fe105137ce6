"""A small table of losses, in the text and in the lab. Each row is a round."""

from collections.abc import Sequence
from decimal import Decimal

from engine.course.practice.kinds.online.advice import names_of
from engine.course.practice.writing import table
from engine.experts.tables import LossTable


def written_losses(labels: Sequence[object], rows: Sequence[Sequence[int | Decimal]]) -> str:
    head = ["Round", *(f"{name} loses" for name in names_of(len(rows[0])))]
    return table(head, [[label, *row] for label, row in zip(labels, rows, strict=True)])


def loss_table(rows: Sequence[Sequence[int | Decimal]]) -> LossTable:
    columns = tuple(" ".join(map(str, column)) for column in zip(*rows, strict=True))
    return LossTable("This problem", names_of(len(columns)), columns)
