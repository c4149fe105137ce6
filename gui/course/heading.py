"""Above a step: its lesson, which leads to the course page, and a dot for each step or the topic of practice."""

from collections.abc import Mapping
from math import inf

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from engine.course.progress import SOLVED, STATE_WORDS, StepState
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.controls.boxes import HBox
from gui.widgets.controls.inputs import Choice, PaintedButton

_LONGEST_TITLE = 200
_HEIGHT = 22
_PITCH = 17
_RADIUS = 4.5
_WIDEST = 250
_MOST = 24  # with more steps, it shows numbers
_WIDTH_OF_NUMBERS = 80
_LEAST_FOR_LINK = 64
_SHARE_FOR_TOPIC = 0.7  # of the row, at most


class StepHeading(HBox):
    def __init__(self) -> None:
        self.link = LessonLink()
        self.dots = Dots()
        self.topic = Choice("What to practise", {})  # in place of the dots
        super().__init__(self.link, self.dots, self.topic)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.dots.share_row(self.width())
        self.topic.setFixedWidth(round(min(theme.px(_WIDEST), self.width() * _SHARE_FOR_TOPIC)))


class LessonLink(PaintedButton):
    def __init__(self) -> None:
        super().__init__()
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.show_title("", "Course")
        theme.changed.connect(self.updateGeometry)

    def sizeHint(self) -> QSize:
        return QSize(100, round(theme.px(_HEIGHT)))

    def show_title(self, title: str, page: str) -> None:
        """`page` is the one that it leads to."""
        self.setAccessibleName(f"The {page.lower()} page")
        self.setToolTip(self.accessibleName())
        self._page = page
        self._title = title[:_LONGEST_TITLE]
        self.update()

    def paint(self, painter: QPainter) -> None:
        words = self._title if theme.is_exporting else f"‹ {self._title}"
        if not (theme.is_exporting or painting.fits(words, self.width(), self.hasFocus())):
            words = f"‹ {self._page}"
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
        self._row_width = inf
        self.states: list[StepState] = []
        theme.changed.connect(self.updateGeometry)

    def show_place(self, at: int, count: int) -> None:
        self._at = at
        self._count = count
        self.setAccessibleName(f"Step {at + 1} of {count}")
        self.updateGeometry()
        self.update()

    def show_states(self, states: list[StepState], words: Mapping[StepState, str] = STATE_WORDS) -> None:
        self.states = states
        named = [f"{number}. {words[state]}" for number, state in enumerate(states[:_MOST], start=1)]
        self.setToolTip("\n".join(named))
        self.setAccessibleDescription("; ".join(named))
        self.update()

    def share_row(self, width: int) -> None:
        """Where the dots would crowd out the link beside them, it shows numbers."""
        self._row_width = width
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        width = self._pitch * self._count if self._has_dots else _WIDTH_OF_NUMBERS
        return QSize(round(theme.px(width)), round(theme.px(_HEIGHT)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._has_dots:
            self.picked.emit(min(int(event.position().x() / theme.px(self._pitch)), self._count - 1))

    def paint(self, painter: QPainter) -> None:
        colours = theme.colours
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if not self._has_dots:
            painting.text(painter, QRectF(self.rect()), f"{self._at + 1} of {self._count}", 14, colours.muted)
            return
        for index in range(self._count):
            centre = QPointF(theme.px(self._pitch * (index + 0.5)), self.height() / 2)
            draw_state(painter, centre, self.states[index] if index < len(self.states) else "")
            if index == self._at:
                below = centre + QPointF(0, theme.px(_RADIUS + 4.5))
                half = QPointF(theme.px(_RADIUS + 1), 0)
                painting.line(painter, below - half, below + half, painting.pen(colours.text, 2.5))

    @property
    def _has_dots(self) -> bool:
        needed = theme.px(self._pitch * self._count + _LEAST_FOR_LINK)
        return self._count <= _MOST and needed <= self._row_width

    @property
    def _pitch(self) -> float:
        return min(_PITCH, _WIDEST / self._count)


def draw_state(painter: QPainter, centre: QPointF, state: StepState) -> None:
    """Each has a shape of its own: full, half full, an eye, struck through, or empty."""
    colours = theme.colours
    radius = theme.px(_RADIUS)
    colour = colours.accent if state in SOLVED else colours.wrong if state else colours.outline
    stroke = painting.pen(colour, 1.4)
    painting.disc(painter, centre, radius, colour if state == "done" else None, stroke)
    if state == "hinted":
        painter.setBrush(QColor(colour))
        painter.drawPie(painting.around(centre, radius), 90 * 16, 180 * 16)
    elif state == "revealed":
        painting.disc(painter, centre, radius * 0.4, colour)
    elif state == "skipped":
        corner = QPointF(radius, -radius) * 0.7
        painting.line(painter, centre - corner, centre + corner, stroke)
