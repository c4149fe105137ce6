"""Beta draws that depend only on the seed, the run and the round.

A Beta(a, b) draw is X / (X + Y), for Gamma draws X and Y of shapes a and b. Those come from Marsaglia and Tsang's
rejection method, which needs shapes of 1 or more.
"""

import math

import numpy as np

from engine.core.arrays import Floats, Integers
from engine.core.chance import Purpose, Streams, draw_from, positions, streams

_ROUNDS_AT_ONCE = 128
_DRAWS_AT_ONCE = 16_000  # few enough for the processor's cache


class BetaDraws:
    """One for each arm in each round of one run."""

    def __init__(self, arms: int, seed: int, run: int) -> None:
        self._arms = arms
        self._slots = 2 * arms  # Gamma draws in a round
        self._stream = streams(seed, Purpose.POSTERIOR, np.array([run]))
        self._block = -1
        self._normals: list[list[float]] = []
        self._log_uniforms: list[list[float]] = []

    def in_round(self, t: int, alphas: list[float], betas: list[float]) -> list[float]:
        """With Python's lists, which is the quicker way to go through every round."""
        block, row = divmod(t, _ROUNDS_AT_ONCE)
        if block != self._block:
            self._prepare(block)
        shapes = alphas + betas
        drawn: list[float] = []
        rejected = []
        for shape, z, log_u in zip(shapes, self._normals[row], self._log_uniforms[row], strict=True):
            d = shape - 1 / 3
            v = (1 + z / math.sqrt(9 * d)) ** 3
            is_accepted = v > 0 and log_u < z * z / 2 + d - d * v + d * math.log(v)
            if not is_accepted:
                rejected.append(len(drawn))
            drawn.append(d * v)
        if rejected:  # all at once, since numpy is slow to start on each
            redrawn = self._gammas(t, np.array([shapes[slot] for slot in rejected]), np.array(rejected))
            for slot, value in zip(rejected, redrawn.tolist(), strict=True):
                drawn[slot] = value
        return [x / (x + y) for x, y in zip(drawn, drawn[self._arms :], strict=False)]

    def looking_back(self, t: int, alphas: Floats, betas: Floats) -> Floats:
        """The same draws, for a single round."""
        x, y = self._gammas(t, np.concatenate([alphas, betas]), np.arange(self._slots)).reshape(2, -1)
        return x / (x + y)

    def _prepare(self, block: int) -> None:
        start = block * _ROUNDS_AT_ONCE
        normals, log_uniforms = _noise(self._stream, positions(start, start + _ROUNDS_AT_ONCE, self._slots), attempt=0)
        self._block = block
        self._normals = normals.tolist()
        self._log_uniforms = log_uniforms.tolist()

    def _gammas(self, t: int, shapes: Floats, slots: Integers) -> Floats:
        return gammas(shapes, np.broadcast_to(self._stream, shapes.shape), t * self._slots + slots)


class CrowdBetaDraws:
    """The same draws, for many runs at once."""

    def __init__(self, arms: int, seed: int, runs: int) -> None:
        self._slots_in_round = 2 * arms
        self._streams = np.tile(streams(seed, Purpose.POSTERIOR, np.arange(runs)), self._slots_in_round)
        self._slots = np.arange(self._slots_in_round).repeat(runs)

    def in_round(self, t: int, shapes: Floats) -> Floats:
        """`shapes` is 2 × arms × runs, and the result is arms × runs."""
        flat_shapes = shapes.ravel()
        places = t * self._slots_in_round + self._slots
        parts = [slice(start, start + _DRAWS_AT_ONCE) for start in range(0, len(places), _DRAWS_AT_ONCE)]
        drawn = [gammas(flat_shapes[part], self._streams[part], places[part]) for part in parts]
        x, y = np.concatenate(drawn).reshape(shapes.shape)
        return x / (x + y)


def gammas(shapes: Floats, sources: Streams, places: Integers, attempt: int = 0) -> Floats:
    z, log_u = _noise(sources, places, attempt)
    d = shapes - 1 / 3
    root = 1 + z / np.sqrt(9 * d)
    v = np.maximum(root * root * root, 1e-300)
    drawn = d * v
    rejected = log_u >= z * z / 2 + d - d * v + d * np.log(v)
    if rejected.any():
        drawn[rejected] = gammas(shapes[rejected], sources[rejected], places[rejected], attempt + 1)
    return drawn


def _noise(sources: Streams, places: Integers, attempt: int) -> tuple[Floats, Floats]:
    """A standard normal (Box–Muller) and the logarithm of a uniform."""
    radius, angle, uniform = (draw_from(sources, (attempt << 40) + 3 * places + part) for part in range(3))
    normal = np.sqrt(-2 * np.log(1 - radius)) * np.cos(2 * np.pi * angle)
    return normal, np.log(1 - uniform)
