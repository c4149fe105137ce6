"""A fault in a user's own algorithm is bad input, so its message must say where the fault is."""

import inspect
import math
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from numbers import Real
from pathlib import Path
from typing import TypeVar

from engine.core.errors import InputError
from engine.text.words import quoted

Algorithm = TypeVar("Algorithm")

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
    return InputError(f"{_file_of(algorithm)}, round {t:,}: {type(algorithm).__name__} {problem}.")


def copy_of(algorithm: Algorithm) -> Algorithm:
    """With all its state. Stepping back through a run depends on this."""
    try:
        return deepcopy(algorithm)
    except TypeError as error:
        problem = f"keeps something that cannot be copied ({error})"
        raise InputError(f"{_file_of(algorithm)}: {type(algorithm).__name__} {problem}.") from error


def unrepeatable(algorithm: object, t: int, advice: str) -> InputError:
    """A run that cannot be repeated would show one thing while it plays, and another when it is scrubbed."""
    return impossible_answer(algorithm, t, f"answers differently when the same rounds are played again. {advice}")


def checked_bound(algorithm: object, t: int, value: object) -> float:
    """NaN where the algorithm gives none."""
    if value is None:
        return math.nan
    if not isinstance(value, Real):
        raise impossible_answer(algorithm, t, f"gave the bound {quoted(repr(value))}, which is not a number")
    return float(value) if math.isfinite(value) else math.nan


def _file_of(algorithm: object) -> str:
    kind = type(algorithm)
    return Path(getattr(inspect.getmodule(kind), "__file__", kind.__module__)).name
