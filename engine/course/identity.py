"""Progress goes by a lesson's id. Titles will not do: a copy has the title of its original."""

from functools import cache, cached_property
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct

import resources
from engine.core.jobs import finish
from engine.course.lesson import Lesson

if TYPE_CHECKING:
    from engine.course.files.written import WrittenLesson


class SavedAs(Struct, frozen=True):
    path: str
    content: str  # the id of the file's text, as it was last read or written


class KnownLesson:
    def __init__(self, lesson_id: str, written: "WrittenLesson") -> None:
        self.id = lesson_id
        self.title = written.title
        self.introduction = written.introduction
        self._written = written

    @property
    def written(self) -> "WrittenLesson":
        return self._written

    @property
    def lesson(self) -> Lesson:
        return self.written.lesson


class _BuiltInLesson(KnownLesson):
    """Its steps are read only when they are wanted, since reading them all would slow the start."""

    def __init__(self, path: Path) -> None:
        self._text = path.read_text("utf-8")
        heading, self.introduction, _ = self._text.split("\n\n", maxsplit=2)
        self.title = heading.removeprefix("# ")
        self.id = f"course 2: {self.title}"

    @cached_property
    def written(self) -> "WrittenLesson":
        from engine.course.files.reading import read_lesson  # late, to keep it out of the window's start

        return finish(read_lesson(self._text))


def course_files() -> list[Path]:
    return sorted((resources.FOLDER / "lessons").glob("*.md"))


@cache
def known_course() -> tuple[KnownLesson, ...]:
    """The main line, and then the side lessons."""
    return tuple(map(_BuiltInLesson, course_files()))


def id_of_content(content: bytes | str) -> str:
    """So that a file is the same lesson wherever it is moved."""
    return sha256(content if isinstance(content, bytes) else content.encode(errors="replace")).hexdigest()[:16]
