"""Above a step: its lesson, which leads to all the others, and a dot for each step."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QSizePolicy

from gui.style import painting
from gui.style.theme import theme
from gui.widgets.controls.inputs import PaintedButton

_LONGEST_TITLE = 200
_PITCH = 17
_RADIUS = 4.5
_MOST = 12  # with more steps, it shows numbers
_WIDTH_OF_NUMBERS = 80


class LessonLink(PaintedButton):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("All lessons")
        self.setToolTip("All lessons")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._title = ""

    def show_title(self, title: str) -> None:
        self._title = title[:_LONGEST_TITLE]
        self.update()

    def paint(self, painter: QPainter) -> None:
        words = self._title if theme.is_exporting else f"‹ {self._title}"
        colour = theme.colours.accent if self.hasFocus() else theme.colours.muted
        painting.text(painter, QRectF(self.rect()), words, 14, colour, painting.LEFT, bold=self.hasFocus())


class Dots(PaintedButton):
    picked = Signal(int)  # from 0

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Page Up and Page Down do the same
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._at = 0
        self._count = 1
        self._done: set[int] = set()
        self.is_solved = False  # the step on show
        theme.changed.connect(self.updateGeometry)

    def show_place(self, at: int, count: int) -> None:
        self._at = at
        self._count = count
        self.setAccessibleName(f"Step {at + 1} of {count}")
        self.setToolTip(self.accessibleName())
        self.updateGeometry()
        self.update()

    def show_done(self, steps: set[int]) -> None:
        """They are filled in. One that was skipped stays a ring."""
        self._done = steps

    def sizeHint(self) -> QSize:
        width = _PITCH * self._count if self._count <= _MOST else _WIDTH_OF_NUMBERS
        return QSize(round(theme.px(width)), round(theme.px(22)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._count <= _MOST:
            self.picked.emit(min(int(event.position().x() / theme.px(_PITCH)), self._count - 1))

    def paint(self, painter: QPainter) -> None:
        colours = theme.colours
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self._count > _MOST:
            painting.text(painter, QRectF(self.rect()), f"{self._at + 1} of {self._count}", 14, colours.muted)
            return
        for index in range(self._count):
            centre = QPointF(theme.px(_PITCH * (index + 0.5)), self.height() / 2)
            is_on_show = index == self._at
            is_done = self.is_solved if is_on_show else index in self._done
            edge = painting.pen(colours.accent if is_done or is_on_show else colours.outline, 1.5)
            painting.disc(painter, centre, theme.px(_RADIUS), colours.accent if is_done else None, edge)
            if is_on_show:
                painting.disc(painter, centre, theme.px(_RADIUS + 2.5), None, edge)
