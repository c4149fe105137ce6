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
from engine.declarations.scene import Scene, lab_of
from engine.experts.scene import ExpertsScene, suits, usual_rule
from engine.experts.tables import OwnTable
from engine.formats.online_tables import FOR_THE_PERCEPTRON_LAB, training_columns
from engine.formats.reading import Reading
from engine.formats.tables.columns.table import Table
from engine.formats.tables.reader import parse_table
from engine.formats.tables.roles.kinds import guessed_kind, guessed_plan
from engine.formats.tables.roles.plan import Plan, TableKind
from engine.formats.tables.roles.points import read_points
from engine.formats.tables.roles.prices import read_prices
from engine.formats.tables.roles.rounds import read_advice, read_losses, read_rewards
from engine.formats.tables.roles.stumps import columns_of, read_test, read_training
from engine.formats.tables.roles.testing import plan_test
from engine.geometry.points import Point
from engine.perceptron.modes.table import mode_of
from engine.perceptron.scene import PerceptronScene
from engine.shattering.scene import ShatterScene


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
        return plan_test(table, title, columns_of(training), kind)
    if kind == "perceptron-test" and isinstance(current, PerceptronScene):
        return plan_test(table, title, training_columns(current), kind)
    return guessed_plan(table, title, kind).with_first_labels()


def taker_of_tables(scene: Scene) -> str:
    """Its lab; or the kind of table that its mode takes, if that is not the lab's usual one."""
    if isinstance(scene, PerceptronScene) and mode_of(scene).table_kind:
        return mode_of(scene).table_kind
    return lab_of(scene)


def carry_out(plan: Plan, current: Scene) -> Job[Imported]:
    """If the table is for the lab of the `current` scene, that scene's settings are kept."""
    with plan.explaining_refusals():
        if plan.kind == "shatter":
            return (yield from _points_to_shatter(plan, current))
        if plan.kind in FOR_THE_PERCEPTRON_LAB:
            settings = current if isinstance(current, PerceptronScene) else PerceptronScene()
            return Imported(*(yield from FOR_THE_PERCEPTRON_LAB[plan.kind](plan, settings)))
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
        what = "experts who sleep" if table.awake else plan.kind
        warning = f"{settings.chosen_rule.title} does not suit {what}, so {scene.chosen_rule.title} is used."
        reading = dataclasses.replace(reading, warnings=[*reading.warnings, warning])
    return Imported(scene, reading)


def _points_to_shatter(plan: Plan, current: Scene) -> Job[Imported]:
    table = yield from read_points(plan)
    yield 1
    points = tuple(map(Point, table.points, table.labels or [True] * len(table.points)))
    return Imported(ShatterScene.of_table(points, len(plan.having("coordinate")), current), table.reading)
