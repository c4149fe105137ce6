"""The homework that a student has opened. The app keeps a copy of each, since the file may go."""

from collections.abc import Iterator, Mapping

from engine.core.errors import InputError
from engine.course.homework.assignment import Assignment, AssignmentFile, decode_assignment
from engine.course.homework.work import HomeworkWork
from engine.course.identity import id_of_content
from engine.declarations.own_code import blaming_own_code
from engine.text.words import quoted
from gui.session.memory import Memory


class Assignments(Mapping[str, HomeworkWork]):
    """By id. A corrected copy has the id of the earlier one, and so keeps the answers to its unchanged questions."""

    def __init__(self, memory: Memory) -> None:
        self._works = memory.progress.homework
        self._copies = memory.copies

    def __getitem__(self, homework_id: str) -> HomeworkWork:
        return self._works[homework_id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._works)

    def __len__(self) -> int:
        return len(self._works)

    def take(self, file: AssignmentFile) -> str:
        """Returns its id."""
        homework_id = f"homework: {file.assignment.title}"
        work = self._works.pop(homework_id, HomeworkWork(file.assignment.title))
        self._works[homework_id] = work  # as the newest
        content = id_of_content(file.text)
        if work.content != content:
            self._copies.discard(work.content)
        work.content = content
        self._copies.put(content, file.text.encode(errors="replace"))
        return homework_id

    @property
    def newest(self) -> str:
        """The id of the one whose file was last opened, if any."""
        return next(reversed(self._works), "")

    def remove(self, homework_id: str) -> None:
        """With its answers. It stays for any others who have begun it at this computer."""
        work = self[homework_id]
        if work.earlier_name:  # they may be another's
            work.make_way()
        if work.set_aside:
            work.forget()
        else:
            self._copies.discard(self._works.pop(homework_id).content)

    def read(self, homework_id: str) -> Assignment:
        work = self[homework_id]
        try:
            if work.content not in self._copies.ids:
                raise InputError("Its copy has gone. Open its file again: your answers are kept.")
            with blaming_own_code():
                return decode_assignment(self._copies.read(work.content).decode(errors="replace"))
        except InputError as error:
            raise InputError(f"The homework {quoted(work.title)} could not be restored. {error}") from None
