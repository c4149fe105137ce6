"""From a table, by way of the roles of its columns, to a scene for the window."""

import dataclasses
from typing import NamedTuple

from msgspec import UNSET
from msgspec.structs import replace

from engine.bandits.scene import BanditsScene
from engine.bounds.labeled_table import LabeledTable
from engine.bounds.scene import BoundsScene
from engine.core.errors import InputError
from engine.core.jobs import Job
from engine.declarations.scene import Scene
from engine.experts.scene import ExpertsScene, suits, usual_rule
from engine.experts.tables import OwnTable
from engine.formats.reading import Reading
from engine.formats.tables.columns.table import Table
from engine.formats.tables.reader import parse_table
from engine.formats.tables.roles.kinds import guessed_kind, guessed_plan
from engine.formats.tables.roles.plan import Plan, TableKind
from engine.formats.tables.roles.points import read_points
from engine.formats.tables.roles.prices import read_prices
from engine.formats.tables.roles.rounds import read_advice, read_losses, read_rewards
from engine.formats.tables.roles.stumps import plan_test, read_test, read_training
from engine.geometry.points import Point
from engine.perceptron.scene import PerceptronScene
from engine.shattering.scene import ShatterScene
from engine.text.words import quoted


class Imported(NamedTuple):
    scene: Scene
    reading: Reading


def open_table(text: str, title: str, lab: str) -> Job[Plan]:
    table = yield from parse_table(text)
    return plan_for_lab(table, title, lab)


def plan_for_lab(table: Table, title: str, lab: str) -> Plan:
    """`lab` is the one on show."""
    return plan_for_window(table, title, guessed_kind(table, lab))


def plan_for_window(table: Table, title: str, kind: TableKind, current: Scene | None = None) -> Plan:
    """The commands' guess, with the choices made that the window cannot do without."""
    if kind == "stump-test" and (training := _training_table(current)):
        return plan_test(table, title, training)
    plan = guessed_plan(table, title, kind).with_first_labels()
    if kind != "perceptron":
        return plan
    off_the_canvas = plan.having("coordinate")[2:]
    roles = {column: role for column, role in plan.roles.items() if column not in off_the_canvas}
    plan = dataclasses.replace(plan, roles=roles)
    if off_the_canvas:
        doubt = "The canvas shows 2 coordinates, so the others are ignored. The perceptron command takes them all."
        return plan.doubting(off_the_canvas[0], doubt)
    return plan


def carry_out(plan: Plan, current: Scene) -> Job[Imported]:
    """If the table is for the lab of the `current` scene, that scene's settings are kept."""
    with plan.explaining_refusals():
        if plan.kind in ("shatter", "perceptron"):
            return (yield from _points(plan, current))
        if plan.kind in ("stump", "stump-test"):
            return (yield from _stumps(plan, current))
        if plan.kind == "rewards":
            return (yield from _rewards(plan, current))
        return (yield from _experts(plan, current))


def read_experts_table(plan: Plan) -> Job[tuple[OwnTable, Reading]]:
    if plan.kind == "prices":
        return (yield from read_prices(plan))
    if plan.kind == "losses":
        return (yield from read_losses(plan))
    return (yield from read_advice(plan))


def _training_table(scene: Scene | None) -> LabeledTable | None:
    if isinstance(scene, BoundsScene) and scene.stumps.table:
        return scene.stumps.table
    return None


def _stumps(plan: Plan, current: Scene) -> Job[Imported]:
    """A new training table starts without a test table."""
    scene = current if isinstance(current, BoundsScene) else BoundsScene()
    if plan.kind == "stump":
        table, reading = yield from read_training(plan)
        stumps = replace(scene.stumps, source="own", table=table, test=UNSET)
    elif training := _training_table(current):
        table, reading = yield from read_test(plan, training)
        stumps = replace(scene.stumps, source="own", test=table)
    else:
        raise InputError("Open the training rows first, and then these from the Bounds lab.")
    return Imported(replace(scene, pane="stumps", stumps=stumps).staged(panels=()), reading)


def _rewards(plan: Plan, current: Scene) -> Job[Imported]:
    table, reading = yield from read_rewards(plan)
    settings = current if isinstance(current, BanditsScene) else BanditsScene()
    return Imported(settings.with_table(table), reading)


def _experts(plan: Plan, current: Scene) -> Job[Imported]:
    table, reading = yield from read_experts_table(plan)
    settings = current if isinstance(current, ExpertsScene) else ExpertsScene()
    scene = settings.with_table(table)
    if not suits(scene.chosen_rule, table):
        scene = replace(scene, algorithm=usual_rule(table).name)
    if settings is current and scene.algorithm != settings.algorithm:
        warning = f"{settings.chosen_rule.title} does not suit {plan.kind}, so {scene.chosen_rule.title} is used."
        reading = dataclasses.replace(reading, warnings=[*reading.warnings, warning])
    return Imported(scene, reading)


def _points(plan: Plan, current: Scene) -> Job[Imported]:
    coordinates = plan.having("coordinate")
    if plan.kind == "perceptron" and len(coordinates) != 2:
        raise InputError(f"Set exactly 2 columns to “coordinate”, not {len(coordinates)}: the canvas is flat.")
    table = yield from read_points(plan)
    yield 1
    points = tuple(map(Point, table.points, table.labels or [True] * len(table.points)))
    if plan.kind == "shatter":
        return Imported(ShatterScene.of_table(points, len(coordinates), current), table.reading)
    x1, x2 = (quoted(column.name) for column in coordinates)
    about = f"{quoted(plan.title)}: x₁ is {x1}, and x₂ is {x2}."
    if [column.name for column in coordinates] == ["x1", "x2"]:
        about = f"From {quoted(plan.title)}."
    if plan.positive:
        about += f" + is {quoted(plan.positive)}."
    settings = current if isinstance(current, PerceptronScene) else PerceptronScene()
    # With a bias, as in the command: nothing puts a table's boundary through the origin.
    return Imported(replace(settings.with_points(points, about), bias=True), table.reading)
