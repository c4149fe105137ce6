"""What a click in the grid of bits changes."""

from msgspec import UNSET
from msgspec.structs import replace

from engine.core.errors import InputError
from engine.geometry.shapes import Hypothesis, Opposite
from engine.shattering.classes.bits import OnBits
from engine.shattering.own_hypothesis import is_adjustable
from engine.shattering.scene import ShatterScene


def adding_a_row(scene: ShatterScene) -> ShatterScene:
    """One that is not there yet, while there are any."""
    rows = _class_of(scene).rows_of([], len(scene.points) + 1)
    present = set(scene.places)
    return scene.adding(next((row for row in rows if row not in present), rows[0]))


def flipping_a_bit(scene: ShatterScene, index: int, axis: int) -> ShatterScene:
    row = list(scene.places[index])
    row[axis] = 1 - row[axis]
    return scene.moving(index, tuple(row))


def cycling_an_attribute(scene: ShatterScene, axis: int, on_show: Hypothesis | None) -> ShatterScene:
    """The formula on show becomes the user's own."""
    if not is_adjustable(scene):
        raise InputError("The formula is not yours to choose now.")
    values = scene.hypotheses.values_of(on_show) if on_show else {}
    is_opposite = isinstance(on_show, Opposite) or UNSET
    return replace(scene, own_values=_class_of(scene).cycled(values, axis), own_is_opposite=is_opposite)


def _class_of(scene: ShatterScene) -> OnBits:
    plain = scene.hypotheses.plain
    assert isinstance(plain, OnBits)
    return plain
