"""Reading a user's file as text."""

from pathlib import Path

from engine.core import limits
from engine.core.errors import InputError


def read_text(path: Path) -> str:
    text = _decoded(read_bytes(path))
    if text is None or "\0" in text:
        raise InputError("The file is not text. Save a spreadsheet as CSV first.")
    if not text.strip():
        raise InputError("The file is empty.")
    return text


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise InputError(f"The file cannot be read: {error.strerror}.") from None
    if len(content) > limits.FILE_BYTES:
        raise InputError(f"The file is larger than the limit of {limits.FILE_BYTES // 10**6} MB.")
    return content


def _decoded(content: bytes) -> str | None:
    import charset_normalizer  # late, to keep it out of the window's start

    # Left to choose among all code pages, it misreads the accents in a short Windows file.
    best = charset_normalizer.from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    return None if best is None else str(best)
