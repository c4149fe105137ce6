"""Opening a lesson's file, or a folder of them as a course."""

import re
from pathlib import Path
from typing import NamedTuple

from engine.core import limits
from engine.core.errors import InputError
from engine.core.jobs import Job, share
from engine.course.files.reading import ENDINGS, read_lesson
from engine.course.files.written import WrittenLesson
from engine.formats.files import read_text

_NO_LESSONS = ("readme", "license", "licence", "changelog")


class LessonFile(NamedTuple):
    path: Path
    text: str
    written: WrittenLesson


class LessonFolder(NamedTuple):
    path: Path
    lessons: list[LessonFile]
    refusals: list[str]  # of the files that were left out


def open_lesson(path: Path) -> Job[LessonFile]:
    return (yield from lesson_file(path, read_text(path)))


def lesson_file(path: Path, text: str) -> Job[LessonFile]:
    written = yield from read_lesson(text)
    yield 1  # so that a large one is shown in a slice of its own
    return LessonFile(path.absolute(), text, written)


def open_folder(folder: Path) -> Job[LessonFolder]:
    paths = _lessons_in(folder)
    lessons = []
    refusals = []
    for index, path in enumerate(paths):
        try:
            lessons.append((yield from share(open_lesson(path), index / len(paths), 1 / len(paths))))
        except InputError as error:
            refusals.append(f"{path.name} was left out. {error}")
    if not lessons:
        raise InputError(refusals[0] if refusals else "The folder has no file that ends in .md or .lesson.")
    return LessonFolder(folder.absolute(), lessons, refusals)


def reading_order(path: Path | str) -> list[tuple[int, str]]:
    """Week 9 comes before week 10."""
    parts = re.findall(r"(\d{1,18})|(\D+)", Path(path).stem.casefold())
    return [(int(number or -1), words) for number, words in parts]


def _lessons_in(folder: Path) -> list[Path]:
    try:
        files = [path for path in folder.iterdir() if path.suffix.casefold() in ENDINGS and path.is_file()]
    except OSError as error:
        raise InputError(f"The folder cannot be read: {error.strerror}.") from None
    paths = [path for path in files if not path.name.startswith((".", "~")) and path.stem.casefold() not in _NO_LESSONS]
    limits.require_at_most("The number of lessons in a folder", len(paths), limits.COURSE_LESSONS)
    return sorted(paths, key=reading_order)
