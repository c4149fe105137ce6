"""The checks of the problems of lesson 13."""

import math
import re
from functools import cache

import numpy as np
from pytest import approx

from engine.bandits import trace as bandits
from engine.core.jobs import finish
from tests.engine.course.practice.online_helpers import accepts
from tests.engine.course.practice.reading import answer_of, values_in


def exp3_by_hand(step):
    eta = float(values_in(step.text)[1])  # after the 3 of its name
    trace = finish(bandits.run(step.seen.scene))
    exact = np.ones(3)
    carried = np.ones(3)  # by a student who keeps two decimals
    on_paper = []
    pulls = re.findall(r"(\w) pays \$(\d)", step.text)
    for t, ((name, reward), row) in enumerate(zip(pulls, answer_of(step), strict=True), start=1):
        arm = "ABC".index(name)
        loss = 1 - int(reward)
        exact[arm] *= math.exp(-eta * loss * exact.sum() / exact[arm])
        assert row == approx(exact / exact.sum()) == trace.chances(t)
        chance = round(carried[arm] / carried.sum(), 2)
        carried[arm] = round(carried[arm] * math.exp(-eta * loss / chance), 2)
        on_paper.append((carried / carried.sum()).round(2))
    assert accepts(step, on_paper)


def exp3_estimate(step):
    _, *weights, reward, _ = values_in(step.text)
    chance = weights["ABCD".index(re.search(r"pulls (\w)", step.text)[1])] / sum(weights)
    assert chance * answer_of(step) == 1 - reward  # it is unbiased
    trace = finish(bandits.run(step.seen.scene))
    assert trace.chances(trace.length - 1) * float(sum(weights)) == approx(weights)
    assert trace.credits[-1] == approx(answer_of(step))


@cache
def first_game_that_is_long_enough(arms, per_round):
    rounds = np.arange(1, 20_000)
    return rounds[np.sqrt(2 * rounds * arms * math.log(arms)) <= per_round * rounds][0]


def exp3_rounds(step):
    _, arms, per_round = map(float, values_in(step.text))
    rounds = step.seen.scene.rounds
    assert answer_of(step) == first_game_that_is_long_enough(arms, per_round) == rounds
    assert step.seen.scene.learner().bound(rounds) == approx(per_round * rounds, rel=0.005)


CHECKS = {
    "exp3-by-hand": exp3_by_hand,
    "exp3-estimate": exp3_estimate,
    "exp3-rounds": exp3_rounds,
}
