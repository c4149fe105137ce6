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
LeadingBits: TypeAlias = NDArray[np.int32]

LEADING_VALUES = 2**30

# As arrays, since numpy is slower with scalars.
_STEP = np.array(0x9E3779B97F4A7C15, np.uint64)
_SHIFTS_AND_MULTIPLIERS = [
    (np.array(30, np.uint64), np.array(0xBF58476D1CE4E5B9, np.uint64)),
    (np.array(27, np.uint64), np.array(0x94D049BB133111EB, np.uint64)),
]
_LAST_SHIFT = np.array(31, np.uint64)
_SPARE_BITS = np.array(11, np.uint64)  # a float holds 53 of the 64
_TRAILING_BITS = np.array(34, np.uint64)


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
    SEARCH = 11
    MISTAKE = 12
    WAKING = 13
    RUN = 14
    PROBLEM = 15


def uniform(seed: int, purpose: Purpose, positions: Integers, run: int = 0) -> Floats:
    """A number in [0, 1) for each position."""
    return draw_from(streams(seed, purpose, np.array([run])), positions)


def normal(seed: int, purpose: Purpose, positions: Integers, run: int = 0) -> Floats:
    """Standard normal, by Box and Muller's method."""
    reach = uniform(seed, purpose, 2 * positions, run)
    turn = uniform(seed, purpose, 2 * positions + 1, run)
    return np.sqrt(-2 * np.log1p(-reach)) * np.cos(2 * np.pi * turn)


def shuffled(size: int, seed: int, run: int = 0) -> list[int]:
    draws = uniform(seed, Purpose.ORDER, np.arange(size), run)
    return np.argsort(draws, kind="stable").tolist()


def streams(seed: int, purpose: Purpose, runs: Integers) -> Streams:
    """A stream for each run. Its key holds the seed in 32 bits, the run in 24 and the purpose in the last 8."""
    seed_and_purpose = np.uint64((seed << 32) | purpose)
    keys = seed_and_purpose | (runs.astype(np.uint64) << np.uint64(8))
    return _mix(keys) + _STEP


def draw_from(sources: Streams, positions: Integers) -> Floats:
    """Streams and positions broadcast against each other."""
    bits = _mix(sources + offsets(positions))
    bits >>= _SPARE_BITS
    return np.multiply(bits.view(np.int64), 2.0**-53)


def leading_bits(sources: Streams) -> LeadingBits:
    """`draw_from` × LEADING_VALUES, rounded down, but quicker. It uses up the streams, which `offsets` moved on."""
    bits = _stirred(sources, np.empty_like(sources))
    bits >>= _TRAILING_BITS
    return bits.astype(np.int32)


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
    _stirred(bits, shifted)
    bits ^= np.right_shift(bits, _LAST_SHIFT, shifted)
    return bits


def _stirred(bits: Streams, scratch: Streams) -> Streams:
    """All of the mixing but its last step, which leaves the leading bits alone."""
    for shift, multiplier in _SHIFTS_AND_MULTIPLIERS:
        bits ^= np.right_shift(bits, shift, scratch)
        bits *= multiplier
    return bits
