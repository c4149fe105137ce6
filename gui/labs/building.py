"""From a scene to the lab that shows it."""

from importlib import import_module
from pathlib import Path

from engine.declarations.scene import lab_of
from engine.formats.scenes import Snapshot
from gui.labs.lab import AnyLab


def build_lab(snapshot: Snapshot, path: Path | None) -> AnyLab:
    """A lab's code is imported when it is first shown, so that the window appears sooner."""
    name = lab_of(snapshot.scene)
    lab_type = getattr(import_module(f"gui.labs.{name}.lab"), f"{name.capitalize()}Lab")
    lab: AnyLab = lab_type(snapshot.scene, path)
    lab.load(snapshot.scene, path, snapshot.cursor)
    return lab
