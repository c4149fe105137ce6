"""The perceptron, and the variant that students expect to behave the same."""

import math
from collections.abc import Sequence
from operator import mul
from typing import TypeAlias

Numbers: TypeAlias = Sequence[float]  # whole numbers stay whole, and so exact

_ROUNDING = 1e-13


class Perceptron:
    """Rosenblatt's rule (1958): after a mistake, add y·x to the weights.

    >>> learner = Perceptron(dimensions=2)
    >>> learner.learn((1, 3), +1), learner.learn((9, -3), +1), learner.weights  # w·x = 0 is a mistake
    (True, True, (10, 0))
    """

    def __init__(self, dimensions: int) -> None:
        self.weights: Numbers = (0,) * dimensions

    def score(self, x: Numbers) -> float:
        return sum(map(mul, self.weights, x))

    def learn(self, x: Numbers, y: int) -> bool:
        """Says whether the example was a mistake."""
        if y * self.score(x) > 0:
            return False
        self.update(x, y)
        return True

    def update(self, x: Numbers, y: int) -> None:
        self.weights = tuple([w + y * value for w, value in zip(self.weights, x, strict=True)])


class NormalisingPerceptron(Perceptron):
    """What if w is scaled to length 1 after each update? Then each new point counts for more, and the run changes."""

    def __init__(self, dimensions: int, one: int) -> None:
        super().__init__(dimensions)
        self._one = one

    def score(self, x: Numbers) -> float:
        # Square roots cannot be exact, so a score within rounding of 0 is taken to be 0.
        score = super().score(x)
        return score if abs(score) > _ROUNDING * self._one * math.hypot(*x) else 0

    def update(self, x: Numbers, y: int) -> None:
        super().update(x, y)
        length = math.hypot(*self.weights)
        if length > _ROUNDING * self._one:
            self.weights = tuple([w * self._one / length for w in self.weights])
        else:
            self.weights = (0,) * len(self.weights)
