import math
from typing import get_args

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.bounds.calculator import narration
from engine.bounds.calculator.trace import calculate
from engine.bounds.counting import log_sauer
from engine.bounds.formulas import BOUNDS
from engine.bounds.formulas.bound import Bound
from engine.bounds.quantities import OF_EVERY_BOUND
from engine.bounds.scene import Calculator, Unknown
from engine.shattering.sauer_sum import sauer
from tests.engine.bounds.own import BUILT_IN_AND_OWN

every_bound = pytest.mark.parametrize("bound_type", BUILT_IN_AND_OWN, ids=lambda bound: bound.name)


def for_any_class(bound_type, data):
    texts = {quantity: data.draw(st.sampled_from(quantity.stops)) for quantity in bound_type.needs}
    return bound_type.given({quantity.name: quantity.number(text) for quantity, text in texts.items()})


@pytest.mark.parametrize(
    ("arguments", "key", "value"),
    [
        ("consistent --hypotheses 973 --delta 0.05 --epsilon 0.1", "m", 99),
        ("agnostic --hypotheses 2^2000 --m 100000", "epsilon", 0.08334536859938424),
        ("two-sided --hypotheses 1 --delta 0.03 --epsilon 0.05", "m", 840),
        ("occam --bits 100 --m 1000", "epsilon", 0.19014527384285485),
        ("tree --leaves 8 --attributes 20 --m 1000", "epsilon", 0.13239375566353395),
        ("tree-code --leaves 8 --attributes 20 --m 1e3", "epsilon", 0.1469664396146801),
        ("vc --vc 10 --epsilon 0.05", "m", 41886),
        ("vc-lfd --vc 10 --epsilon 0.05", "m", 452957),
        ("vc-1971 --vc 10 --epsilon 0.05", "m", 1708576),
        ("vc-rademacher --vc 7 --m 2000 --delta 0.1", "epsilon", 0.2964779341284152),
        ("vc-parrondo --vc 7 --m 2000 --delta 0.1", "epsilon", 0.17678555250351105),
        ("vc-devroye --vc 7 --m 2000 --delta 0.1", "epsilon", 0.16649201204274805),
        ("blumer --vc 3 --epsilon 0.1 --delta 0.05", "m", 1899),
        ("consistent --hypotheses C(20,5)*3! --epsilon 0.1", "m", 145),
        ("two-sided --hypotheses 1 --m 1000 --epsilon 0.05", "delta", 2 * math.exp(-5)),
        ("vc --vc 100 --m 100", "vacuous", True),
    ],
)
def test_known_values(ask, arguments, key, value):
    assert ask(arguments)[key] == pytest.approx(value, rel=1e-12)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("vc --vc 3 --m 100 --delta 5", "delta"),
        ("vc --vc 30 --m 10", "m ≥ d"),
        ("vc-devroye --vc 1 --m 2", "m ≥ 3"),
        ("vc --m 10", "--vc"),
        ("nonesuch --m 10", "There is no bound “nonesuch”"),
        ("vc --vc 3", "--epsilon"),
        ("vc --vc 2.5 --m 9", "whole"),
        ("agnostic --hypotheses 9^9^9^9 --m 9", "exponent"),
        ("agnostic --hypotheses __import__('os') --m 9", "not a number"),
        ("agnostic --hypotheses 2 --epsilon 1e-400", "epsilon"),
        ("agnostic --hypotheses 2 --epsilon 1e-9", "more than"),
    ],
)
def test_bad_input_is_named(ask, arguments, words):
    assert words in ask(arguments)


@every_bound
@given(data=st.data(), epsilon=st.floats(0.003, 0.99), log_delta=st.floats(-30, -0.01))
def test_a_sample_size_is_the_smallest_that_works(bound_type, data, epsilon, log_delta):
    bound = for_any_class(bound_type, data)
    m = bound.sample_size(epsilon, log_delta)
    assert bound.epsilon(m, log_delta) <= epsilon
    fewest = bound.fewest_examples()
    smaller = [size for size in (m - 1, m // 2, m // 10, fewest) if fewest <= size < m]
    assert all(bound.epsilon(size, log_delta) > epsilon for size in smaller)


@every_bound
@given(data=st.data(), more=st.integers(0, 10**7), log_delta=st.floats(-30, -0.01))
def test_delta_comes_back_from_epsilon_by_formula_and_by_search(bound_type, data, more, log_delta):
    bound = for_any_class(bound_type, data)
    m = bound.fewest_examples() + more
    epsilon = bound.epsilon(m, log_delta)
    assert bound.log_delta(m, epsilon) == pytest.approx(log_delta, abs=1e-6)
    assert Bound.log_delta(bound, m, epsilon) == pytest.approx(log_delta, abs=1e-6)


@every_bound
@pytest.mark.parametrize("unknown", get_args(Unknown))
@pytest.mark.parametrize("against", ["m", "complexity"])
def test_the_calculator_tells_and_charts_every_bound(own_bound, bound_type, unknown, against):
    calculator = Calculator(bound_type.name, unknown, against, tuple(BOUNDS), m="1e7")
    trace = calculate(calculator)
    chosen = trace.chart.curves[0]
    assert chosen.bound is bound_type
    assert np.interp(trace.chart.axis.here, chosen.xs, chosen.totals) == pytest.approx(trace.solution.total, rel=0.02)
    assert len(trace.chart.curves) + len(trace.chart.left_out) == len(BOUNDS)
    assert narration.answer(calculator, trace.solution).headline
    assert "{" not in narration.filled_in(calculator, trace.solution)


@every_bound
def test_every_slider_stop_is_valid_and_they_rise(bound_type):
    for quantity in (*bound_type.needs, *OF_EVERY_BOUND):
        values = list(map(quantity.parse, quantity.stops))
        assert values == sorted(set(values))


@given(st.integers(1, 60), st.integers(3, 10**9), st.floats(1e-9, 0.99))
def test_the_implicit_bounds_solve_their_equations(d, m, delta):
    parrondo, devroye, blumer = (
        BOUNDS[name](d).epsilon(m, math.log(delta)) for name in ("vc-parrondo", "vc-devroye", "blumer")
    )
    nats = math.log(6 * ((2 * m) ** d + 1)) - math.log(delta)
    assert parrondo**2 == pytest.approx((2 * parrondo + nats) / m)
    nats = math.log(4 * (m ** (2 * d) + 1)) - math.log(delta)
    assert devroye**2 == pytest.approx((4 * devroye * (1 + devroye) + nats) / (2 * m))
    assert m == pytest.approx((4 * math.log2(2 / delta) + 8 * d * math.log2(13 / blumer)) / blumer)


@given(st.integers(1, 1500), st.integers(1, 1500))
def test_sauers_sum_in_logarithms(m, d):
    assert log_sauer(m, d) == pytest.approx(math.log(sauer(m, d)), rel=1e-12)
    assert log_sauer(10**14, d // 5 + 1) == pytest.approx(math.log(sauer(10**14, d // 5 + 1)), rel=1e-12)
