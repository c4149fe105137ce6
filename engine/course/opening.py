"""From what the user opens to a scene, a lesson, a course, homework, or a table that waits for its columns' roles."""

from pathlib import Path
from typing import TypeAlias

from engine.core.errors import InputError
from engine.core.jobs import Job
from engine.course.files import format_1
from engine.course.files.reading import ENDINGS
from engine.course.folders import LessonFile, LessonFolder, lesson_file, open_folder, open_lesson
from engine.course.homework.assignment import AssignmentFile, decode_assignment
from engine.formats.documents import ASSIGNMENT, HAND_IN, format_of, looks_like_json, require_readable
from engine.formats.files import decoded, read_bytes
from engine.formats.importing import plan_for_lab
from engine.formats.scenes import Snapshot, decode_scene
from engine.formats.tables.reader import read_table
from engine.formats.tables.roles.plan import Plan

Opened: TypeAlias = Snapshot | LessonFile | LessonFolder | AssignmentFile | Plan


def open_file(path: Path, lab: str) -> Job[Opened]:
    """`lab` is the one on show."""
    if path.is_dir():
        return (yield from open_folder(path))
    if _is_json(path):
        return (yield from _open_json(path))
    if path.suffix.casefold() in ENDINGS:
        return (yield from open_lesson(path))
    yield 0
    table = yield from read_table(path)
    return plan_for_lab(table, path.name, lab)


def _open_json(path: Path) -> Job[Snapshot | LessonFile | AssignmentFile]:
    content = read_bytes(path)
    yield 0.1
    text = decoded(content)
    yield 0.2
    named = format_of(text)
    if named == format_1.FORMAT:
        return (yield from lesson_file(path, text))
    if named == ASSIGNMENT:
        return AssignmentFile(text, decode_assignment(text))
    if named == HAND_IN:
        raise InputError(
            "It is a hand-in. A student sends it as it is, and the lecturer marks it under Lesson ▸ Homework."
        )
    yield 0.3
    content = text.encode(errors="replace")
    yield 0.35
    require_readable(content)
    yield 0.4
    snapshot = decode_scene(content, is_own=True)  # its size has just been checked
    yield 0.8
    snapshot.scene.prepare()
    yield 1  # so that a large one is shown in a slice of its own
    return snapshot


def _is_json(path: Path) -> bool:
    return path.suffix.casefold() == ".json" or looks_like_json(read_bytes(path))
