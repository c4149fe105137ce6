"""The search for a set of points that a typed class shatters."""

from PySide6.QtCore import QObject, Signal

from engine.geometry.points import Coordinates
from engine.shattering import controls, narration
from engine.shattering.hypothesis_class import HypothesisClass
from engine.shattering.scene import ShatterScene
from engine.shattering.shattered_sets import find_shattered_set
from gui.session.tasks import TaskRunner


class SetSearch(TaskRunner):
    found = Signal(object)  # the places
    informed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._about: tuple[HypothesisClass, tuple[Coordinates, ...]] | None = None

    def search(self, scene: ShatterScene) -> None:
        size = controls.sought(scene)
        self._about = (scene.hypotheses, scene.places)

        def report(places: list[Coordinates] | None) -> None:
            if places:
                self.found.emit(places)
            self.informed.emit(narration.note_on_set_search(size, was_found=bool(places)))

        self.start(find_shattered_set(scene.hypotheses, size), report)

    def follow(self, scene: ShatterScene) -> None:
        """Its result must not replace points that the user has placed meanwhile."""
        if self.busy and self._about != (scene.hypotheses, scene.places):
            self.cancel()
