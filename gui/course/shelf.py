"""The lessons on offer: the course, the one that was last opened, and the user's own."""

from itertools import chain, count

import msgspec

from engine.core.errors import InputError
from engine.course.drafts import Draft, decode_draft, encode_draft
from engine.course.identity import KnownLesson, known_course
from engine.course.lesson import decode_lesson, encode_lesson
from engine.declarations.own_code import blaming_own_code
from gui.session.draft_files import new_draft_id
from gui.session.history import History
from gui.session.memory import Memory
from gui.session.settings import LastOpened
from gui.session.storage import as_text


class Shelf:
    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self._settings = memory.settings
        self.problems: list[str] = []  # of those that could not be restored
        self.opened = self._restore_opened()
        self.drafts: dict[str, History[Draft]] = {}
        self._stored: dict[str, Draft] = {}
        for draft_id in memory.drafts.ids:
            self._restore_draft(draft_id)

    @property
    def draft(self) -> KnownLesson | None:
        """The one that was last edited, which new steps go to."""
        if self._settings.draft in self.drafts:
            return self.own(self._settings.draft)
        return next(reversed(self.all_own()), None)

    def own(self, draft_id: str) -> KnownLesson:
        return KnownLesson(draft_id, self.drafts[draft_id].current.value.lesson)

    def all_own(self) -> list[KnownLesson]:
        return [self.own(draft_id) for draft_id in self.drafts]

    def is_unfinished(self, lesson_id: str) -> bool:
        return lesson_id in self.drafts and bool(self.drafts[lesson_id].current.value.problem(on_show=0))

    def free_title(self) -> str:
        taken = {history.current.value.title for history in self.drafts.values()}
        titles = chain(["My lesson"], (f"My lesson {number}" for number in count(2)))
        return next(title for title in titles if title not in taken)

    def find(self, lesson_id: str) -> KnownLesson | None:
        everything = [*known_course(), self.opened, *self.all_own()]
        return next((known for known in everything if known and known.id == lesson_id), None)

    def open(self, known: KnownLesson) -> None:
        progress = self._memory.progress
        if self.opened and self.opened.lesson == known.lesson and self.opened.id != known.id:  # saved another way
            progress.lessons[known.id] = progress.lessons.pop(self.opened.id, progress.of(known.id))
        progress.claim(known)
        self.opened = known
        self._settings.opened = LastOpened(known.id, msgspec.Raw(encode_lesson(known.lesson)))

    def add(self, draft: Draft) -> str:
        """Returns its id."""
        draft_id = new_draft_id()
        self.drafts[draft_id] = History(draft)
        return draft_id

    def delete(self, draft_id: str) -> None:
        if draft_id in self._stored:
            self._memory.drafts.delete(draft_id)
        del self.drafts[draft_id]
        self._memory.progress.lessons.pop(draft_id, None)

    def store(self) -> None:
        for draft_id, history in self.drafts.items():
            draft = history.current.value
            if draft is not self._stored.get(draft_id):
                self._memory.drafts.put(draft_id, encode_draft(draft))
                self._stored[draft_id] = draft

    def _restore_opened(self) -> KnownLesson | None:
        stored = self._settings.opened
        if stored is None:
            return None
        try:
            with blaming_own_code():
                return KnownLesson(stored.id, decode_lesson(bytes(stored.file), is_own=True))
        except InputError as error:
            self.problems.append(f"The lesson that you last opened could not be restored. {error}")
            return None

    def _restore_draft(self, draft_id: str) -> None:
        files = self._memory.drafts
        try:
            with blaming_own_code():
                draft = decode_draft(as_text(files.read(draft_id)))
        except (InputError, UnicodeError) as error:
            problem = f"A lesson that you were writing could not be restored. It is kept as {files.path(draft_id)}."
            self.problems.insert(0, f"{problem} {error}")
            return
        self.drafts[draft_id] = History(draft)
        self._stored[draft_id] = draft
