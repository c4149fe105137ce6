"""What scene and lesson files have in common: JSON that names its format and version."""

import re
from typing import Annotated, TypeVar

import msgspec

from engine.core import limits
from engine.core.errors import InputError

File = TypeVar("File")


class _Header(msgspec.Struct, frozen=True):
    format: str
    version: Annotated[int, msgspec.Meta(ge=1)]


def encode_document(file: msgspec.Struct) -> bytes:
    return msgspec.json.format(msgspec.json.encode(file)) + b"\n"


def require_readable(content: bytes) -> None:
    """Neither open a document that would exhaust the memory, nor save one."""
    limits.require_at_most("The number of bytes in a scene or lesson", len(content), limits.FILE_BYTES)
    limits.require_at_most("The number of values in a scene or lesson", content.count(b","), limits.DOCUMENT_VALUES)


def decode_document(text: str | bytes, kind: type[File], noun: str, newest: int) -> File:
    content = text if isinstance(text, bytes) else text.encode(errors="replace")
    require_readable(content)
    try:
        version = msgspec.json.decode(content, type=_Header).version
        if version > newest:
            raise InputError(
                f"This {noun} is from a newer Shatterlab (format {version}; this one reads up to {newest})."
            )
        return msgspec.json.decode(content, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        problem = re.sub(
            r"(?<=\()byte (\d+)", lambda at: f"line {len(content[: int(at[1]) + 1].splitlines())}", str(error)
        )
        raise InputError(f"This is not a valid Shatterlab {noun}: {problem[:300]}") from None
