"""The form for what a step shows: its lab, its panels, layers and controls, and its rounds."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import Signal

from engine.core.errors import InputError
from engine.course.lesson import Step
from engine.declarations.controls import RemarkControl, controls_in
from engine.declarations.panels import LAYERS_OF_EVERY_LAB, Panel, Rank
from engine.declarations.scene import Scene, lab_of
from engine.declarations.staging import tab_on_show
from engine.formats.examples import examples
from engine.subjects import TITLES, subject_of
from engine.text.decimals import parse_whole
from gui.course.editor.fields import titled
from gui.course.editor.pickers import TickList, WideChoice
from gui.widgets.controls.boxes import HBox, VBox
from gui.widgets.controls.inputs import Choice, Field, button, named

SLIDE = "slide"
SHOWN = {SLIDE: "A slide, with no lab"} | {name: f"The {title} lab" for name, title in TITLES.items()}
_ABOUT_PANELS = "Show only these panels. With none ticked, all that fit are shown; beside the editor, fewer fit."


def first_scene(shown: str) -> Scene | None:
    return None if shown == SLIDE else examples(shown)[0].scene


class LabForm(VBox):
    edited = Signal(object)  # the step
    refused = Signal(str)
    pane_picked = Signal(str)
    round_wanted = Signal(str)  # the field that is to hold the round on show

    def __init__(self) -> None:
        super().__init__(gap=10)
        self._step = Step()
        self._layer_titles: dict[str, str] = {}
        self._lab = Choice("What the step shows", SHOWN)
        self._example = WideChoice("Start from an example")
        self._example.setPlaceholderText("Start from an example")
        self._pane = Choice("The lab’s tab", {})
        self._rounds = {"cursor": Field("Opens at round"), "until": Field("Plays on to round")}
        self._lines = Field("Lines of the proof")
        self._lines_part = titled("Lines of the proof to unfold on the page (0: they stay in the lab)", self._lines)
        self._panels = TickList("Panels")
        self._layers = TickList("Layers")
        self._controls = TickList("Controls")
        self._details = VBox(
            self._example,
            titled("The lab’s tab", self._pane),
            titled("Opens at round", self._round_row("cursor")),
            titled("Plays on to round, by clicker or with the answer (0: it does not)", self._round_row("until")),
            self._lines_part,
            titled(_ABOUT_PANELS, self._panels),
            titled("Layers on show", self._layers),
            titled("Controls that the student gets", self._controls),
            gap=10,
        )
        self.add(self._lab, self._details)

        self._lab.picked.connect(self._pick_lab)
        self._example.picked.connect(self._pick_example)
        self._pane.picked.connect(self.pane_picked)
        self._lines.entered.connect(lambda text: self._type_round("proof_lines", text))
        self._panels.ticked.connect(lambda panels: self._restage(panels=panels))
        self._layers.ticked.connect(self._show_layers)
        self._controls.ticked.connect(lambda controls: self._change(controls=controls))

    def show_step(self, step: Step) -> None:
        self._step = step
        scene = step.scene
        self._lab.show_value(lab_of(scene) if scene else SLIDE)
        self._details.setVisible(scene is not None)
        if scene is None:
            return
        self._example.offer({str(index): each.title for index, each in enumerate(examples(lab_of(scene)))})
        self._example.setCurrentIndex(-1)
        self._rounds["cursor"].show_value(str(step.cursor))
        self._rounds["until"].show_value(str(step.until))

        self._lines.show_value(str(step.proof_lines))
        self._lines_part.setVisible(bool(step.proof or step.proof_lines))
        subject = subject_of(scene)
        self._pane.offer({tab.id: tab.title for tab in subject.tabs if tab.when(scene)})
        self._pane.show_value(tab_on_show(subject, scene).id)
        controls = [each for each in controls_in(subject.sidebar()) if each.when(scene)]
        titles = {each.id: each.title for each in controls if not isinstance(each, RemarkControl)}
        self._controls.show_options(titles, step.controls)

    def show_panels(self, offered: Sequence[Panel]) -> None:
        """Those that the step's lab has, which depends on its run."""
        scene = self._step.scene
        if scene is None:
            return
        hidden = scene.hidden_layers or ()
        self._layer_titles = {layer_id: layer_id for layer_id in hidden}
        self._layer_titles |= {layer.id: layer.title for panel in offered for layer in panel.layers}
        self._layer_titles |= {layer.id: layer.title for layer in LAYERS_OF_EVERY_LAB}
        self._panels.show_options({panel.id: _title_of(panel) for panel in offered}, scene.panels or ())
        self._layers.show_options(dict(sorted(self._layer_titles.items())), self._layer_titles.keys() - set(hidden))

    def _round_row(self, name: str) -> HBox:
        field = self._rounds[name]
        field.entered.connect(lambda text: self._type_round(name, text))
        take = button("The round on show", lambda: self.round_wanted.emit(name))
        return HBox(field, named(take, f"{field.accessibleName()}: the round on show"))

    def _pick_lab(self, shown: str) -> None:
        """A task's solution would be in the old lab."""
        step = self._step
        if shown != (lab_of(step.scene) if step.scene else SLIDE):
            task = replace(step.task, solution=None) if step.task else None
            self._change(
                scene=first_scene(shown), cursor=0, until=0, controls=(), proof_lines=0, task=task, problem=None
            )

    def _pick_example(self, index: str) -> None:
        if self._step.scene:
            example = examples(lab_of(self._step.scene))[int(index)]
            self._change(scene=example.scene, cursor=example.cursor)

    def _type_round(self, name: str, text: str) -> None:
        try:
            self._change(**{name: max(0, parse_whole(text or "0"))})
        except InputError as error:
            self.show_step(self._step)
            self.refused.emit(str(error))

    def _show_layers(self, shown: tuple[str, ...]) -> None:
        self._restage(hidden_layers=tuple(sorted(self._layer_titles.keys() - set(shown))))

    def _restage(self, **lists: tuple[str, ...]) -> None:
        if self._step.scene:
            self._change(scene=self._step.scene.staged(**lists))

    def _change(self, **fields: Any) -> None:
        self.edited.emit(replace(self._step, **fields))


def _title_of(panel: Panel) -> str:
    return f"{panel.title} (at the side)" if panel.rank == Rank.ASIDE else panel.title
