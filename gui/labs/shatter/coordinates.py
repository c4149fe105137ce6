"""The points as a table to type into. Its last row is blank, and adds a point."""

from decimal import Decimal

from engine import InputError
from engine.decimals import parse_decimal, shown
from engine.shattering.scene import ShatterScene
from engine.tables.cells import as_binary
from engine.words import letter, quoted
from gui.widgets.value_table import Row

HEADINGS = ("x", "y", "label")


def rows(scene: ShatterScene) -> list[Row]:
    filled = [(letter(i), *map(shown, p.at), "+" if p.positive else "−") for i, p in enumerate(scene.points)]
    return [*filled, ("new", "", "", "")]


def typed(scene: ShatterScene, row: int, column: int, text: str) -> ShatterScene:
    if row >= len(scene.points):
        row, scene = len(scene.points), scene.adding((Decimal(0), Decimal(0)))
    point = scene.points[row]
    if column < len(point.at):
        return scene.moving(row, (*point.at[:column], parse_decimal(text), *point.at[column + 1 :]))
    positive = as_binary(text)
    if positive is None:
        raise InputError(f"{quoted(text)} is not a label. Type + or −.")
    return scene if positive == point.positive else scene.flipping(row)
