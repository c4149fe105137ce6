"""From a file that the user opens, a scene or a table, to a scene."""

from dataclasses import dataclass
from pathlib import Path

from engine.errors import InputError
from engine.experts.scene import TABLE, ExpertsScene
from engine.files import read_text
from engine.jobs import Job, share
from engine.scenes import Scene, Snapshot, decode_scene
from engine.shattering.classes import BY_NAME, class_named
from engine.shattering.scene import Point, ShatterScene
from engine.tables.points import PointTable, read_points
from engine.tables.reader import parse_table
from engine.tables.rounds import read_advice
from engine.tables.table import Reading
from engine.words import listed


@dataclass(frozen=True)
class Opened:
    snapshot: Snapshot
    reading: Reading | None = None  # None for a scene file


def open_file(path: Path, current: Scene) -> Job[Opened]:
    """A table goes to the lab that its header suggests, and otherwise to that of the current scene."""
    text = read_text(path)
    if path.suffix.casefold() == ".json" or text.lstrip().startswith("{"):
        return Opened(decode_scene(text))
    table = yield from share(parse_table(text), 0, 0.5)
    if table.headed("outcome") or (isinstance(current, ExpertsScene) and not table.headed("label", "class", "x")):
        advice, reading = yield from share(read_advice(table, path.name), 0.5, 0.5)
        return Opened(Snapshot(ExpertsScene(source=TABLE, table=advice)), reading)
    points = read_points(table)
    return Opened(Snapshot(scene_of_points(points, _class_for(points, current))), points.reading)


def scene_of_points(table: PointTable, hypothesis_class: str) -> ShatterScene:
    names = table.reading.roles["coordinates"]
    try:
        class_named(hypothesis_class, len(names))
    except InputError as error:
        advice = "Choose some with --columns, or head the labels “label”."
        raise InputError(f"{error} The table’s are {listed(names)}. {advice}") from None
    labels = table.labels or [True] * len(table.points)
    return ShatterScene(tuple(map(Point, table.points, labels)), hypothesis_class, len(names))


def _class_for(table: PointTable, current: Scene) -> str:
    """The class in use if it fits the table, else the most general one that does."""
    dimensions = len(table.reading.roles["coordinates"])
    names = [current.hypothesis_class] if isinstance(current, ShatterScene) else []
    fitting = (name for name in [*names, "half-spaces"] if any(dimensions in c.spaces for c in BY_NAME[name]))
    return next(fitting, "stumps")
