"""Random numbers that are a pure function of (seed, purpose, position).

A saved scene must replay the same run for ever, which numpy does not promise of its generators.
Reading by position also means that a longer run starts like a shorter one, and that a reward
nobody saw can be looked up later. The mixing function is that of SplitMix64.
"""

from enum import IntEnum
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.core.arrays import Bools, Floats, Integers

Streams: TypeAlias = NDArray[np.uint64]

# As arrays, since numpy is slower with scalars.
_STEP, _LAST_SHIFT, _SPARE_BITS = (np.array(n, np.uint64) for n in (0x9E3779B97F4A7C15, 31, 11))
_ROUNDS = [
    (np.array(shift, np.uint64), np.array(multiplier, np.uint64))
    for shift, multiplier in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB))
]


class Purpose(IntEnum):
    """Each purpose has a stream of its own. Saved scenes depend on these values."""

    ADVICE = 1
    OUTCOME = 2
    DIFFICULTY = 3
    EXPERT = 4
    REWARD = 5
    DRAW = 6
    LABELING = 7
    PLACE = 8
    POSTERIOR = 9
    ORDER = 10


def uniform(seed: int, purpose: Purpose, positions: Integers, run: int = 0) -> Floats:
    """A number in [0, 1) for each position."""
    return draw_from(streams(seed, purpose, np.array([run])), positions)


def normal(seed: int, purpose: Purpose, positions: Integers, run: int = 0) -> Floats:
    """Standard normal, by Box and Muller's method."""
    reach, turn = (uniform(seed, purpose, 2 * positions + part, run) for part in (0, 1))
    return np.sqrt(-2 * np.log1p(-reach)) * np.cos(2 * np.pi * turn)


def shuffled(size: int, seed: int, run: int = 0) -> list[int]:
    return np.argsort(uniform(seed, Purpose.ORDER, np.arange(size), run), kind="stable").tolist()


def streams(seed: int, purpose: Purpose, runs: Integers) -> Streams:
    return _mix(np.uint64(seed << 32 | purpose) | runs.astype(np.uint64) << np.uint64(8)) + _STEP


def draw_from(sources: Streams, positions: Integers) -> Floats:
    """Streams and positions broadcast against each other."""
    bits = _mix(sources + offsets(positions))
    bits >>= _SPARE_BITS
    return np.multiply(bits.view(np.int64), 2.0**-53)


def offsets(positions: Integers) -> Streams:
    """Adding one to a stream moves it on to that position."""
    return positions.astype(np.int64, copy=False).view(np.uint64) * _STEP


def cutoffs(chances: Floats) -> Streams:
    return np.ceil(chances * 2.0**53).astype(np.uint64)


def flips(sources: Streams, limits: Streams) -> Bools:
    """The same as `draw_from` < chance, given the chances' `cutoffs`, but quicker. It uses up `sources`."""
    bits = _mix(sources)
    bits >>= _SPARE_BITS
    return bits < limits


def positions(start: int, stop: int, width: int) -> Integers:
    """The positions of rows `start` to `stop` in a table of random numbers `width` wide."""
    return np.arange(start * width, stop * width).reshape(stop - start, width)


def _mix(bits: Streams) -> Streams:
    """In place, since this is the inner loop of every simulation."""
    shifted = np.empty_like(bits)
    for shift, multiplier in _ROUNDS:
        bits ^= np.right_shift(bits, shift, shifted)
        bits *= multiplier
    bits ^= np.right_shift(bits, _LAST_SHIFT, shifted)
    return bits
