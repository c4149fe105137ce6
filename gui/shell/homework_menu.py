"""Setting, printing and marking homework, and handing it in. What does the work is imported late."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QMenu

from engine.core.errors import InputError
from engine.core.jobs import Job
from gui.session.storage import write_atomically
from gui.shell.export_menu import Exporter
from gui.shell.files import HOMEWORK_FILES, Files, file_name
from gui.shell.tabs import LESSONS
from gui.shell.workspace import Workspace
from gui.widgets.controls.inputs import add_action
from gui.widgets.controls.notice import Notice

if TYPE_CHECKING:
    from engine.course.files.written import WrittenLesson


class HomeworkMenu:
    def __init__(self, menu: QMenu, workspace: Workspace, files: Files, exporter: Exporter, notice: Notice) -> None:
        self.menu = menu
        self._workspace = workspace
        self._files = files
        self._exporter = exporter
        self._notice = notice
        self._last_folder = ""  # that was marked
        add_action(menu, "Op&en homework to do…", files.ask_for_homework)
        self._forget = add_action(menu, "&Delete my answers…", self._ask_to_delete)
        menu.addSeparator()
        add_action(menu, "&Write homework", self._write)
        add_action(menu, "Save the students’ &copy…", self._ask_for_copy)
        add_action(menu, "&Mark a folder of hand-ins…", self._ask_for_hand_ins)
        menu.addSeparator()
        add_action(menu, "Save a &sheet to print…", partial(self._ask_for_sheet, has_solutions=False))
        add_action(menu, "Save its s&olutions to print…", partial(self._ask_for_sheet, has_solutions=True))
        self._letter = menu.addAction("On &Letter paper, not A4")
        self._letter.setCheckable(True)
        self._letter.setChecked(QLocale.system().territory() in (QLocale.Country.UnitedStates, QLocale.Country.Canada))
        workspace.hand_in_wanted.connect(self._ask_where_to_hand_in)
        workspace.marks_save_wanted.connect(self._save_marks)

    def refresh(self) -> None:
        self._forget.setEnabled(self._workspace.shows_homework)

    def _write(self) -> None:
        from engine.course.asking import asking
        from engine.course.lesson import Step

        lessons = self._workspace.lessons
        lessons.write_new(asking(Step(), "problem"))
        lessons.writer.editor.show_question()
        self._workspace.show_tab(LESSONS)
        self._notice.inform(
            "Homework is a lesson. Add its steps, and then choose Lesson ▸ Homework ▸ Save the students’ copy."
        )

    def _ask_to_delete(self) -> None:
        question = "Delete your name and answers? Any saved hand-in stays."
        self._notice.offer(question, "Delete", self._workspace.lessons.remove_homework)

    def _reminder(self) -> str:
        own = self._workspace.lessons.own
        return "The lesson has changes that are not yet saved to a file." if own and own.has_unsaved_changes else ""

    def _lesson(self) -> "WrittenLesson | None":
        """The one on show, if it is whole. Otherwise a message says what is needed."""
        if not self._workspace.shows_lesson:
            where = "Open its file, or pick it under the Lessons button."
            self._notice.complain(f"This works on a lesson of yours, and not on a students’ copy. {where}")
            return None
        written = self._workspace.lessons.known.written
        if problem := written.unfinished():
            self._notice.complain(problem)
            return None
        return written

    def _ask_for_copy(self) -> None:
        if written := self._lesson():
            save = partial(self._save_copy, written)
            self._files.ask_where("Save the students’ copy", HOMEWORK_FILES, save, file_name(written.title))

    def _save_copy(self, written: "WrittenLesson", path: Path) -> None:
        def offer_it(_: None) -> None:
            message = f"Saved {path.name}, which holds no answers. To mark the hand-ins, you will need this lesson."
            message = f"{message} {self._reminder()}".strip()
            self._notice.offer(message, "See it as a student", partial(self._files.open, path), problem=False)

        self._files.saves.finish_now()
        self._files.saves.start(_saving_copy(written, path), offer_it)

    def _ask_for_hand_ins(self) -> None:
        if written := self._lesson():
            self._files.ask_which_folder("The folder of hand-ins", partial(self._mark, written), self._last_folder)

    def _mark(self, written: "WrittenLesson", folder: Path) -> None:
        reminder = self._reminder()
        self._last_folder = str(folder)
        self._workspace.lessons.mark(written, folder)
        self._workspace.show_tab(LESSONS)
        if reminder:
            self._notice.inform(f"{reminder} These marks are for the lesson with those changes.")

    def _save_marks(self, text: Job[str], title: str) -> None:
        self._files.save_table(text, f"{file_name(title)} marks")

    def _ask_for_sheet(self, has_solutions: bool) -> None:
        from gui.shell.lesson_sheet import lesson_sheet

        if written := self._lesson():
            sheet = lesson_sheet(written.lesson, has_solutions, "letter" if self._letter.isChecked() else "a4")
            work = "solutions" if has_solutions else "sheet"
            name = f"{file_name(written.title)} {work}"
            self._files.ask_where(f"Save the {work}", "PDF (*.pdf)", partial(self._exporter.start, "PDF", sheet), name)

    def _ask_where_to_hand_in(self) -> None:
        from engine.course.homework.hand_ins import name_of_hand_in

        name = name_of_hand_in(self._workspace.lessons.homework.work)
        self._files.ask_where("Hand in", "Hand-ins (*.handin)", self._hand_in, name)

    def _hand_in(self, path: Path) -> None:
        from engine.course.homework.hand_ins import encode_hand_in, note_hand_in

        homework = self._workspace.lessons.homework
        try:
            write_atomically(path, encode_hand_in(homework.assignment, homework.work))
        except InputError as error:
            self._notice.complain(str(error))
            return
        note_hand_in(homework.assignment, homework.work, path)
        homework.go_up()
        self._notice.inform(f"Saved {path}.")


def _saving_copy(written: "WrittenLesson", path: Path) -> Job[None]:
    from engine.course.homework.assignment import encode_assignment, require_name_of_copy
    from engine.course.homework.setting import students_copy

    try:
        require_name_of_copy(path)
        assignment = yield from students_copy(written)
    except InputError as error:
        raise InputError(f"{path.name} was not saved. {error}") from None
    write_atomically(path, encode_assignment(assignment))
