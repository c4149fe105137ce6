"""The cards of the course page."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QSizePolicy, QVBoxLayout, QWidget

from engine.course.identity import KnownLesson
from engine.course.progress import CourseProgress
from engine.course.syllabus import LessonStanding, SideLesson, standing_of
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.controls.inputs import PaintedButton, button, caption, named, retitle

_HEIGHT = 82
_RING = 17
_SIDE_BY_SIDE = 3
_FULL_TURN = 360 * 16  # in Qt's units


class LessonCard(PaintedButton):
    def __init__(self, number: int, known: KnownLesson) -> None:
        super().__init__()
        self._number = number
        self.known = known
        self.standing = LessonStanding(0, False, False, "")
        self._is_current = False
        self.setAccessibleName(known.title)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        theme.changed.connect(self.updateGeometry)

    def show_standing(self, standing: LessonStanding, is_current: bool) -> None:
        self.standing = standing
        self._is_current = is_current
        self.setAccessibleDescription(f"{self.known.introduction} {standing.words}".strip())
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(100, round(theme.px(_HEIGHT)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def paint(self, painter: QPainter) -> None:
        colours = theme.colours
        area = painting.inset(QRectF(self.rect()), 1.5)
        is_marked = self._is_current or self.hasFocus()
        edge = painting.pen(colours.accent, 3 if self.hasFocus() else 2) if is_marked else painting.pen(colours.border)
        fill = colours.accent_tint if self._is_current or self.underMouse() else colours.card
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painting.box(painter, area, fill, theme.px(8), edge)
        self._draw_ring(painter, QPointF(theme.px(_RING + 11), area.center().y()))

        left = theme.px(2 * _RING + 21)
        title = QRectF(left, theme.px(7), area.right() - left - theme.px(4), theme.px(26))
        below = QRectF(title.bottomLeft(), QPointF(title.right(), area.bottom() - theme.px(2)))
        words = self.standing.words or self.known.introduction
        if painting.tag_rect(words, 14).width() <= title.width():
            title.translate(0, theme.px(10))
            below.setTop(title.bottom())
        painting.text(painter, title, self.known.title, 17, colours.text, painting.LEFT, bold=True)
        painting.paragraph(painter, below, words, 14, colours.muted)

    def _draw_ring(self, painter: QPainter, centre: QPointF) -> None:
        """A tick from the earlier course is hollow, since that one could be had by skipping."""
        colours = theme.colours
        standing = self.standing
        ring = painting.around(centre, theme.px(_RING))
        if standing.is_finished:
            painting.disc(painter, centre, theme.px(_RING), colours.target)
            painting.text(painter, ring, "✓", 20, colours.on_colour, bold=True)
            return
        painting.disc(painter, centre, theme.px(_RING), None, painting.pen(colours.border, 3))
        painter.setPen(painting.pen(colours.accent, 3))
        painter.drawArc(ring, _FULL_TURN // 4, -round(standing.share * _FULL_TURN))
        if standing.is_carried_over:
            painting.text(painter, ring, "✓", 18, colours.target, bold=True)
        else:
            painting.text(painter, ring, str(self._number), 15, colours.muted, bold=True)


class ActionCard(QFrame):
    def __init__(self, title: str, action: str, press: Callable[[], object], primary: bool = False) -> None:
        super().__init__()
        named(self, style="card")
        self._title = heading(title)
        self.words = caption(wrapped=True)
        self.button = button(action, press, primary=primary)
        column = QVBoxLayout(self)
        column.setContentsMargins(16, 12, 16, 14)
        for part in (self._title, self.words, self.button):
            column.addWidget(part)

    def say(self, title: str, words: str, action: str) -> None:
        self._title.setText(title)
        self.words.setText(words)
        retitle(self.button, action)


class SideLessons(QWidget):
    def __init__(self, lessons: Sequence[SideLesson], pick: Callable[[str], None]) -> None:
        super().__init__()
        self._lessons = lessons
        self.buttons = [button(side.known.title, partial(pick, side.known.id)) for side in lessons]
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.addWidget(heading("Side lessons"), 0, 0, 1, _SIDE_BY_SIDE)
        for index, each in enumerate(self.buttons):
            grid.addWidget(each, 1 + index // _SIDE_BY_SIDE, index % _SIDE_BY_SIDE)
        for column in range(_SIDE_BY_SIDE):
            grid.setColumnStretch(column, 1)

    def show_progress(self, progress: CourseProgress) -> None:
        for side, each in zip(self._lessons, self.buttons, strict=True):
            known = side.known
            standing = standing_of(known, progress)
            each.setText(f"{known.title}  ✓" if standing.is_finished else known.title)
            each.setToolTip(f"{known.introduction} Best after lesson {side.after}. {standing.words}".strip())


def heading(words: str, style: str = "heading") -> QLabel:
    return named(caption(words, wrapped=True), style=style)
