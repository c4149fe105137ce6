"""Beta draws that depend only on the seed, the run and the round.

A Beta(a, b) draw is X / (X + Y), for Gamma draws X and Y of shapes a and b. Those come from Marsaglia and Tsang's
rejection method, which needs shapes of 1 or more.
"""

import math

import numpy as np

from engine.core.arrays import Bools, Floats, Integers
from engine.core.chance import Purpose, Streams, draw_from, positions, streams

_ROUNDS_AT_ONCE = 64
_ATTEMPTS_AT_ONCE = 3


class BetaDraws:
    """One for each arm in each round of one run.

    Most arms are seldom pulled. So numpy draws for many rounds ahead, as if no shape would change, and Python draws
    again only for the arms whose shapes did.
    """

    def __init__(self, arms: int, seed: int, run: int) -> None:
        self._arms = arms
        self._slots = 2 * arms  # Gamma draws in a round: those for the alphas, and then those for the betas
        self._stream = streams(seed, Purpose.POSTERIOR, np.array([run]))
        self._block = -1
        self.changed_arms: set[int] = set()  # the learner adds each that it pulls

    def in_round(self, t: int, alphas: list[float], betas: list[float]) -> list[float]:
        block, row = divmod(t, _ROUNDS_AT_ONCE)
        if block != self._block:
            self._draw_ahead(block, alphas + betas)
        drawn = self._ahead[row].tolist()
        for arm in self.changed_arms:
            x = self._gamma(row, arm, alphas[arm])
            y = self._gamma(row, self._arms + arm, betas[arm])
            drawn[arm] = x / (x + y)
        return drawn

    def looking_back(self, t: int, alphas: Floats, betas: Floats) -> Floats:
        """The same draws, for a single round."""
        places = positions(t, t + 1, self._slots)[0]
        x, y = gammas(np.concatenate([alphas, betas]), self._stream, places).reshape(2, -1)
        return x / (x + y)

    def _draw_ahead(self, block: int, shapes: list[float]) -> None:
        start = block * _ROUNDS_AT_ONCE
        places = positions(start, start + _ROUNDS_AT_ONCE, self._slots)
        self._block = block
        self._places = places
        self.changed_arms.clear()
        self._normals, self._log_uniforms = noise(self._stream, places, attempt=0)
        unchanged = np.broadcast_to(shapes, places.shape)
        x, y = np.hsplit(_gammas_from(unchanged, self._stream, places, self._normals, self._log_uniforms), 2)
        self._ahead = x / (x + y)

    def _gamma(self, row: int, slot: int, shape: float) -> float:
        z = self._normals.item(row, slot)
        log_u = self._log_uniforms.item(row, slot)
        d = shape - 1 / 3
        v = (1 + z / math.sqrt(9 * d)) ** 3
        if v > 0 and log_u < z * z / 2 + d - d * v + d * math.log(v):
            return d * v
        return few_gammas(np.array([shape]), self._stream, self._places[row, [slot]], attempt=1).item()


def gammas(shapes: Floats, sources: Streams, places: Integers) -> Floats:
    return _gammas_from(shapes, sources, places, *noise(sources, places, 0))


def few_gammas(shapes: Floats, sources: Streams, places: Integers, attempt: int = 0) -> Floats:
    """The same for a short list, where numpy's time goes on starting. So it makes several attempts at once."""
    attempts = np.arange(attempt, attempt + _ATTEMPTS_AT_ONCE)[:, None]
    values, is_accepted = attempted(shapes, *noise(sources, places, attempts))
    drawn = values[is_accepted.argmax(axis=0), np.arange(len(shapes))]
    failed = ~is_accepted.any(axis=0)
    if failed.any():
        drawn[failed] = few_gammas(shapes[failed], sources[failed], places[failed], attempt + _ATTEMPTS_AT_ONCE)
    return drawn


def _gammas_from(shapes: Floats, sources: Streams, places: Integers, z: Floats, log_u: Floats) -> Floats:
    """Given the noise of the first attempt."""
    drawn, is_accepted = attempted(shapes, z, log_u)
    if not is_accepted.all():
        again = ~is_accepted
        drawn[again] = few_gammas(shapes[again], np.broadcast_to(sources, again.shape)[again], places[again], attempt=1)
    return drawn


def attempted(shapes: Floats, z: Floats, log_u: Floats) -> tuple[Floats, Bools]:
    d = shapes - 1 / 3
    root = 1 + z / np.sqrt(9 * d)
    v = np.maximum(root * root * root, 1e-300)
    return d * v, log_u < z * z / 2 + d - d * v + d * np.log(v)


def noise(sources: Streams, places: Integers, attempt: int | Integers) -> tuple[Floats, Floats]:
    """A standard normal (Box–Muller) and the logarithm of a uniform."""
    first = (attempt << 40) + 3 * places
    radius, angle, uniform = draw_from(sources, np.array([first, first + 1, first + 2]))
    normal = np.sqrt(-2 * np.log(1 - radius)) * np.cos(2 * np.pi * angle)
    return normal, np.log(1 - uniform)
