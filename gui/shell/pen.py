"""The pen, the highlighter and the spotlight. While one is in hand, only buttons and other controls get clicks.

Qt turns a stylus into a mouse, as long as no widget asks for its events.
"""

from typing import Literal, TypeAlias

from PySide6.QtCore import QEvent, QLineF, QObject, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QCursor, QMouseEvent, QPainter, QPolygonF
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSlider,
    QApplication,
    QComboBox,
    QLineEdit,
    QListWidget,
    QMenuBar,
    QPlainTextEdit,
    QTabBar,
    QWidget,
)

from engine.core import limits
from engine.declarations.ink import Nib, Stroke
from engine.declarations.staging import inking
from gui.shell.ink_sheet import InkSheet
from gui.shell.presenting import Blank
from gui.shell.workspace import Workspace
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.cards import ink
from gui.widgets.identity import id_of

Tool: TypeAlias = Nib | Literal["spotlight"]
_CONTROLS = (
    QAbstractButton,
    QAbstractSlider,
    QComboBox,
    QLineEdit,
    QListWidget,
    QMenuBar,
    QPlainTextEdit,
    QTabBar,
    Blank,
)
_HINTS: dict[Tool, str] = {
    "pen": "Drag to draw · E erases · Esc puts the pen down",
    "highlighter": "Drag to highlight · E erases · Esc puts it down",
    "spotlight": "Esc turns the spotlight off",
}
_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
_LEAST_MOVE = 2  # pixels between the points of a stroke


class Pen(QObject):
    def __init__(self, window: QWidget, workspace: Workspace) -> None:
        super().__init__(window)
        self._window = window
        self._workspace = workspace
        self.sheet = InkSheet(window, workspace)
        self.tool: Tool | None = None
        self._has_press = False  # so the moves and the release are its own too

    def toggle(self, tool: Tool) -> None:
        was_in_hand = tool == self.tool
        self.put_down()
        if not was_in_hand:
            self._take(tool)

    def put_down(self) -> None:
        if self.tool:
            self._finish_stroke()
            self.tool = None
            self.sheet.spot = None
            self._has_press = False
            self._window.windowHandle().removeEventFilter(self)
            QApplication.restoreOverrideCursor()
            self.refresh()

    def erase(self) -> None:
        self._workspace.lab.restage(lambda scene: scene.staged(ink=()))

    def refresh(self) -> None:
        """With nothing on it, the sheet is taken away, so that it costs no time in a frame."""
        lab = self._workspace.lab
        hint = _HINTS[self.tool] if self.tool else ""
        if hint != lab.tool_hint:
            lab.tool_hint = hint
            lab.update()

        is_needed = bool(self.tool or lab.scene.ink)
        self.sheet.setVisible(is_needed)
        if is_needed:
            self.sheet.update()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent) or QApplication.activePopupWidget():
            return False
        pixel = event.position()
        if self.tool == "spotlight":
            self.sheet.move_spot(pixel)
        if event.type() in _PRESSES and not self._has_press:
            self._has_press = not self._is_on_control(pixel.toPoint())
        if not self._has_press:
            return False

        if self.tool != "spotlight" and event.buttons() & Qt.MouseButton.LeftButton:
            self._draw_to(pixel)
        if event.buttons() == Qt.MouseButton.NoButton:
            self._has_press = False
            self._finish_stroke()
        return True

    def _take(self, tool: Tool) -> None:
        self.tool = tool
        if tool == "spotlight":
            self.sheet.spot = QPointF(self._window.mapFromGlobal(QCursor.pos()))
            QApplication.setOverrideCursor(Qt.CursorShape.ArrowCursor)
        else:
            self.sheet.nib = tool
            QApplication.setOverrideCursor(_tip_of(tool, self._window.devicePixelRatioF()))
        self._window.windowHandle().installEventFilter(self)
        self.refresh()

    def _is_on_control(self, pixel: QPoint) -> bool:
        widget = self._window.childAt(pixel)
        while widget is not None and not isinstance(widget, _CONTROLS):
            widget = widget.parentWidget()
        return widget is not None

    def _draw_to(self, pixel: QPointF) -> None:
        wet = self.sheet.wet
        if wet.isEmpty() or QLineF(wet.last(), pixel).length() >= _LEAST_MOVE:
            self.sheet.extend(pixel)
        if wet.size() == limits.STROKE_POINTS:
            self._finish_stroke()
            self.sheet.extend(pixel)

    def _finish_stroke(self) -> None:
        """It belongs to the panel that is nearest to its middle."""
        pixels = self.sheet.wet
        if pixels.isEmpty():
            return
        self.sheet.wet = QPolygonF()
        self.sheet.update()
        surfaces = list(ink.surfaces(self._workspace.exported))
        if not surfaces:  # the editor may have taken all the room
            return
        middle = pixels.boundingRect().center()
        surface = min(surfaces, key=lambda each: _distance(middle, each))
        to_surface, _ = ink.to_window(surface).inverted()
        points = tuple((_short(point.x()), _short(point.y())) for point in to_surface.map(pixels).toList())
        stroke = Stroke(id_of(surface), self.sheet.nib, points)
        self._workspace.lab.restage(lambda scene: inking(scene, stroke))


def _distance(pixel: QPointF, widget: QWidget) -> float:
    rect = QRectF(widget.mapTo(widget.window(), QPoint()), widget.size())
    return QLineF(pixel, painting.kept_inside(QRectF(pixel, pixel), rect).topLeft()).length()


def _short(value: float) -> float:
    """For a small file."""
    return float(f"{value:.6g}")


def _tip_of(nib: Nib, ratio: float) -> QCursor:
    radius = max(ink.nib_pen(nib).widthF() / 2, theme.px(5))
    pixmap = painting.blank(2 * radius + 4, 2 * radius + 4, ratio)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        edge = painting.pen(theme.colours.text)
        painting.disc(painter, QPointF(radius + 2, radius + 2), radius, ink.nib_pen(nib).color(), edge)
    return QCursor(pixmap)
