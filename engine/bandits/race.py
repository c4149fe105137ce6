"""Other algorithms on the same rewards, and one algorithm at other rates."""

from dataclasses import dataclass

import numpy as np

from engine.bandits.learners.exp3 import ExponentialWeights
from engine.bandits.many import many
from engine.bandits.scene import FULL_INFORMATION
from engine.bandits.trace import BLOCK, BanditsTrace, Score, bounds, draws, play, score
from engine.core.arrays import Floats, Integers
from engine.core.jobs import Job, share
from engine.experts.rules import ExponentiatedGradient

_RATES = 13
_MOST_SWEPT_RUNS = 100


@dataclass(frozen=True)
class Sweep:
    rates: Floats
    regrets: Floats  # the mean over `runs`
    bounds: Floats | None
    tuned: float | None
    runs: int


def race(trace: BanditsTrace) -> Job[dict[str, Score]]:
    scene = trace.scene
    arms = trace.arms
    scores = dict[str, Score]()
    for done, name in enumerate(scene.rivals):
        part = 1 / len(scene.rivals)
        if name == FULL_INFORMATION:
            pulled = yield from share(_with_full_information(trace), done * part, part)
        else:
            pulled, _ = yield from share(play(scene, arms, scene.learner(name)), done * part, part)
        scores[name] = yield from share(score(scene, arms, pulled), (done + 1) * part, 0)
    return scores


def sweep(trace: BanditsTrace) -> Job[Sweep]:
    """The algorithm must have a rate."""
    scene = trace.scene
    runs = min(trace.scene.runs, _MOST_SWEPT_RUNS)
    end = np.array([trace.scene.horizon])
    usual = scene.learner().tuned_rate()
    rates = np.geomspace(usual / 30, usual * 100 if scene.learner().setting == "eta" else 1, _RATES)
    rates[np.abs(np.log(rates / usual)).argmin()] = usual
    regrets = list[float]()
    promises = []
    for rate in rates.tolist():
        learner = scene.learner(rate=rate)
        result = yield from share(many(scene, trace.arms, learner, runs), len(regrets) / _RATES, 1 / _RATES)
        regrets.append(result.mean[-1])
        promises.append(bounds(scene, trace.arms, learner, end))
    has_bound = isinstance(learner, ExponentialWeights)
    return Sweep(
        rates, np.array(regrets), np.array(promises).ravel() if has_bound else None, usual if has_bound else None, runs
    )


def _with_full_information(trace: BanditsTrace) -> Job[Integers]:
    """Exponentiated Gradient, which is shown every arm's reward after each round."""
    scene = trace.scene
    arms = trace.arms
    lots = draws(trace.scene)
    rule = ExponentiatedGradient(len(arms), scene.horizon)
    pulled = []
    totals = np.zeros((1, len(arms)))
    for start in range(0, scene.horizon, BLOCK):
        stop = min(start + BLOCK, scene.horizon)
        totals = np.vstack([totals[-1], 1 - arms.rewards(start, stop, scene.seed)]).cumsum(axis=0)
        pulled.append(rule.follow(rule.weights(totals[:-1]), lots[start:stop]))
        yield stop / scene.horizon
    return np.concatenate(pulled)
