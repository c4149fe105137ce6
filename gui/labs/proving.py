"""The part of a lab that shows a proof. Its pane is the same in every lab, and is imported when it is first wanted."""

from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Signal

from engine.declarations.panels import PROOF_PANE
from engine.declarations.proofs.figures import CanvasLights
from gui.labs.staged import StagedLab
from gui.widgets.cards.card import Picture
from gui.widgets.panes.tabbed import PaneBuilders, Panes

if TYPE_CHECKING:
    from engine.declarations.proofs.reading import ProofReading
    from gui.widgets.proofs.pane import ProofPane


class ProvingLab(StagedLab):
    proof_read = Signal()

    def __init__(self, panes: PaneBuilders, unit: str, has_phases: bool) -> None:
        super().__init__(Panes(self.subject.tabs, {**panes, PROOF_PANE: self._build_proof_pane}), unit, has_phases)
        self.proof_reading: ProofReading | None = None

    @property
    def is_proving(self) -> bool:
        return self.panes.name == PROOF_PANE

    def light_line(self, number: int) -> None:
        self.restage(lambda scene: scene.lighting(number))

    def move_along_proof(self, by: int) -> bool:
        """To the next line or the last, if there is one."""
        reading = self.proof_reading
        if reading is None or not 1 <= reading.lit + by <= len(reading.lines):
            return False
        self.light_line(reading.lit + by)
        return True

    def show_proof(self, trace: Any, t: int) -> None:
        """Nothing changes while the present scene's trace is being worked out."""
        if not self.is_proving:
            self._take_reading(None, None)
        elif trace is self.whole_trace:
            self.panes.current.show_proof(self.scene, trace, t)

    def _build_proof_pane(self) -> "ProofPane":
        from gui.widgets.proofs.pane import ProofPane

        pane = ProofPane(self.subject)
        pane.read.connect(self._take_reading)
        pane.rearranged.connect(self.arrange_panels)
        pane.lines.picked.connect(self.light_line)
        return pane

    def _take_reading(self, reading: "ProofReading | None", lights: CanvasLights | None) -> None:
        if lights != self.lights:
            self.lights = lights
            for picture in self.stage.findChildren(Picture):
                picture.update()
        if reading != self.proof_reading:
            self.proof_reading = reading
            self.proof_read.emit()
