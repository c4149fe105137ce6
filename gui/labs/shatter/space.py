"""Points in three or more dimensions, projected flat."""

import math

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPolygonF

from engine.core.arrays import Floats
from engine.declarations.panels import EVIDENCE_LAYER, NAMES_LAYER
from engine.geometry import projection
from engine.geometry.evidence import HullsMeet, NoAttributeSplits
from engine.geometry.shapes import HalfSpace
from engine.shattering import panels
from engine.shattering.scene import ShatterScene
from engine.shattering.verdict import Verdict
from engine.text.words import attribute_name
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.canvas import figures, proofs
from gui.widgets.canvas.canvas_painting import draw_hint, draw_names, draw_points, point_radius, tags_for
from gui.widgets.canvas.gestures import ARROWS, Press
from gui.widgets.canvas.tags import Tags
from gui.widgets.canvas.viewport import Viewport
from gui.widgets.cards.card import Card

_RADIANS_PER_PIXEL = 0.008
_RADIANS_PER_KEY = 0.1


class Space(Card):
    """Three dimensions can be turned. Beyond that, the view is edge on to the separator, if there is one."""

    flipped = Signal(int)

    least_size = QSize(290, 200)
    most_magnified = 1.0

    def __init__(self) -> None:
        super().__init__(panels.PROJECTION)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._scene = ShatterScene(dimensions=3)
        self._floats: list[list[float]] | None = None
        self._verdict = Verdict()
        self._press: Press | None = None
        self.angles = (-0.6, 0.35)  # yaw and pitch

    @property
    def turns(self) -> bool:
        return self._scene.dimensions == 3 and not self._scene.hypotheses.has_attributes

    @property
    def _places(self) -> list[list[float]]:
        """Kept, since thousands of decimals are slow to convert."""
        if self._floats is None:
            self._floats = np.array(self._scene.places, float).tolist()
        return self._floats

    def show_verdict(self, scene: ShatterScene, verdict: Verdict) -> None:
        if scene.places != self._scene.places:
            self._floats = None
        self._scene = scene
        self._verdict = verdict
        self.update()

    def look_along_plane(self) -> None:
        if isinstance(self._verdict.hypothesis, HalfSpace):
            self.angles = projection.angles_along(self._verdict.hypothesis)
            self.update()

    def look_like(self, other: "Space") -> None:
        self.angles = other.angles

    def pixels(self, places: projection.Places) -> list[QPointF]:
        frame, view = self._camera()
        return [view.to_pixel(flat) for flat in projection.project(places, frame)]

    def draw(self, painter: QPainter, area: QRectF) -> None:
        scene = self._scene
        evidence = self._verdict.evidence if self.shows(EVIDENCE_LAYER) else None
        if isinstance(evidence, NoAttributeSplits):
            room = self.draw_title(painter, area, "On each attribute, some points are in the wrong order")
            proofs.draw_attribute_rows(painter, room, evidence, scene.places)
            return
        frame, view = self._camera()
        flat_places = [tuple(flat) for flat in projection.project(self._places, frame)]
        pixels = [view.to_pixel(flat) for flat in flat_places]
        tags = tags_for(painter, area, pixels)
        self._draw_backdrop(painter, view)
        caption = self._caption()
        hint = self.tool_hint or f"{caption} · click a point to flip it"
        draw_hint(painter, area, hint, exported="" if self.turns else caption)
        if evidence:
            proofs.draw_members(painter, evidence, pixels, 4)
        draw_points(painter, view, flat_places, scene.labeling)
        if self.shows(NAMES_LAYER):
            draw_names(tags, view, flat_places)
        if self.turns:
            self._name_axes(tags)
        if isinstance(evidence, HullsMeet):
            meeting = view.to_pixel(projection.project([evidence.where], frame)[0])
            proofs.draw_meeting(painter, tags, area, evidence, meeting, proofs.ring_radius(len(scene.points)))

    def _draw_backdrop(self, painter: QPainter, view: Viewport) -> None:
        hypothesis = self._verdict.hypothesis
        if self.turns:
            self._draw_cube(painter)
        elif isinstance(hypothesis, HalfSpace) and self.shows(panels.HYPOTHESIS_LAYER):
            _, line = projection.edge_on(hypothesis)
            figures.draw(painter, view, line, painting.pen(theme.colours.text, 3))
            figures.draw_margin(painter, view, line)

    def _caption(self) -> str:
        hypothesis = self._verdict.hypothesis
        noun = self._scene.hypotheses.noun
        if hypothesis and not isinstance(hypothesis, HalfSpace):
            return f"The {noun} cannot be drawn in {self._scene.dimensions} dimensions"
        if self.turns:
            return "Drag, or use the arrow keys, to turn it"
        if not isinstance(hypothesis, HalfSpace):
            return f"A flat shadow of {self._scene.dimensions} dimensions"
        across = projection.attribute_across(hypothesis)
        return f"{across} runs left to right" if across else f"Seen edge on to the {noun}"

    def mousePressEvent(self, event: QMouseEvent) -> None:
        pixel = event.position()
        yaw, pitch = self.angles

        def turn(distance: QPointF) -> None:
            self._turn_to(yaw - distance.x() * _RADIANS_PER_PIXEL, pitch + distance.y() * _RADIANS_PER_PIXEL)

        self._press = Press(pixel, turn, lambda: self._flip_at(pixel))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._point_at(event.position()) is None:
            self.doubled.emit()
        else:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._press:
            self._press.move_to(event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        press = self._press
        self._press = None
        if press:
            press.release()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.turns and event.key() in ARROWS:
            right, up = ARROWS[event.key()]
            yaw, pitch = self.angles
            self._turn_to(yaw - _RADIANS_PER_KEY * right, pitch - _RADIANS_PER_KEY * up)
        else:
            event.ignore()

    def _turn_to(self, yaw: float, pitch: float) -> None:
        self.angles = yaw, max(-math.pi / 2, min(pitch, math.pi / 2))
        self.update()

    def _flip_at(self, pixel: QPointF) -> None:
        index = self._point_at(pixel)
        if index is not None:
            self.flipped.emit(index)

    def _point_at(self, pixel: QPointF) -> int | None:
        shows_rows = isinstance(self._verdict.evidence, NoAttributeSplits) and self.shows(EVIDENCE_LAYER)
        if shows_rows or not self._scene.points:
            return None
        distances = [QLineF(pixel, spot).length() for spot in self.pixels(self._places)]
        from_the_top = reversed(range(len(distances)))  # of points in one place, the last is drawn over the others
        nearest = min(from_the_top, key=lambda i: distances[i])
        return nearest if distances[nearest] <= point_radius(len(distances)) + theme.px(5) else None

    def _camera(self) -> tuple[Floats, Viewport]:
        places = self._places
        view = Viewport(QRectF(self.rect()))
        if self.turns:
            frame = projection.turned_frame(*self.angles)
            edges = projection.cube_edges(places)
            x, y = projection.project([edges.mean(axis=(0, 1)).tolist()], frame)[0]
            steady_span = 1.8 * math.dist(*edges[0])  # whichever way it is turned
            return frame, Viewport(view.rect, x, y, steady_span)
        frame = projection.frame_for(self._verdict.hypothesis, self._scene.dimensions)
        return frame, view.fitted(projection.project(places, frame), margin=1.45)

    def _draw_cube(self, painter: QPainter) -> None:
        edges = projection.cube_edges(self._places)
        colours = theme.colours
        ends = self.pixels(edges.reshape(-1, 3).tolist())
        for index, (start, end) in enumerate(zip(ends[::2], ends[1::2], strict=True)):
            is_axis = index < 3  # the edges from the lowest corner, last coordinate first
            painting.line(painter, start, end, painting.pen(colours.outline if is_axis else colours.grid, 1.5))

        plane = self._verdict.hypothesis
        if isinstance(plane, HalfSpace) and self._scene.points and self.shows(panels.HYPOTHESIS_LAYER):
            painter.setPen(painting.pen(colours.text, 3))
            painter.setBrush(painting.faded(colours.accent, 0.15))
            painter.drawPolygon(QPolygonF(self.pixels(projection.cross_section(plane, edges))))

    def _name_axes(self, tags: Tags) -> None:
        """The first three edges are the axes, last coordinate first."""
        for index, edge in enumerate(projection.cube_edges(self._places)[:3]):
            start, end = self.pixels(edge.tolist())
            tags.put(attribute_name(2 - index, 3), 16, theme.colours.muted, end, 2, QLineF(start, end).angle())
