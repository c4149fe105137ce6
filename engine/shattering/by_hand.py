"""How the user sets one hypothesis of a class: by dragging handles, or by giving values to named parts of it."""

from abc import ABC
from collections.abc import Mapping, Sequence
from typing import TypeAlias

from engine.core.errors import InputError
from engine.declarations.controls import Knob
from engine.geometry.points import Coordinates, PointSet
from engine.geometry.shapes import Hypothesis
from engine.shattering.arrangements import first_handles
from engine.text.words import counted

Handles: TypeAlias = tuple[Coordinates, ...]
OwnValues: TypeAlias = Mapping[str, str]  # by name, as typed


class Adjustable(ABC):
    noun: str  # one hypothesis, as the user sees it
    dimensions: int
    how_to_adjust = "drag it by its edge or its handles"
    where_unlabeled = "on it"  # a point that it gives neither label

    @property
    def can_be_set_by_hand(self) -> bool:
        return self.can_be_dragged or self.takes_values

    # By its handles

    handle_layout: Sequence[tuple[float, ...]] = ()  # where they start, from 0 to 1 across the points
    handle_action = ""  # the caption of a button for `after_action`
    action_swaps_sides = False
    last_handle_says = ""  # if it only shows which side is +
    points_with_handle = False  # a line leads to that handle, from the one before it or else from the origin

    @property
    def can_be_dragged(self) -> bool:
        return self.dimensions <= 2 and bool(self.handle_layout)

    def first_handles(self, places: Sequence[Coordinates]) -> Handles:
        return first_handles(self.handle_layout, places, self.dimensions)

    def from_handles(self, handles: Handles) -> Hypothesis:
        """The hypothesis that the user has dragged into place."""
        raise InputError(f"A {self.noun} cannot be drawn by hand in {counted(self.dimensions, 'dimension')}.")

    def after_action(self, handles: Handles) -> Handles:
        return handles

    def require_handles(self, handles: Handles, count: int) -> PointSet:
        if len(handles) != count:
            raise InputError(f"A {self.noun} needs {counted(count, 'handle')}, not {len(handles)}.")
        return PointSet(handles)

    # By its values

    takes_values = False
    has_knobs = False  # a slider for each value
    knobs_relabel = False  # turning one, the user would rather see the labels change than keep them

    def knobs(self, places: Sequence[Coordinates]) -> Sequence[Knob]:
        return ()

    def first_values(self, places: Sequence[Coordinates]) -> dict[str, str]:
        return {knob.name: knob.usual for knob in self.knobs(places)}

    def from_values(self, values: OwnValues) -> Hypothesis:
        raise InputError(f"A {self.noun} has no values to set.")

    def values_of(self, hypothesis: Hypothesis) -> OwnValues:
        """What `from_values` would need to make it."""
        return {}

    def require_values(self, values: OwnValues, names: Sequence[str]) -> None:
        if set(values) != set(names):
            wanted = ", ".join(names) or "nothing"
            raise InputError(f"A {self.noun} needs a value for just these: {wanted}.")
