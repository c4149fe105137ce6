"""The panel in which a lecturer writes a lesson. It reports changes; the tab keeps the draft."""

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QLineEdit, QListWidget, QPlainTextEdit, QSizePolicy

from engine.course.drafts import Draft, DraftStep, StepTexts
from gui.widgets.controls.boxes import HBox, VBox
from gui.widgets.controls.inputs import button, caption, named

_ANY_LENGTH = 2**31 - 1  # Qt would cut a long paste short without a word
_LONGEST_NAME = 80


def _line(name: str) -> QLineEdit:
    return named(QLineEdit(placeholderText=name, maxLength=_ANY_LENGTH), name)


def _box(name: str, placeholder: str) -> QPlainTextEdit:
    box = named(QPlainTextEdit(placeholderText=placeholder, tabChangesFocus=True), name)
    box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
    return box


class Editor(VBox):
    changed = Signal(object, int, object)  # the draft, the step to show, and the gesture
    view_wanted = Signal()
    save_wanted = Signal()
    finished = Signal()

    def __init__(self) -> None:
        super().__init__(gap=5)
        self.lesson_title = _line("The lesson’s title")
        self.title = _line("The step’s title")
        self.steps = named(QListWidget(), "Steps", "steps")
        self.steps.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.steps.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.note = _box("Note", "Your note. Write formulas in LaTeX, like $x^2$.")
        self.choices = _box("Choices", "To ask for a prediction: a choice on each line, with * before the right one.")
        self.hint = _line("Hint after a wrong answer")
        self.explanation = _line("Explanation after the right one")
        self._replies = VBox(gap=2)
        self._replies.add(caption("Hint"), self.hint, caption("Explanation"), self.explanation)
        self.problem = named(caption(wrapped=True), "Problem with this step", "complaint")
        self._remove = button("Remove", self._remove_step)
        try_it = button("Try it", self.finished.emit)
        save = button("Save lesson…", self.save_wanted.emit, primary=True)
        self._leaving = HBox(try_it, save)
        self._lay_out()

        self._draft: Draft | None = None
        self._at = 0
        self._is_typing = False
        self.steps.currentRowChanged.connect(lambda row: self.changed.emit(self._draft, max(row, 0), None))
        for line in (self.lesson_title, self.title, self.hint, self.explanation):
            line.textEdited.connect(self._type)
        for box in (self.note, self.choices):
            box.textChanged.connect(self._type)

    def show_draft(self, draft: Draft, at: int) -> None:
        self._draft = draft
        self._at = at
        step = draft.steps[at].step
        with QSignalBlocker(self.steps), QSignalBlocker(self.note), QSignalBlocker(self.choices):
            self.steps.clear()
            self.steps.addItems([f"{number}. {_name(each)}" for number, each in enumerate(draft.steps, start=1)])
            self.steps.setCurrentRow(at)
            if not self._is_typing:
                self.lesson_title.setText(draft.title)
                self._fill_fields(draft.steps[at].texts)
        self.choices.setVisible(step.task is None)
        self._replies.setVisible(step.challenge is not None)
        self._remove.setEnabled(len(draft.steps) > 1)
        self._show_problem(draft.problem(at))

    def _lay_out(self) -> None:
        up = button("Move up", lambda: self._move(-1))
        down = button("Move down", lambda: self._move(1))
        keep_view = button(
            "Start where the playback is now", self.view_wanted.emit, "Changes on the canvas are kept anyway"
        )
        self.add(self.lesson_title, self.steps, HBox(up, down, self._remove), keep_view)
        self.add(self.title, self.note, self.choices, self._replies, self.problem, self._leaving)

    def _fill_fields(self, texts: StepTexts) -> None:
        self.title.setText(texts.title)
        self.note.setPlainText(texts.note)
        self.choices.setPlainText(texts.choices)
        self.hint.setText(texts.hint)
        self.explanation.setText(texts.explanation)
        for line in (self.title, self.hint, self.explanation):
            line.setCursorPosition(0)  # so that a long one shows its start

    def _type(self) -> None:
        if self._draft is None:
            return
        texts = StepTexts(
            title=self.title.text(),
            note=self.note.toPlainText(),
            choices=self.choices.toPlainText(),
            hint=self.hint.text(),
            explanation=self.explanation.text(),
        )
        step = self._draft.steps[self._at]
        if texts != step.texts:
            step = step.typing(texts)
        draft = replace(self._draft.replacing(self._at, step), title=self.lesson_title.text())
        self._is_typing = True
        self.changed.emit(draft, self._at, ("typing", self._at))
        self._is_typing = False

    def _show_problem(self, problem: str) -> None:
        self.problem.setText(problem)
        self.problem.setVisible(bool(problem))
        self._leaving.setEnabled(not problem)

    def _move(self, by: int) -> None:
        to = self._at + by
        if self._draft and 0 <= to < len(self._draft.steps):
            self.changed.emit(self._draft.moving(self._at, to), to, None)

    def _remove_step(self) -> None:
        if self._draft:
            self.changed.emit(self._draft.replacing(self._at), max(0, self._at - 1), None)


def _name(step: DraftStep) -> str:
    title = step.texts.title[:_LONGEST_NAME] or "Untitled"
    return f"{title} (unfinished)" if step.problem else title
