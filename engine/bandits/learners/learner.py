"""What a bandit algorithm is.

Each comes twice. A `Learner` plays one run with Python lists, and reads like the pseudocode. Its
`Crowd` plays many runs at once with numpy. Given the same seed, they pull the same arms.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Protocol

import numpy as np

from engine.core.arrays import Floats, Integers


@dataclass(frozen=True)
class Setup:
    arms: int
    rounds: int
    seed: int = 0
    rate: float | None = None  # γ, η or ε; None has it tuned


@dataclass(frozen=True)
class Belief:
    """What an algorithm thinks of each arm."""

    title: str
    values: Floats
    labels: list[str]
    chances: Floats | None = None  # if the arm is drawn by lot
    exploration: float = 0.0  # the part of every value that is there regardless
    bonuses: Floats | None = None  # the half-width of a confidence interval
    posteriors: Floats | None = None  # arms × a grid on [0, 1], each peaking at 1


class Crowd(Protocol):
    """Arrays have an entry for each run, or are arms × runs."""

    def choose(self, draws: Floats) -> Integers: ...

    def update(self, arms: Integers, rewards: Floats) -> None: ...


class Learner(ABC):
    name: ClassVar[str]
    title: ClassVar[str]
    idea: ClassVar[str]
    setting: ClassVar[str] = ""  # the scene's field for its rate, if it has one
    symbol: ClassVar[str] = ""
    bound_formula: ClassVar[str] = ""

    def __init__(self, setup: Setup, run: int = 0) -> None:
        self.setup = setup
        self.arms = setup.arms
        self.rate = self.tuned_rate() if setup.rate is None else setup.rate

    @abstractmethod
    def choose(self, draw: float) -> int:
        """`draw` is uniform on [0, 1)."""

    @abstractmethod
    def update(self, arm: int, reward: float) -> float:
        """Returns the credit: what the reward added to the arm's running total."""

    @abstractmethod
    def crowd(self, runs: int) -> Crowd: ...

    @abstractmethod
    def belief(self, pulls: Floats, credits: Floats) -> Belief:
        """After these pulls of each arm, with these total credits."""

    @abstractmethod
    def steps(self, credit: float | None = None) -> list[str]:
        """The rule in three lines; the last with this round's numbers, if given."""

    def chances(self, credits: Floats) -> Floats | None:
        """Of each arm being pulled next, if the arm is drawn by lot."""
        return None

    def tuned_rate(self) -> float:
        return 0.0

    def bound(self, times: Floats, gaps: Floats | None) -> Floats | None:
        """On the expected regret; or, given each arm's gap to the best mean, on the expected pseudo-regret."""
        return None


def largest(scores: Sequence[float], draw: float) -> int:
    """The draw breaks a tie."""
    top = max(scores)
    if scores.count(top) == 1:
        return scores.index(top)
    tied = [arm for arm, score in enumerate(scores) if score == top]
    return tied[int(draw * len(tied))]


def largest_of_each(scores: Floats, draws: Floats) -> Integers:
    tied = scores == scores.max(axis=0)
    ranks = np.tri(len(scores), dtype=np.float32) @ tied  # running sums; far quicker than cumsum down the arms
    return (ranks <= np.floor(draws * ranks[-1])).sum(axis=0)
