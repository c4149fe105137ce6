"""How the window's process deals with its terminal. Nothing here imports Qt."""

import io
from contextlib import suppress
from typing import TextIO

CANNOT_START = 1  # the exit status


class ForgivingStream(io.TextIOBase):
    """A user's algorithm may print, and must not fail because the terminal has gone, or there never was one."""

    def __init__(self, stream: TextIO | None) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        if self._stream:
            with suppress(OSError):
                self._stream.write(text)
        return len(text)

    def flush(self) -> None:
        if self._stream:
            with suppress(OSError):
                self._stream.flush()
