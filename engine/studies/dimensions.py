"""What a sweep can vary: any declared parameter, or a size of the problem."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from decimal import Decimal
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from engine.core.arrays import Floats
from engine.declarations.settings import Setting, settings_of

_POINTS = 13
_SHORTEST_SWEEP = 1000  # rounds, at its far end
_REACH = 100  # of the longest run over the shortest

ROUNDS = "rounds"


class Dimension(NamedTuple):
    key: str  # the scene's `swept` holds it
    title: str
    symbol: str
    values: Floats
    applied: Callable[[Any, float], Any]  # to a scene
    lesson: str
    is_logarithmic: bool = True
    is_size: bool = False  # so the question is how the result grows, and not where it is least
    tuned: float | None = None
    candidates: Sequence[float] = ()  # as for a `Parameter`


def parameter_dimensions(owners: Iterable[Any], *sizes: int) -> Iterator[Dimension]:
    for setting in settings_of(*owners):
        parameter = setting.parameter
        usual = parameter.usual(*sizes)
        yield Dimension(
            key=setting.id,
            title=parameter.title,
            symbol=parameter.short_title,
            values=parameter.swept_through(usual, _POINTS),
            applied=partial(_with_value, setting),
            lesson=parameter.lesson or f"The same runs, played again at each value of {parameter.short_title}.",
            is_logarithmic=parameter.sweeps_by_factors(usual),
            tuned=usual if parameter.is_tuned else None,
            candidates=parameter.candidates,
        )


def size_dimension(
    key: str, title: str, ends: tuple[int, int], applied: Callable[[Any, int], Any], lesson: str
) -> Dimension:
    """Its title ends in its symbol."""
    values = np.unique(np.geomspace(*ends, _POINTS).round())
    return Dimension(key, title, title[-1], values, lambda scene, size: applied(scene, int(size)), lesson, is_size=True)


def rounds_dimension(rounds: int, applied: Callable[[Any, int], Any], can_be_longer: bool = True) -> Dimension:
    longest = max(rounds, _SHORTEST_SWEEP) if can_be_longer else rounds
    lesson = (
        "Each point is a separate set of runs, T rounds long. The growth shows only once the algorithm has had time to "
        "learn. To see further, raise Rounds T, which may be under “More settings”."
    )
    return size_dimension(ROUNDS, "Rounds T", (max(1, longest // _REACH), longest), applied, lesson)


def chosen_among(dimensions: Sequence[Dimension], key: str) -> Dimension | None:
    """The first, if the scene names none of them."""
    return next((each for each in dimensions if each.key == key), next(iter(dimensions), None))


def _with_value(setting: Setting, scene: Any, value: float) -> Any:
    typed = Decimal(int(value)) if setting.parameter.type is int else Decimal(str(value))
    return setting.write(scene, typed)
