"""One whole run, from which any round can be shown."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from engine.bandits.arms import Arms
from engine.bandits.by_hand import follow
from engine.bandits.learners.learner import Learner
from engine.bandits.learners.narrator import Belief, LearnerNarrator, Pull, averages
from engine.bandits.playing import BLOCK, Score, bounds, draws, play, score
from engine.bandits.scene import BanditsScene
from engine.bandits.totals import ArmTotals
from engine.core.arrays import Floats, Integers
from engine.core.jobs import Job, share


class Estimates(NamedTuple):
    """Each arm's total reward, or loss."""

    estimated: Floats
    true: Floats


@dataclass(frozen=True, eq=False)
class BanditsTrace:
    """Rounds count from 1."""

    scene: BanditsScene
    arms: Arms
    learner: Learner | None  # as it was before the first round; None when the user plays
    score: Score
    draws: Floats
    credits: Floats  # of each pull

    @property
    def length(self) -> int:
        return len(self.score.pulled)

    @property
    def awaits_move(self) -> bool:
        return self.scene.is_by_hand or self.length < self.scene.horizon

    @cached_property
    def narrator(self) -> LearnerNarrator:
        return self.learner.narrator() if self.learner else PlayerNarrator()

    @cached_property
    def pulls(self) -> ArmTotals:
        return ArmTotals(len(self.arms), self.score.pulled, np.ones(self.length))

    @cached_property
    def total_credits(self) -> ArmTotals:
        return ArmTotals(len(self.arms), self.score.pulled, self.credits)

    def has_curve_of(self, measure: str) -> bool:
        """A game's regret would give its means away, and a run by hand has none."""
        return self.scene.shown_measure == measure and self.scene.is_simulated

    def belief(self, t: int) -> Belief:
        """After t rounds, so going into round t + 1."""
        return self.narrator.belief(self.pulls.after(t), self.total_credits.after(t))

    def pull(self, t: int) -> Pull:
        arm = int(self.score.pulled[t - 1])
        return Pull(
            arm=arm,
            name=self.arms.names[arm],
            draw=float(self.draws[t - 1]),
            reward=float(self.score.rewards[t - 1]),
            credit=float(self.credits[t - 1]),
            pulls=int(self.pulls.after(t)[arm]),
            credits=float(self.total_credits.after(t)[arm]),
            before=self.belief(t - 1),
            after=self.belief(t),
        )

    def chances(self, t: int) -> Floats | None:
        """Of each arm being pulled in round t + 1, if it is drawn by lot."""
        return self.narrator.chances(self.pulls.after(t), self.total_credits.after(t))

    def shares(self, t: int) -> Floats:
        """Each arm's chance, or for an algorithm that draws no lots, its share of the pulls so far."""
        chances = self.chances(t)
        if chances is not None:
            return chances
        return self.pulls.after(t) / max(t, 1)

    def hidden(self, t: int) -> Floats:
        """What every arm would have paid in round t."""
        return self.arms.rewards(t - 1, t, self.scene.seed)[0]

    def true_totals(self, t: int) -> Floats:
        block, since = divmod(t, BLOCK)
        return self.score.checkpoints[block] + self.arms.rewards(t - since, t, self.scene.seed).sum(axis=0)

    def means(self, t: int) -> Floats:
        return self.arms.means(np.array([max(0, t - 1)]))[0]

    def estimates(self, t: int) -> Estimates:
        """For a learner whose credits estimate something."""
        return Estimates(self.total_credits.after(t), self.narrator.true_totals(self.true_totals(t), t))

    @cached_property
    def telling_arms(self) -> list[int]:
        """The best, a middling one and the worst."""
        order = np.argsort(-self.true_totals(self.length), kind="stable").tolist()
        return list(dict.fromkeys([order[0], order[len(order) // 2], order[-1]]))

    def bounds(self, times: Integers) -> Floats | None:
        return bounds(self.scene, self.arms, self.learner, times) if self.learner else None


class PlayerNarrator(LearnerNarrator):
    def __init__(self) -> None:
        steps = [
            "click an arm, or press its number",
            "see its reward only",
            "explore another, or exploit the best so far?",
        ]
        super().__init__("", steps)

    def belief(self, pulls: Floats, credits: Floats) -> Belief:
        return averages("Your average reward from each arm", pulls, credits)


def run(scene: BanditsScene) -> Job[BanditsTrace]:
    scene = scene.dealt()
    arms = yield from share(scene.build_arms(), 0, 0.1)
    if scene.is_game:
        result = yield from score(scene, arms, np.array(scene.moves, dtype=np.int64))
        return BanditsTrace(scene, arms, None, result, np.zeros(0), result.rewards)
    if scene.is_by_hand:
        result, credits = follow(scene)
        return BanditsTrace(scene, arms, scene.learner(), result, np.zeros(len(credits)), credits)
    result, credits = yield from share(play(scene, arms, scene.learner()), 0.1, 0.9)
    trace = BanditsTrace(scene, arms, scene.learner(), result, draws(scene), credits)
    trace.bounds(np.array([0, trace.length]))  # so that a faulty one is refused now, and not while it is drawn
    yield 1  # so that a long run is shown in a slice of its own
    return trace
