"""Many runs of a learner: by its fast path if it has one, and otherwise one learner at a time."""

import numpy as np

from engine.bandits.learners.learner import Crowd, no_such_arm
from engine.bandits.scene import BanditsScene
from engine.core.arrays import Floats, Integers
from engine.experts.playing import drawn
from engine.experts.rules.exponentiated_gradient import ExponentiatedGradient, tuned_eta


def crowd_for(scene: BanditsScene, runs: int) -> Crowd:
    if scene.chosen_learner.has_fast_path:
        return scene.learner().make_crowd(runs, scene.seed)
    return OneByOne(scene, runs)


class OneByOne:
    def __init__(self, scene: BanditsScene, runs: int) -> None:
        self._learners = [scene.learner(run=run) for run in range(runs)]
        self._known_arms = {arm: arm for arm in range(scene.count)}
        self._t = 0

    def choose(self, draws: Floats) -> Integers:
        self._t += 1
        chosen = []
        for learner, draw in zip(self._learners, draws.tolist(), strict=True):
            answer = learner.choose(draw)
            try:
                chosen.append(self._known_arms[answer])
            except (KeyError, TypeError):
                raise no_such_arm(learner, self._t, answer, len(self._known_arms)) from None
        return np.array(chosen)

    def update(self, arms: Integers, rewards: Floats) -> None:
        for learner, arm, reward in zip(self._learners, arms.tolist(), rewards.tolist(), strict=True):
            learner.update(arm, reward)


class FullInformation:
    """Exponentiated Gradient, which is shown every arm's reward after each round."""

    def __init__(self, scene: BanditsScene, runs: int) -> None:
        self._rule = ExponentiatedGradient(scene.count, scene.horizon, tuned_eta(scene.count, scene.horizon))
        self._totals = np.zeros((runs, scene.count))

    def choose(self, draws: Floats) -> Integers:
        return drawn(self._rule.weights_from_totals(self._totals), draws)

    def update(self, arms: Integers, rewards: Floats) -> None:
        """Here the rewards are arms × runs."""
        self._totals += 1 - rewards.T
