"""Points in three or more dimensions, projected flat."""

import math

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPolygonF

from engine.core.arrays import Floats
from engine.declarations.panels import EVIDENCE_LAYER, NAMES_LAYER, Panel
from engine.geometry import projection, solids
from engine.geometry.evidence import Clash, HullsMeet, NoAttributeSplits, Trapped
from engine.geometry.shapes import HalfSpace, Hypothesis, Nowhere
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
    """Three dimensions can be turned. Beyond that, the view is edge on to the boundary, if there is one."""

    flipped = Signal(int)

    least_size = QSize(290, 200)
    most_magnified = 1.0
    how_to_add = " · the Table tab adds more"

    def __init__(self, panel: Panel = panels.PROJECTION) -> None:
        super().__init__(panel)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.scene = ShatterScene(dimensions=3)
        self._floats: list[list[float]] | None = None
        self._verdict = Verdict()
        self._press: Press | None = None
        self.angles = (-0.6, 0.35)  # yaw and pitch

    @property
    def turns(self) -> bool:
        return self.scene.dimensions == 3 and not self.scene.hypotheses.has_attributes

    @property
    def places(self) -> list[list[float]]:
        """Kept, since thousands of decimals are slow to convert."""
        if self._floats is None:
            self._floats = np.array(self.scene.places, float).tolist()
        return self._floats

    def show_verdict(self, scene: ShatterScene, verdict: Verdict) -> None:
        if scene.places != self.scene.places:
            self._floats = None
        self.scene = scene
        self._verdict = verdict
        self.update()

    def look_along_plane(self) -> None:
        if isinstance(self._verdict.hypothesis, HalfSpace):
            self.angles = projection.angles_along(self._verdict.hypothesis)
            self.update()

    def look_like(self, other: "Space") -> None:
        self.angles = other.angles

    def pixels(self, places: projection.Places) -> list[QPointF]:
        """While it turns."""
        frame, view = self._turned_camera()
        return [view.to_pixel(flat) for flat in projection.project(places, frame)]

    def point_pixels(self) -> list[QPointF]:
        flat_places, view = self._flattened()
        return list(map(view.to_pixel, flat_places))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        scene = self.scene
        evidence = self._verdict.evidence if self.shows(EVIDENCE_LAYER) else None
        if isinstance(evidence, NoAttributeSplits):
            room = self.draw_title(painter, area, "On each attribute, some points are in the wrong order")
            proofs.draw_attribute_rows(painter, room, evidence, scene.places)
            return
        flat_places, view = self._flattened()
        pixels = [view.to_pixel(flat) for flat in flat_places]
        tags = tags_for(painter, area, pixels)
        self.draw_backdrop(painter, view)
        caption = self._caption()
        hint = self.tool_hint or f"{caption} · click a point to flip it{self.how_to_add}"
        draw_hint(painter, area, hint, exported="" if self.turns else caption)
        if isinstance(evidence, Clash):
            for segment in evidence.segments:
                start, end = map(view.to_pixel, projection.project([segment.start, segment.end], self._frame()))
                painting.line(painter, start, end, painting.pen(theme.colours.label(segment.positive), 3))
        if evidence:
            proofs.draw_members(painter, evidence, pixels, 4)
        draw_points(painter, view, flat_places, scene.labeling)
        if self.shows(NAMES_LAYER):
            draw_names(tags, view, flat_places)
        if self.turns:
            self._name_axes(tags)
        if isinstance(evidence, HullsMeet):
            (meeting,) = map(view.to_pixel, projection.project([evidence.where], self._frame()))
            proofs.draw_meeting(painter, tags, area, evidence, meeting, proofs.ring_radius(len(scene.points)))

    def draw_backdrop(self, painter: QPainter, view: Viewport) -> None:
        if self.turns:
            self._draw_cube(painter)
            self._draw_solid(painter, view)
        elif (side := self._side_view()) and self.shows(panels.HYPOTHESIS_LAYER):
            figures.draw(painter, view, side.shape, painting.pen(theme.colours.text, 3))
            figures.draw_margin(painter, view, side.shape)

    def _caption(self) -> str:
        noun = self.scene.hypotheses.noun
        if self.turns:
            return "Drag, or use the arrow keys, to turn it"
        if side := self._side_view():
            return f"{side.across} runs left to right" if side.across else f"Seen edge on to the {noun}"
        if self._verdict.hypothesis and self.scene.points and not isinstance(self._verdict.hypothesis, Nowhere):
            return f"The {noun} cannot be drawn in {self.scene.dimensions} dimensions"
        return f"A flat shadow of {self.scene.dimensions} dimensions"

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
        if shows_rows or not self.scene.points:
            return None
        distances = [QLineF(pixel, spot).length() for spot in self.point_pixels()]
        from_the_top = reversed(range(len(distances)))  # of points in one place, the last is drawn over the others
        nearest = min(from_the_top, key=lambda i: distances[i])
        return nearest if distances[nearest] <= point_radius(len(distances)) + theme.px(5) else None

    def _side_view(self) -> solids.SideView | None:
        return solids.side_view(self._verdict.hypothesis, self.places, self.scene.dimensions)

    def _frame(self) -> Floats:
        """Unless there is a side view."""
        return projection.turned_frame(*self.angles) if self.turns else projection.star_frame(self.scene.dimensions)

    def _flattened(self) -> tuple[list[tuple[float, ...]], Viewport]:
        side = None if self.turns else self._side_view()
        flat = side.places if side else projection.project(self.places, self._frame())
        in_view = [*flat, *side.on_boundary] if side else flat
        view = self._turned_camera()[1] if self.turns else Viewport(QRectF(self.rect())).fitted(in_view, margin=1.45)
        return list(map(tuple, flat)), view

    def cube(self) -> Floats:
        origin = [[0.0, 0.0, 0.0]] if self.scene.hypotheses.is_about_origin else []
        return projection.cube_edges(self.places + origin)

    def _turned_camera(self) -> tuple[Floats, Viewport]:
        frame = self._frame()
        edges = self.cube()
        x, y = projection.project([edges.mean(axis=(0, 1)).tolist()], frame)[0]
        steady_span = 1.8 * math.dist(*edges[0])  # whichever way it is turned
        return frame, Viewport(QRectF(self.rect()), x, y, steady_span)

    def _draw_cube(self, painter: QPainter) -> None:
        colours = theme.colours
        ends = self.pixels(self.cube().reshape(-1, 3).tolist())
        for index, (start, end) in enumerate(zip(ends[::2], ends[1::2], strict=True)):
            is_axis = index < 3  # the edges from the lowest corner, last coordinate first
            painting.line(painter, start, end, painting.pen(colours.outline if is_axis else colours.grid, 1.5))
        if self.scene.hypotheses.is_about_origin:
            painting.disc(painter, self.pixels([(0, 0, 0)])[0], theme.px(5), colours.text)

    def _draw_solid(self, painter: QPainter, view: Viewport) -> None:
        """The hypothesis, or else the one that the evidence gives as its example."""
        colours = theme.colours
        solid: Hypothesis | None = None
        if self.scene.points and self.shows(panels.HYPOTHESIS_LAYER):
            solid = self._verdict.hypothesis
        colour = colours.text
        if isinstance(self._verdict.evidence, Trapped) and self.shows(EVIDENCE_LAYER):
            solid = self._verdict.evidence.example
            colour = colours.plus
        if isinstance(solid, HalfSpace):
            painter.setPen(painting.pen(colour, 3))
            painter.setBrush(painting.faded(colours.accent, 0.15))
            painter.drawPolygon(QPolygonF(self.pixels(projection.cross_section(solid, self.cube()))))
        spheres = solids.spheres(solid)
        for centre, radius in spheres:
            rim = min(radius * view.scale, figures.FAR)
            shade = painting.faded(colours.accent, 0.1)
            painting.disc(painter, self.pixels([centre.tolist()])[0], rim, shade, painting.pen(colour, 3))
        painter.setPen(painting.pen(colour, 1 if spheres else 3))
        for wire in solids.wires(solid):
            painter.drawPolyline(QPolygonF(self.pixels(wire.tolist())))

    def _name_axes(self, tags: Tags) -> None:
        """The first three edges are the axes, last coordinate first."""
        for name, edge in zip(reversed(self.axis_names()), self.cube(), strict=False):
            start, end = self.pixels(edge.tolist())
            tags.put(name, 16, theme.colours.muted, end, 2, QLineF(start, end).angle())

    def axis_names(self) -> list[str]:
        return [attribute_name(axis, 3) for axis in range(3)]
