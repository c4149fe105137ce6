import math

import numpy as np

from engine.bandits.learners.averaging import Averaging, AveragingCrowd, AveragingNarrator, largest, largest_of_each
from engine.bandits.learners.learner import Crowd
from engine.bandits.learners.narrator import Belief, LearnerNarrator, Pull, Working, averages_of
from engine.core.arrays import Floats, Integers
from engine.declarations.parameters import Parameter
from engine.text.words import counted, rounded

_PROVEN_WIDTH = 2

WIDTH = Parameter(
    "width",
    "Width c",
    default=_PROVEN_WIDTH,
    high=1000,
    may_equal_low=True,
    symbol="c",
    lesson=(
        "A small c trusts the averages early, and can stay with a bad arm. A large one goes on doubting them. "
        "The bound is for c = 2 alone."
    ),
    sweep_range=lambda usual: (usual / 200, usual * 10),
)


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
    parameters = (WIDTH,)
    bound_formula = "Σ (8 ln t/Δ + (1+π²/3)Δ)"

    def __init__(self, arms: int, rounds: int, width: float = _PROVEN_WIDTH) -> None:
        super().__init__(arms, rounds)
        self.width = width

    def choose(self, draw: float) -> int:
        if 0 in self.pulls:
            return largest(self.means, draw)
        doubt = self.width * math.log(self.t)
        scores = [mean + math.sqrt(doubt / pulls) for mean, pulls in zip(self.means, self.pulls, strict=True)]
        return largest(scores, draw)

    def pseudo_regret_bound(self, t: int, gaps: Floats) -> float | None:
        if self.width != _PROVEN_WIDTH:
            return None
        worse = gaps[gaps > 0]
        return 8 * math.log(max(t, 1)) * (1 / worse).sum() + (1 + math.pi**2 / 3) * worse.sum()

    def narrator(self) -> LearnerNarrator:
        return UcbNarrator(self.idea, self.width)

    def make_crowd(self, runs: int, seed: int) -> Crowd:
        return UcbCrowd(self.arms, runs, self.width)


class UcbNarrator(AveragingNarrator):
    why_no_bound = "its bound is for pseudo-regret on fixed means"
    table_key = "avg: average reward · score: that plus the amount for doubt"

    def __init__(self, idea: str, width: float) -> None:
        scoring = f"score each arm: average + √({rounded(width)} ln t / pulls)"
        super().__init__(idea, [scoring, "pull the highest", "update its average and its pulls"])
        self._width = width
        if width != _PROVEN_WIDTH:
            self.why_no_bound = "its bound is for c = 2 alone"

    def belief(self, pulls: Floats, credits: Floats) -> Belief:
        means = credits / np.maximum(pulls, 1)
        bonuses = self._bonuses(pulls)
        labels = [f"{score:.2f}" if score < math.inf else "∞" for score in (means + bonuses).tolist()]
        return Belief("Average (dot) and upper confidence bound", means, labels, bonuses=bonuses)

    def reason(self, pull: Pull) -> str:
        return f"{pull.name} had the highest upper bound, {pull.before.labels[pull.arm]}."

    def effect(self, pull: Pull) -> str:
        assert pull.after.bonuses is not None
        return (
            f"Now, after {counted(pull.pulls, 'pull')}, it has average {pull.after.values[pull.arm]:.2f}, "
            f"plus {pull.after.bonuses[pull.arm]:.2f} for doubt."
        )

    def workings(self, pulls: Floats, credits: Floats) -> list[Working]:
        means = averages_of(pulls, credits)
        bonuses = self._bonuses(pulls)
        return [
            Working("", "pulls", pulls),
            Working("avg", "average", means),
            Working("", "bonus", bonuses),
            Working("score", "score", np.nan_to_num(means) + bonuses),
        ]

    def _bonuses(self, pulls: Floats) -> Floats:
        doubt = self._width * math.log(max(1, pulls.sum()))
        return np.where(pulls > 0, np.sqrt(doubt / np.maximum(pulls, 1)), np.inf)


class UcbCrowd(AveragingCrowd):
    def __init__(self, arms: int, runs: int, width: float) -> None:
        super().__init__(arms, runs)
        self.width = width

    def choose(self, draws: Floats) -> Integers:
        if self.t < self.arms:
            return largest_of_each(self.means, draws)
        return largest_of_each(self.means + np.sqrt(self.width * math.log(self.t) / self.pulls), draws)
