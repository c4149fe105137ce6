"""From a scene to the lab that shows it."""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from engine.declarations.scene import lab_of
from engine.formats.scenes import Snapshot
from gui.labs.lab import AnyLab


def build_lab(
    snapshot: Snapshot, path: Path | None, refused: Callable[[str], None] | None = None, has_sidebar: bool = True
) -> AnyLab:
    """A lab's code is imported when it is first shown, so that the window appears sooner.

    `refused` hears all of the lab's refusals, even one that comes before this returns.
    """
    name = lab_of(snapshot.scene)
    lab_type = getattr(import_module(f"gui.labs.{name}.lab"), f"{name.capitalize()}Lab")
    lab: AnyLab = lab_type(snapshot.scene, path)
    if refused:
        lab.refused.connect(refused)
    if not has_sidebar:
        lab.sidebar.offer_only(())  # so that no control is built until it is offered
    try:
        lab.load(snapshot.scene, path, snapshot.cursor)
    except Exception:
        lab.stop()
        lab.deleteLater()
        raise
    return lab
