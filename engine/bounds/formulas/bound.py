"""What a bound on the true error must say about itself, and what it then gets for free."""

import inspect
import math
from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Mapping
from pathlib import Path
from typing import ClassVar, Self

from engine.bounds.counting import TreeCount
from engine.bounds.quantities import Quantity
from engine.core import limits
from engine.core.errors import InputError

FIXED_CLASS = "The class is fixed before the m examples are drawn, independently, from one distribution."

_LOWEST_LOG_DELTA = -1e30
_HALVINGS = 60  # enough for every digit of a float


class Bound(ABC):
    """With probability 1 − δ over m examples, the true error exceeds the training error by at most ε.

    A subclass sets the names below that have no value, and writes `epsilon`. An instance is that bound for one
    class of hypotheses: its `__init__` gets a keyword argument for each quantity that it `needs`.
    """

    name: ClassVar[str]  # in a scene, and on the command line
    title: ClassVar[str]
    source: ClassVar[str]  # who proved it, or how
    conditions: ClassVar[str]  # in whole sentences
    latex: ClassVar[str]  # of ε
    filled: ClassVar[str]  # the same as plain text, with {m}, {delta} and the names of its needs for the numbers

    needs: ClassVar[tuple[Quantity, ...]] = ()  # the chart against complexity varies the first
    needs_perfect_fit: ClassVar[bool] = False  # it is only for a hypothesis with no training error
    is_proven: ClassVar[bool] = True
    tree_count: ClassVar[TreeCount | None] = None  # makes one on leaves and attributes a penalty for growing a tree

    @abstractmethod
    def epsilon(self, m: int, log_delta: float) -> float:
        """It must fall as m or δ grows. δ comes as ln δ, since it may be too small for a float."""

    def fewest_examples(self) -> int:
        return 1

    def too_few_examples(self, m: int) -> str:
        return f"This bound needs m ≥ {self.fewest_examples():,}, and m = {m:,} is below that."

    def log_delta(self, m: int, epsilon: float) -> float:
        """The smallest ln δ that reaches ε, or 0 if no δ below 1 does."""
        enough = 0.0
        too_low = -1.0
        while too_low > _LOWEST_LOG_DELTA and self.checked_epsilon(m, too_low) <= epsilon:
            enough = too_low
            too_low *= 2
        for _ in range(_HALVINGS):
            middle = (too_low + enough) / 2
            if self.checked_epsilon(m, middle) <= epsilon:
                enough = middle
            else:
                too_low = middle
        return enough

    def sample_size(self, epsilon: float, log_delta: float) -> int:
        """The smallest m that reaches ε."""

        def is_enough(m: int) -> bool:
            return self.checked_epsilon(m, log_delta) <= epsilon

        fewest = self.fewest_examples()
        digits = bisect_left(range(len(str(limits.EXAMPLES))), True, key=lambda n: is_enough(max(fewest, 10**n)))
        sizes = range(fewest, min(max(fewest, 10**digits), limits.EXAMPLES) + 1)  # most answers are far below the limit
        found = bisect_left(sizes, True, key=is_enough)
        if found == len(sizes):
            raise InputError(f"This would take more than {limits.EXAMPLES:,} examples.")
        return sizes[found]

    @classmethod
    def statement(cls) -> str:
        """In LaTeX."""
        if cls.needs_perfect_fit:
            return rf"\text{{true error}} \le {cls.latex}"
        return rf"\text{{true error}} \le \text{{train}} + {cls.latex}"

    # For the app to call

    @classmethod
    def given(cls, numbers: Mapping[str, float]) -> Self:
        """`numbers` are by the names of their quantities, and may be more than it needs."""
        return cls(**{quantity.keyword: numbers[quantity.name] for quantity in cls.needs})

    def require_enough(self, m: int) -> None:
        if m < self.fewest_examples():
            raise InputError(self.too_few_examples(m))

    def checked_epsilon(self, m: int, log_delta: float) -> float:
        self.require_enough(m)
        epsilon = self.epsilon(m, log_delta)
        if not isinstance(epsilon, int | float) or not 0 <= epsilon < math.inf:
            file = Path(inspect.getfile(self.epsilon)).name
            raise InputError(f"{file}: {type(self).__name__} gave ε = {epsilon} for m = {m:,}, which is impossible.")
        return float(epsilon)


class TailBound(Bound):
    """A bound that can be solved for δ by hand, since it has the shape

        ε = ((capacity + ln(tails / δ)) / (rate · m)) ^ power

    The constants below are Hoeffding's.
    """

    tails: ClassVar[int] = 1
    rate: ClassVar[float] = 2
    power: ClassVar[float] = 0.5

    @abstractmethod
    def capacity(self, m: int) -> float:
        """How rich the class is, in nats."""

    def epsilon(self, m: int, log_delta: float) -> float:
        nats = self.capacity(m) + math.log(self.tails) - log_delta
        return (nats / (self.rate * m)) ** self.power

    def log_delta(self, m: int, epsilon: float) -> float:
        """It may be above 0."""
        return self.capacity(m) + math.log(self.tails) - self.rate * m * epsilon ** (1 / self.power)
