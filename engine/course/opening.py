"""From a file that the user opens to a scene, a lesson, or a table that waits for its columns' roles."""

import re
from pathlib import Path

from engine.core.jobs import Job
from engine.course.identity import KnownLesson, id_of_content
from engine.course.lesson import decode_lesson, is_lesson
from engine.formats.files import read_bytes, read_text
from engine.formats.importing import plan_for_lab
from engine.formats.scenes import Snapshot, decode_scene
from engine.formats.tables.reader import read_table
from engine.formats.tables.roles.plan import Plan

_BRACE_FIRST = re.compile(rb"[\s\0\x80-\xff]*+\{")  # in any encoding, and after any byte-order mark


def open_file(path: Path, lab: str) -> Job[Snapshot | KnownLesson | Plan]:
    """`lab` is the one on show."""
    if not _is_json(path):
        table = yield from read_table(path)
        return plan_for_lab(table, path.name, lab)
    text = read_text(path)
    if is_lesson(text):
        return KnownLesson(id_of_content(text.encode(errors="replace")), decode_lesson(text))
    return decode_scene(text)


def _is_json(path: Path) -> bool:
    return path.suffix.casefold() in (".json", ".lesson") or _BRACE_FIRST.match(read_bytes(path)) is not None
