"""The checks of the problems of lesson 12."""

import math
from fractions import Fraction

import numpy as np
from pytest import approx

from engine.core.jobs import finish
from engine.experts import trace as experts
from tests.engine.course.practice.online_helpers import accepts, table_in
from tests.engine.course.practice.reading import answer_of, values_in


def gradient_by_hand(step):
    divisor = values_in(step.text)[0]
    run = finish(experts.run(step.seen.scene)).run
    exact = np.array([Fraction(1, 3)] * 3)
    carried = np.full(3, 0.33)  # by a student who keeps two decimals
    on_paper = []
    for t, (cells, row) in enumerate(zip(table_in(step.text), answer_of(step), strict=True)):
        losses = np.array(cells, dtype=int)
        assert row == approx([*exact, exact @ losses]) == [*run.shares(t), run.round(t + 1).loss]
        on_paper.append([*carried, carried @ losses])
        exact = exact / int(divisor) ** losses
        exact /= exact.sum()
        carried = carried / int(divisor) ** losses
        carried = (carried / carried.sum()).round(2)
    assert accepts(step, on_paper)


def gradient_rate(step):
    rounds, count = map(int, values_in(step.text)[:2])
    rates = np.geomspace(0.01, 2, 5000)
    bounds = math.log(count) / rates + rates * rounds / 8
    assert answer_of(step) == approx(rates[bounds.argmin()], rel=0.001)
    scene = step.seen.scene
    assert scene.rule(scene.experts, scene.rounds).eta == approx(answer_of(step))


def leader_regret(step):
    first, even, odd = (list(map(Fraction, row)) for row in table_in(step.text))
    rounds = int(values_in(step.text)[-1])
    a = b = loss = 0
    for row in ([first] + [even, odd] * rounds)[:rounds]:
        loss += row[0] if a <= b else row[1]
        a += row[0]
        b += row[1]
    assert answer_of(step) == loss - min(a, b)


CHECKS = {
    "gradient-by-hand": gradient_by_hand,
    "gradient-rate": gradient_rate,
    "leader-regret": leader_regret,
}
