"""Progress goes by a lesson's id. Titles will not do: a copy has the title of its original."""

from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct

import resources
from engine.core.jobs import finish
from engine.course.lesson import Lesson

if TYPE_CHECKING:
    from engine.course.files.written import WrittenLesson


class SavedAs(Struct, frozen=True):
    path: str
    content: str  # the id of the file's text, as it was last read or written


class KnownLesson(NamedTuple):
    id: str
    written: "WrittenLesson"

    @property
    def lesson(self) -> Lesson:
        return self.written.lesson


def course_files() -> list[Path]:
    return sorted((resources.FOLDER / "lessons").glob("*.md"))


@cache
def known_course() -> tuple[KnownLesson, ...]:
    """The main line, and then the side lessons."""
    return tuple(map(_built_in, course_files()))


def id_of_content(content: bytes | str) -> str:
    """So that a file is the same lesson wherever it is moved."""
    return sha256(content if isinstance(content, bytes) else content.encode(errors="replace")).hexdigest()[:16]


def _built_in(path: Path) -> KnownLesson:
    from engine.course.files.reading import read_lesson  # late, to keep it out of the window's start

    written = finish(read_lesson(path.read_text("utf-8")))
    return KnownLesson(f"course 2: {written.title}", written)
