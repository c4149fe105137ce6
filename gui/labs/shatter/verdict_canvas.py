"""The point canvas with a verdict drawn on it, for one and two dimensions."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from engine.declarations.panels import EVIDENCE_LAYER, MARGIN_LAYER
from engine.shattering import panels
from engine.shattering.scene import ShatterScene
from engine.shattering.verdict import Verdict
from gui.labs.shatter.ghosts import GhostsOnCanvas
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.canvas import figures, proofs
from gui.widgets.canvas.canvas_painting import point_radius
from gui.widgets.canvas.point_canvas import PointCanvas
from gui.widgets.canvas.tags import UP, Tags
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
        self.show_points(scene.places, scene.labeling, scene.handles or (), scene.dimensions, scene.snap)

    @property
    def _shows_evidence(self) -> bool:
        """In a proof, only from the line that finds it."""
        return self.shows(EVIDENCE_LAYER) and (self.lights is None or "evidence" in self.lights.parts)

    def is_on_hypothesis(self, pixel: QPointF) -> bool:
        hypothesis = self._verdict.hypothesis
        return hypothesis is not None and figures.is_on_boundary(self.view, hypothesis, pixel)

    def draw_beneath(self, painter: QPainter, view: Viewport) -> None:
        hypothesis = self._verdict.hypothesis
        is_wanted = self._scene.handles or (self._scene.points and self.shows(panels.HYPOTHESIS_LAYER))
        if hypothesis and is_wanted:
            stroke = painting.pen(theme.colours.text, 3)
            figures.draw(painter, view, hypothesis, stroke, between=lambda: self.draw_grid(painter, view))
            if self.shows(MARGIN_LAYER):
                figures.draw_margin(painter, view, hypothesis)
        else:
            self.draw_grid(painter, view)
        self.pinned.draw_shapes(painter, view, self._scene)
        if self._verdict.evidence and self._shows_evidence:
            proofs.draw_beneath(painter, view, self._verdict.evidence, self.places)

    def draw_above(self, painter: QPainter, tags: Tags, view: Viewport) -> None:
        if self._scene.handles and self._scene.hypotheses.points_with_handle:
            anchor, tip = self.spot_pixels()[-2:]
            painting.line(painter, anchor, tip, painting.pen(theme.colours.accent, 2, dashed=True))
            tags.put("+ side", 14, theme.colours.accent, tip, theme.px(14), UP)
        for index in self._verdict.mistakes:
            proofs.draw_mistake(painter, view.to_pixel(self.places[index]), point_radius(len(self.places)))
        if self._verdict.evidence and self._shows_evidence:
            proofs.draw_above(painter, tags, view, self._verdict.evidence, self.places)
        self.pinned.draw_names(tags, view)
