"""The plane on which points are placed. It reports gestures; the lab decides what they change."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import count, islice
from operator import add

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QWheelEvent

from engine.declarations.panels import Panel
from engine.geometry.points import Coordinates, Labeling
from engine.text.decimals import nearest_multiple, power_step
from engine.text.words import counted
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.canvas import canvas_painting
from gui.widgets.canvas.gestures import ARROWS, Press
from gui.widgets.canvas.viewport import Viewport
from gui.widgets.cards.card import Card
from gui.widgets.cards.layer import Layer

Key = Qt.Key

_ZOOM = 1.25
_CROWD = 52  # more points than this are slow to draw in every frame
_HANDLE_LIFT = 90  # on a number line, handles ride above the points
_MOUSE_HINT = "Click to add · drag to move · click a point to flip it · right-click to remove"
_KEY_HINT = "A adds · N selects the next · arrows move · F flips · Del removes"


class PointCanvas(Card):
    """Points and handles are both spots, which can be selected and moved. Handles are numbered after the points."""

    added = Signal(object, bool)  # coordinates, label
    flipped = Signal(int)
    removed = Signal(int)
    point_moved = Signal(int, object, object)  # index, coordinates, gesture
    handles_moved = Signal(object, object)  # coordinates of all, gesture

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
        self._hovered: int | None = None
        self._by_keyboard = False
        self.selected: int | None = None
        self.hint = ""  # in place of the usual one
        self.is_locked = False  # points can be added, but not changed
        self._crowd = Layer()
        self._pixels: tuple[object, list[QPointF], int] = None, [], 0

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
        if (len(places), len(handles), dimensions == 1) != (len(self.places), len(self._handles), self._view.is_flat):
            self._press = self._hovered = None  # their numbers may now mean other spots
            self.selected = len(places) - 1 if len(places) == len(self.places) + 1 and self.hasFocus() else None
        if self.is_locked:
            self.selected = self._hovered = None
        self.places = places
        self._labeling = labeling
        self._handles = handles
        self._snap = snap
        if self._view.is_flat != (dimensions == 1):
            self._view = replace(self._view, is_flat=dimensions == 1)
            self.fit()
        self.update()

    def draw_beneath(self, painter: QPainter, view: Viewport) -> None:
        canvas_painting.draw_grid(painter, view)

    def draw_above(self, painter: QPainter, view: Viewport) -> None:
        """Whatever a lab draws over the points."""

    def is_on_hypothesis(self, pixel: QPointF) -> bool:
        """Dragging there moves all the handles together."""
        return False

    def look(self, view: Viewport) -> None:
        self._view = view
        self.update()

    def fit(self) -> None:
        self.look(self.view.fitted(self._spots, margin=1.6))

    def bring_into_view(self) -> None:
        if not all(map(self.view.rect.contains, self.spot_pixels())):
            self.fit()

    def coordinates_at(self, pixel: QPointF) -> Coordinates:
        """Short decimals: on the grid when snapping, else about as fine as a pixel."""
        view = self.view
        step = canvas_painting.grid_step(view) if self._snap else self._fine_step()
        return tuple(nearest_multiple(value, step) for value in view.to_plane(pixel))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        view = self.view
        self.draw_beneath(painter, view)
        self._draw_hint(painter, area)
        if len(self.places) <= _CROWD:
            canvas_painting.draw_points(painter, view, self.places, self._labeling)
        else:
            points = view, self.places, self._labeling
            self._crowd.draw(painter, area, points, lambda inner: canvas_painting.draw_points(inner, *points))
        for pixel in self.spot_pixels()[len(self.places) :]:
            canvas_painting.draw_handle(painter, pixel)
        self.draw_above(painter, view)
        if (spot := self._active) is not None:
            canvas_painting.draw_selection(
                painter, view, self.spot_pixels()[spot], self._spots[spot], self._radius(spot)
            )

    def _draw_hint(self, painter: QPainter, area: QRectF) -> None:
        hint = self.hint or (_KEY_HINT if self._by_keyboard else _MOUSE_HINT)
        if hidden := self._laid_out()[1]:
            hint = f"{counted(hidden, 'point')} out of view · “Fit view” or the 0 key shows all"
        canvas_painting.draw_hint(painter, area, hint)

    # Mouse

    def mousePressEvent(self, event: QMouseEvent) -> None:
        pixel = event.position()
        self._by_keyboard = False
        self.selected = spot = self._spot_at(pixel)
        self.update()
        if event.button() == Qt.MouseButton.RightButton:
            self._on_point(spot, self.removed.emit)
        elif event.button() != Qt.MouseButton.LeftButton:
            self._press = Press(pixel, self._panning(), lambda: None)
        elif spot is not None:
            self._press = Press(pixel, self._moving(spot), lambda: self._on_point(spot, self.flipped.emit))
        else:
            drag = self._sliding() if self._handles and self.is_on_hypothesis(pixel) else self._panning()
            positive = not event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            self._press = Press(pixel, drag, lambda: self.added.emit(self.coordinates_at(pixel), positive))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._press:
            self._press.move_to(event.position())
            return
        spot = self._spot_at(event.position())
        can_grab = spot is not None or (bool(self._handles) and self.is_on_hypothesis(event.position()))
        self.setCursor(Qt.CursorShape.OpenHandCursor if can_grab else Qt.CursorShape.CrossCursor)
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
            self.look(self.view.zoomed(_ZOOM ** (event.angleDelta().y() / 120), event.position()))

    def _moving(self, spot: int) -> Callable[[QPointF], None]:
        start = self.view.to_pixel(self._spots[spot])

        def drag(distance: QPointF) -> None:
            pixel = start + distance
            area = painting.inset(self.view.rect, 4)
            inside = QPointF(min(max(pixel.x(), area.x()), area.right()), min(max(pixel.y(), area.y()), area.bottom()))
            self._move(spot, self.coordinates_at(inside), self._press)

        return drag

    def _sliding(self) -> Callable[[QPointF], None]:
        start = self._handles
        view = self.view
        step = canvas_painting.grid_step(view) if self._snap else self._fine_step()

        def drag(distance: QPointF) -> None:
            shift = [nearest_multiple(pixels / view.scale, step) for pixels in (distance.x(), -distance.y())]
            self.handles_moved.emit(tuple(tuple(map(add, handle, shift)) for handle in start), self._press)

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
        view = self.view
        spot = self._active
        shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        if key in ARROWS and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.look(view.panned(QPointF(-ARROWS[key][0], ARROWS[key][1]) * theme.px(40)))
        elif key in ARROWS and self.selected is not None:
            self._nudge(self.selected, ARROWS[key], fine=shift)
        elif key in (Key.Key_A, Key.Key_Insert):
            self._by_keyboard = True
            self.added.emit(self._free_place(), not shift)
        elif key in (Key.Key_N, Key.Key_P) and self._spots and not self.is_locked:
            self._select_next(-1 if key == Key.Key_P or shift else 1)
        elif key in (Key.Key_F, Key.Key_Return, Key.Key_Enter):
            self._on_point(spot, self.flipped.emit)
        elif key in (Key.Key_Delete, Key.Key_Backspace):
            self._on_point(spot, self.removed.emit)
        elif key in (Key.Key_Plus, Key.Key_Equal, Key.Key_Minus):
            self.look(view.zoomed(1 / _ZOOM if key == Key.Key_Minus else _ZOOM, view.rect.center()))
        elif key == Key.Key_0:
            self.fit()
        elif key == Key.Key_Escape and spot is not None:
            self.selected = self._hovered = None
        else:
            event.ignore()
        self.update()

    def _select_next(self, by: int) -> None:
        start = self.selected if self.selected is not None else (-1 if by > 0 else 0)
        self.selected = (start + by) % len(self._spots)
        self._hovered = None
        self._by_keyboard = True

    def _nudge(self, spot: int, direction: tuple[int, int], fine: bool) -> None:
        grid = canvas_painting.grid_step(self.view)
        step = self._fine_step() if fine else grid if self._snap else grid / 5
        at = tuple(value + sign * step for value, sign in zip(self._spots[spot], direction, strict=False))
        if self._snap and not fine:
            at = self.coordinates_at(self.view.to_pixel(at))
        self._hovered = None
        self._move(spot, at, ("nudge", spot))

    def _free_place(self) -> Coordinates:
        """Along a spiral from the centre, so that a new point covers no other."""
        view = self.view
        spiral = (QLineF.fromPolar(theme.px(40) * n**0.5, 137.5 * n).p2() + view.rect.center() for n in count())
        places = map(self.coordinates_at, spiral)
        free = (at for at in islice(places, 100) if self._spot_at(view.to_pixel(at)) is None)
        return next(free, self.coordinates_at(view.rect.center()))

    # Spots

    @property
    def _spots(self) -> list[Coordinates]:
        return [*self.places, *self._handles]

    @property
    def _active(self) -> int | None:
        return self.selected if self._hovered is None else self._hovered

    def spot_pixels(self) -> list[QPointF]:
        return self._laid_out()[0]

    def _laid_out(self) -> tuple[list[QPointF], int]:
        """Where the spots are, and how many points are out of view."""
        view = self.view
        if self._pixels[0] != (key := (view, self.places, self._handles, theme.scale)):
            lift = QPointF(0, theme.px(_HANDLE_LIFT) * view.is_flat)
            points = list(map(view.to_pixel, self.places))
            hidden = len(points) - sum(map(view.rect.contains, points))
            self._pixels = key, [*points, *(view.to_pixel(at) - lift for at in self._handles)], hidden
        return self._pixels[1:]

    def _radius(self, spot: int) -> float:
        return canvas_painting.point_radius(len(self.places)) if spot < len(self.places) else theme.px(10)

    def _spot_at(self, pixel: QPointF) -> int | None:
        reached = [
            (distance, -spot)  # of spots in one place, the last is on top
            for spot, at in enumerate(self.spot_pixels())
            if (distance := QLineF(pixel, at).length()) <= self._radius(spot) + theme.px(5)
        ]
        return -min(reached)[1] if reached and not self.is_locked else None

    def _on_point(self, spot: int | None, report: Callable[[int], None]) -> None:
        if spot is not None and spot < len(self.places):
            report(spot)

    def _move(self, spot: int, at: Coordinates, gesture: object) -> None:
        if spot < len(self.places):
            self.point_moved.emit(spot, at, gesture)
        elif at not in self._handles:
            moved = spot - len(self.places)
            self.handles_moved.emit(tuple(at if i == moved else h for i, h in enumerate(self._handles)), gesture)

    def _hover(self, spot: int | None) -> None:
        if spot != self._hovered:
            self._hovered = spot
            self.update()

    def _fine_step(self) -> Decimal:
        return power_step(4 / self.view.scale)
