"""The point canvas with a verdict drawn on it, for one and two dimensions."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from engine.declarations.panels import EVIDENCE_LAYER, MARGIN_LAYER
from engine.geometry.shapes import Hypothesis
from engine.shattering import panels
from engine.shattering.scene import ShatterScene
from engine.shattering.verdict import Verdict
from gui.labs.shatter.ghosts import GhostsOnCanvas
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.canvas import figures, proofs
from gui.widgets.canvas.canvas_painting import point_radius
from gui.widgets.canvas.point_canvas import PointCanvas
from gui.widgets.canvas.tags import DOWN, UP, Tags
from gui.widgets.canvas.viewport import Viewport


class VerdictCanvas(PointCanvas):
    def __init__(self) -> None:
        super().__init__(panels.CANVAS)
        self._scene = ShatterScene()
        self._verdict = Verdict()
        self.pinned = GhostsOnCanvas()

    def show_verdict(self, scene: ShatterScene, verdict: Verdict) -> None:
        self._scene = scene
        self._verdict = verdict
        self.landmarks = [(0,) * scene.dimensions] if scene.hypotheses.is_about_origin else []
        self.show_points(scene.places, scene.labeling, scene.handles or (), scene.dimensions, scene.snap)

    @property
    def _shows_evidence(self) -> bool:
        """In a proof, only from the line that finds it."""
        return self.shows(EVIDENCE_LAYER) and (self.lights is None or "evidence" in self.lights.parts)

    @property
    def _hypothesis_on_show(self) -> Hypothesis | None:
        is_wanted = self._scene.is_by_hand or (self._scene.points and self.shows(panels.HYPOTHESIS_LAYER))
        return self._verdict.hypothesis if is_wanted else None

    def is_on_hypothesis(self, pixel: QPointF) -> bool:
        hypothesis = self._verdict.hypothesis
        if self._scene.hypotheses.is_about_origin:  # it cannot slide
            return False
        return hypothesis is not None and figures.is_on_boundary(self.view, hypothesis, pixel)

    def draw_beneath(self, painter: QPainter, view: Viewport) -> None:
        if hypothesis := self._hypothesis_on_show:
            stroke = painting.pen(theme.colours.text, 3)
            figures.draw(painter, view, hypothesis, stroke, between=lambda: self.draw_grid(painter, view))
            figures.draw_graph(painter, view, hypothesis)
            if self.shows(MARGIN_LAYER):
                figures.draw_margin(painter, view, hypothesis)
        else:
            self.draw_grid(painter, view)
        for origin in self.landmarks:
            painting.disc(painter, view.to_pixel(origin), theme.px(5), theme.colours.text)
        self.pinned.draw_shapes(painter, view, self._scene)
        if self._verdict.evidence and self._shows_evidence:
            proofs.draw_beneath(painter, view, self._verdict.evidence, self.places)

    def draw_above(self, painter: QPainter, tags: Tags, view: Viewport) -> None:
        if self._scene.handles:
            self._explain_last_handle(painter, tags, view)
        if self._hypothesis_on_show and figures.is_too_fine(view, self._hypothesis_on_show):
            top = QPointF(view.rect.center().x(), tags.room.top())
            tags.put("Too fine to draw: zoom in", 15, theme.colours.muted, top, theme.px(8), DOWN)
        for index in self._verdict.mistakes:
            proofs.draw_mistake(painter, view.to_pixel(self.places[index]), point_radius(len(self.places)))
        if self._verdict.evidence and self._shows_evidence:
            proofs.draw_above(painter, tags, view, self._verdict.evidence, self.places)
        self.pinned.draw_names(tags, view)

    def _explain_last_handle(self, painter: QPainter, tags: Tags, view: Viewport) -> None:
        hypotheses = self._scene.hypotheses
        *others, tip = self.spot_pixels()[len(self.places) :]
        if hypotheses.points_with_handle:
            anchor = others[-1] if others else view.to_pixel(*self.landmarks)
            painting.line(painter, anchor, tip, painting.pen(theme.colours.accent, 2, dashed=True))
        if hypotheses.last_handle_says:
            tags.put(hypotheses.last_handle_says, 14, theme.colours.accent, tip, theme.px(14), UP)
