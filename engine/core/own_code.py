"""A fault in a user's own algorithm is bad input, so its message must say where the fault is."""

import inspect
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from engine.core.errors import InputError

LOADED_FILES: set[str] = set()


def describe_fault(error: BaseException) -> str | None:
    """With the file and the line, if the error passed through a user's file."""
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename in LOADED_FILES]
    if not frames:
        return None
    where = f"{Path(frames[-1].filename).name}, line {frames[-1].lineno}"
    return f"{where}: {traceback.format_exception_only(error)[-1].strip()[:300]}"


@contextmanager
def blaming_own_code() -> Iterator[None]:
    """Turns an exception in a user's file into an InputError. Any other passes through."""
    try:
        yield
    except (Exception, SystemExit) as error:
        if fault := describe_fault(error):
            raise InputError(fault) from error
        raise


def impossible_answer(algorithm: object, t: int, problem: str) -> InputError:
    """`t` is the round, from 1."""
    kind = type(algorithm)
    file = getattr(inspect.getmodule(kind), "__file__", kind.__module__)
    return InputError(f"{Path(file).name}, round {t:,}: {kind.__name__} {problem}.")
