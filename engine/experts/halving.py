import math

import numpy as np

from engine.arrays import Bools


class Halving:
    """Follow the majority of the experts who have never been wrong.

    A mistake means that at least half of them were wrong, so with a perfect expert among N there can
    be at most log₂ N mistakes. The rule is Barzdin and Freivalds's (1972); the name is Littlestone's.

    >>> learner = Halving(4)
    >>> advice = np.array([True, True, False, False])
    >>> learner.predict(advice)  # a tie predicts +
    True
    >>> learner.update(advice, outcome=False)
    >>> learner.alive.tolist()
    [False, False, True, True]
    """

    name = "halving"
    title = "Halving"

    def __init__(self, experts: int) -> None:
        self.alive = np.ones(experts, dtype=bool)

    def predict(self, advice: Bools) -> bool:
        return bool(2 * np.count_nonzero(advice & self.alive) >= np.count_nonzero(self.alive))

    def update(self, advice: Bools, outcome: bool) -> None:
        self.alive &= advice == outcome

    @staticmethod
    def mistake_bound(experts: int) -> float:
        """Holds while some expert is perfect."""
        return math.log2(experts)


ALGORITHMS = {Halving.name: Halving}
