"""Random numbers that are a pure function of (seed, purpose, position).

A saved scene must replay the same run for ever, which numpy does not promise of its generators.
Reading by position also means that a longer run starts like a shorter one, and that a reward
nobody saw can be looked up later. The mixing function is that of SplitMix64.
"""

from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Floats, Integers

_STEP = np.uint64(0x9E3779B97F4A7C15)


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


def uniform(seed: int, purpose: Purpose, positions: Integers, run: int = 0) -> Floats:
    """A number in [0, 1) for each position."""
    stream = _mix(np.array([seed << 32 | run << 8 | purpose], dtype=np.uint64))
    bits = _mix(stream + (positions.astype(np.uint64) + np.uint64(1)) * _STEP)
    return (bits >> np.uint64(11)) * 2.0**-53


def positions(start: int, stop: int, width: int) -> Integers:
    """The positions of rows `start` to `stop` in a table of random numbers `width` wide."""
    return np.arange(start * width, stop * width).reshape(stop - start, width)


def _mix(bits: NDArray[np.uint64]) -> NDArray[np.uint64]:
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return bits ^ (bits >> np.uint64(31))
