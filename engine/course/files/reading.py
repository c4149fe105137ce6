"""A lesson's file of either format."""

from engine.core.errors import InputError
from engine.core.jobs import Job
from engine.course.files.format_1 import decode_format_1
from engine.course.files.written import WrittenLesson, as_written, read_markdown
from engine.formats.documents import require_readable

ENDINGS = (".md", ".markdown", ".lesson")


def is_json(text: str) -> bool:
    return text.lstrip().startswith("{")


def read_lesson(text: str, is_own: bool = False) -> Job[WrittenLesson]:
    """What the app stored by itself `is_own`, and may be of any size."""
    if is_json(text):
        return as_written(decode_format_1(text, is_own))
    if not is_own:
        require_readable(text.encode(errors="replace"))
    written, faults = yield from read_markdown(text)
    if faults:
        raise InputError(str(faults[0]))
    return written
