"""The panel in which a lecturer writes a lesson. It reports changes; the writer keeps the lesson."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QScrollArea, QSizePolicy, QTabBar

from engine.course.asking import KINDS, asking
from engine.course.files.written import WrittenLesson
from engine.course.lesson import Step
from engine.course.markup import unescaped
from engine.declarations.facts import Facts
from gui.course.editor.ask_form import AskForm
from gui.course.editor.fields import Line, MarkdownBox, scrolling, small_button, titled
from gui.course.editor.inserts import Inserts
from gui.course.editor.lab_form import SHOWN, LabForm, first_scene
from gui.course.editor.pickers import FactChoice, WideChoice
from gui.course.editor.problems import Problems
from gui.widgets.controls.boxes import HBox, Stack, VBox, stretch
from gui.widgets.controls.inputs import add_action, button, menu_button, named

TEXT, LAB, QUESTION = range(3)  # the tabs

_LONGEST_NAME = 60


class Editor(VBox):
    step_edited = Signal(object)
    head_edited = Signal(str, str)  # the title and the introduction
    step_picked = Signal(int)
    step_added = Signal(object)
    step_moved = Signal(int)  # by one place
    step_removed = Signal()
    picture_wanted = Signal()
    save_wanted = Signal()
    finished = Signal()

    def __init__(self) -> None:
        super().__init__(gap=6)
        self._step = Step()
        self.lesson_title = Line("The lesson’s title")
        self.steps = WideChoice("Steps")
        self.adding = QMenu(self)
        self._up = small_button("↑", "Move the step up", lambda: self.step_moved.emit(-1))
        self._down = small_button("↓", "Move the step down", lambda: self.step_moved.emit(1))
        self._remove = small_button("×", "Remove the step", self.step_removed.emit)

        self.tabs = named(QTabBar(drawBase=False, expanding=False), "Parts of the step", "forms")
        self.title = Line("The step’s title")
        self.text = MarkdownBox("Text", "The step’s text. Write **bold**, and formulas like $x^2$, or use Insert.")
        self._introduction = MarkdownBox("Introduction", "A line or two above the first step (optional)")
        self._introduction_part = titled("The lesson’s introduction", self._introduction)
        self.inserts = Inserts(self.text)
        self.lab_form = LabForm()
        self.ask_form = AskForm()
        self.problems = Problems()
        self._try = button("Try it", self.finished.emit, "Follow the lesson from this step, as a student would")
        self._lay_out()
        self._connect()

    def show_lesson(self, written: WrittenLesson, at: int) -> None:
        step = written.steps[at].step
        self._step = step
        self.lesson_title.show_text(written.title)
        self.steps.offer({str(index): _name(written, index) for index in range(len(written.steps))})
        self.steps.show_value(str(at))
        self._up.setEnabled(at > 0)
        self._down.setEnabled(at < len(written.steps) - 1)
        self._remove.setEnabled(len(written.steps) > 1)

        self.title.show_text(step.title)
        self.text.show_text(step.text)
        self._introduction.show_text(written.introduction)
        self._introduction_part.setVisible(at == 0)
        self.inserts.show_scene(step.scene)
        tab = self.tabs.currentIndex()
        self.inserts.setVisible(tab == TEXT or (tab == QUESTION and step.challenge is not None))
        if self.tabs.currentIndex() == LAB:
            self.lab_form.show_step(step)
        elif self.tabs.currentIndex() == QUESTION:
            self.ask_form.show_step(step)
        self._try.setEnabled(not written.unfinished())
        self.problems.check(written, at)

    def show_facts(self, known: Facts) -> None:
        """Of the lab as it is now, for the lists of facts."""
        for choice in self.findChildren(FactChoice):
            choice.known = known

    def show_question(self) -> None:
        self.tabs.setCurrentIndex(QUESTION)
        self.take_focus()

    def scroll_to_top(self) -> None:
        for form in self._forms.findChildren(QScrollArea):
            form.verticalScrollBar().setValue(0)

    def take_focus(self) -> None:
        if self.tabs.currentIndex() == TEXT:
            self.title.setFocus()
        else:
            self.tabs.setFocus()

    def _lay_out(self) -> None:
        stretch(self.text)
        text_form = VBox(self.title, self.text, self._introduction_part, gap=6)
        self._forms = Stack(text_form, scrolling(self.lab_form), scrolling(self.ask_form))
        for title in ("Text", "Lab", "Question or task"):
            self.tabs.addTab(title)
        for shown, title in SHOWN.items():
            add_action(self.adding, title, partial(self._add_step, shown))
        add_action(self.adding, "A question of your own", partial(self._add_asking, "one"))
        add_action(self.adding, KINDS["problem"], partial(self._add_asking, "problem"))
        add = menu_button("Add a step", self.adding)
        add.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        save = button("Save", self.save_wanted.emit, "Ctrl+S", primary=True)
        self.add(HBox(self.lesson_title, add), HBox(self.steps, self._up, self._down, self._remove))
        self.add(self.tabs, self.inserts, self._forms, self.problems, HBox(self._try, save))

    def _connect(self) -> None:
        self.lesson_title.textEdited.connect(self._report_head)
        self._introduction.textChanged.connect(self._report_head)
        self.title.textEdited.connect(self._report_text)
        self.text.textChanged.connect(self._report_text)
        self.steps.picked.connect(lambda index: self.step_picked.emit(int(index)))
        self.problems.picked.connect(self._go_to_problem)
        self.lab_form.edited.connect(self.step_edited)
        self.ask_form.edited.connect(self.step_edited)
        self.inserts.picture_wanted.connect(self.picture_wanted)
        self.tabs.currentChanged.connect(self._forms.setCurrentIndex)

    def _go_to_problem(self, at: int, block: str) -> None:
        self.step_picked.emit(at)
        self.tabs.setCurrentIndex({"text": TEXT, "scene": LAB}.get(block, QUESTION))

    def _add_step(self, shown: str) -> None:
        self.step_added.emit(Step(scene=first_scene(shown)))
        self.tabs.setCurrentIndex(TEXT)
        self.take_focus()

    def _add_asking(self, kind: str) -> None:
        self.step_added.emit(asking(Step(), kind))
        self.show_question()

    def _report_head(self) -> None:
        self.head_edited.emit(self.lesson_title.text(), self._introduction.toPlainText())

    def _report_text(self) -> None:
        self.step_edited.emit(replace(self._step, title=self.title.text(), text=self.text.toPlainText()))


def _name(written: WrittenLesson, index: int) -> str:
    step = written.steps[index]
    title = unescaped(written.lesson.steps[index].title[:_LONGEST_NAME]) or "Untitled"
    return f"Step {index + 1}, unfinished: {title}" if step.faults else f"Step {index + 1}: {title}"
