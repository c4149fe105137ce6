"""The lessons that the user writes. Each is kept between starts, whether or not it has a file."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import chain, count

from engine.core.errors import InputError
from engine.course.drafts import Draft, decode_draft, encode_draft
from engine.course.files.written import WrittenLesson
from engine.course.folders import LessonFile
from engine.course.identity import KnownLesson, SavedAs, id_of_content
from engine.declarations.own_code import blaming_own_code
from gui.session.history import History
from gui.session.kept_files import new_id
from gui.session.memory import Memory
from gui.session.storage import as_text


@dataclass
class OwnLesson:
    history: History[WrittenLesson]
    saved_as: SavedAs | None = None

    @property
    def written(self) -> WrittenLesson:
        return self.history.current.value

    @property
    def has_unsaved_changes(self) -> bool:
        return self.saved_as is None or id_of_content(self.written.text) != self.saved_as.content


class OwnLessons(Mapping[str, OwnLesson]):
    """By id, the oldest first."""

    def __init__(self, memory: Memory) -> None:
        self._files = memory.drafts
        self._settings = memory.settings
        self._lessons: dict[str, OwnLesson] = {}
        self._stored: dict[str, Draft] = {}
        self.problems: list[str] = []  # of those that could not be restored
        for lesson_id in self._files.ids:
            self._restore(lesson_id)

    def __getitem__(self, lesson_id: str) -> OwnLesson:
        return self._lessons[lesson_id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._lessons)

    def __len__(self) -> int:
        return len(self._lessons)

    @property
    def last_edited(self) -> str | None:
        """The id of the one that new steps go to."""
        if self._settings.draft in self:
            return self._settings.draft
        return next(reversed(self._lessons), None)

    def known(self, lesson_id: str) -> KnownLesson:
        return KnownLesson(lesson_id, self[lesson_id].written)

    def is_unfinished(self, lesson_id: str) -> bool:
        return lesson_id in self and bool(self[lesson_id].written.unfinished())

    def free_title(self) -> str:
        taken = {own.written.title for own in self.values()}
        titles = chain(["My lesson"], (f"My lesson {number}" for number in count(2)))
        return next(title for title in titles if title not in taken)

    def add(self, written: WrittenLesson, saved_as: SavedAs | None = None, lesson_id: str = "") -> str:
        """Returns its id."""
        lesson_id = lesson_id or new_id()
        self._lessons[lesson_id] = OwnLesson(History(written), saved_as)
        return lesson_id

    def reload(self, lesson_id: str, file: LessonFile) -> None:
        """If both it and its file have changed, the version here becomes a lesson of its own."""
        own = self[lesson_id]
        content = id_of_content(file.text)
        if own.saved_as and own.saved_as.content == content:
            return
        if own.has_unsaved_changes:
            self.add(own.written.headed(f"{own.written.title} (unsaved changes)", own.written.introduction))
        own.history.push(file.written)
        own.saved_as = SavedAs(str(file.path), content)

    def delete(self, lesson_id: str) -> None:
        if lesson_id in self._stored:
            self._files.delete(lesson_id)
            del self._stored[lesson_id]
        del self._lessons[lesson_id]

    def store(self) -> None:
        for lesson_id, own in self.items():
            stored = self._stored.get(lesson_id)
            if stored is None or stored.lesson is not own.written or stored.saved_as != own.saved_as:
                self._stored[lesson_id] = Draft(own.written, own.saved_as)
                self._files.put(lesson_id, encode_draft(self._stored[lesson_id]))

    def _restore(self, lesson_id: str) -> None:
        try:
            with blaming_own_code():
                draft = decode_draft(as_text(self._files.read(lesson_id)))
        except (InputError, UnicodeError) as error:
            kept = self._files.path(lesson_id)
            self.problems.insert(
                0, f"A lesson that you were writing could not be restored. It is kept as {kept}. {error}"
            )
            return
        self.add(draft.lesson, draft.saved_as, lesson_id)
        self._stored[lesson_id] = draft
