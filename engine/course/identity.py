"""Progress goes by a lesson's id. Titles will not do: a copy has the title of its original."""

from hashlib import sha256
from typing import NamedTuple

from engine.course.lesson import Lesson, course


class KnownLesson(NamedTuple):
    id: str
    lesson: Lesson


def known_course() -> list[KnownLesson]:
    return [KnownLesson(f"course: {lesson.title}", lesson) for lesson in course()]


def id_of_content(content: bytes) -> str:
    """So that a file is the same lesson wherever it is moved."""
    return sha256(content).hexdigest()[:16]
