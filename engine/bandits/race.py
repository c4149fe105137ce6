"""Other algorithms on the same rewards, and one algorithm at other values of its parameter."""

from decimal import Decimal

import numpy as np

from engine.bandits.many import many
from engine.bandits.playing import BLOCK, Score, draws, play, score
from engine.bandits.scene import FULL_INFORMATION, BanditsScene
from engine.bandits.trace import BanditsTrace
from engine.core.arrays import Integers
from engine.core.jobs import Job, share
from engine.declarations.parameters import Sweep, curve_of_bounds
from engine.declarations.settings import settings_of
from engine.experts.playing import drawn
from engine.experts.rules.exponentiated_gradient import ExponentiatedGradient, tuned_eta

_SWEPT_VALUES = 13
_MOST_SWEPT_RUNS = 100


def race(trace: BanditsTrace) -> Job[dict[str, Score]]:
    scene = trace.scene
    part = 1 / max(1, len(scene.racers))
    scores = {}
    for index, name in enumerate(scene.racers):
        pulled = yield from share(_pulls_of(name, trace), index * part, part)
        scores[name] = yield from share(score(scene, trace.arms, pulled), (index + 1) * part, 0)
    return scores


def swept_runs(scene: BanditsScene) -> int:
    """Each point of a sweep is the mean of so many."""
    return min(scene.runs, _MOST_SWEPT_RUNS)


def sweep(trace: BanditsTrace) -> Job[Sweep]:
    """Over the first of the algorithm's parameters."""
    scene = trace.scene
    setting = next(settings_of(scene.chosen_learner))
    parameter = setting.parameter
    usual = parameter.usual(scene.count, scene.horizon)
    values = parameter.swept_through(usual, _SWEPT_VALUES)
    regrets = []
    bounds = []
    for index, value in enumerate(values.tolist()):
        varied = setting.write(scene, Decimal(str(value)))
        runs = yield from share(many(varied, trace.arms, swept_runs(scene)), index / len(values), 1 / len(values))
        regrets.append(runs.mean[-1])
        bounds.append(runs.final_bound)
    return Sweep(
        symbol=parameter.short_title,
        is_logarithmic=parameter.sweeps_by_factors(usual),
        values=values,
        results=np.array(regrets),
        bounds=curve_of_bounds(bounds),
        tuned=usual if parameter.is_tuned else None,
    )


def _pulls_of(name: str, trace: BanditsTrace) -> Job[Integers]:
    if name == FULL_INFORMATION:
        return (yield from _with_full_information(trace))
    pulls = yield from play(trace.scene, trace.arms, trace.scene.learner(name))
    return pulls.arms


def _with_full_information(trace: BanditsTrace) -> Job[Integers]:
    """Exponentiated Gradient, which is shown every arm's reward after each round."""
    arms = trace.arms
    rounds = trace.scene.horizon
    lots = draws(trace.scene)
    rule = ExponentiatedGradient(len(arms), rounds, tuned_eta(len(arms), rounds))
    pulled = []
    totals = np.zeros((1, len(arms)))
    for start in range(0, rounds, BLOCK):
        stop = min(start + BLOCK, rounds)
        losses = 1 - arms.rewards(start, stop, trace.scene.seed)
        totals = np.vstack([totals[-1], losses]).cumsum(axis=0)
        pulled.append(drawn(rule.weights_from_totals(totals[:-1]), lots[start:stop]))
        yield stop / rounds
    return np.concatenate(pulled)
