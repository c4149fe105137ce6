"""The points as a table to type into."""

from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from typing import TYPE_CHECKING, TypeVar

from engine.declarations.scene import Change
from engine.geometry.points import Point
from engine.text.decimals import parse_decimal, shown
from engine.text.signs import parse_sign
from engine.text.words import attribute_name, letter, sign
from gui.widgets.controls.value_table import NamedRow, ValueTable

if TYPE_CHECKING:  # or each of these labs would import the other's subject
    from engine.perceptron.scene import PerceptronScene
    from engine.shattering.scene import ShatterScene

PointsScene = TypeVar("PointsScene", "ShatterScene", "PerceptronScene")


class CoordinateTable(ValueTable):
    """The last row is a draft. It becomes a point once it has every coordinate."""

    def __init__(self, name: str, edit: Callable[[Change[PointsScene]], None]) -> None:
        super().__init__(name, ())
        self._draft: dict[int, Decimal] = {}
        self._draft_label = True

        def type_in(row: int, column: int, text: str) -> None:
            edit(lambda scene: self._typed(scene, row, column, text))

        def delete(row: int) -> None:
            edit(lambda scene: scene.removing(row))

        self.edited.connect(type_in)
        self.deleted.connect(delete)

    def show_scene(self, scene: "ShatterScene | PerceptronScene") -> None:
        self.set_headings(_headings(scene.dimensions))
        rows = [_PointRow(index, point, scene.dimensions) for index, point in enumerate(scene.points)]
        self.show_rows([*rows, self._draft_row(scene.dimensions)])

    def _draft_row(self, dimensions: int) -> NamedRow:
        cells = [shown(self._draft[axis]) if axis in self._draft else "" for axis in range(dimensions)]
        label = "" if self._draft_label else "−"
        return "new", *cells, label

    def _typed(self, scene: PointsScene, row: int, column: int, text: str) -> PointsScene:
        if row < len(scene.points):
            return _typed_in_point(scene, row, column, text)
        return self._typed_in_draft(scene, column, text)

    def _typed_in_draft(self, scene: PointsScene, column: int, text: str) -> PointsScene:
        axes = range(scene.dimensions)
        if column in axes:
            self._draft[column] = parse_decimal(text)
        else:
            self._draft_label = parse_sign(text)
        is_complete = all(axis in self._draft for axis in axes)
        if not is_complete:
            self.show_scene(scene)
            return scene
        at = tuple(self._draft[axis] for axis in axes)
        positive = self._draft_label
        self._draft = {}
        self._draft_label = True
        return scene.adding(at, positive)


def _typed_in_point(scene: PointsScene, index: int, column: int, text: str) -> PointsScene:
    at = list(scene.places[index])
    if column < len(at):
        at[column] = parse_decimal(text)
        return scene.moving(index, tuple(at))
    if parse_sign(text) == scene.labeling[index]:
        return scene
    return scene.flipping(index)


def _headings(dimensions: int) -> list[str]:
    names = [attribute_name(axis, dimensions) for axis in range(dimensions)]
    label = "label" if dimensions < 6 else "±"  # many columns are too narrow for the word
    return [*names, label]


@dataclass(slots=True)
class _PointRow:
    """A cell is written out only when it is looked at."""

    index: int
    point: Point
    dimensions: int

    def __getitem__(self, place: int) -> str:
        if place == 0:
            return letter(self.index)
        if place <= self.dimensions:
            return shown(self.point.at[place - 1])
        return sign(self.point.positive)
