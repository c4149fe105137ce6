"""From a file that the user opens to a scene, a lesson, or a table that waits for its columns' roles."""

from contextlib import suppress
from pathlib import Path

from engine.core.errors import InputError
from engine.core.jobs import Job
from engine.course.identity import KnownLesson, id_of_content
from engine.course.lesson import decode_lesson, is_lesson
from engine.formats.files import read_text
from engine.formats.importing import plan_for_lab
from engine.formats.scenes import Snapshot, decode_scene
from engine.formats.tables.reader import read_table
from engine.formats.tables.roles.plan import Plan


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
    if path.suffix.casefold() in (".json", ".lesson"):
        return True
    with suppress(InputError):  # it may be a workbook; if not, the table's reader will say what is wrong
        return read_text(path).lstrip().startswith("{")
    return False
