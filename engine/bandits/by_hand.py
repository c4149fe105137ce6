"""A run in which the user gives each pull and its reward, and the algorithm only learns."""

import numpy as np

from engine.bandits.playing import PlayedRun, Score
from engine.bandits.scene import BanditsScene
from engine.core.arrays import running_total
from engine.core.chance import Purpose, uniform
from engine.core.errors import InputError
from engine.text.words import letter

_LEAST_CHANCE = 1e-90  # so that a float can hold what is divided by it


def follow(scene: BanditsScene) -> PlayedRun:
    """Nobody knows what the other arms would have paid, so its score has no best arm and no regret."""
    learner = scene.learner()
    narrator = scene.learner().narrator()
    lots = uniform(scene.seed, Purpose.DRAW, np.arange(len(scene.pulls)))
    pulled = np.array([pull.arm for pull in scene.pulls], dtype=np.int64)
    rewards = np.array([pull.reward for pull in scene.pulls], dtype=float)
    credits = rewards.copy()
    counts = np.zeros(scene.count)
    totals = np.zeros(scene.count)
    for t, (arm, reward) in enumerate(zip(pulled.tolist(), rewards.tolist(), strict=True)):
        chances = narrator.chances(counts, totals)
        if chances is not None and chances[arm] < _LEAST_CHANCE:
            raise InputError(
                f"Pull {t + 1}: by then {learner.title} gives {letter(arm)} too small a chance to work with."
            )
        learner.choose(float(lots[t]))  # which it may count on, before each update
        credit = learner.update(arm, reward)
        if learner.returns_credit:
            credits[t] = credit
        counts[arm] += 1
        totals[arm] += credits[t]
    unknown = np.full(len(pulled) + 1, np.nan)
    score = Score(pulled, rewards, running_total(rewards), unknown, unknown, np.full((1, scene.count), np.nan))
    return PlayedRun(score, credits)
