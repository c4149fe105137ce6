import numpy as np

from engine.core.arrays import Floats
from engine.experts.rules.rule import Rule


class FollowTheLeader(Rule):
    """Follow the expert with the least loss so far, and the first of them on a tie.

    >>> FollowTheLeader(experts=3, rounds=10).weights(np.array([[2.0, 1.0, 1.0]])).tolist()
    [[0.0, 1.0, 0.0]]
    """

    name = "follow-the-leader"
    title = "Follow the Leader"
    short_title = "Leader"
    idea = "Follow the Leader copies the expert with the least loss so far. It has no guarantee."
    steps = ("follow the least loss so far", "see the losses", "add them to each expert’s total")
    proof = "There is no proof, because there is no guarantee: the lead can change hands in every round."

    def weights(self, totals: Floats) -> Floats:
        return np.equal(np.arange(self.experts), totals.argmin(axis=1)[:, None]).astype(float)
