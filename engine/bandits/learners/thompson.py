from collections.abc import Sequence

import numpy as np

from engine.bandits.learners.beta_draws import BetaDraws
from engine.bandits.learners.beta_sketches import LargestBetaDraws
from engine.bandits.learners.learner import Crowd, Learner
from engine.bandits.learners.narrator import NO_ESTIMATES, Belief, LearnerNarrator, Pull, Working, who_leads
from engine.core.arrays import Floats, Integers

_GRID = np.linspace(0.0025, 0.9975, 200)  # the means at which a posterior is drawn


class Thompson(Learner):
    """Draw a plausible mean for each arm from Beta(1 + wins, 1 + losses), and pull the largest.

    Thompson (1933); for fractional rewards, Agrawal and Goyal (2012).

    >>> learner = Thompson(arms=2, rounds=100)
    >>> for _ in range(20):
    ...     credits = learner.update(arm=0, reward=0.0), learner.update(arm=1, reward=1.0)
    >>> learner.choose(draw=0.0)
    1
    """

    name = "thompson"
    title = "Thompson"
    idea = "Thompson sampling draws a plausible mean for each arm, and pulls the largest."
    returns_credit = True

    def __init__(self, arms: int, rounds: int) -> None:
        self.arms = arms
        self.t = 0
        self.alphas = [1.0] * arms  # 1 + wins
        self.betas = [1.0] * arms  # 1 + losses
        self.coin = 0.0
        self.begin_run(seed=0, run=0)

    def begin_run(self, seed: int, run: int) -> None:
        self.draws = BetaDraws(self.arms, seed, run)

    def choose(self, draw: float) -> int:
        self.coin = draw
        means = self.draws.in_round(self.t, self.alphas, self.betas)
        return means.index(max(means))

    def update(self, arm: int, reward: float) -> float:
        """A reward between 0 and 1 is the chance that it counts as a win."""
        self.t += 1
        self.draws.changed_arms.add(arm)
        if self.coin < reward:
            self.alphas[arm] += 1
            return 1.0
        self.betas[arm] += 1
        return 0.0

    def narrator(self) -> LearnerNarrator:
        return ThompsonNarrator(self.idea, self.draws)

    def make_crowd(self, runs: int, seed: int) -> Crowd:
        return ThompsonCrowd(self.arms, runs, seed)


class ThompsonNarrator(LearnerNarrator):
    about_estimates = NO_ESTIMATES
    table_key = "The posterior of each arm is Beta(1 + wins, 1 + losses)"

    def __init__(self, idea: str, draws: BetaDraws) -> None:
        super().__init__(idea)
        self._draws = draws

    def belief(self, pulls: Floats, credits: Floats) -> Belief:
        wins = credits
        losses = pulls - wins
        means = self._draws.looking_back(int(pulls.sum()), 1 + wins, 1 + losses)
        log_densities = np.outer(wins, np.log(_GRID)) + np.outer(losses, np.log(1 - _GRID))
        curves = np.exp(log_densities - log_densities.max(axis=1, keepdims=True))
        labels = [f"{mean:.2f}" for mean in means.tolist()]
        return Belief("Posterior of each mean, and a draw (dot)", means, labels, posteriors=curves)

    def steps(self, credit: float | None) -> list[str]:
        counted = "a win or a loss"
        if credit is not None:
            counted = "a win" if credit else "a loss"
        return ["draw each mean from Beta(1 + wins, 1 + losses)", "pull the largest", f"count {counted} for it"]

    def outlook(self, belief: Belief, names: Sequence[str], t: int) -> str:
        return f"{who_leads(belief, names)} {self.idea}"

    def reason(self, pull: Pull) -> str:
        return f"{pull.name} drew the largest mean, {pull.before.labels[pull.arm]}."

    def effect(self, pull: Pull) -> str:
        wins = int(pull.credits)
        return f"Its posterior is now Beta({1 + wins}, {1 + pull.pulls - wins})."

    def workings(self, pulls: Floats, credits: Floats) -> list[Working]:
        return [Working("wins", "wins", credits), Working("losses", "losses", pulls - credits)]


class ThompsonCrowd:
    def __init__(self, arms: int, runs: int, seed: int) -> None:
        self._draws = LargestBetaDraws(arms, seed, runs)
        self._runs = np.arange(runs)
        self._t = 0
        self._shapes = np.ones((2, arms, runs))  # the alphas, then the betas
        self._coins = np.zeros(runs)

    def choose(self, draws: Floats) -> Integers:
        self._coins = draws
        return self._draws.in_round(self._t, self._shapes)

    def update(self, arms: Integers, rewards: Floats) -> None:
        _, count, runs = self._shapes.shape
        slots = arms + count * (self._coins >= rewards)
        self._shapes.ravel()[slots * runs + self._runs] += 1
        self._t += 1
