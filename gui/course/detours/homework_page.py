"""An assignment's first and last page: the student's name, its questions, and Hand in."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit

from engine.core import limits
from engine.course.homework import doing
from engine.course.homework.assignment import Assignment
from engine.course.homework.work import HomeworkWork
from gui.course.detours.table_page import TextTable, TitledPage
from gui.course.overview.cards import heading
from gui.widgets.controls.boxes import VBox
from gui.widgets.controls.inputs import button, named, retitle

_NAME = "Your name or student number"


class HomeworkPage(TitledPage):
    named = Signal(str)
    begun = Signal()
    picked = Signal(int)  # a step
    handed_in = Signal()
    claimed = Signal()
    disowned = Signal()
    closed = Signal()

    def __init__(self) -> None:
        super().__init__("Homework")
        self._places: list[int] = []  # of the questions, among the steps
        self.name = named(QLineEdit(placeholderText=_NAME, maxLength=limits.STUDENT_NAME), _NAME, "student")
        self._about_name = heading("", "subtitle")
        self.questions = TextTable("Questions")
        self.standing = named(heading(""), "How it stands", "standing")
        self._begin = button("Begin", self.begun.emit, primary=True)
        self._hand_in = button("Hand in…", self.handed_in.emit, "Saves one small file, for you to send")
        self._claim = button("They are mine", self.claimed.emit)
        self._disown = button("Start afresh", self.disowned.emit)
        self.add(VBox(self.name, self._about_name, gap=4), self.questions, self.standing)
        self.add_buttons(button("The course", self.closed.emit), self._begin, self._hand_in, self._claim, self._disown)

        self.name.textEdited.connect(self.named)
        self.name.returnPressed.connect(self.begun)
        self.questions.picked.connect(lambda row, _: self.picked.emit(self._places[row]))

    def show_work(self, assignment: Assignment, work: HomeworkWork) -> None:
        self._places = list(assignment.questions)
        self.show_title(assignment.title)
        self.subtitle.setText(doing.about(assignment))
        if self.name.text() != work.student:
            self.name.setText(work.student)
        self._about_name.setText(doing.about_name(assignment))
        self.questions.show_rows(
            ["Question (double-click to open)", "Points", "Your answer"], doing.rows_of_questions(assignment, work)
        )
        words, is_urgent = doing.standing(assignment, work)
        self.standing.setText(words)
        self.standing.setProperty("problem", is_urgent)
        self.standing.style().polish(self.standing)

        answered = doing.count_answered(assignment, work)
        is_complete = answered == len(self._places)
        retitle(self._begin, "Look it over" if is_complete else "Continue" if answered else "Begin")
        likeliest = self._hand_in if is_complete or is_urgent else self._begin
        for each in (self._begin, self._hand_in):
            each.setObjectName("primary" if each is likeliest else "")
            each.style().polish(each)
            each.setVisible(not work.earlier_name)
        for each in (self._claim, self._disown):
            each.setVisible(bool(work.earlier_name))
        self.setFocusProxy(likeliest if work.has_owner and not self.name.hasFocus() else self.name)
