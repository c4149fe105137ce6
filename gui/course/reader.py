"""The panel in which a lesson is followed: its text, the step's question or task, and Back and Next."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from engine.core import limits
from engine.course.progress import Attempt
from engine.course.quoting import filled
from engine.declarations.facts import Facts
from gui.course.prose import Block, Prose
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.controls.inputs import HBox, VBox, button, caption, retitle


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
        return QSize(100, round(theme.px(34 if len(self.words) <= 32 else 50)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours
        area = painting.inset(QRectF(self.rect()), 1.5)
        ink = colours.wrong if self.is_wrong else colours.accent
        with QPainter(self) as painter, painting.reporting_errors():
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            fill = colours.wrong_tint if self.is_wrong else colours.card
            edge = painting.pen(ink, 2.5) if self.hasFocus() else painting.pen(colours.outline)
            painting.box(painter, area, fill, theme.px(6), edge)
            badge = QRectF(area.left(), area.top(), theme.px(30), area.height())
            painting.text(painter, badge, "✗" if self.is_wrong else str(self.number), 16, ink, bold=True)
            room = area.adjusted(badge.width(), theme.px(5), -theme.px(4), 0)
            painting.paragraph(painter, room, self.words, 16, colours.text)


class Reader(VBox):
    answered = Signal(int)  # from 1
    checked = Signal()
    gave_up = Signal()
    turned = Signal(int)
    edit_wanted = Signal()

    def __init__(self) -> None:
        super().__init__(gap=5)
        self.place = caption()
        self.prose = Prose()
        self.choices = [ChoiceButton(number) for number in range(1, limits.CHOICES + 1)]
        self.check = button("Check", self.checked.emit, "Ctrl+Enter", primary=True)
        self._task = HBox(self.check, button("Show me", self.gave_up.emit))
        self.add(self.place, self.prose, *self.choices, self._task)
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
        blocks = [Block(step.title, is_heading=True), Block(step.text, "muted" if attempt.is_settled else "text")]
        if challenge := step.challenge:
            if attempt.is_settled:
                blocks += [Block(attempt.outcome, "accent", True), Block(challenge.explanation)]
            elif attempt.misses:
                blocks.append(Block(f"{attempt.outcome} {challenge.hint}", "wrong"))
        self.prose.show_blocks([block._replace(text=filled(block.text, facts)) for block in blocks])

        offered = step.question.choices if step.question and not attempt.is_settled else ()
        for choice in self.choices:
            choice.setVisible(choice.number <= len(offered))
        for choice, words in zip(self.choices, offered, strict=False):
            choice.show_choice(filled(words, facts), choice.number in attempt.misses)
        self._task.setVisible(step.task is not None and not attempt.is_settled)
        self.back.setEnabled(attempt.at > 0)
        retitle(self.next, "Finish" if attempt.is_last else "Skip" if challenge and not attempt.is_settled else "Next")
