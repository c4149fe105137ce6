"""One random experiment, run many times over in batches."""

from collections.abc import Callable

import numpy as np

from engine.core.arrays import Floats, Integers
from engine.core.chance import Purpose, draw_from, streams
from engine.core.jobs import Job, Result

_DRAWS_PER_BATCH = 30_000  # few enough to stay in the processor's cache
_FIRST_REPORT = 20  # batches; a shorter run is shown only when it is whole
_BATCHES_PER_REPORT = 200


def draws(seed: int, purpose: Purpose, runs: Integers, count: int) -> Floats:
    """Runs × count, uniform on [0, 1). A run gets the same ones in any batch."""
    return draw_from(streams(seed, purpose, runs)[:, None], np.arange(count))


def repeated(
    experiment: Callable[[Integers], Floats],
    runs: int,
    draws_per_run: int,
    trace: Callable[[Floats], Result],
    report: Callable[[Result], None],
) -> Job[Result]:
    """`experiment` gives a row for each of the runs whose numbers it gets, and `trace` takes all the rows so far."""
    size = max(1, _DRAWS_PER_BATCH // draws_per_run)
    results: list[Floats] = []
    for start in range(0, runs, size):
        if len(results) % _BATCHES_PER_REPORT == _FIRST_REPORT:
            report(trace(np.concatenate(results)))
        results.append(experiment(np.arange(start, min(start + size, runs))))
        yield start / runs
    return trace(np.concatenate(results))
