"""The Proof tab of any lab."""

from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent

from engine.declarations.panels import PROOF_PANE, SET_UP_PROOF, Panel
from engine.declarations.proofs.breaking import choosing_proof
from engine.declarations.proofs.figures import ProofChart, ProofFigure
from engine.declarations.proofs.proof import Proof, ProofCase, proof_on_show
from engine.declarations.proofs.reading import read_proof, without_proof
from engine.declarations.scene import Scene, Trace
from engine.declarations.subject import Subject
from engine.text.words import Story
from gui.session.tasks import Computation
from gui.widgets.controls.boxes import SideBySide, Stack, offer
from gui.widgets.controls.inputs import button
from gui.widgets.identity import with_id
from gui.widgets.panes.tabbed import Pane
from gui.widgets.proofs.chart import ChartPicture
from gui.widgets.proofs.lines import ProofSheet
from gui.widgets.proofs.rows import RowsPicture


class ProofPane(Pane):
    read = Signal(object, object)  # the reading and the lights for the lab's canvas; or None, twice
    rearranged = Signal()

    speaks_from_off_stage = True

    def __init__(self, subject: Subject[Any, Any]) -> None:
        tab = next(tab for tab in subject.tabs if tab.id == PROOF_PANE)
        lines, picture = (part for part in tab.parts if isinstance(part, Panel))
        self.lines = ProofSheet(lines)
        self.rows = RowsPicture(picture)
        self.chart = ChartPicture(picture)
        self._pictures = Stack(self.rows, self.chart)
        first = subject.proofs[0]
        choose_first = partial(choosing_proof, first)
        self._set_up = button(f"Show the proof: {first.title}", lambda: self.edited.emit(choose_first), primary=True)
        with_id(self._set_up, SET_UP_PROOF.id)
        super().__init__(self._set_up, SideBySide(self._pictures, self.lines))
        self.results = [self.lines]
        self.tasks = Computation[ProofCase](self, lambda _: self._redraw())
        self._proofs = subject.proofs
        self._shown: tuple[Proof[Any], Scene, Trace, int] | None = None
        self._has_picture = True

    def show_proof(self, scene: Scene, trace: Trace, t: int) -> None:
        """The trace must be that scene's."""
        proof = proof_on_show(self._proofs, scene)
        self._set_up.setVisible(proof is None)
        if proof is None:
            self._shown = None
            self.tasks.cancel()
            self._show_nothing(without_proof(self._proofs))
            return
        self._shown = (proof, scene, trace, t)
        bare = scene.unstaged()
        is_new = self.tasks.ask((proof, bare), lambda: proof.work_out(bare, trace))
        if not is_new or self.tasks.busy:
            self._redraw()

    def hideEvent(self, event: QHideEvent) -> None:
        if self.isHidden():
            self.tasks.cancel()

    def _redraw(self) -> None:
        case = self.tasks.result
        if self._shown is None:
            return
        if case is None:
            self.tell(Story("Working out the proof…", "The lines on show are those of the last scene."))
            return
        proof, scene, trace, t = self._shown
        reading = read_proof(proof, case, scene, t)
        self.lines.show_reading(reading)
        self._show_figure(case.figure(reading.lit, t))
        self.tell(None if trace.awaits_move else reading.story())
        self.read.emit(reading, case.lights(reading.lit, t))

    def _show_nothing(self, story: Story) -> None:
        self.lines.show_reading(None)
        self._show_figure(None)
        self.tell(story)
        self.read.emit(None, None)

    def _show_figure(self, figure: ProofFigure | None) -> None:
        before = (self._has_picture, self._pictures.currentWidget())
        self._has_picture = figure is not None
        for picture in (self.rows, self.chart):
            offer(picture, self._has_picture)
        if isinstance(figure, ProofChart):
            self._pictures.setCurrentWidget(self.chart)
            self.chart.show_figure(figure)
        elif figure:
            self._pictures.setCurrentWidget(self.rows)
            self.rows.show_figure(figure)
        if before != (self._has_picture, self._pictures.currentWidget()):
            self.rearranged.emit()
