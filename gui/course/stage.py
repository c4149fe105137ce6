"""The live lab of a lesson's step. Lessons have labs of their own, so that no other work is disturbed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import Signal

from engine.core.errors import InputError
from engine.declarations.own_code import blaming_own_code
from engine.declarations.scene import Scene, lab_of
from engine.formats.examples import examples
from engine.formats.scenes import Snapshot
from gui.labs.lab import AnyLab
from gui.widgets.controls.boxes import Stack, VBox


class StepStage(Stack):
    edited = Signal()  # but not by showing a step
    refused = Signal(str)

    lab: AnyLab

    def __init__(self, build: Callable[[Snapshot], AnyLab]) -> None:
        super().__init__()
        self._build = build
        self._labs: dict[str, AnyLab] = {}
        self.controls = VBox(gap=0)  # the labs' sidebars, for the lesson's panel
        self._is_setting_up = False

    def show_step(self, start: Snapshot, control_ids: set[str], is_concealed: bool) -> None:
        name = lab_of(start.scene)
        if name not in self._labs:
            self._add_lab(start.scene)
        self.lab = self._labs[name]
        for lab in self._labs.values():
            lab.sidebar.setVisible(lab is self.lab and bool(control_ids))
        self.lab.sidebar.offer_only(control_ids)
        self.lab.conceal(is_concealed)
        self._is_setting_up = True
        try:
            with self.reporting_faults():
                self.lab.start_afresh(start.scene, start.cursor)
        finally:
            self._is_setting_up = False
        self.show_only(self.lab)

    @contextmanager
    def reporting_faults(self) -> Iterator[None]:
        """A fault in a user's own code must not leave a step half entered."""
        try:
            with blaming_own_code():
                yield
        except InputError as error:
            self.refused.emit(str(error))

    def _add_lab(self, scene: Scene) -> None:
        name = lab_of(scene)
        try:
            lab = self._build(Snapshot(scene))
        except InputError:  # which is reported when the step's scene is loaded
            lab = self._build(Snapshot(examples(name)[0].scene))
        self._labs[name] = lab
        lab.edited.connect(self._pass_on_edit)
        self.controls.add(lab.lend_sidebar())

    def _pass_on_edit(self) -> None:
        if not self._is_setting_up:
            self.edited.emit()
