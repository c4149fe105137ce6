"""Telling a click from a drag, and what the arrow keys mean."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QPointF, Qt

ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, 1),
    Qt.Key.Key_Down: (0, -1),
}
_DRAG_PIXELS = 4  # a click may wobble this far


@dataclass(eq=False)
class Press:
    """From a button going down until it comes up. It is a click until it has moved."""

    origin: QPointF
    drag: Callable[[QPointF], None]  # given the distance from the origin
    click: Callable[[], None]
    has_moved: bool = False

    def move_to(self, pixel: QPointF) -> None:
        distance = pixel - self.origin
        if distance.manhattanLength() > _DRAG_PIXELS:
            self.has_moved = True
        if self.has_moved:
            self.drag(distance)

    def release(self) -> None:
        if not self.has_moved:
            self.click()
