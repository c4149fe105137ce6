"""How many mistakes an adversary can force: on the best learner, and on Halving."""

from typing import NamedTuple

from engine.core import limits
from engine.core.errors import InputError
from engine.core.jobs import Job
from engine.perceptron.modes.finite.table import ClassTable, Division, VersionSpace

_SPACES_PER_SLICE = 100


class Attack(NamedTuple):
    """The mistakes that can be forced, and how to begin."""

    mistakes: int = 0
    point: int = 0
    label: bool = True  # against Halving; the best learner is just contradicted


class MistakeSearch:
    """It remembers each version space that it has finished, so a search that was dropped is not lost."""

    def __init__(self, table: ClassTable) -> None:
        self.table = table
        self._on_the_best: dict[VersionSpace, Attack] = {}
        self._on_halving: dict[VersionSpace, Attack] = {}

    def littlestone(self, space: VersionSpace) -> Job[Attack]:
        """0 for one hypothesis. Otherwise the largest, over the points, of 1 + the dimension of the easier side."""
        if space in self._on_the_best:
            return self._on_the_best[space]
        best = Attack()
        for division in self.table.divisions(space):
            if _most_after(division) <= best.mistakes:
                break
            minus = yield from self.littlestone(division.minus)
            plus = yield from self.littlestone(division.plus)
            forced = 1 + min(minus.mistakes, plus.mistakes)
            if forced > best.mistakes:
                best = Attack(forced, division.point)
        self._on_the_best[space] = best
        yield from self._pause()
        return best

    def against_halving(self, space: VersionSpace) -> Job[Attack]:
        """A round that Halving gets right can help the adversary, since it too changes the later votes."""
        if space in self._on_halving:
            return self._on_halving[space]
        divisions = self.table.divisions(space)
        best = Attack()
        for is_mistake in (True, False):
            for division in divisions:
                label = division.majority != is_mistake
                rest = division.side(label)
                most = min(_most_after(divisions[0]), is_mistake + _log2(rest.bit_count()))
                if most > best.mistakes:
                    forced = is_mistake + (yield from self.against_halving(rest)).mistakes
                    if forced > best.mistakes:
                        best = Attack(forced, division.point, label)
        self._on_halving[space] = best
        yield from self._pause()
        return best

    def _pause(self) -> Job[None]:
        searched = len(self._on_the_best) + len(self._on_halving)
        if searched > limits.VERSION_SPACES:
            raise InputError(
                f"This class needs a search of more than {limits.VERSION_SPACES:,} sets of hypotheses, which is "
                "the limit. Leave out some points or hypotheses."
            )
        if searched % _SPACES_PER_SLICE == 0:
            yield searched / limits.VERSION_SPACES


def _most_after(division: Division) -> int:
    """Mistakes, from one at this point on. It leaves no more than the smaller side, and each later one halves that."""
    return 1 + _log2(division.smaller_size)


def _log2(count: int) -> int:
    """Rounded down."""
    return count.bit_length() - 1
