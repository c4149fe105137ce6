"""What the app's own files have in common: JSON that names its format and version."""

import re
from typing import Annotated, Final, TypeVar

import msgspec

from engine.core import limits
from engine.core.errors import InputError, NotLoaded

File = TypeVar("File")

ASSIGNMENT: Final = "shatterlab-assignment"
HAND_IN: Final = "shatterlab-hand-in"

_BRACE_FIRST = re.compile(rb"[\s\0\x80-\xff]*+\{")  # in any encoding, and after any byte-order mark
_NAMED_FIRST = re.compile(r'"format"\s*:\s*"(shatterlab-[\w-]+)"')
_MOST_INDENTED = 10_000_000  # bytes; nobody reads more by eye, and indenting would double the time to save it


class _Format(msgspec.Struct, frozen=True):
    format: str


class _FormatAndVersion(_Format, frozen=True):
    version: Annotated[int, msgspec.Meta(ge=1)]


def encode_document(file: msgspec.Struct) -> bytes:
    content = msgspec.json.encode(file)
    if len(content) > _MOST_INDENTED:
        return content
    return msgspec.json.format(content) + b"\n"


def looks_like_json(content: bytes) -> bool:
    return _BRACE_FIRST.match(content) is not None


def format_of(text: str) -> str:
    """The one that it names. Also when it is damaged, so that the message calls it by the right name."""
    named = _NAMED_FIRST.search(text[:200])
    if named:
        return named[1]
    try:
        return msgspec.json.decode(text, type=_Format).format
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return ""


def require_readable(content: bytes) -> None:
    """Neither open a document that would exhaust the memory, nor save one."""
    limits.require_at_most("The number of bytes in a scene or lesson", len(content), limits.FILE_BYTES)
    limits.require_at_most("The number of values in a scene or lesson", content.count(b","), limits.DOCUMENT_VALUES)


def decode_document(text: str | bytes, kind: type[File], noun: str, newest: int, is_own: bool = False) -> File:
    """What the app stored by itself `is_own`. It was in memory once, so no limit on size applies."""
    content = text if isinstance(text, bytes) else text.encode(errors="replace")
    if not is_own:
        require_readable(content)
    try:
        version = msgspec.json.decode(content, type=_FormatAndVersion).version
        if version > newest:
            raise InputError(
                f"This {noun} is from a newer Shatterlab (format {version}; this one reads up to {newest})."
            )
        return msgspec.json.decode(content, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        if isinstance(error.__cause__, NotLoaded):
            raise error.__cause__ from None
        problem = _with_line_numbers(str(error), content)
        raise InputError(f"This is not a valid Shatterlab {noun}: {problem[:300]}") from None


def _with_line_numbers(message: str, content: bytes) -> str:
    """msgspec says “(byte 120)”, but people find their place by the line."""

    def line_of(place: re.Match[str]) -> str:
        byte = int(place.group(1))
        lines_so_far = content[: byte + 1].splitlines()
        return f"(line {len(lines_so_far)}"

    return re.sub(r"\(byte (\d+)", line_of, message)
