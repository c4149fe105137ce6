"""From a file that the user opens to a scene, a lesson, or a table that waits for its columns' roles."""

from pathlib import Path

from engine.core.jobs import Job
from engine.course.identity import KnownLesson, id_of_content
from engine.course.lesson import decode_lesson, is_lesson
from engine.formats.files import read_text
from engine.formats.importing import open_table
from engine.formats.scenes import Snapshot, decode_scene
from engine.formats.tables.plan import Plan


def open_file(path: Path, lab: str) -> Job[Snapshot | KnownLesson | Plan]:
    """`lab` is the one on show."""
    text = read_text(path)
    if path.suffix.casefold() in (".json", ".lesson") or text.lstrip().startswith("{"):
        if is_lesson(text):
            return KnownLesson(id_of_content(text.encode(errors="replace")), decode_lesson(text))
        return decode_scene(text)
    return (yield from open_table(text, path.name, lab))
