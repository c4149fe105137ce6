"""The plane on which points are placed. It reports gestures; the lab decides what they change."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QTransform, QWheelEvent

from engine.declarations.panels import EDITING_LAYER, GRID_LAYER, NAMES_LAYER, Panel
from engine.geometry.points import Coordinates, Labeling
from engine.text.words import counted
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.canvas import canvas_painting
from gui.widgets.canvas.gestures import ARROWS, Press
from gui.widgets.canvas.grid import draw_grid, numbered_strips
from gui.widgets.canvas.placing import Placer
from gui.widgets.canvas.spots import SpotLayout
from gui.widgets.canvas.tags import Tags
from gui.widgets.canvas.viewport import Place, Viewport
from gui.widgets.cards.card import Card

Key = Qt.Key

_ZOOM = 1.25
_NOTCH = 120  # of a mouse wheel, in Qt's units
_CROWD = 52  # more points than this are slow to draw in every frame
_MOUSE_HINT = "Click to add · drag to move · click a point to flip it · right-click to remove"
_KEY_HINT = "Keys: A adds · N selects · arrows move · F flips · Del removes"


class PointCanvas(Card):
    """Points and handles are both spots, which can be selected and moved. Handles are numbered after the points."""

    added = Signal(object, bool)  # coordinates, label
    flipped = Signal(int)
    removed = Signal(int)
    point_moved = Signal(int, object, object)  # index, coordinates, gesture
    handles_moved = Signal(object, object)  # coordinates of all, gesture
    click_taken_back = Signal()  # the point that it added was only half of a double-click

    least_size = QSize(290, 200)
    most_magnified = 1.0  # the plane grows by itself

    def __init__(self, panel: Panel) -> None:
        super().__init__(panel)
        self.setAccessibleDescription(_KEY_HINT)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self._view = Viewport(QRectF())
        self.places: Sequence[Coordinates] = ()
        self._labeling: Labeling = ()
        self._handles: Sequence[Coordinates] = ()
        self._snap = False
        self._press: Press | None = None
        self._points_before_click: int | None = None  # if the last press was not on a spot
        self._hovered: int | None = None
        self._by_keyboard = False
        self.selected: int | None = None
        self.landmarks: Sequence[Place] = ()  # other places that a fitted view must show
        self.hint = ""  # in place of the usual one
        self.is_locked = False  # points can be added, but not changed
        self._crowd = self.cached_drawing()
        self._spot_layout = SpotLayout(self._view, (), ())
        self._laid_out_for: object = None

    @property
    def view(self) -> Viewport:
        return replace(self._view, rect=QRectF(self.rect()))

    def show_points(
        self,
        places: Sequence[Coordinates],
        labeling: Labeling,
        handles: Sequence[Coordinates],
        dimensions: int,
        snap: bool,
    ) -> None:
        is_flat = dimensions == 1
        changes_dimensions = is_flat != self._view.is_flat
        new_points = len(places) - len(self.places)
        if changes_dimensions or new_points != 0 or len(handles) != len(self._handles):
            self._press = None
            self._deselect()  # the number of a spot may now mean another
            if new_points == 1 and self.hasFocus():
                self.selected = len(places) - 1
        if self._has_fixed_spots:
            self._deselect()
        self.places = places
        self._labeling = labeling
        self._handles = handles
        self._snap = snap
        if changes_dimensions:
            self._view = replace(self._view, is_flat=is_flat)
            self.fit()
        self.update()

    def draw_beneath(self, painter: QPainter, view: Viewport) -> None:
        self.draw_grid(painter, view)

    def draw_grid(self, painter: QPainter, view: Viewport) -> None:
        if self.shows(GRID_LAYER):
            draw_grid(painter, view)

    def reserved(self, view: Viewport) -> list[QRectF]:
        """Where no words may go."""
        return numbered_strips(view)

    def draw_above(self, painter: QPainter, tags: Tags, view: Viewport) -> None:
        """Whatever a lab draws over the points."""

    def is_on_hypothesis(self, pixel: QPointF) -> bool:
        """Dragging there moves all the handles together."""
        return False

    def look(self, view: Viewport) -> None:
        self._view = view
        self.update()

    def look_like(self, other: "PointCanvas") -> None:
        self.look(other.view)

    def ink_to_pixels(self) -> QTransform:
        """Ink lies on the plane, so it moves with the points."""
        view = self.view
        origin = view.to_pixel((0, 0))
        return QTransform(view.scale, 0, 0, -view.scale, origin.x(), origin.y())

    def fit(self) -> None:
        self.look(self.view.fitted([*self._spots, *self.landmarks], margin=1.6))

    def bring_into_view(self) -> None:
        pixels = [*self.spot_pixels(), *map(self.view.to_pixel, self.landmarks)]
        if not all(map(self.view.rect.contains, pixels)):
            self.fit()

    def coordinates_at(self, pixel: QPointF) -> Coordinates:
        return self._placer.coordinates_at(pixel)

    @property
    def _placer(self) -> Placer:
        return Placer(self.view, self._snap)

    # Drawing

    def draw(self, painter: QPainter, area: QRectF) -> None:
        view = self.view
        layout = self._laid_out()
        self.draw_beneath(painter, view)
        canvas_painting.draw_hint(painter, area, self.tool_hint or self._current_hint(layout))
        self._draw_points(painter, area, view)
        for pixel in layout.handle_pixels:
            canvas_painting.draw_handle(painter, pixel)

        tags = canvas_painting.tags_for(painter, area, layout.pixels[: len(self.places)])
        tags.taken += self.reserved(view)
        tags.taken += [painting.around(pixel, layout.radius(len(self.places))) for pixel in layout.handle_pixels]
        if self.shows(NAMES_LAYER):
            canvas_painting.draw_names(tags, view, self.places)
        self.draw_above(painter, tags, view)
        if self.lights:
            canvas_painting.draw_lights(painter, tags, layout.pixels[: len(self.places)], self.lights)
        spot = self._active
        if spot is not None:
            pixel = layout.pixels[spot]
            canvas_painting.draw_selection(painter, tags, view, pixel, self._spots[spot], layout.radius(spot))

    def _draw_points(self, painter: QPainter, area: QRectF, view: Viewport) -> None:
        def draw(onto: QPainter) -> None:
            canvas_painting.draw_points(onto, view, self.places, self._labeling)

        if len(self.places) <= _CROWD:
            draw(painter)
        else:
            self._crowd.draw(painter, area, (view, self.places, self._labeling), draw)

    def _current_hint(self, layout: SpotLayout) -> str:
        if layout.points_out_of_view:
            return f"{counted(layout.points_out_of_view, 'point')} out of view · the 0 key shows all"
        if not self.shows(EDITING_LAYER):
            return ""
        if self.hint:
            return self.hint
        return _KEY_HINT if self._by_keyboard else _MOUSE_HINT

    # Mouse

    def mousePressEvent(self, event: QMouseEvent) -> None:
        pixel = event.position()
        spot = self._spot_at(pixel)
        self.selected = spot
        self._points_before_click = len(self.places) if spot is None else None
        self._by_keyboard = False
        self.update()
        if event.button() == Qt.MouseButton.RightButton:
            self._remove(spot)
        elif event.button() != Qt.MouseButton.LeftButton:
            self._press = Press(pixel, drag=self._panning(), click=lambda: None)
        elif spot is not None:
            self._press = Press(pixel, drag=self._moving(spot), click=lambda: self._flip(spot))
        else:
            drag = self._sliding() if self._can_slide(pixel) else self._panning()
            positive = not event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            self._press = Press(pixel, drag, click=lambda: self._add(self.coordinates_at(pixel), positive))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """On a point, or in a game, it is two clicks. Elsewhere it is left to the stage."""
        before = self._points_before_click
        if before is None or self.is_locked or event.button() != Qt.MouseButton.LeftButton:
            self.mousePressEvent(event)
            return
        if len(self.places) == before + 1:
            self.click_taken_back.emit()
        self.doubled.emit()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        pixel = event.position()
        if self._press:
            self._press.move_to(pixel)
            return
        if self._by_keyboard:
            self._by_keyboard = False
            self.update()
        spot = self._spot_at(pixel)
        can_grab = spot is not None or self._can_slide(pixel)
        elsewhere = Qt.CursorShape.CrossCursor if self.shows(EDITING_LAYER) else Qt.CursorShape.ArrowCursor
        self.setCursor(Qt.CursorShape.OpenHandCursor if can_grab else elsewhere)
        self._hover(spot)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        press = self._press
        self._press = None
        if press:
            press.release()

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not self._press:
            notches = event.angleDelta().y() / _NOTCH
            self.look(self.view.zoomed(_ZOOM**notches, event.position()))

    def _can_slide(self, pixel: QPointF) -> bool:
        return bool(self._handles) and self.shows(EDITING_LAYER) and self.is_on_hypothesis(pixel)

    def _moving(self, spot: int) -> Callable[[QPointF], None]:
        start = self.view.to_pixel(self._spots[spot])

        def drag(distance: QPointF) -> None:
            pixel = _kept_inside(start + distance, painting.inset(self.view.rect, 4))
            self._move(spot, self.coordinates_at(pixel), gesture=self._press)

        return drag

    def _sliding(self) -> Callable[[QPointF], None]:
        start = self._handles
        placer = self._placer

        def drag(distance: QPointF) -> None:
            handles = tuple(placer.shifted(handle, distance) for handle in start)
            self.handles_moved.emit(handles, self._press)

        return drag

    def _panning(self) -> Callable[[QPointF], None]:
        start = self.view
        return lambda distance: self.look(start.panned(distance))

    # Keyboard

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._by_keyboard = event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        super().focusInEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        control = bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
        if key in ARROWS and control:
            self._pan(ARROWS[key])
        elif key in ARROWS and self.selected is not None:
            self._nudge(self.selected, ARROWS[key], fine=shift)
        elif key in (Key.Key_A, Key.Key_Insert):
            self._add_in_free_place(positive=not shift)
        elif key in (Key.Key_N, Key.Key_P) and self._spots and not self._has_fixed_spots:
            self._select_next(backwards=key == Key.Key_P or shift)
        elif key in (Key.Key_F, Key.Key_Return, Key.Key_Enter):
            self._flip(self._active)
        elif key in (Key.Key_Delete, Key.Key_Backspace):
            self._remove(self._active)
        elif key in (Key.Key_Plus, Key.Key_Equal):
            self._zoom(_ZOOM)
        elif key == Key.Key_Minus:
            self._zoom(1 / _ZOOM)
        elif key == Key.Key_0:
            self.fit()
        elif key == Key.Key_Escape and self._active is not None:
            self._deselect()
        else:
            event.ignore()
        self.update()

    def _pan(self, direction: tuple[int, int]) -> None:
        right, up = direction
        self.look(self.view.panned(QPointF(-right, up) * theme.px(40)))

    def _zoom(self, factor: float) -> None:
        view = self.view
        self.look(view.zoomed(factor, about=view.rect.center()))

    def _nudge(self, spot: int, direction: tuple[int, int], fine: bool) -> None:
        at = self._placer.nudged(self._spots[spot], direction, fine)
        self._hovered = None
        self._move(spot, at, gesture=("nudge", spot))

    def _add_in_free_place(self, positive: bool) -> None:
        self._by_keyboard = True
        at = self._placer.free_place(is_free=lambda pixel: self._spot_at(pixel) is None)
        self._add(at, positive)

    def _select_next(self, backwards: bool) -> None:
        count = len(self._spots)
        if self.selected is None:
            self.selected = count - 1 if backwards else 0
        elif backwards:
            self.selected = (self.selected - 1) % count
        else:
            self.selected = (self.selected + 1) % count
        self._hovered = None
        self._by_keyboard = True

    # Spots

    @property
    def _spots(self) -> list[Coordinates]:
        return [*self.places, *self._handles]

    @property
    def _has_fixed_spots(self) -> bool:
        return self.is_locked or not self.shows(EDITING_LAYER)

    @property
    def _active(self) -> int | None:
        return self.selected if self._hovered is None else self._hovered

    def spot_pixels(self) -> list[QPointF]:
        return self._laid_out().pixels

    def _laid_out(self) -> SpotLayout:
        """Thousands of points are slow to lay out, so the layout is kept until something moves."""
        view = self.view
        wanted = (view, self.places, self._handles, theme.scale)
        if wanted != self._laid_out_for:
            self._laid_out_for = wanted
            self._spot_layout = SpotLayout(view, self.places, self._handles)
        return self._spot_layout

    def _spot_at(self, pixel: QPointF) -> int | None:
        return None if self._has_fixed_spots else self._laid_out().spot_at(pixel)

    def _is_point(self, spot: int | None) -> bool:
        return spot is not None and spot < len(self.places)

    def _add(self, at: Coordinates, positive: bool) -> None:
        if self.shows(EDITING_LAYER):
            self.added.emit(at, positive)

    def _flip(self, spot: int | None) -> None:
        if self._is_point(spot):
            self.flipped.emit(spot)

    def _remove(self, spot: int | None) -> None:
        if self._is_point(spot):
            self.removed.emit(spot)

    def _move(self, spot: int, at: Coordinates, gesture: object) -> None:
        if self._is_point(spot):
            self.point_moved.emit(spot, at, gesture)
        elif at not in self._handles:  # two handles are never in one place
            handles = list(self._handles)
            handles[spot - len(self.places)] = at
            self.handles_moved.emit(tuple(handles), gesture)

    def _hover(self, spot: int | None) -> None:
        if spot != self._hovered:
            self._hovered = spot
            self.update()

    def _deselect(self) -> None:
        self.selected = None
        self._hovered = None


def _kept_inside(pixel: QPointF, area: QRectF) -> QPointF:
    x = min(max(pixel.x(), area.left()), area.right())
    y = min(max(pixel.y(), area.top()), area.bottom())
    return QPointF(x, y)
