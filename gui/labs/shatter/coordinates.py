"""The points as a table to type into."""

from collections.abc import Callable
from decimal import Decimal

from engine import InputError
from engine.decimals import parse_decimal, shown
from engine.shattering.scene import ShatterScene
from engine.tables.cells import as_binary
from engine.words import letter, quoted
from gui.widgets.sidebar import Change
from gui.widgets.value_table import ValueTable


class CoordinateTable(ValueTable):
    """The last row is a draft. It becomes a point once it has every coordinate."""

    def __init__(self, edit: Callable[[Change[ShatterScene]], None]) -> None:
        super().__init__("Coordinates", ("x", "y", "label"))
        self._draft: dict[int, Decimal] = {}
        self._draft_label = True
        self.edited.connect(lambda row, column, text: edit(lambda scene: self._typed(scene, row, column, text)))
        self.deleted.connect(lambda row: edit(lambda scene: scene.removing(row)))

    def show_scene(self, scene: ShatterScene) -> None:
        rows = [(letter(i), *map(shown, p.at), "+" if p.positive else "−") for i, p in enumerate(scene.points)]
        draft = (shown(self._draft[axis]) if axis in self._draft else "" for axis in range(2))
        self.show_rows([*rows, ("new", *draft, "" if self._draft_label else "−")])

    def _typed(self, scene: ShatterScene, row: int, column: int, text: str) -> ShatterScene:
        if row < len(scene.points):
            point = scene.points[row]
            if column < len(point.at):
                return scene.moving(row, (*point.at[:column], parse_decimal(text), *point.at[column + 1 :]))
            return scene if _label(text) == point.positive else scene.flipping(row)
        if column < 2:
            self._draft[column] = parse_decimal(text)
        else:
            self._draft_label = _label(text)
        if len(self._draft) < 2:
            self.show_scene(scene)
            return scene
        at, positive = tuple(self._draft[axis] for axis in range(2)), self._draft_label
        self._draft, self._draft_label = {}, True
        return scene.adding(at, positive)


def _label(text: str) -> bool:
    positive = as_binary(text)
    if positive is None:
        raise InputError(f"{quoted(text)} is not a label. Type + or −.")
    return positive
