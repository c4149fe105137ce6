"""The live lab of a lesson's step. Lessons have labs of their own, so that no other work is disturbed."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy

from engine.core.errors import InputError
from engine.course.lesson import Step
from engine.declarations.controls import TableControl, controls_in
from engine.declarations.own_code import blaming_own_code
from engine.declarations.scene import Scene, lab_of
from engine.formats.examples import examples
from engine.formats.scenes import Snapshot
from engine.subjects import SUBJECTS
from gui.labs.lab import AnyLab
from gui.widgets.canvas.point_canvas import PointCanvas
from gui.widgets.controls.boxes import Stack, VBox

_MOST_IN_A_ROW = 3


def scene_of(step: Step) -> Scene:
    """A slide has an empty one, for its ink."""
    return step.scene or SUBJECTS["shatter"].scene_type()


class StepStage(VBox):
    edited = Signal()  # but not by showing a step
    refused = Signal(str)
    proof_read = Signal()

    lab: AnyLab

    def __init__(self, build: Callable[[Snapshot], AnyLab]) -> None:
        self._stack = Stack()
        self._controls_below = VBox(gap=0)
        super().__init__(self._stack, self._controls_below, gap=0)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._controls_below.setContentsMargins(20, 0, 16, 12)
        self.controls_beside = VBox(gap=0)  # for more than fit in a row
        self._build = build
        self._labs: dict[str, AnyLab] = {}
        self._is_setting_up = False

    def show_step(self, start: Snapshot, control_ids: Collection[str], is_concealed: bool) -> None:
        name = lab_of(start.scene)
        if name not in self._labs:
            self._add_lab(start.scene)
        self.lab = self._labs[name]
        self._offer(control_ids, start.scene)
        self.conceal(is_concealed)
        self._is_setting_up = True
        try:
            with self.reporting_faults():
                self.lab.start_afresh(start.scene, start.cursor)
        finally:
            self._is_setting_up = False
        for canvas in self.lab.findChildren(PointCanvas):
            canvas.selected = None  # its ring would read as part of the new step
        self._stack.show_only(self.lab)

    def conceal(self, wanted: bool) -> None:
        """Another tab might give the answer away."""
        self.lab.conceal(wanted)
        self.lab.panes.strip.setEnabled(not wanted)

    @contextmanager
    def reporting_faults(self) -> Iterator[None]:
        """A fault in a user's own code must not leave a step half entered."""
        try:
            with blaming_own_code():
                yield
        except InputError as error:
            self.refused.emit(str(error))

    def _offer(self, control_ids: Collection[str], scene: Scene) -> None:
        sidebar = self.lab.sidebar
        offered = [control for control in controls_in(self.lab.subject.sidebar()) if control.id in control_ids]
        wanted = [control for control in offered if control.when(scene)]
        fits_in_row = len(wanted) <= _MOST_IN_A_ROW and not any(isinstance(each, TableControl) for each in wanted)
        holder = self._controls_below if fits_in_row else self.controls_beside
        if offered and sidebar.parent() is not holder:
            holder.layout().addWidget(sidebar)  # type: ignore[union-attr]
            sidebar.lay_in_row(fits_in_row)
        sidebar.offer_only(control_ids)
        for lab in self._labs.values():
            lab.sidebar.setVisible(lab is self.lab and bool(offered))
        for each in (self._controls_below, self.controls_beside):
            each.setVisible(each is holder and bool(offered))

    def _add_lab(self, scene: Scene) -> None:
        name = lab_of(scene)
        try:
            lab = self._build(Snapshot(scene))
        except InputError:  # which is reported when the step's scene is loaded
            lab = self._build(Snapshot(examples(name)[0].scene))
        self._labs[name] = lab
        lab.edited.connect(self._pass_on_edit)
        lab.proof_read.connect(self.proof_read)
        self.controls_beside.add(lab.lend_sidebar())

    def _pass_on_edit(self) -> None:
        if not self._is_setting_up:
            self.edited.emit()
