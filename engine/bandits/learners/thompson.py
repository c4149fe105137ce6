"""Thompson sampling, with Beta draws that depend only on the seed, the run and the round."""

import math

import numpy as np

from engine.bandits.learners.learner import Belief, Learner, Setup
from engine.core.arrays import Floats, Integers
from engine.core.chance import Purpose, Streams, draw_from, positions, streams

_BLOCK = 128  # rounds whose random numbers are made at once
_GRID = np.linspace(0.0025, 0.9975, 200)


class Thompson(Learner):
    """Draw a plausible mean for each arm from Beta(1 + wins, 1 + losses), and pull the largest.

    Thompson (1933); for fractional rewards, Agrawal and Goyal (2012).

    >>> learner = Thompson(Setup(arms=2, rounds=100))
    >>> _ = [learner.update(arm, reward=arm) for arm in (0, 1) * 20]
    >>> learner.choose(draw=0.0)
    1
    """

    name = "thompson"
    title = "Thompson"
    idea = "Thompson sampling draws a plausible mean for each arm, and pulls the largest."

    def __init__(self, setup: Setup, run: int = 0) -> None:
        super().__init__(setup)
        self._streams = streams(setup.seed, Purpose.POSTERIOR, np.array([run]))
        self._t = 0
        self._shapes = [1.0] * (2 * self.arms)  # 1 + wins for each arm, then 1 + losses
        self._noise: list[tuple[list[float], list[float]]] = []
        self._coin = 0.0

    def choose(self, draw: float) -> int:
        """A Beta draw is X / (X + Y) for two Gamma draws. The draw itself settles a fractional reward."""
        if not self._noise:
            normals, logs = _noise(self._streams, positions(self._t, self._t + _BLOCK, 2 * self.arms), attempt=0)
            self._noise = list(zip(normals.tolist(), logs.tolist(), strict=True))[::-1]
        gammas = []
        for slot, (shape, z, log_u) in enumerate(zip(self._shapes, *self._noise.pop(), strict=True)):
            d = shape - 1 / 3
            v = (1 + z / math.sqrt(9 * d)) ** 3
            is_accepted = v > 0 and log_u < z * z / 2 + d - d * v + d * math.log(v)
            gammas.append(
                d * v if is_accepted else float(self._gammas(np.array([shape]), self._t, np.array([slot]))[0])
            )
        samples = [x / (x + y) for x, y in zip(gammas, gammas[self.arms :], strict=False)]
        self._coin = draw
        return samples.index(max(samples))

    def update(self, arm: int, reward: float) -> float:
        wins = self._coin < reward
        self._shapes[arm if wins else self.arms + arm] += 1
        self._t += 1
        return float(wins)

    def crowd(self, runs: int) -> "_Crowd":
        return _Crowd(self.setup, runs)

    def belief(self, pulls: Floats, credits: Floats) -> Belief:
        gammas = self._gammas(
            1 + np.concatenate([credits, pulls - credits]), int(pulls.sum()), np.arange(2 * self.arms)
        )
        samples = gammas[: self.arms] / (gammas[: self.arms] + gammas[self.arms :])
        logs = np.outer(credits, np.log(_GRID)) + np.outer(pulls - credits, np.log(1 - _GRID))
        curves = np.exp(logs - logs.max(axis=1, keepdims=True))
        labels = [f"{sample:.2f}" for sample in samples.tolist()]
        return Belief("Posterior of each mean, and a draw (dot)", samples, labels, posteriors=curves)

    def steps(self, credit: float | None = None) -> list[str]:
        count = "a win or a loss" if credit is None else "a win" if credit else "a loss"
        return ["draw each mean from Beta(1 + wins, 1 + losses)", "pull the largest", f"count {count} for it"]

    def _gammas(self, shapes: Floats, t: int, slots: Integers) -> Floats:
        return gammas(shapes, np.broadcast_to(self._streams, shapes.shape), t * 2 * self.arms + slots)


class _Crowd:
    def __init__(self, setup: Setup, runs: int) -> None:
        self._arms = setup.arms
        self._runs = np.arange(runs)
        self._t = 0
        self._shapes = np.ones((2 * setup.arms, runs))
        self._streams = np.tile(streams(setup.seed, Purpose.POSTERIOR, self._runs), 2 * setup.arms)
        self._slots = np.arange(2 * setup.arms).repeat(runs)
        self._coins = np.zeros(runs)

    def choose(self, draws: Floats) -> Integers:
        drawn = gammas(self._shapes.ravel(), self._streams, self._t * 2 * self._arms + self._slots)
        x, y = drawn.reshape(2, self._arms, -1)
        self._coins = draws
        return (x / (x + y)).argmax(axis=0)

    def update(self, arms: Integers, rewards: Floats) -> None:
        self._shapes[np.where(self._coins < rewards, arms, self._arms + arms), self._runs] += 1
        self._t += 1


def gammas(shapes: Floats, sources: Streams, places: Integers, attempt: int = 0) -> Floats:
    """Gamma draws for shapes of 1 or more, by Marsaglia and Tsang's rejection method."""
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
    return np.sqrt(-2 * np.log(1 - radius)) * np.cos(2 * np.pi * angle), np.log(1 - uniform)
