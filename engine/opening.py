"""From a file that the user opens, a scene or a table, to a scene."""

from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from engine.bandits.scene import BanditsScene
from engine.errors import InputError
from engine.experts.rules import ALGORITHMS
from engine.experts.scene import ExpertsScene, OwnTable
from engine.files import read_text
from engine.jobs import Job, share
from engine.lessons.lesson import Lesson, decode_lesson, is_lesson
from engine.perceptron.scene import PerceptronScene
from engine.scenes import Scene, Snapshot, decode_scene
from engine.shattering.classes import BY_NAME, class_named
from engine.shattering.scene import Point, ShatterScene
from engine.tables.cells import as_binary, spelling
from engine.tables.points import PointTable, read_labeled_points, read_points
from engine.tables.prices import looks_like_prices, read_prices
from engine.tables.reader import parse_table
from engine.tables.rounds import read_advice, read_losses, read_rewards
from engine.tables.table import Reading, Table
from engine.words import listed


@dataclass(frozen=True)
class Opened:
    snapshot: Snapshot
    reading: Reading | None = None  # None for a scene file


def open_file(path: Path, current: Scene, rescale: bool = False) -> Job[Opened | Lesson]:
    """A table goes to the lab that its header suggests, and otherwise to that of the current scene."""
    text = read_text(path)
    if path.suffix.casefold() in (".json", ".lesson") or text.lstrip().startswith("{"):
        return decode_lesson(text) if is_lesson(text) else Opened(decode_scene(text))
    table = yield from share(parse_table(text), 0, 0.5)
    if isinstance(current, BanditsScene) and not table.headed("outcome", "label", "class", "x", "close"):
        rewards, reading = yield from share(read_rewards(table, path.name, rescale), 0.5, 0.5)
        return Opened(Snapshot(current.with_table(rewards)), reading)
    if kind := _experts_kind(table, isinstance(current, ExpertsScene)):
        own, reading = yield from share(read_experts_table(table, kind, path.name), 0.5, 0.5)
        scene = (current if isinstance(current, ExpertsScene) else ExpertsScene()).with_table(own)
        if kind == "prices" and ALGORITHMS[scene.algorithm].needs_perfect_expert:
            scene = replace(scene, algorithm="weighted-majority")
        return Opened(Snapshot(scene), reading)
    if isinstance(current, PerceptronScene):
        points = read_labeled_points(table)
        return Opened(Snapshot(_perceptron_scene(points, current)), points.reading)
    points = read_points(table)
    return Opened(Snapshot(scene_of_points(points, _class_for(points, current))), points.reading)


def read_experts_table(table: Table, kind: str, title: str) -> Job[tuple[OwnTable, Reading]]:
    if kind == "prices":
        return read_prices(table, title)
    if kind == "losses":
        return (yield from read_losses(table, title))
    return (yield from read_advice(table, title))


def _experts_kind(table: Table, is_showing: bool) -> str | None:
    """What the table is to the Experts lab, or None if it looks like points."""
    if table.headed("outcome"):
        return "advice"
    if looks_like_prices(table):
        return "prices"
    if not is_showing or table.headed("label", "class", "x"):
        return None
    cells = {
        spelling(cell)
        for column in table.columns
        if column not in table.headed("date", "round")
        for cell in column.present[:3]
    }
    is_binary = all(as_binary(cell) is not None for cell in cells)
    # Under a header with no outcome, 0 and 1 are losses. Other binary words can only be advice.
    return "advice" if is_binary and not (table.has_header and cells <= {"0", "1"}) else "losses"


def scene_of_points(table: PointTable, hypothesis_class: str) -> ShatterScene:
    names = table.reading.roles["coordinates"]
    try:
        class_named(hypothesis_class, len(names))
    except InputError as error:
        advice = "Choose some with --columns, or head the labels “label”."
        raise InputError(f"{error} The table’s are {listed(names)}. {advice}") from None
    labels = table.labels or [True] * len(table.points)
    return ShatterScene(tuple(map(Point, table.points, labels)), hypothesis_class, len(names))


def _perceptron_scene(table: PointTable, current: PerceptronScene) -> PerceptronScene:
    names = table.reading.roles["coordinates"]
    if len(names) != 2:
        raise InputError(
            f"The canvas shows 2 coordinates, and the table has {len(names)}: {listed(names)}. "
            "The perceptron command takes any number."
        )
    return current.with_points(tuple(map(Point, table.points, table.labels or ())))


def _class_for(table: PointTable, current: Scene) -> str:
    """The class in use if it fits the table, else the most general one that does."""
    dimensions = len(table.reading.roles["coordinates"])
    names = [current.hypothesis_class] if isinstance(current, ShatterScene) else []
    fitting = (name for name in [*names, "half-spaces"] if any(dimensions in c.spaces for c in BY_NAME[name]))
    return next(fitting, "stumps")
