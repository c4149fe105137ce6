"""From a file that the user opens to a scene, a lesson, or a table that waits for its columns' roles."""

import re
from pathlib import Path

from engine.core.jobs import Job
from engine.course.identity import KnownLesson, id_of_content
from engine.course.lesson import decode_lesson, is_lesson
from engine.formats.documents import require_readable
from engine.formats.files import decoded, read_bytes
from engine.formats.importing import plan_for_lab
from engine.formats.scenes import Snapshot, decode_scene
from engine.formats.tables.reader import read_table
from engine.formats.tables.roles.plan import Plan

_BRACE_FIRST = re.compile(rb"[\s\0\x80-\xff]*+\{")  # in any encoding, and after any byte-order mark


def open_file(path: Path, lab: str) -> Job[Snapshot | KnownLesson | Plan]:
    """`lab` is the one on show."""
    if not _is_json(path):
        yield 0
        table = yield from read_table(path)
        return plan_for_lab(table, path.name, lab)
    content = read_bytes(path)
    yield 0.1
    text = decoded(content)
    yield 0.2
    opened: Snapshot | KnownLesson
    if is_lesson(text):
        opened = KnownLesson(id_of_content(text.encode(errors="replace")), decode_lesson(text))
    else:
        yield 0.3
        content = text.encode(errors="replace")
        yield 0.35
        require_readable(content)
        yield 0.4
        opened = decode_scene(content, is_own=True)  # its size has just been checked
        yield 0.8
        opened.scene.prepare()
    yield 1  # so that a large one is shown in a slice of its own
    return opened


def _is_json(path: Path) -> bool:
    return path.suffix.casefold() in (".json", ".lesson") or _BRACE_FIRST.match(read_bytes(path)) is not None
