"""Where an axis ends, and where it is numbered."""

import math
from collections.abc import Sequence

from engine.text.decimals import round_step
from engine.text.words import power

Ticks = Sequence[tuple[float, str]]  # each a place on the axis, and its words

SHORT_RUN = 30  # rounds; a run no longer than this has its whole axis from the start


def horizon(t: int, length: int) -> int:
    """The end of the round axis. It grows in steps, as rescaling in every frame is slow and hard to read."""
    if length <= SHORT_RUN:
        return length
    return min(length, int(round_step(max(20, t))))


def round_ticks(low: float, high: float, most: int = 4, is_whole: bool = True, outward: bool = False) -> Ticks:
    """At round numbers within the range or, if `outward`, around it."""
    least_step = (high - low) / most
    if is_whole:
        least_step = max(1, least_step)
    step = round_step(least_step)
    if outward:
        first = math.floor(low / float(step))
        last = math.ceil(high / float(step))
    else:
        first = math.ceil(low / float(step))
        last = math.floor(high / float(step))
    values = [n * step for n in range(first, last + 1)]
    return [(float(value), f"{value:,f}".replace("-", "−")) for value in values]


def log_ticks(low: float, high: float, most: int = 7) -> Ticks:
    """For an axis of exponents of ten."""
    exponents = [int(at) for at, _ in round_ticks(low, high, most)]
    return [(exponent, _ten_to_the(exponent)) for exponent in exponents]


def _ten_to_the(exponent: int) -> str:
    if -3 < exponent < 5:
        return f"{10.0**exponent:,g}"
    return power(10, exponent)
