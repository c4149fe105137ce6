from collections.abc import Sequence

import numpy as np

from engine.bandits.learners.averaging import largest, largest_of_each
from engine.bandits.learners.learner import Crowd, Learner
from engine.bandits.learners.narrator import NO_ESTIMATES, Belief, LearnerNarrator, Pull, Working, averages, who_leads
from engine.core import limits
from engine.core.arrays import Floats, Integers
from engine.declarations.parameters import Parameter
from engine.text.words import counted

EXPLORE = Parameter(
    "explore",
    "Trials n",
    default=50,
    low=1,
    high=limits.BANDIT_ROUNDS,
    may_equal_low=True,
    symbol="n",
    type=int,
    lesson=(
        "With a small n it may commit to a bad arm, for good. With a large one it wastes pulls on bad arms first. "
        "The best n depends on the gaps, which it does not know."
    ),
    sweep_range=lambda usual: (1, 1000),
)


class ExploreThenCommit(Learner):
    """Try each arm n times, in turn. Then pull the one with the best average of those trials, for ever.

    Lattimore and Szepesvári, Bandit Algorithms (2020), chapter 6.

    >>> learner = ExploreThenCommit(arms=2, rounds=10, explore=1)
    >>> for reward in (0.2, 0.7, 0.0, 0.0):
    ...     credit = learner.update(learner.choose(draw=0.5), reward)
    >>> learner.choose(draw=0.5)  # what it has seen since the trials does not count
    1
    """

    name = "explore-then-commit"
    title = "Explore-then-commit"
    short_title = "Explore–commit"
    idea = "Explore-then-commit tries each arm n times, and then stays with the best average for good."
    parameters = (EXPLORE,)
    returns_credit = True

    def __init__(self, arms: int, rounds: int, explore: int) -> None:
        self.explore = explore
        self.trials = [0] * arms
        self.sums = [0.0] * arms
        self.committed: int | None = None

    def choose(self, draw: float) -> int:
        if self.committed is None:
            fewest = min(self.trials)
            if fewest < self.explore:
                return self.trials.index(fewest)
            self.committed = largest(_settled(np.array(self.sums)).tolist(), draw)
        return self.committed

    def update(self, arm: int, reward: float) -> float:
        if self.trials[arm] == self.explore:
            return 0.0
        self.trials[arm] += 1
        self.sums[arm] += reward
        return reward

    def narrator(self) -> LearnerNarrator:
        return CommitNarrator(self.idea, self.explore)

    def make_crowd(self, runs: int, seed: int) -> Crowd:
        return CommitCrowd(len(self.sums), runs, self.explore)


def _settled(sums: Floats) -> Floats:
    """So that 0.1 + 0.2 ties with 0.3."""
    return sums.round(10)


class CommitNarrator(LearnerNarrator):
    about_estimates = NO_ESTIMATES
    table_key = "n: trials · avg: their average reward"

    def __init__(self, idea: str, explore: int) -> None:
        choice = f"try each arm {counted(explore, 'time')}; then take the best"
        super().__init__(idea, [choice, "pull it", "if that was a trial, update its average"])
        self._explore = explore

    def belief(self, pulls: Floats, credits: Floats) -> Belief:
        return averages("Average reward in the trials", np.minimum(pulls, self._explore), credits)

    def outlook(self, belief: Belief, names: Sequence[str], t: int) -> str:
        trials = self._explore * len(names)
        if t <= trials:
            return f"The first {trials:,} pulls are trials: {self._explore:,} of each arm, in turn."
        return f"{who_leads(belief, names)} The trials are over, so it stays with one arm."

    def reason(self, pull: Pull) -> str:
        if pull.pulls <= self._explore:
            return f"It was {pull.name}’s turn."
        return f"It has committed to {pull.name}, which no arm beat in the trials."

    def effect(self, pull: Pull) -> str:
        if pull.pulls > self._explore:
            return "This reward changes nothing."
        average = pull.after.values[pull.arm]
        return f"After {pull.pulls:,} of its {counted(self._explore, 'trial')}, its average is {average:.2f}."

    def workings(self, pulls: Floats, credits: Floats) -> list[Working]:
        trials, means = super().workings(np.minimum(pulls, self._explore), credits)
        return [trials._replace(name="trials"), means]


class CommitCrowd:
    def __init__(self, arms: int, runs: int, explore: int) -> None:
        self._trials = arms * explore
        self._t = 0
        self._sums = np.zeros((arms, runs))
        self._committed = np.zeros(runs, dtype=np.int64)

    def choose(self, draws: Floats) -> Integers:
        if self._t < self._trials:
            return np.full(len(draws), self._t % len(self._sums))
        if self._t == self._trials:
            self._committed = largest_of_each(_settled(self._sums), draws)
        return self._committed

    def update(self, arms: Integers, rewards: Floats) -> None:
        if self._t < self._trials:
            self._sums[self._t % len(self._sums)] += rewards
        self._t += 1
