"""From a scene to the lab that shows it."""

from importlib import import_module
from pathlib import Path
from typing import Any

from engine.formats.scenes import Snapshot, lab_of
from gui.labs.frame import Lab


def build_lab(snapshot: Snapshot, path: Path | None) -> Lab[Any]:
    """A lab's code is imported when it is first shown, so that the window appears sooner."""
    name = lab_of(snapshot.scene)
    lab: Lab[Any] = getattr(import_module(f"gui.labs.{name}.lab"), f"{name.capitalize()}Lab")(snapshot.scene, path)
    lab.load(snapshot.scene, path, snapshot.cursor)
    return lab
