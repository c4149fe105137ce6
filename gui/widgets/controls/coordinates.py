"""The points as a table to type into."""

from collections.abc import Callable
from decimal import Decimal
from functools import lru_cache
from typing import TypeVar

from engine.declarations.scene import Change
from engine.formats.tables.cells import parse_sign
from engine.geometry.points import Coordinates, Point
from engine.perceptron.scene import PerceptronScene
from engine.shattering.scene import ShatterScene
from engine.text.decimals import parse_decimal, shown
from engine.text.words import attribute_name, letter, sign
from gui.widgets.controls.value_table import NamedRow, ValueTable

PointsScene = TypeVar("PointsScene", ShatterScene, PerceptronScene)


class CoordinateTable(ValueTable):
    """The last row is a draft. It becomes a point once it has every coordinate."""

    def __init__(self, name: str, edit: Callable[[Change[PointsScene]], None]) -> None:
        super().__init__(name, ())
        self._draft: dict[int, Decimal] = {}
        self._draft_label = True
        self.edited.connect(lambda row, column, text: edit(lambda scene: self._typed(scene, row, column, text)))
        self.deleted.connect(lambda row: edit(lambda scene: scene.removing(row)))

    def show_scene(self, scene: ShatterScene | PerceptronScene) -> None:
        axes = range(scene.dimensions)
        names = [*(attribute_name(axis, scene.dimensions) for axis in axes), "label" if scene.dimensions < 6 else "±"]
        self.set_headings(names)
        rows = [_row(index, point, scene.dimensions) for index, point in enumerate(scene.points)]
        draft = (shown(self._draft[axis]) if axis in self._draft else "" for axis in axes)
        self.show_rows([*rows, ("new", *draft, "" if self._draft_label else "−")])

    def _typed(self, scene: PointsScene, row: int, column: int, text: str) -> PointsScene:
        if row < len(scene.points):
            at: Coordinates = scene.places[row]
            if column < len(at):
                return scene.moving(row, (*at[:column], parse_decimal(text), *at[column + 1 :]))
            return scene if parse_sign(text) == scene.labeling[row] else scene.flipping(row)
        if column < scene.dimensions:
            self._draft[column] = parse_decimal(text)
        else:
            self._draft_label = parse_sign(text)
        if any(axis not in self._draft for axis in range(scene.dimensions)):
            self.show_scene(scene)
            return scene
        at = tuple(self._draft[axis] for axis in range(scene.dimensions))
        positive = self._draft_label
        self._draft = {}
        self._draft_label = True
        return scene.adding(at, positive)


@lru_cache(maxsize=4096)
def _row(index: int, point: Point, dimensions: int) -> NamedRow:
    return letter(index), *map(shown, point.at[:dimensions]), sign(point.positive)
