"""The plane on which points are placed. It reports gestures; the lab decides what they change."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import count

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QWheelEvent

from engine.decimals import nearest_multiple, power_step
from engine.shattering.points import Coordinates
from engine.shattering.scene import Point
from engine.words import counted
from gui import painting
from gui.theme import theme
from gui.widgets import canvas_painting
from gui.widgets.card import Card
from gui.widgets.viewport import Viewport

Layer = Callable[[QPainter, Viewport], None]
Key = Qt.Key

_DRAG_PIXELS = 4  # a click may wobble this far
_ZOOM = 1.25
_ARROWS: dict[int, tuple[int, int]] = {
    Key.Key_Left: (-1, 0),
    Key.Key_Right: (1, 0),
    Key.Key_Up: (0, 1),
    Key.Key_Down: (0, -1),
}
_MOUSE_HINT = "Click to add · drag to move · click a point to flip it · right-click to remove"
_KEY_HINT = "A adds · N selects the next · arrows move · F flips · Del removes"


@dataclass(eq=False)
class _Press:
    """From a button going down until it comes up. It is a click until it has moved."""

    origin: QPointF
    drag: Callable[[QPointF], None]  # given the distance from the origin
    click: Callable[[], None]
    has_moved: bool = False


class PointCanvas(Card):
    """Points and handles are both spots, which can be selected and moved. Handles are numbered after the points."""

    added = Signal(object, bool)  # coordinates, label
    flipped = Signal(int)
    removed = Signal(int)
    point_moved = Signal(int, object, object)  # index, coordinates, gesture
    handles_moved = Signal(object, object)  # coordinates of all, gesture

    def __init__(self, underlay: Layer, overlay: Layer, is_on_hypothesis: Callable[[QPointF], bool]) -> None:
        super().__init__("Point canvas")
        self.setAccessibleDescription(_KEY_HINT)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self._underlay, self._overlay, self._is_on_hypothesis = underlay, overlay, is_on_hypothesis
        self._view = Viewport(QRectF())
        self._points: Sequence[Point] = ()
        self._handles: Sequence[Coordinates] = ()
        self._snap = False
        self._press: _Press | None = None
        self._hovered: int | None = None
        self._by_keyboard = False
        self.selected: int | None = None

    @property
    def view(self) -> Viewport:
        return replace(self._view, rect=QRectF(self.rect()))

    def show_points(self, points: Sequence[Point], handles: Sequence[Coordinates], snap: bool) -> None:
        if (len(points), len(handles)) != (len(self._points), len(self._handles)):
            self._press = self._hovered = None  # their numbers may now mean other spots
            self.selected = len(points) - 1 if len(points) == len(self._points) + 1 and self.hasFocus() else None
        self._points, self._handles, self._snap = points, handles, snap
        self.update()

    def fit(self) -> None:
        self._look(self.view.fitted(self._spots, margin=1.6))

    def bring_into_view(self) -> None:
        if self._out_of_view():
            self.fit()

    def coordinates_at(self, pixel: QPointF) -> Coordinates:
        """Short decimals: on the grid when snapping, else about as fine as a pixel."""
        view = self.view
        step = canvas_painting.grid_step(view) if self._snap else self._fine_step()
        return tuple(nearest_multiple(value, step) for value in view.to_plane(pixel))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        view = self.view
        self._underlay(painter, view)
        self._draw_hint(painter, area)
        canvas_painting.draw_points(painter, view, self._points)
        for handle in self._handles:
            canvas_painting.draw_handle(painter, view.to_pixel(handle))
        self._overlay(painter, view)
        if (spot := self._active) is not None:
            canvas_painting.draw_selection(painter, view, self._spots[spot], self._radius(spot))

    def _draw_hint(self, painter: QPainter, area: QRectF) -> None:
        hint = _KEY_HINT if self._by_keyboard else _MOUSE_HINT
        if hidden := self._out_of_view():
            hint = f"{counted(hidden, 'point')} out of view · “Fit view” or the 0 key shows all"
        room = painting.tag_rect(hint, 13)
        room.setWidth(min(room.width(), area.width() - 8))
        room.moveCenter(QPointF(area.center().x(), area.bottom() - theme.px(16)))
        painting.tag(painter, room, hint, 13, theme.colours.muted)

    # Mouse

    def mousePressEvent(self, event: QMouseEvent) -> None:
        pixel, self._by_keyboard = event.position(), False
        self.selected = spot = self._spot_at(pixel)
        self.update()
        if event.button() == Qt.MouseButton.RightButton:
            self._on_point(spot, self.removed.emit)
        elif event.button() != Qt.MouseButton.LeftButton:
            self._press = _Press(pixel, self._panning(), lambda: None)
        elif spot is not None:
            self._press = _Press(pixel, self._moving(spot), lambda: self._on_point(spot, self.flipped.emit))
        else:
            drag = self._sliding() if self._handles and self._is_on_hypothesis(pixel) else self._panning()
            positive = not event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            self._press = _Press(pixel, drag, lambda: self.added.emit(self.coordinates_at(pixel), positive))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if press := self._press:
            distance = event.position() - press.origin
            press.has_moved |= distance.manhattanLength() > _DRAG_PIXELS
            if press.has_moved:
                press.drag(distance)
            return
        spot = self._spot_at(event.position())
        can_grab = spot is not None or (bool(self._handles) and self._is_on_hypothesis(event.position()))
        self.setCursor(Qt.CursorShape.OpenHandCursor if can_grab else Qt.CursorShape.CrossCursor)
        self._hover(spot)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        press, self._press = self._press, None
        if press and not press.has_moved:
            press.click()

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not self._press:
            self._look(self.view.zoomed(_ZOOM ** (event.angleDelta().y() / 120), event.position()))

    def _moving(self, spot: int) -> Callable[[QPointF], None]:
        start = self.view.to_pixel(self._spots[spot])

        def drag(distance: QPointF) -> None:
            pixel, area = start + distance, painting.inset(self.view.rect, 4)
            inside = QPointF(min(max(pixel.x(), area.x()), area.right()), min(max(pixel.y(), area.y()), area.bottom()))
            self._move(spot, self.coordinates_at(inside), self._press)

        return drag

    def _sliding(self) -> Callable[[QPointF], None]:
        start, view = self._handles, self.view
        step = canvas_painting.grid_step(view) if self._snap else self._fine_step()

        def drag(distance: QPointF) -> None:
            dx, dy = (nearest_multiple(pixels / view.scale, step) for pixels in (distance.x(), -distance.y()))
            self.handles_moved.emit(tuple((x + dx, y + dy) for x, y in start), self._press)

        return drag

    def _panning(self) -> Callable[[QPointF], None]:
        start = self.view
        return lambda distance: self._look(start.panned(distance))

    # Keyboard

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._by_keyboard = event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        super().focusInEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, view, spot = event.key(), self.view, self._active
        shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        if key in _ARROWS and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._look(view.panned(QPointF(-_ARROWS[key][0], _ARROWS[key][1]) * theme.px(40)))
        elif key in _ARROWS and self.selected is not None:
            self._nudge(self.selected, _ARROWS[key], fine=shift)
        elif key in (Key.Key_A, Key.Key_Insert):
            self._by_keyboard = True
            self.added.emit(self._free_place(), not shift)
        elif key in (Key.Key_N, Key.Key_P) and self._spots:
            self._select_next(-1 if key == Key.Key_P or shift else 1)
        elif key in (Key.Key_F, Key.Key_Return, Key.Key_Enter):
            self._on_point(spot, self.flipped.emit)
        elif key in (Key.Key_Delete, Key.Key_Backspace):
            self._on_point(spot, self.removed.emit)
        elif key in (Key.Key_Plus, Key.Key_Equal, Key.Key_Minus):
            self._look(view.zoomed(1 / _ZOOM if key == Key.Key_Minus else _ZOOM, view.rect.center()))
        elif key == Key.Key_0:
            self.fit()
        elif key == Key.Key_Escape and spot is not None:
            self.selected = self._hovered = None
        else:
            event.ignore()
        self.update()

    def _select_next(self, by: int) -> None:
        start = self.selected if self.selected is not None else (-1 if by > 0 else 0)
        self.selected, self._hovered, self._by_keyboard = (start + by) % len(self._spots), None, True

    def _nudge(self, spot: int, direction: tuple[int, int], fine: bool) -> None:
        grid = canvas_painting.grid_step(self.view)
        step = self._fine_step() if fine else grid if self._snap else grid / 5
        at = tuple(value + sign * step for value, sign in zip(self._spots[spot], direction, strict=True))
        if self._snap and not fine:
            at = self.coordinates_at(self.view.to_pixel(at))
        self._hovered = None
        self._move(spot, at, ("nudge", spot))

    def _free_place(self) -> Coordinates:
        """Along a spiral from the centre, so that a new point covers no other."""
        view = self.view
        spiral = (QLineF.fromPolar(theme.px(40) * n**0.5, 137.5 * n).p2() + view.rect.center() for n in count())
        places = map(self.coordinates_at, spiral)
        return next(at for at in places if self._spot_at(view.to_pixel(at)) is None)

    # Spots

    @property
    def _spots(self) -> list[Coordinates]:
        return [*(point.at for point in self._points), *self._handles]

    @property
    def _active(self) -> int | None:
        return self.selected if self._hovered is None else self._hovered

    def _radius(self, spot: int) -> float:
        return canvas_painting.point_radius(len(self._points)) if spot < len(self._points) else theme.px(10)

    def _spot_at(self, pixel: QPointF) -> int | None:
        view = self.view
        reached = [
            (distance, -spot)  # of spots in one place, the last is on top
            for spot, at in enumerate(self._spots)
            if (distance := QLineF(pixel, view.to_pixel(at)).length()) <= self._radius(spot) + theme.px(5)
        ]
        return -min(reached)[1] if reached else None

    def _on_point(self, spot: int | None, report: Callable[[int], None]) -> None:
        if spot is not None and spot < len(self._points):
            report(spot)

    def _move(self, spot: int, at: Coordinates, gesture: object) -> None:
        if spot < len(self._points):
            self.point_moved.emit(spot, at, gesture)
        elif at not in self._handles:
            moved = spot - len(self._points)
            self.handles_moved.emit(tuple(at if i == moved else h for i, h in enumerate(self._handles)), gesture)

    def _hover(self, spot: int | None) -> None:
        if spot != self._hovered:
            self._hovered = spot
            self.update()

    def _out_of_view(self) -> int:
        view = self.view
        return sum(not view.rect.contains(view.to_pixel(point.at)) for point in self._points)

    def _fine_step(self) -> Decimal:
        return power_step(4 / self.view.scale)

    def _look(self, view: Viewport) -> None:
        self._view = view
        self.update()
