"""The points are on the left, and a choice of panes on the right."""

from pathlib import Path

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from engine.core.errors import InputError
from engine.declarations.own_code import blaming_own_code
from engine.declarations.scene import Change
from engine.declarations.settings import usual_values
from engine.formats.scenes import Snapshot
from engine.geometry.points import Coordinates
from engine.shattering import bit_edits, controls, game, narration, panels
from engine.shattering.by_hand import Handles
from engine.shattering.classes import CLASSES
from engine.shattering.exhibit import Exhibit, exhibit
from engine.shattering.own_hypothesis import KNOBS, following_own
from engine.shattering.scene import ShatterPane, ShatterScene
from engine.shattering.subject import SHATTERING
from engine.shattering.survey import Survey, findings_of
from engine.shattering.trace import ShatterTrace
from engine.shattering.verdict import Verdict
from engine.text.words import Story
from gui.labs.lab import Lab
from gui.labs.shatter.bit_grid import BitGrid
from gui.labs.shatter.gallery_pane import GalleryPane
from gui.labs.shatter.game_pane import GamePane
from gui.labs.shatter.lift_pane import LiftPane
from gui.labs.shatter.set_search import SetSearch
from gui.labs.shatter.space import Space
from gui.labs.shatter.verdict_canvas import VerdictCanvas
from gui.labs.shatter.why_pane import WhyPane
from gui.session.tasks import TaskRunner
from gui.widgets.controls.boxes import Stack
from gui.widgets.controls.coordinates import CoordinateTable
from gui.widgets.controls.declared import KnobsView
from gui.widgets.identity import with_id
from gui.widgets.panes.tabbed import PaneBuilders


class ShatterLab(Lab[ShatterScene, ShatterTrace]):
    """The verdict on one labeling follows the scene at once. The trace counts them all.

    The transport moves through the gallery: position n gives the points its nth labeling.
    """

    subject = SHATTERING
    unit = "labeling"
    has_phases = False
    labelings: GalleryPane
    wide_table: CoordinateTable

    def __init__(self, scene: ShatterScene, path: Path | None) -> None:
        panes: PaneBuilders = {
            "gallery": lambda: self.labelings,
            "table": lambda: self.wide_table,
            "lift": self._lift_pane,
            "why": lambda: WhyPane(self._edit_in_view),
            "growth": _growth_pane,
            "game": lambda: GamePane(self._edit_in_view),
        }
        super().__init__(scene, path, panes)
        self.playback.first = 1
        self.exhibit = Exhibit(scene, Verdict())
        self.canvas = VerdictCanvas()
        self.space = Space()
        self.bits = BitGrid()
        self.set_search = SetSearch(self)
        self._sending = TaskRunner(self)
        self.table = CoordinateTable("Coordinates", self._edit_as_shown)
        self.wide_table = with_id(CoordinateTable(panels.POINT_TABLE.title, self._edit_as_shown), panels.POINT_TABLE.id)
        self.labelings = GalleryPane()
        self.gallery = self.labelings.gallery
        self._views = Stack(self.canvas, self.space, self.bits)
        self.fill_sidebar(
            {
                controls.SHOW_ALL.id: self._show_all_in_turn,
                controls.LOOK_ALONG_PLANE.id: self.space.look_along_plane,
                controls.COORDINATES.id: self.table,
                controls.FIND_SET.id: lambda: self.set_search.search(self.scene),
                controls.FIT_VIEW.id: self.canvas.fit,
                controls.SEND_TO_PERCEPTRON.id: self._send_to_perceptron,
                controls.SEND_AS_CLASS.id: self._send_as_class,
            }
        )
        self.sidebar.show_usual_values(usual_values(CLASSES.values()))
        self.arrange(self._views)
        self.panes.build("gallery", "table")  # they exist already, and with no parent would outlive the lab
        self._connect()

    def _connect(self) -> None:
        self.canvas.added.connect(self._add_point)
        self.canvas.removed.connect(self._remove_point)
        self.canvas.point_moved.connect(self._move_point)
        self.canvas.handles_moved.connect(self._move_handles)
        self.canvas.click_taken_back.connect(self.undo)
        self.canvas.flipped.connect(self._flip_point)
        self.space.flipped.connect(self._flip_point)
        self.bits.added.connect(lambda: self.edit(bit_edits.adding_a_row))
        self.bits.removed.connect(self._remove_point)
        self.bits.flipped.connect(self._flip_point)
        self.bits.bit_flipped.connect(self._flip_bit)
        self.bits.attribute_clicked.connect(self._cycle_attribute)
        self.set_search.progressed.connect(self.show_progress)
        self.set_search.informed.connect(self.informed)
        self.set_search.found.connect(self._place_found_set)
        self._sending.refused.connect(self.refused)
        self.gallery.picked.connect(lambda index: self.playback.seek(index + 1))
        self.playback.moved.connect(self._take_labeling_at_cursor)
        self.sidebar.edited.connect(self._keep_in_view)

    @property
    def survey(self) -> Survey | None:
        """Of the points as they are now, so None while they are being counted."""
        return self.tasks.result.survey if self.tasks.result else None

    # The scene

    def snapshot(self) -> Snapshot:
        """The labels already say where the cursor is."""
        return Snapshot(self.scene)

    def load(self, scene: ShatterScene, path: Path | None = None, cursor: int = 0) -> None:
        """An example or a table keeps the scoreboard. A saved scene has its own."""
        if not path and not scene.records:
            scene = replace(scene, records=self.scene.records)
        super().load(scene, path)
        self.canvas.selected = None
        self.canvas.fit()

    def edit(self, change: Change[ShatterScene], gesture: object = None) -> None:
        before = self.scene
        super().edit(lambda scene: game.within_rules(scene, following_own(scene, change(scene))), gesture)
        if before.hypotheses is not self.scene.hypotheses:
            self.canvas.bring_into_view()
        if note := narration.note_on_change(before, self.scene):
            self.canvas.fit()
            self.informed.emit(note)

    def undo(self) -> None:
        self.playback.pause()  # or its next step would wipe out what could be redone
        super().undo()

    def with_pane(self, scene: ShatterScene, name: ShatterPane) -> ShatterScene:
        return game.showing(scene, name)

    # What follows the scene at once

    def show_scene(self, scene: ShatterScene) -> None:
        self.set_search.follow(scene)
        self.exhibit = self._exhibit_or_fault(scene)
        if self.exhibit.story:
            self.tell(self.exhibit.story)
        if scene.pane in ("lift", "why", "growth", "game"):
            self.panes[scene.pane].show_exhibit(self.exhibit)
        self._show_points()
        super().show_tab(scene)
        self.offer_transport(scene.browses)

    def show_tab(self, scene: ShatterScene) -> None:
        """The tabs do not wait for the trace: see `show_scene`."""

    def show_staging(self) -> None:
        self._show_ghosts()

    def redraw(self) -> None:
        if self.scene.pane == "growth":
            self.panes["growth"].show_again()
        super().redraw()

    def conceal(self, wanted: bool) -> None:
        super().conceal(wanted)
        self._show_points()

    def _exhibit_or_fault(self, scene: ShatterScene) -> Exhibit:
        """The points stay on show even if a user's own class fails on them."""
        is_current = self.trace is not None and SHATTERING.question(self.traced_scene) == SHATTERING.question(scene)
        findings = findings_of(self.trace.survey, scene, is_current) if self.trace else None
        try:
            with blaming_own_code():
                return exhibit(scene, findings)
        except InputError as error:
            self.refused.emit(str(error))
            return Exhibit(scene, Verdict(), Story("This labeling cannot be judged", str(error)))

    def _show_points(self) -> None:
        shown = self.exhibit.scene
        verdict = self.exhibit.concealed_verdict() if self.is_concealed else self.exhibit.verdict
        off_the_canvas = self.bits if shown.hypotheses.takes_bits else self.space
        view = self.canvas if shown.is_flat else off_the_canvas
        table = self.table if shown.is_flat else self.wide_table
        self.canvas.hint = self.exhibit.hint
        self.bits.hint = "" if self.exhibit.argument else self.exhibit.hint
        view.show_verdict(shown, verdict)
        self._show_on_sliders(verdict)
        table.show_scene(shown)
        self._views.setCurrentWidget(view)
        self.setFocusProxy(view)
        self._show_ghosts()

    def _show_on_sliders(self, verdict: Verdict) -> None:
        """The hypothesis that was found, so that the user can go on from it."""
        knobs = self.sidebar.views.get(KNOBS.id)
        hypotheses = self.scene.hypotheses
        if isinstance(knobs, KnobsView) and hypotheses.has_knobs and verdict.hypothesis and not self.scene.is_by_hand:
            knobs.show_values(hypotheses.values_of(verdict.hypothesis))

    def _show_ghosts(self) -> None:
        shown = self.exhibit.scene
        ghosts = self.ghosts if shown.pane != "game" and not self.is_concealed else ()
        try:
            with blaming_own_code():
                self.canvas.pinned.judge(ghosts, shown)
        except InputError as error:
            self.refused.emit(str(error))

    # What waits for the count

    def show_waiting(self, scene: ShatterScene) -> None:
        self._tell(narration.headline_while_counting(scene))
        self.labelings.show_waiting(scene)

    def show_trace(self, trace: ShatterTrace) -> None:
        if trace is not self.tasks.result:  # it is about other points
            return
        if trace.survey is None:
            self.playback.pause()
            self.playback.set_run(0)
            return
        if trace.survey.found is not None:  # only now is there a verdict
            self.exhibit = self._exhibit_or_fault(self.scene)
            self._show_points()
        self._tell(narration.headline(trace.survey))
        self.labelings.show_survey(self.scene, trace.survey)
        self._put_cursor_on_labeling(trace.length)

    def place_cursor(self, trace: ShatterTrace) -> None:
        """The cursor follows the labels, which also change within one trace: see `show_trace`."""

    def show_round(self, trace: ShatterTrace, t: int) -> None:
        """A move of the cursor changes the scene, and is shown as that."""

    def _tell(self, headline: str) -> None:
        if self.exhibit.story is None:
            self.tell(Story(headline, narration.detail(self.scene, self.exhibit.verdict)))

    def _put_cursor_on_labeling(self, length: int) -> None:
        index = self.gallery.current
        position = 0 if index is None else index + 1
        keeps_going = self.playback.playing and (index is None or position == self.playback.moment.round)
        self.playback.set_run(length, None if keeps_going else position)

    # What the user does

    def _take_labeling_at_cursor(self) -> None:
        if self.survey is None or not self.survey.labelings:
            return
        if self.playback.moment.round == 0:
            self.playback.set_run(self.playback.length, 1)
        labeling = self.survey.labelings[self.playback.moment.round - 1]
        self.edit(lambda scene: scene.labeled(labeling), gesture="gallery")

    def _show_all_in_turn(self) -> None:
        self.playback.restart()
        self.playback.play()

    def _keep_in_view(self, change: Change[ShatterScene]) -> None:
        if self.is_proving or change is controls.BUILD_SET.change:
            self.canvas.bring_into_view()

    def _send_to_perceptron(self) -> None:
        from engine.perceptron.handing_over import for_perceptron_lab

        self.handed_over.emit(for_perceptron_lab(self.scene))

    def _send_as_class(self) -> None:
        from engine.perceptron.handing_over import labelings_as_class

        self._sending.start(labelings_as_class(self.scene), self.handed_over.emit)

    def _add_point(self, at: Coordinates, positive: bool) -> None:
        self.edit(lambda scene: scene.adding(at, positive))

    def _remove_point(self, index: int) -> None:
        self.edit(lambda scene: scene.removing(index))

    def _move_point(self, index: int, at: Coordinates, gesture: object) -> None:
        self.defers_run = not self.scene.hypotheses.keeps_up_with_a_drag
        self.edit(lambda scene: scene.moving(index, at), gesture)
        self.defers_run = False

    def _flip_bit(self, index: int, axis: int) -> None:
        self.edit(lambda scene: bit_edits.flipping_a_bit(scene, index, axis))

    def _cycle_attribute(self, axis: int) -> None:
        self.edit(lambda scene: bit_edits.cycling_an_attribute(scene, axis, self.bits.formula))

    def _place_found_set(self, places: list[Coordinates]) -> None:
        self.edit(lambda scene: scene.placing(places))
        self.canvas.fit()

    def _lift_pane(self) -> LiftPane:
        pane = LiftPane()
        pane.space.flipped.connect(self._flip_point)
        return pane

    def _move_handles(self, handles: Handles, gesture: object) -> None:
        self.edit(lambda scene: replace(scene, handles=handles), gesture)

    def _flip_point(self, index: int) -> None:
        self.playback.pause()
        self._edit_as_shown(lambda scene: scene.flipping(index))

    def _edit_as_shown(self, change: Change[ShatterScene]) -> None:
        """The argument dictates the labeling on show, so changing a label leaves it for the gallery."""
        shown = self.exhibit.scene.labeling
        is_dictated = self.exhibit.argument is not None

        def change_as_shown(scene: ShatterScene) -> ShatterScene:
            changed = change(scene.labeled(shown))
            is_relabeled = changed.places == scene.places and changed.labeling != shown
            return game.showing(changed, "gallery") if is_relabeled and is_dictated else changed

        self._edit_in_view(change_as_shown)

    def _edit_in_view(self, change: Change[ShatterScene]) -> None:
        """For a change that may put points or handles where the canvas is not looking."""
        before = self.scene
        self.edit(change)
        if (self.scene.places, self.scene.handles) != (before.places, before.handles):
            self.canvas.bring_into_view()


def _growth_pane() -> QWidget:
    from gui.labs.shatter.growth_pane import GrowthPane  # late: nothing else here needs pyqtgraph

    return GrowthPane()
