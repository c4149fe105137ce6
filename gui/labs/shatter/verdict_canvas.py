"""The point canvas with a verdict drawn on it, for one and two dimensions."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from engine.shattering import panels
from engine.shattering.scene import ShatterScene
from engine.shattering.verdict import Verdict
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.canvas import figures, proofs
from gui.widgets.canvas.canvas_painting import point_radius
from gui.widgets.canvas.grid import draw_grid
from gui.widgets.canvas.point_canvas import PointCanvas
from gui.widgets.canvas.viewport import Viewport


class VerdictCanvas(PointCanvas):
    def __init__(self) -> None:
        super().__init__(panels.CANVAS)
        self._scene = ShatterScene()
        self._verdict = Verdict()

    def show_verdict(self, scene: ShatterScene, verdict: Verdict) -> None:
        self._scene = scene
        self._verdict = verdict
        self.show_points(scene.places, scene.labeling, scene.handles or (), scene.dimensions, scene.snap)

    def is_on_hypothesis(self, pixel: QPointF) -> bool:
        hypothesis = self._verdict.hypothesis
        return hypothesis is not None and figures.is_on_boundary(self.view, hypothesis, pixel)

    def draw_beneath(self, painter: QPainter, view: Viewport) -> None:
        hypothesis = self._verdict.hypothesis
        if hypothesis and (self._scene.points or self._scene.handles):
            stroke = painting.pen(theme.colours.text, 3)
            figures.draw(painter, view, hypothesis, stroke, between=lambda: draw_grid(painter, view))
            figures.draw_margin(painter, view, hypothesis)
        else:
            draw_grid(painter, view)
        if self._verdict.evidence:
            proofs.draw_beneath(painter, view, self._verdict.evidence, self.places)

    def draw_above(self, painter: QPainter, view: Viewport) -> None:
        if self._scene.handles and self._scene.hypotheses.points_with_handle:
            self._draw_pointer(painter, *self.spot_pixels()[-2:])
        for index in self._verdict.mistakes:
            proofs.draw_mistake(painter, view.to_pixel(self.places[index]), point_radius(len(self.places)))
        if self._verdict.evidence:
            proofs.draw_above(painter, view, self._verdict.evidence, self.places)

    def _draw_pointer(self, painter: QPainter, anchor: QPointF, tip: QPointF) -> None:
        painting.line(painter, anchor, tip, painting.pen(theme.colours.accent, 2, dashed=True))
        room = painting.tag_rect("+ side", 14, bold=True)
        room.moveCenter(tip - QPointF(0, theme.px(24)))
        painting.tag(painter, room, "+ side", 14, theme.colours.accent, bold=True)
