"""What scene and lesson files have in common: JSON that names its format and version."""

from typing import Annotated, TypeVar

import msgspec

from engine.errors import InputError

File = TypeVar("File")


class _Header(msgspec.Struct, frozen=True):
    format: str
    version: Annotated[int, msgspec.Meta(ge=1)]


def encode_document(file: msgspec.Struct) -> bytes:
    return msgspec.json.format(msgspec.json.encode(file)) + b"\n"


def decode_document(text: str | bytes, kind: type[File], noun: str, newest: int) -> File:
    try:
        version = msgspec.json.decode(text, type=_Header).version
        if version > newest:
            raise InputError(
                f"This {noun} is from a newer Shatterlab (format {version}; this one reads up to {newest})."
            )
        return msgspec.json.decode(text, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InputError(f"This is not a valid Shatterlab {noun}: {error}") from None
