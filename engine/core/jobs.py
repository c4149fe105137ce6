"""Long work is written as a generator, so that the window can run it in slices and drop it at will."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

Result = TypeVar("Result")

# Yields the share done, from 0 to 1, every few milliseconds; returns the result.
Job: TypeAlias = Generator[float, None, Result]


def finish(job: Job[Result]) -> Result:
    """Run a job to its end."""
    try:
        while True:
            next(job)
    except StopIteration as stop:
        return stop.value


def share(job: Job[Result], start: float, width: float) -> Job[Result]:
    """Run a job as one part of a larger one, whose progress it moves from `start` by `width`."""
    try:
        while True:
            yield start + width * next(job)
    except StopIteration as stop:
        return stop.value


def instantly(result: Result) -> Job[Result]:
    """A job with nothing to wait for."""
    yield from ()
    return result
