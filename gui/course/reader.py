"""The panel in which a lesson is followed: where one is, the step's page, and the way on."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QWidget

from engine.course.attempt import Attempt, Caveat
from gui.course.heading import StepHeading
from gui.course.page import Page
from gui.widgets.controls.boxes import HBox, VBox
from gui.widgets.controls.inputs import button, caption, named, retitle

_SEE_IT = "See it in the lab"
_WAYS_UP = {"homework": "Homework", "marking": "Marks"}


class Reader(VBox):
    gave_up = Signal()
    retried = Signal()
    reset_wanted = Signal()
    went_on = Signal()
    went_back = Signal()
    edit_wanted = Signal()
    lab_wanted = Signal()

    def __init__(self) -> None:
        super().__init__(gap=10)
        self.is_preview = False  # beside the editor
        self.heading = StepHeading()
        self.place = self.heading.link
        self.dots = self.heading.dots
        self.page = Page()

        self.caveat = named(caption(wrapped=True), "What the text is about", "caveat")
        self.caveat.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self._put_back = button("", self.reset_wanted.emit, "Ctrl+Z undoes this")
        self._caveat_row = HBox(self.caveat, self._put_back)
        self.add(self.heading, self.page, self._caveat_row)

        self.back = button("Previous", self.went_back.emit, "Page Up")
        self.show_me = button("Show me", self.gave_up.emit)
        self.retry = button("Try again", self.retried.emit, "R")
        self.see = named(button(_SEE_IT, self.lab_wanted.emit), _SEE_IT, "long")
        self.edit = button("Edit", self.edit_wanted.emit)
        self.next = button("Next", self.went_on.emit, "Page Down")
        self.turning = named(QWidget(), style="turning")  # it goes below the lab's controls
        row = QHBoxLayout(self.turning)
        row.setContentsMargins(0, 0, 0, 0)
        for each in (self.back, self.show_me, self.retry, self.see, self.edit):
            row.addWidget(each, stretch=10)
        row.addStretch(1)
        row.addWidget(self.next, stretch=10)

    def show_place(self, attempt: Attempt) -> None:
        title = f"Review: {attempt.lesson.title}" if attempt.is_review else attempt.lesson.title
        self.place.show_title(title, _WAYS_UP.get(attempt.occasion, "Course"))
        self.dots.show_place(attempt.at, len(attempt.lesson.steps))
        self.dots.setVisible(not attempt.stands_alone)
        self.heading.topic.setVisible(attempt.occasion == "practice")
        self.back.setVisible(not attempt.stands_alone)
        self.back.setEnabled(attempt.at > 0)
        self.show_me.setVisible(attempt.can_be_shown)
        self.retry.setVisible(attempt.is_settled and attempt.occasion != "marking" and not attempt.can_be_seen_in_lab)
        self.see.setVisible(attempt.can_be_seen_in_lab)
        retitle(self.next, _title_of_next(attempt))

    def shorten_buttons(self, wanted: bool) -> None:
        title = "The lab" if wanted else _SEE_IT
        if title != self.see.text():
            self.see.setText(title)
            self.see.setObjectName("" if wanted else "long")
            self.see.style().polish(self.see)

    def show_caveat(self, caveat: Caveat) -> None:
        self.caveat.setText(caveat.words)
        retitle(self._put_back, caveat.remedy)
        self._put_back.setVisible(bool(caveat.remedy))
        self._caveat_row.setVisible(bool(caveat.words) and not self.is_preview)


def _title_of_next(attempt: Attempt) -> str:
    if attempt.has_more_text:
        return "Next line" if attempt.unfolds_next else "More"
    if attempt.is_open and not attempt.is_homework:
        return "Skip"
    return "Finish" if attempt.is_last and not attempt.stands_alone else "Next"
