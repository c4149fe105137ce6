"""Reading a user's file, as bytes or as text."""

from pathlib import Path

from engine.core import limits
from engine.core.errors import InputError


def read_text(path: Path) -> str:
    return decoded(read_bytes(path))


def read_bytes(path: Path, most: int = limits.FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(most + 1)
    except OSError as error:
        raise InputError(f"The file cannot be read: {error.strerror}.") from None
    if len(content) > most:
        raise InputError(f"The file is larger than the limit of {most // 10**6} MB.")
    return content


def decoded(content: bytes) -> str:
    from bs4 import UnicodeDammit  # late, to keep it out of the window's start

    text = UnicodeDammit(content, user_encodings=["utf-8", "cp1252"]).unicode_markup or ""
    if "\0" in text:
        raise InputError("The file is not text in UTF-8, Windows-1252, or UTF-16 with a byte-order mark.")
    if not text or text.isspace():  # stripping would copy it
        raise InputError("The file is empty.")
    return text
