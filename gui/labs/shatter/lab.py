from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from engine.shattering import narration
from engine.shattering.classes import CLASSES
from engine.shattering.scene import ShatterScene
from engine.shattering.survey import Survey, judge, survey
from engine.words import Story, counted
from gui.labs.base import Lab
from gui.labs.shatter import figures
from gui.labs.shatter.coordinates import CoordinateTable
from gui.labs.shatter.gallery import Gallery
from gui.labs.shatter.pager import Pager
from gui.widgets.canvas import PointCanvas
from gui.widgets.canvas_painting import draw_grid, point_radius
from gui.widgets.controls import button
from gui.widgets.sidebar import Binding, attribute
from gui.widgets.texts import Note
from gui.widgets.viewport import Viewport

_LINE_MODES = {"found": "Find the widest for me", "own": "I draw it by hand"}
_FILTERS = {"all": "All labelings", "impossible": "Only impossible ones", "possible": "Only possible ones"}


class ShatterLab(Lab[ShatterScene]):
    """Here the transport moves through the gallery: position n loads its nth labeling."""

    def __init__(self, scene: ShatterScene, path: Path | None) -> None:
        super().__init__(scene, path, unit="labeling", has_phases=False)
        self.verdict = judge(ShatterScene())
        self.survey: Survey | None = None
        self._surveyed: object = None
        self.canvas = PointCanvas(self._draw_beneath, self._draw_above, self._is_on_line)
        self.gallery = Gallery()
        self.pager = Pager(self.gallery)
        self.note = Note("What this shows", height=100)
        self.table = CoordinateTable(self.edit)
        self._fill_sidebar()
        self.arrange([self.canvas], [self.gallery, self.pager, self.note], widths=(12, 10))
        self.setFocusProxy(self.canvas)

        canvas, edit = self.canvas, self.edit
        canvas.added.connect(lambda at, positive: edit(lambda s: s.adding(at, positive)))
        canvas.removed.connect(lambda index: edit(lambda s: s.removing(index)))
        canvas.flipped.connect(self._flip)
        canvas.point_moved.connect(lambda i, at, gesture: edit(lambda s: s.moving(i, at), gesture))
        canvas.handles_moved.connect(lambda handles, gesture: edit(lambda s: replace(s, handles=handles), gesture))
        self.table.edited.connect(canvas.bring_into_view)
        self.gallery.picked.connect(lambda index: self.playback.seek(index + 1))
        self.playback.moved.connect(self._load_labeling)

    def _fill_sidebar(self) -> None:
        side = self.sidebar
        side.choice("Hypothesis class", {name: c.title for name, c in CLASSES.items()}, attribute("hypothesis_class"))
        side.choice("Line", _LINE_MODES, Binding(lambda s: "own" if s.handles else "found", self._with_line_mode))
        swap = button(
            "Swap its + and − sides", lambda: self.edit(lambda s: replace(s, handles=(s.handles or ())[::-1]))
        )
        side.show_only_if(lambda scene: scene.handles is not None, side.add(swap))
        side.choice("Gallery", _FILTERS, attribute("gallery"))
        side.add(button("Show all in turn", self._tour, primary=True))
        side.switch("Snap to grid", attribute("snap"))
        side.add(self.table, "Coordinates (click to type)", fills=True)
        side.add(button("Fit view", self.canvas.fit, "Scroll to zoom, and drag the background to pan"))
        side.add(button("Clear", lambda: self.edit(lambda scene: replace(scene, points=()))))

    def load(self, scene: ShatterScene, path: Path | None = None, cursor: int = 0) -> None:
        super().load(scene, path)
        self.canvas.selected = None
        self.canvas.fit()

    def undo(self) -> None:
        self.playback.pause()  # or its next step would wipe out what could be redone
        super().undo()

    def show_scene(self, scene: ShatterScene) -> None:
        self.verdict = judge(scene)
        self.canvas.show_points(scene.points, scene.handles or (), scene.snap)
        self.table.show_scene(scene)
        question = scene.places, scene.hypothesis_class, scene.gallery
        if question != self._surveyed:
            self._surveyed, self.survey = question, None
            self.tasks.start(survey(scene), self._show_survey)
        else:
            self._show_survey(self.survey)
        if self.survey is None:
            self._show_survey(None)

    def _show_survey(self, result: Survey | None) -> None:
        scene, self.survey = self.scene, result
        detail = narration.detail(scene, self.verdict)
        if result is None:
            self.headline.tell(Story(f"Counting the labelings of {counted(len(scene.points), 'point')}…", detail))
            self.gallery.show_survey(None, (), "")
            self.note.say("")
            return
        self.headline.tell(Story(narration.headline(len(scene.points), result.count), detail))
        self.note.say(narration.lesson(result))
        index = result.labelings.index(scene.labeling) if scene.labeling in result.labelings else None
        self.gallery.show_survey(result, scene.places, narration.gallery_title(scene, result))
        self.gallery.show_current(index)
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

    def _tour(self) -> None:
        self.playback.restart()
        self.playback.play()

    def _flip(self, index: int) -> None:
        self.playback.pause()
        self.edit(lambda scene: scene.flipping(index))

    def _with_line_mode(self, scene: ShatterScene, mode: str) -> ShatterScene:
        if mode == "found":
            return replace(scene, handles=None)
        view = self.canvas.view
        low, high = view.to_plane(view.rect.bottomLeft()), view.to_plane(view.rect.topRight())
        places = CLASSES[scene.hypothesis_class].first_handles(low, high)
        handles = tuple(self.canvas.coordinates_at(view.to_pixel(place)) for place in places)
        return replace(scene, handles=scene.handles or handles)

    def _is_on_line(self, pixel: QPointF) -> bool:
        hypothesis = self.verdict.hypothesis
        return hypothesis is not None and figures.is_on_boundary(self.canvas.view, hypothesis, pixel)

    def _draw_beneath(self, painter: QPainter, view: Viewport) -> None:
        hypothesis = self.verdict.hypothesis if self.scene.points or self.scene.handles else None
        if hypothesis:
            figures.draw_regions(painter, view, hypothesis)
        draw_grid(painter, view)
        if hypothesis:
            figures.draw_boundary(painter, view, hypothesis, 3)
            figures.draw_margin(painter, view, hypothesis)
        if self.verdict.evidence:
            figures.draw_hulls(painter, view, self.verdict.evidence, self.scene.places)

    def _draw_above(self, painter: QPainter, view: Viewport) -> None:
        points = self.scene.points
        for index in self.verdict.mistakes:
            figures.draw_mistake(painter, view.to_pixel(points[index].at), point_radius(len(points)))
        if self.verdict.evidence:
            figures.draw_conflict(painter, view, self.verdict.evidence, len(points))
