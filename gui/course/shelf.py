"""The lessons on offer: the course, those that were opened, and the user's own."""

from itertools import pairwise
from pathlib import Path

from msgspec.structs import replace

from engine.core.errors import InputError
from engine.core.jobs import finish
from engine.course.files.reading import is_json, read_lesson
from engine.course.folders import LessonFile, LessonFolder, reading_order
from engine.course.identity import KnownLesson, SavedAs, id_of_content, known_course
from engine.course.lesson import Lesson
from engine.course.syllabus import main_line
from engine.declarations.own_code import blaming_own_code
from engine.text.words import quoted
from gui.course.own_lessons import OwnLessons
from gui.session.memory import Memory
from gui.session.settings import Shelved


class Shelf:
    """It keeps a copy of each lesson that is opened, since the file may go."""

    def __init__(self, memory: Memory) -> None:
        self._progress = memory.progress
        self._copies = memory.copies
        self.opened = memory.settings.shelf  # by id
        self.own = OwnLessons(memory)
        self._last_read: KnownLesson | None = None

    def find(self, lesson_id: str) -> KnownLesson | None:
        """Raises an InputError if its copy cannot be read."""
        if lesson_id in self.own:
            return self.own.known(lesson_id)
        if lesson_id not in self.opened:
            return next((known for known in known_course() if known.id == lesson_id), None)
        if self._last_read is None or self._last_read.id != lesson_id:
            self._last_read = self._read_copy(lesson_id)
        return self._last_read

    def find_if_sound(self, lesson_id: str) -> KnownLesson | None:
        try:
            return self.find(lesson_id)
        except InputError:
            return None

    def file_of(self, lesson_id: str) -> SavedAs | None:
        if lesson_id in self.own:
            return self.own[lesson_id].saved_as
        entry = self.opened.get(lesson_id)
        return SavedAs(entry.path, entry.content) if entry and entry.path else None

    def is_editable(self, lesson_id: str) -> bool:
        """In its own file. One of format 1 is only ever copied."""
        entry = self.opened.get(lesson_id)
        return lesson_id in self.own or (entry is not None and entry.is_markdown and bool(entry.path))

    def courses(self) -> dict[str, list[str]]:
        """By folder, the ids of its lessons in order. Those that were opened alone are under ""."""
        found: dict[str, list[str]] = {}
        for lesson_id, entry in self.opened.items():
            found.setdefault(entry.folder, []).append(lesson_id)
        for lesson_ids in found.values():
            lesson_ids.sort(key=lambda each: reading_order(self.opened[each].path))
        return found

    def following(self, lesson_id: str) -> str | None:
        """The next lesson of its course."""
        entry = self.opened.get(lesson_id)
        ids = self.courses()[entry.folder] if entry and entry.folder else [known.id for known in main_line()]
        return dict(pairwise(ids)).get(lesson_id)

    # Opening

    def take(self, file: LessonFile) -> str:
        """Returns its id. One that is known already keeps its id, and what was done in its unchanged steps."""
        content = id_of_content(file.text)
        lesson_id = self._id_of(file, content)
        self.revise(lesson_id, file)
        self._progress.claim(KnownLesson(lesson_id, file.written))
        return lesson_id

    def take_folder(self, folder: LessonFolder) -> str:
        """Returns the id of the first lesson that is not finished."""
        ids = [self.take(file) for file in folder.lessons]
        for lesson_id, file in zip(ids, folder.lessons, strict=True):
            if lesson_id not in self.opened:  # it is one of the user's own
                self._shelve(lesson_id, file)
            self.opened[lesson_id] = replace(self.opened[lesson_id], folder=str(folder.path))
        for lesson_id in set(self.courses()[str(folder.path)]) - set(ids):
            if not Path(self.opened[lesson_id].path).exists():
                self.remove(lesson_id)
        return next((each for each in ids if not self._progress.is_finished(each)), ids[0])

    def revise(self, lesson_id: str, file: LessonFile) -> None:
        """To what its file now holds."""
        known_file = self.file_of(lesson_id)
        if known_file and known_file.content != id_of_content(file.text):
            self._carry_progress(lesson_id, file)
        if lesson_id in self.own:
            self.own.reload(lesson_id, file)
        if lesson_id in self.opened or lesson_id not in self.own:
            self._shelve(lesson_id, file)

    def remove(self, lesson_id: str) -> None:
        """Its file and its progress stay."""
        self._drop_copy(self.opened.pop(lesson_id).content)

    def _id_of(self, file: LessonFile, content: str) -> str:
        """The same lesson is at the same path with the same title, or has the same text."""
        path = str(file.path)
        for own_id in self.own:
            if (saved_as := self.own[own_id].saved_as) and saved_as.path == path:
                return own_id
        for lesson_id, entry in list(self.opened.items()):
            if entry.path == path and entry.title == file.written.title:
                return lesson_id
            if entry.path == path:  # another has been put in its place
                self.opened[lesson_id] = replace(entry, path="")
        for lesson_id, entry in self.opened.items():
            is_moved = not entry.path or not Path(entry.path).exists()
            if is_moved and lesson_id not in self.own and self._is_same(lesson_id, file, content):
                return lesson_id
        return content if content not in self.opened and content not in self.own else id_of_content(path + content)

    def _is_same(self, lesson_id: str, file: LessonFile, content: str) -> bool:
        """An earlier release kept its copy in a layout of its own."""
        entry = self.opened[lesson_id]
        if entry.content == content:
            return True
        return entry.title == file.written.title and self._earlier(lesson_id) == file.written.lesson

    def _carry_progress(self, lesson_id: str, file: LessonFile) -> None:
        earlier = self._earlier(lesson_id)
        if earlier and lesson_id in self._progress.lessons:
            self._progress.of(lesson_id).follow_revision(earlier, file.written.lesson)

    def _earlier(self, lesson_id: str) -> Lesson | None:
        known = self.find_if_sound(lesson_id)
        return known.lesson if known else None

    def _shelve(self, lesson_id: str, file: LessonFile) -> None:
        content = id_of_content(file.text)
        earlier = self.opened.get(lesson_id)
        folder = earlier.folder if earlier else ""
        self.opened[lesson_id] = Shelved(file.written.title, content, str(file.path), folder, not is_json(file.text))
        self._last_read = KnownLesson(lesson_id, file.written)
        if content not in self._copies.ids:
            self._copies.put(content, file.text.encode(errors="replace"))
        if earlier:
            self._drop_copy(earlier.content)

    def _drop_copy(self, content: str) -> None:
        if all(entry.content != content for entry in self.opened.values()):
            self._copies.discard(content)

    def _read_copy(self, lesson_id: str) -> KnownLesson:
        entry = self.opened[lesson_id]
        try:
            if entry.content not in self._copies.ids:
                raise InputError("Its copy has gone. Open its file again.")
            with blaming_own_code():
                text = self._copies.read(entry.content).decode(errors="replace")
                return KnownLesson(lesson_id, finish(read_lesson(text, is_own=True)))
        except InputError as error:
            raise InputError(f"The lesson {quoted(entry.title)} could not be restored. {error}") from None
