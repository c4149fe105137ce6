"""What the forms of EXP3 have in common: a weight for each arm, and an arm drawn by lot."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from engine.bandits.learners.learner import Learner
from engine.bandits.learners.narrator import Belief, LearnerNarrator, Pull, Working, who_leads
from engine.core.arrays import Floats, Integers
from engine.text.words import percent, rounded

TUNED = "The tuned value makes the bound smallest."

# The weights are only a cache of exp(log weight − shift), refreshed when their total leaves this range.
_SMALL = 1e-100
_LARGE = 1e100


class ExponentialWeights(Learner):
    """It uses Python's lists, which for one run are far quicker than numpy."""

    returns_credit = True

    def __init__(self, arms: int, exploration: float, step: float) -> None:
        """A share `exploration` of the chance is spread evenly. A unit of credit adds `step` to a log weight."""
        self.arms = arms
        self.step = step
        self.exploitation = 1 - exploration
        self.least_chance = exploration / arms
        self._logs = [0.0] * arms
        self._weights = [1.0] * arms
        self._total = float(arms)

    def chance(self, arm: int) -> float:
        return self.exploitation * self._weights[arm] / self._total + self.least_chance

    def choose(self, draw: float) -> int:
        """Lay the chances end to end, and take the arm on which the draw lands."""
        scale = self.exploitation / self._total
        least_chance = self.least_chance
        for arm, weight in enumerate(self._weights):
            draw -= scale * weight + least_chance
            if draw < 0:
                return arm
        return self._weights.index(max(self._weights))  # rounding left the chances a hair short of 1

    def multiply_weight_by_exp(self, arm: int, exponent: float) -> None:
        self._logs[arm] += exponent
        self._weights[arm] = math.exp(self._logs[arm])
        self._total = sum(self._weights)
        if not _SMALL < self._total < _LARGE:
            self.set_log_weights(self._logs)

    def set_log_weights(self, logs: list[float]) -> None:
        top = max(logs)
        self._logs = [log - top for log in logs]
        self._weights = [math.exp(log) for log in self._logs]
        self._total = sum(self._weights)


class LotteryNarrator(LearnerNarrator):
    shares_title = "Where the probability went"
    table_key = "w: weight · p: chance of the next pull"
    about_estimates = (
        "Each estimate is right on average over all possible draws. But a rarely pulled arm’s estimate "
        "stands still and then jumps, so in any one run it can be far off."
    )

    def __init__(self, learner: ExponentialWeights) -> None:
        super().__init__(learner.idea)
        self.learner = learner

    def observed(self, reward: float) -> float:
        """What it divides by the chance."""
        return reward

    def log_weights(self, pulls: Floats, credits: Floats) -> Floats:
        return self.learner.step * credits

    def chances(self, pulls: Floats, credits: Floats) -> Floats:
        logs = self.log_weights(pulls, credits)
        weights = np.exp(logs - logs.max())
        return self.learner.exploitation * weights / weights.sum() + self.learner.least_chance

    def belief(self, pulls: Floats, credits: Floats) -> Belief:
        chances = self.chances(pulls, credits)
        labels = [percent(chance) for chance in chances.tolist()]
        title = "Chance of the next pull"
        if self.learner.least_chance > 0:
            title = "Chance of the next pull (faint: exploring)"
        return Belief(title, chances, labels, chances, self.learner.least_chance)

    def outlook(self, belief: Belief, names: Sequence[str], t: int) -> str:
        why = self.idea
        if belief.exploration:
            why = f"Exploration keeps every arm at γ / K = {rounded(100 * belief.exploration, 2)}% or more."
        return f"{who_leads(belief, names)} {why}"

    def effect(self, pull: Pull) -> str:
        if not pull.credit:
            return self.effect_of_nothing()
        chance = pull.before.values[pull.arm]
        division = f"{rounded(self.observed(pull.reward))} / {rounded(chance)} = {rounded(pull.credit)}"
        return (
            f"{pull.name}’s chance was {percent(chance)}, so its {self.estimated} counts as {division}. "
            "That makes up for the rounds in which it goes unseen."
        )

    def effect_of_nothing(self) -> str:
        return f"A {self.estimated} of 0 counts as 0 however unlikely the pull was, so no weight changes."

    def workings(self, pulls: Floats, credits: Floats) -> list[Working]:
        return [
            Working("", f"estimated total {self.estimated}", credits),
            Working("w", "weight", self.log_weights(pulls, credits), are_logarithms=True),
            Working("p", "chance", self.chances(pulls, credits)),
        ]

    def factor(self, credit: float) -> str:
        """What a weight is multiplied by."""
        return rounded(math.exp(self.learner.step * credit), 4)


def landings(ends: Floats, draws: Floats) -> Integers:
    """The arm on which each run's draw lands, given the running sums of its weights, as arms × runs."""
    is_past = np.less_equal(ends[:-1], draws * ends[-1])
    return np.add.reduce(is_past.view(np.uint8), axis=0, dtype=np.uint8).astype(np.int64)


class LotteryCrowd:
    """Its tables are arms × runs. The arithmetic is in place, which is a good deal faster."""

    def __init__(
        self, learner: ExponentialWeights, runs: int, observed: Callable[[Floats], Floats], cushion: float = 0.0
    ) -> None:
        """What is `observed` of a reward is divided by its chance plus the `cushion`."""
        arms = learner.arms
        self._cushion = cushion
        self._learner = learner
        self._observed = observed
        self._runs = np.arange(runs)
        self._t = 0
        self._logs = np.zeros((arms, runs))
        self._weights = np.ones((arms, runs))
        self._flat_logs = self._logs.ravel()
        self._flat_weights = self._weights.ravel()
        # One product gives where each arm's chance ends, times the total weight; the last row is that total.
        explored = np.arange(1, arms + 1)[:, None] * learner.least_chance
        self._summing = learner.exploitation * np.tri(arms) + explored
        self._ends = np.empty((arms, runs))
        self._totals = self._ends[-1]

    def choose(self, draws: Floats) -> Integers:
        self._t += 1
        np.dot(self._summing, self._weights, out=self._ends)
        if self._is_out_of_range():
            self._logs -= self._logs.max(axis=0)
            np.exp(self._logs, out=self._weights)
            np.dot(self._summing, self._weights, out=self._ends)
        return landings(self._ends, draws)

    def update(self, arms: Integers, rewards: Floats) -> None:
        """Only the pulled arm's weight changes."""
        learner = self._learner
        pulled = arms * len(self._runs)
        pulled += self._runs
        chances_over_step = self._flat_weights.take(pulled)
        chances_over_step /= self._totals
        chances_over_step *= learner.exploitation / learner.step
        chances_over_step += (learner.least_chance + self._cushion) / learner.step
        logs = np.divide(self._observed(rewards), chances_over_step, out=chances_over_step)
        logs += self._flat_logs.take(pulled)
        self._flat_logs[pulled] = logs
        self._flat_weights[pulled] = np.exp(logs, out=logs)

    def _is_out_of_range(self) -> bool:
        if self._learner.step < 0:
            return self._totals.min() < _SMALL
        # A reward multiplies a weight by e at most, so growth need not be checked in every round.
        return self._t % 64 == 0 and self._totals.max() > _LARGE
