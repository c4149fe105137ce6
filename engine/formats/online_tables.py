"""The tables that the Perceptron lab takes. Each goes into a scene, whose other settings are kept."""

from collections.abc import Callable
from typing import TypeAlias

from msgspec.structs import replace

from engine.core import limits
from engine.core.errors import InputError
from engine.core.jobs import Job
from engine.formats.reading import Reading
from engine.formats.tables.roles.bits import read_bit_rows, read_class, written_rows
from engine.formats.tables.roles.plan import Plan
from engine.formats.tables.roles.points import read_points
from engine.formats.tables.roles.testing import TrainingColumns, in_training_order
from engine.geometry.points import Point
from engine.perceptron.modes.bits.mode import WinnowMode
from engine.perceptron.modes.perceptron.mode import PerceptronMode
from engine.perceptron.modes.table import mode_of
from engine.perceptron.panels import ERRORS_TAB
from engine.perceptron.scene import PerceptronScene
from engine.perceptron.tables import short_names, written_sign
from engine.text.words import quoted

Filling: TypeAlias = Job[tuple[PerceptronScene, Reading]]


def training_columns(scene: PerceptronScene) -> TrainingColumns:
    """Points that were typed have no headings, so a test table's columns are taken in order."""
    label_name, positive, negative = scene.label_words or ("label", "", "")
    unheaded = tuple(f"column {number}" for number in range(1, scene.source_dimensions + 1))
    names = scene.names if scene.label_words and scene.names else unheaded
    return TrainingColumns(names, label_name, positive or None, negative or None)


def _points(plan: Plan, scene: PerceptronScene) -> Filling:
    points, reading = yield from _read(plan)
    names, label_name, positive, negative = TrainingColumns.of(plan)
    about = f"From {quoted(plan.title)}."
    if len(names) == 2 and names != ("x1", "x2"):
        about = f"{quoted(plan.title)}: x₁ is {quoted(names[0])}, and x₂ is {quoted(names[1])}."
    if plan.positive:
        about += f" + is {quoted(plan.positive)}."
    scene = scene.with_points(points, about, names if plan.table.has_names else ())
    yield 1
    # With a bias, as in the command: nothing puts a table's boundary through the origin.
    return replace(scene, bias=True, more_tabs=True, label_words=(label_name, positive or "", negative or "")), reading


def _test_points(plan: Plan, scene: PerceptronScene) -> Filling:
    if not (scene.point_source.is_users_own and scene.own):
        raise InputError("Open the training points first, and then these from the Perceptron lab.")
    points, reading = yield from _read(in_training_order(plan, training_columns(scene)))
    return replace(scene.with_mode(PerceptronMode.name), test=points, pane=ERRORS_TAB.id).staged(panels=()), reading


def _read(plan: Plan) -> Job[tuple[tuple[Point, ...], Reading]]:
    most = min(limits.POINTS, limits.PERCEPTRON_CELLS // max(1, len(plan.having("coordinate"))))
    try:
        table = yield from read_points(plan, most)
    except InputError as error:
        is_too_large = len(plan.table.lines) > most
        raise InputError(f"{error} The perceptron command takes more." if is_too_large else str(error)) from None
    yield 1
    return tuple(map(Point, table.points, table.labels or ())), table.reading


def _bits(plan: Plan, scene: PerceptronScene) -> Filling:
    limits.require_at_most("The number of bits", len(plan.having("coordinate")), limits.BIT_ATTRIBUTES)
    table = yield from read_bit_rows(plan, limits.POINTS)
    rows = tuple(row + written_sign(label) for row, label in zip(written_rows(table.rows), table.labels, strict=True))
    names = _names(plan, "coordinate")
    bits = replace(scene.bits, source="own", rows=rows, names=names, about=f"From {quoted(plan.title)}.", moves=())
    if mode_of(scene).table_kind != plan.kind:
        scene = scene.with_mode(WinnowMode.name)
    return replace(scene, bits=bits), table.reading


def _class(plan: Plan, scene: PerceptronScene) -> Filling:
    rows, reading = yield from read_class(plan)
    return scene.with_class(rows, _names(plan, "point"), f"From {quoted(plan.title)}."), reading


def _names(plan: Plan, role: str) -> tuple[str, ...]:
    return short_names(plan.names(role)) if plan.table.has_names else ()


FOR_THE_PERCEPTRON_LAB: dict[str, Callable[[Plan, PerceptronScene], Filling]] = {
    "perceptron": _points,
    "perceptron-test": _test_points,
    "bits": _bits,
    "class": _class,
}
