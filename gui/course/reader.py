"""The panel in which a lesson is followed: its text, the step's question or task, and Back and Next."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from engine.core import limits
from engine.course.attempt import Attempt
from engine.course.quoting import filled
from engine.declarations.facts import Facts
from gui.course.prose import Passage, Prose
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.controls.boxes import HBox, VBox
from gui.widgets.controls.inputs import button, caption, retitle


class ChoiceButton(QAbstractButton):
    """Unlike a push button, it wraps its words, and reads no markup in them."""

    def __init__(self, number: int) -> None:
        super().__init__()
        self.number = number
        self.words = ""
        self.is_wrong = False
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setToolTip(f"{number}, or from anywhere Alt+{number}")
        theme.changed.connect(self.updateGeometry)

    def show_choice(self, words: str, is_wrong: bool) -> None:
        self.words = words
        self.is_wrong = is_wrong
        self.setAccessibleName(words)
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        height = 34 if len(self.words) <= 32 else 50  # for one line, or two
        return QSize(100, round(theme.px(height)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter, painting.reporting_errors():
            self.paint(painter)

    def paint(self, painter: QPainter) -> None:
        colours = theme.colours
        area = painting.inset(QRectF(self.rect()), 1.5)
        ink = colours.wrong if self.is_wrong else colours.accent
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        fill = colours.wrong_tint if self.is_wrong else colours.card
        edge = painting.pen(ink, 2.5) if self.hasFocus() else painting.pen(colours.outline)
        painting.box(painter, area, fill, theme.px(6), edge)
        badge = QRectF(area.left(), area.top(), theme.px(30), area.height())
        mark = "✗" if self.is_wrong else str(self.number)
        painting.text(painter, badge, mark, 16, ink, bold=True)
        room = area.adjusted(badge.width(), theme.px(5), -theme.px(4), 0)
        painting.paragraph(painter, room, self.words, 16, colours.text)


class Reader(VBox):
    answered = Signal(int)  # from 1
    checked = Signal()
    gave_up = Signal()
    retried = Signal()
    turned = Signal(int)
    edit_wanted = Signal()

    def __init__(self) -> None:
        super().__init__(gap=5)
        self.place = caption(wrapped=True)
        self.prose = Prose()
        self.choices = [ChoiceButton(number) for number in range(1, limits.CHOICES + 1)]
        self.check = button("Check", self.checked.emit, "Ctrl+Enter", primary=True)
        self._task = HBox(self.check, button("Show me", self.gave_up.emit))
        self._retry = button("Try again", self.retried.emit)
        self.add(self.place, self.prose, *self.choices, self._task, self._retry)
        for choice in self.choices:
            choice.clicked.connect(lambda _=False, number=choice.number: self.answered.emit(number))
        self.back = button("Previous", lambda: self.turned.emit(-1), "Page Up")
        self.next = button("Next", lambda: self.turned.emit(1), "Page Down")
        self.edit = button("Edit", self.edit_wanted.emit)
        self.turning = HBox(self.back, self.edit, self.next)  # the tab puts it below the lab's controls

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() in [str(choice.number) for choice in self.choices]:
            self.answered.emit(int(event.text()))
        elif event.key() == Qt.Key.Key_Down and self.choices[0].isVisible():
            self.choices[0].setFocus(Qt.FocusReason.TabFocusReason)
        else:
            event.ignore()

    def show_attempt(self, attempt: Attempt, facts: Facts | None) -> None:
        step = attempt.step
        lesson = attempt.lesson
        self.place.setText(f"Step {attempt.at + 1} of {len(lesson.steps)} · {lesson.title}")
        passages = [passage._replace(text=filled(passage.text, facts)) for passage in _passages(attempt)]
        self.prose.show_passages(passages)

        offered = step.question.choices if step.question and not attempt.is_settled else ()
        for choice in self.choices:
            choice.setVisible(choice.number <= len(offered))
        for choice, words in zip(self.choices, offered, strict=False):
            choice.show_choice(filled(words, facts), choice.number in attempt.misses)
        self._task.setVisible(step.task is not None and not attempt.is_settled)
        self._retry.setVisible(step.task is not None and attempt.is_settled)
        self.back.setEnabled(attempt.at > 0)
        retitle(self.next, _title_of_next(attempt))


def _passages(attempt: Attempt) -> list[Passage]:
    step = attempt.step
    passages = [Passage(step.title, is_heading=True), Passage(step.text, "muted" if attempt.is_settled else "text")]
    if step.challenge and attempt.is_settled:
        passages.append(Passage(attempt.outcome, "accent", is_heading=True))
        passages.append(Passage(step.challenge.explanation))
    elif step.challenge and attempt.misses:
        passages.append(Passage(f"{attempt.outcome} {step.challenge.hint}", "wrong"))
    return passages


def _title_of_next(attempt: Attempt) -> str:
    if attempt.is_last:
        return "Finish"
    if attempt.step.challenge and not attempt.is_settled:
        return "Skip"
    return "Next"
