"""Long work is written as a generator, so that the window can run it in slices and drop it at will."""

from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TypeAlias, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

# Yields the share done, from 0 to 1, every few milliseconds; returns the result.
Job: TypeAlias = Generator[float, None, Result]

_ITEMS_PER_SLICE = 2000  # that take a few microseconds each
_WAIT_SECONDS = 0.005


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


def in_background(call: Callable[[], Result]) -> Job[Result]:
    """For one slow call to a library. Its thread must share nothing with the window."""
    worker = ThreadPoolExecutor(max_workers=1)
    answer = worker.submit(call)
    worker.shutdown(wait=False)
    while wait([answer], _WAIT_SECONDS).not_done:
        yield 0
    return answer.result()


def batches(items: Sequence[Item], size: int = _ITEMS_PER_SLICE) -> Iterator[tuple[float, Sequence[Item]]]:
    """Each with the share of the items that come before it."""
    for start in range(0, len(items), size):
        yield start / len(items), items[start : start + size]


def mapped(function: Callable[[Item], Result], items: Sequence[Item]) -> Job[list[Result]]:
    """`map`, for more items than fit in one slice.

    >>> finish(mapped(abs, [-1, 2]))
    [1, 2]
    """
    results: list[Result] = []
    for done, batch in batches(items):
        results.extend(map(function, batch))
        yield done
    return results
