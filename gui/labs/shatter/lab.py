from pathlib import Path

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from engine.declarations.scene import Change
from engine.shattering import game, narration
from engine.shattering.scene import Pane, ShatterScene, absent_pane
from engine.shattering.survey import Survey, Verdict, argue, judge, survey
from engine.text.words import Story, counted
from gui.labs.frame import Lab
from gui.labs.shatter.gallery_pane import GalleryPane
from gui.labs.shatter.game_pane import GamePane
from gui.labs.shatter.plane import Plane
from gui.labs.shatter.settings import fill_sidebar
from gui.labs.shatter.space import Space
from gui.labs.shatter.why_pane import WhyPane
from gui.widgets.controls.coordinates import CoordinateTable
from gui.widgets.controls.inputs import Stack


class ShatterLab(Lab[ShatterScene]):
    """The points are on the left, and a choice of panes on the right.

    Here the transport moves through the gallery: position n loads its nth labeling.
    """

    def __init__(self, scene: ShatterScene, path: Path | None) -> None:
        super().__init__(scene, path, unit="labeling", has_phases=False)
        self.playback.first = 1
        self.verdict = Verdict()
        self.survey: Survey | None = None
        self._surveyed: object = None
        self._shown = scene  # with the argument's labeling while that is on show
        self.canvas = Plane()
        self.space = Space()
        self.table = CoordinateTable("Coordinates", self._type)
        self.wide_table = CoordinateTable("Table of points", self._type)
        self.labelings = GalleryPane()
        self.why = WhyPane(self._replace_points)
        self.game = GamePane(self._replace_points)
        self.gallery = self.labelings.gallery
        self._views = Stack(self.canvas, self.space)
        self.panes = self.make_panes(
            {
                "gallery": ("Labelings", lambda: self.labelings),
                "table": ("Table", lambda: self.wide_table),
                "why": ("Why", lambda: self.why),
                "growth": ("Growth", _growth_pane),
                "game": ("Game", lambda: self.game),
            }
        )
        fill_sidebar(self)
        self.arrange([self._views], [self.panes], widths=(11, 10))
        self._connect()

    def with_pane(self, scene: ShatterScene, name: Pane) -> ShatterScene:
        return game.showing(scene, name)

    def _connect(self) -> None:
        canvas = self.canvas
        edit = self.edit
        canvas.added.connect(lambda at, positive: edit(lambda s: s.adding(at, positive)))
        canvas.removed.connect(lambda index: edit(lambda s: s.removing(index)))
        canvas.point_moved.connect(lambda i, at, gesture: edit(lambda s: s.moving(i, at), gesture))
        canvas.handles_moved.connect(lambda handles, gesture: edit(lambda s: replace(s, handles=handles), gesture))
        canvas.flipped.connect(self._flip)
        self.space.flipped.connect(self._flip)
        self.gallery.picked.connect(lambda index: self.playback.seek(index + 1))
        self.playback.moved.connect(self._load_labeling)

    def load(self, scene: ShatterScene, path: Path | None = None, cursor: int = 0) -> None:
        """An example or a table keeps the scoreboard. A saved scene has its own."""
        super().load(scene if path or scene.records else replace(scene, records=self.scene.records), path)
        self.canvas.selected = None
        self.canvas.fit()

    def edit(self, change: Change[ShatterScene], gesture: object = None) -> None:
        super().edit(lambda scene: game.within_rules(scene, change(scene)), gesture)

    def undo(self) -> None:
        self.playback.pause()  # or its next step would wipe out what could be redone
        super().undo()

    def conceal(self, wanted: bool) -> None:
        super().conceal(wanted)
        self._show_frame(self.scene)

    def tour(self) -> None:
        self.playback.restart()
        self.playback.play()

    def show_scene(self, scene: ShatterScene) -> None:
        self._shown = scene
        self.verdict = judge(scene)
        self.canvas.hint = ""
        if scene.pane == "why":
            self._show_argument(scene)
        elif scene.pane == "game":
            story, moves, self.verdict, self.canvas.hint = game.turn(scene, self.verdict)
            self.headline.tell(story)
            self.game.show_turn(scene, moves)
        else:
            self._start_survey(scene)
        if scene.pane == "growth":
            self.panes["growth"].show_scene(scene)
        self._show_frame(scene)

    def _show_frame(self, scene: ShatterScene) -> None:
        """Show the view, the table and the pane that suit the scene."""
        is_flat = scene.dimensions <= 2
        browses = scene.pane not in ("why", "game")
        view, table = (self.canvas, self.table) if is_flat else (self.space, self.wide_table)
        view.show_verdict(self._shown, self._visible_verdict(scene))
        table.show_scene(self._shown)
        self._views.setCurrentWidget(view)
        self.setFocusProxy(view)
        self.panes.show_pane(scene.pane, among=set(self.panes.names) - {absent_pane(scene.dimensions)})
        self.offer_transport(browses)
        if not browses:
            self.tasks.cancel()
            self._surveyed = self.survey = None
            self.playback.pause()
            self.playback.set_run(0)

    def _visible_verdict(self, scene: ShatterScene) -> Verdict:
        if not self.is_concealed:
            return self.verdict
        return Verdict(hypothesis=self.verdict.hypothesis) if scene.handles else Verdict()

    def _show_argument(self, scene: ShatterScene) -> None:
        argument = argue(scene)
        self._shown = replace(scene.labeled(argument.labeling) if argument else scene, handles=None)
        self.verdict = Verdict(argument.evidence) if argument else judge(self._shown)
        self.canvas.hint = "Drag the points · flipping a label leaves the argument" if argument else ""
        self.headline.tell(narration.why_story(scene, argument))
        self.why.show_argument(scene, argument)

    def _start_survey(self, scene: ShatterScene) -> None:
        question = scene.places, scene.hypotheses, scene.gallery
        if question != self._surveyed:
            self._surveyed = question
            self.survey = None
            self.tasks.start(survey(scene), self._show_survey)
        elif self.survey:
            self._show_survey(self.survey)
        if self.survey is None:
            counting = f"Counting the labelings of {counted(len(scene.points), 'point')}…"
            self.headline.tell(Story(counting, narration.detail(scene, self.verdict)))
            self.labelings.show_waiting()

    def _show_survey(self, result: Survey) -> None:
        self.survey = result
        self.headline.tell(Story(narration.headline(result), narration.detail(self.scene, self.verdict)))
        self.labelings.show_survey(self.scene, result)
        index = self.gallery.current
        position = 0 if index is None else index + 1
        keeps_going = self.playback.playing and (index is None or position == self.playback.moment.round)
        self.playback.set_run(len(result.labelings), None if keeps_going else position)

    def _load_labeling(self) -> None:
        if self.survey and self.survey.labelings:
            position = max(1, self.playback.moment.round)
            if position != self.playback.moment.round:
                self.playback.set_run(self.playback.length, position)
            labeling = self.survey.labelings[position - 1]
            self.edit(lambda scene: scene.labeled(labeling), gesture="gallery")

    def _flip(self, index: int) -> None:
        self.playback.pause()
        self._type(lambda scene: scene.flipping(index))

    def _type(self, change: Change[ShatterScene]) -> None:
        """The argument dictates its labeling, so changing a label leaves it for the gallery."""

        def apply(scene: ShatterScene) -> ShatterScene:
            changed = change(scene.labeled(self._shown.labeling))
            is_relabeled = changed.places == scene.places and changed.labeling != self._shown.labeling
            is_dictated = scene.pane == "why" and argue(scene) is not None
            return game.showing(changed, "gallery") if is_relabeled and is_dictated else changed

        self._replace_points(apply)

    def _replace_points(self, change: Change[ShatterScene]) -> None:
        before = self.scene
        self.edit(change)
        if (self.scene.places, self.scene.handles) != (before.places, before.handles):
            self.canvas.bring_into_view()


def _growth_pane() -> QWidget:
    from gui.labs.shatter.growth_pane import GrowthPane  # late: nothing else here needs pyqtgraph

    return GrowthPane()
