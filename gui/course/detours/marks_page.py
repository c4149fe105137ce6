"""A class's marks: a row for each hand-in, or how each question went."""

from PySide6.QtCore import QModelIndex, Signal
from PySide6.QtWidgets import QTabBar

from engine.course.homework.marking import ClassMarks
from engine.course.homework.results import marks_table, question_results, summary
from gui.course.detours.class_results import ClassResults
from gui.course.detours.table_page import TextTable, TitledPage
from gui.course.overview.cards import heading
from gui.widgets.controls.boxes import Stack, VBox
from gui.widgets.controls.inputs import button, named

_HOW = "Double-click a question’s points to see that student’s answer and scene. Click a note to read all of it."
_LONGEST_NOTE = 500


class MarksPage(TitledPage):
    closed = Signal()
    save_wanted = Signal()

    def __init__(self) -> None:
        super().__init__("Marks")
        self.tabs = named(QTabBar(drawBase=False, expanding=False), "Views of the marks", "forms")
        self.students = TextTable("Students")
        self.note = named(heading(""), "Note", "subtitle")
        self.results = ClassResults()
        by_student = VBox(self.students, self.note)
        views = Stack(by_student, self.results)
        for title in ("By student", "By question"):
            self.tabs.addTab(title)
        self._save = button("Save as CSV…", self.save_wanted.emit, primary=True)
        self.add(self.tabs, views)
        self.add_buttons(button("Back to the lesson", self.closed.emit), self._save)
        self.setFocusProxy(self.students)

        self.tabs.currentChanged.connect(views.setCurrentIndex)
        self.students.selectionModel().currentChanged.connect(self._show_note)

    def wait_for(self, title: str) -> None:
        self.show_title(f"Marks: {title}")
        self.subtitle.setText("Marking")
        self.tabs.setCurrentIndex(0)
        self.students.show_rows([], [])
        self.note.clear()
        self.results.show_results([], {})
        self._save.setEnabled(False)

    def show_marks(self, marks: ClassMarks) -> None:
        table = marks_table(marks)
        self.subtitle.setText(summary(marks))
        self.students.show_rows(table.headings, [table.row(number + 1) for number in range(len(marks.hand_ins))])
        self.note.setText(_HOW)
        self.results.show_results(question_results(marks), marks.lesson.pictures)
        self._save.setEnabled(True)

    def _show_note(self, index: QModelIndex) -> None:
        """In full, since its cell may cut it short."""
        if index.isValid():
            *_, file, note = self.students.content.rows[index.row()]
            self.note.setText(f"{file}: {note}"[:_LONGEST_NOTE] if note else _HOW)
