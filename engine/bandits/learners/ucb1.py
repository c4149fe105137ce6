import math

import numpy as np

from engine.bandits.learners.averaging import Averaging, AveragingCrowd, AveragingNarrator, largest, largest_of_each
from engine.bandits.learners.learner import Crowd
from engine.bandits.learners.narrator import Belief, LearnerNarrator, Pull
from engine.core.arrays import Floats, Integers
from engine.text.words import counted


class Ucb1(Averaging):
    """Optimism: pull the arm that could plausibly be the best.

    Auer, Cesa-Bianchi and Fischer, Finite-time analysis of the multiarmed bandit problem (2002).

    >>> learner = Ucb1(arms=2, rounds=10)
    >>> for arm, reward in [(0, 0.6), (0, 0.6), (1, 0.5)]:
    ...     learner.update(arm, reward)
    >>> learner.choose(draw=0.0)  # its average is lower, but less certain
    1
    """

    name = "ucb1"
    title = "UCB1"
    idea = "UCB1 pulls the arm whose average could plausibly be the highest."
    steps = ("score each arm: average + √(2 ln t / pulls)", "pull the highest", "update its average and its pulls")
    bound_formula = "Σ (8 ln t/Δ + (1+π²/3)Δ)"

    def choose(self, draw: float) -> int:
        if self.t < self.arms:
            return largest(self.means, draw)
        doubt = 2 * math.log(self.t)
        scores = [mean + math.sqrt(doubt / pulls) for mean, pulls in zip(self.means, self.pulls, strict=True)]
        return largest(scores, draw)

    def pseudo_regret_bound(self, t: int, gaps: Floats) -> float:
        worse = gaps[gaps > 0]
        return 8 * math.log(max(t, 1)) * (1 / worse).sum() + (1 + math.pi**2 / 3) * worse.sum()

    def narrator(self) -> LearnerNarrator:
        return UcbNarrator(self.idea, self.steps)

    def make_crowd(self, runs: int, seed: int) -> Crowd:
        return UcbCrowd(self.arms, runs)


class UcbNarrator(AveragingNarrator):
    why_no_bound = "its bound is for pseudo-regret on fixed means"

    def belief(self, pulls: Floats, credits: Floats) -> Belief:
        at_least_one = np.maximum(pulls, 1)
        means = credits / at_least_one
        doubt = 2 * math.log(max(1, pulls.sum()))
        bonuses = np.where(pulls > 0, np.sqrt(doubt / at_least_one), np.inf)
        labels = [f"{score:.2f}" if score < math.inf else "∞" for score in (means + bonuses).tolist()]
        return Belief("Average (dot) and upper confidence bound", means, labels, bonuses=bonuses)

    def lesson(self, pull: Pull) -> str:
        assert pull.after.bonuses is not None
        return (
            f"{pull.name} had the highest upper bound, {pull.before.labels[pull.arm]}. "
            f"Now, after {counted(pull.pulls, 'pull')}, it has average {pull.after.values[pull.arm]:.2f}, "
            f"plus {pull.after.bonuses[pull.arm]:.2f} for doubt."
        )


class UcbCrowd(AveragingCrowd):
    def choose(self, draws: Floats) -> Integers:
        if self.t < self.arms:
            return largest_of_each(self.means, draws)
        return largest_of_each(self.means + np.sqrt(2 * math.log(self.t) / self.pulls), draws)
