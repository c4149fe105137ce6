"""From a file that the user opens, a scene or a table, to a scene."""

from dataclasses import dataclass
from pathlib import Path

from engine.errors import InputError
from engine.experts.scene import TABLE, ExpertsScene
from engine.files import read_text
from engine.jobs import Job, share
from engine.scenes import Snapshot, decode_scene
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


def open_file(path: Path, lab: str) -> Job[Opened]:
    """A table goes to the lab that its header suggests, and otherwise to `lab`."""
    text = read_text(path)
    if path.suffix.casefold() == ".json" or text.lstrip().startswith("{"):
        return Opened(decode_scene(text))
    table = yield from share(parse_table(text), 0, 0.5)
    if table.headed("outcome") or (lab == "experts" and not table.headed("label", "class", "x")):
        advice, reading = yield from share(read_advice(table, path.name), 0.5, 0.5)
        return Opened(Snapshot(ExpertsScene(source=TABLE, table=advice)), reading)
    points = read_points(table)
    return Opened(Snapshot(scene_of_points(points)), points.reading)


def scene_of_points(table: PointTable, hypothesis_class: str = "half-spaces") -> ShatterScene:
    names = table.reading.roles["coordinates"]
    if len(names) != 2:
        raise InputError(
            f"Half-planes need 2 columns of coordinates, but the table has {len(names)}: {listed(names)}. "
            "A column of labels should be headed “label”."
        )
    labels = table.labels or [True] * len(table.points)
    return ShatterScene(tuple(map(Point, table.points, labels)), hypothesis_class)
