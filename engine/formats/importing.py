"""From a table, by way of the roles of its columns, to a scene."""

import dataclasses
from typing import NamedTuple

from msgspec.structs import replace

from engine.bandits.scene import BanditsScene
from engine.core.errors import InputError
from engine.core.jobs import Job
from engine.declarations.scene import Scene
from engine.experts.scene import ExpertsScene, suits, usual_rule
from engine.experts.tables import OwnTable
from engine.formats.tables.plan import Plan, guessed_kind
from engine.formats.tables.points import PointColumns, points_in
from engine.formats.tables.prices import read_prices
from engine.formats.tables.reader import parse_table
from engine.formats.tables.rounds import read_advice, read_losses, read_rewards
from engine.formats.tables.table import Reading, Table
from engine.geometry.points import Point
from engine.perceptron.scene import PerceptronScene
from engine.shattering.scene import ShatterScene
from engine.text.words import quoted


class Imported(NamedTuple):
    scene: Scene
    reading: Reading


def open_table(text: str, title: str, lab: str) -> Job[Plan]:
    table = yield from parse_table(text)
    return Plan.guessed(table, title, guessed_kind(table, lab))


def carry_out(plan: Plan, current: Scene) -> Job[Imported]:
    """If the table is for the lab of the `current` scene, that scene's settings are kept."""
    if plan.kind in ("shatter", "perceptron"):
        return _points(plan, current)
    if plan.kind == "rewards":
        return (yield from _rewards(plan, current))
    return (yield from _experts(plan, current))


def read_experts_table(table: Table, kind: str, title: str) -> Job[tuple[OwnTable, Reading]]:
    if kind == "prices":
        return read_prices(table, title)
    if kind == "losses":
        return (yield from read_losses(table, title))
    return (yield from read_advice(table, title))


def _rewards(plan: Plan, current: Scene) -> Job[Imported]:
    table, reading = yield from read_rewards(plan.headed_by_role(), plan.title, plan.rescale)
    settings = current if isinstance(current, BanditsScene) else BanditsScene()
    return Imported(settings.with_table(table), reading)


def _experts(plan: Plan, current: Scene) -> Job[Imported]:
    table, reading = yield from read_experts_table(plan.headed_by_role(), plan.kind, plan.title)
    settings = current if isinstance(current, ExpertsScene) else ExpertsScene()
    scene = settings.with_table(table)
    if not suits(scene.chosen_rule, table):
        scene = replace(scene, algorithm=usual_rule(table).name)
    if settings is current and scene.algorithm != settings.algorithm:
        warning = f"{settings.chosen_rule.title} does not suit {plan.kind}, so {scene.chosen_rule.title} is used."
        reading = dataclasses.replace(reading, warnings=[*reading.warnings, warning])
    return Imported(scene, reading)


def _points(plan: Plan, current: Scene) -> Imported:
    coordinates = plan.having("coordinate")
    if plan.kind == "perceptron" and len(coordinates) != 2:
        raise InputError(f"The canvas shows 2 coordinates, not {len(coordinates)}. The perceptron command takes more.")
    if plan.positive is not None and plan.positive == plan.negative:
        raise InputError("The labels for + and − must differ.")
    table = points_in(plan.table, coordinates, plan.only("label"), PointColumns((), None, plan.positive, plan.negative))
    points = tuple(map(Point, table.points, table.labels or [True] * len(table.points)))
    if plan.kind == "shatter":
        return Imported(ShatterScene.of_table(points, len(coordinates), current), table.reading)
    x1, x2 = (quoted(column.name) for column in coordinates)
    about = f"{quoted(plan.title)}: x₁ is {x1}, and x₂ is {x2}." + (
        f" + is {quoted(plan.positive)}." if plan.positive else ""
    )
    settings = current if isinstance(current, PerceptronScene) else PerceptronScene(bias=True)
    return Imported(settings.with_points(points, about), table.reading)
