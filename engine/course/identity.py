"""Progress goes by a lesson's id. Titles will not do: a copy has the title of its original."""

from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import resources
from engine.core.jobs import finish
from engine.course.files.reading import read_lesson
from engine.course.files.written import WrittenLesson
from engine.course.lesson import Lesson


class KnownLesson(NamedTuple):
    id: str
    written: WrittenLesson

    @property
    def lesson(self) -> Lesson:
        return self.written.lesson


@cache
def known_course() -> tuple[KnownLesson, ...]:
    return tuple(map(_built_in, sorted((resources.FOLDER / "lessons").glob("*.md"))))


def id_of_content(content: bytes | str) -> str:
    """So that a file is the same lesson wherever it is moved."""
    return sha256(content if isinstance(content, bytes) else content.encode(errors="replace")).hexdigest()[:16]


def _built_in(path: Path) -> KnownLesson:
    written = finish(read_lesson(path.read_text("utf-8")))
    return KnownLesson(f"course: {written.title}", written)
