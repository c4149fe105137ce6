"""Winnow against the perceptron, on the same simulated rows, as the irrelevant bits grow in number."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from engine.core.arrays import Bools, Floats, Frozen, Integers
from engine.core.jobs import Job, share
from engine.perceptron.modes.bits.formula import BitTarget
from engine.perceptron.modes.bits.winnow import Winnow
from engine.text.words import Story, counted, rounded

WIDTHS = (10, 50, 100, 200, 400, 700, 1000)

_TARGETS = 3
_QUIET = 500  # rows in a row without a mistake, which end a run
_ROWS_PER_SLICE = 100


@dataclass(frozen=True, eq=False)
class BitRace(Frozen):
    """Mean mistakes at the first few WIDTHS."""

    relevant: int
    winnow: Floats
    perceptron: Floats
    bounds: Floats  # Winnow's

    @property
    def widths(self) -> Integers:
        return np.array(WIDTHS[: len(self.winnow)])


class _BitPerceptron:
    """With a bias. Its arrays are far quicker than the plain one's tuples, on a thousand bits."""

    def __init__(self, n: int) -> None:
        self._weights = np.zeros(n)
        self._bias = 0

    def learn(self, x: Bools, label: bool) -> bool:
        y = 1 if label else -1
        if y * (self._weights @ x + self._bias) > 0:
            return False
        self._weights += y * x
        self._bias += y
        return True


def race(relevant: int, seed: int, report: Callable[[BitRace], None] = lambda _: None) -> Job[BitRace]:
    means: list[Floats] = []
    bounds = []
    for n in WIDTHS:
        done = sum(width for width in WIDTHS if width < n) / sum(WIDTHS)
        counts = []
        for number in range(_TARGETS):
            target = BitTarget.drawn(False, n, relevant, seed, number)
            counts.append((yield from share(_race_on(target, n, seed, number), done, 0)))
        means.append(np.mean(counts, axis=0))
        bounds.append(Winnow(n).bound(target))
        winnow, perceptron = np.transpose(means)
        result = BitRace(relevant, winnow, perceptron, np.array(bounds))
        report(result)
    return result


def _race_on(target: BitTarget, n: int, seed: int, number: int) -> Job[list[int]]:
    """The mistakes of each, until it has gone a long while without one."""
    learners = [Winnow(n).learn, _BitPerceptron(n).learn]
    mistakes = [0, 0]
    quiet = [0, 0]
    start = 0
    while min(quiet) < _QUIET:
        rows = target.simulated_rows(n, start, start + _ROWS_PER_SLICE, seed, number)
        for x, label in zip(rows, target.labels(rows).tolist(), strict=True):
            for which, learn in enumerate(learners):
                if quiet[which] < _QUIET:
                    is_mistake = learn(x, label)
                    mistakes[which] += is_mistake
                    quiet[which] = 0 if is_mistake else quiet[which] + 1
        start += _ROWS_PER_SLICE
        yield 0
    return mistakes


def race_story(result: BitRace | None) -> Story:
    if result is None:
        return Story("Racing Winnow against the perceptron…", "")
    winnow = rounded(result.winnow[-1])
    perceptron = rounded(result.perceptron[-1])
    return Story(
        f"On {result.widths[-1]:,} bits, Winnow averages {winnow} mistakes, and the perceptron {perceptron}",
        f"The target is an OR of just {counted(result.relevant, 'bit')}. Winnow’s bound grows like log n, "
        "and the perceptron’s like n.",
    )


RACE_LESSON = (
    f"Means over {_TARGETS} simulated targets. Both get the same rows, each until it has {_QUIET} right in a row. "
    "For the perceptron, with a bias, R²/γ² is at most (n + 1)(4k + 1)."
)
