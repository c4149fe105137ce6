import json
import math
from decimal import Decimal
from itertools import islice, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import commands
from engine.bounds import features, narration, occam, trees, trials
from engine.bounds.calculator import chart, solve
from engine.bounds.counting import lecture_tree_bits, log_sauer, tree_code_bits
from engine.bounds.fitting import best_half_plane
from engine.bounds.formulas import BOUNDS, Complexity
from engine.bounds.quantities import QUANTITIES
from engine.bounds.scene import BoundsScene, Calculator, Features, Trees, Trials
from engine.bounds.worlds import WORLDS, cells_of
from engine.core.jobs import finish
from engine.geometry import lines
from engine.geometry.hulls import closest_pair
from engine.shattering.growth import sauer
from engine.text.expressions import parse_expression

complexities = st.builds(
    Complexity, st.floats(0, 2000), st.integers(1, 3000), st.floats(0, 999), st.integers(1, 99), st.integers(1, 999)
)
every_bound = pytest.mark.parametrize("bound", BOUNDS.values(), ids=BOUNDS)


def ask(capsys, arguments):
    status = commands.run(["bound", *arguments.split(), "--json"])
    out, err = capsys.readouterr()
    return json.loads(out) if status == 0 else err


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
        ("two-sided --hypotheses 1 --m 1000 --epsilon 0.05", "delta", 2 * math.exp(-5)),
        ("vc --vc 100 --m 100", "vacuous", True),
    ],
)
def test_known_values(capsys, arguments, key, value):
    assert ask(capsys, arguments)[key] == pytest.approx(value, rel=1e-12)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("vc --vc 3 --m 100 --delta 5", "delta"),
        ("vc --vc 30 --m 10", "m ≥ d"),
        ("vc --m 10", "--vc"),
        ("vc --vc 3", "--epsilon"),
        ("vc --vc 2.5 --m 9", "whole"),
        ("agnostic --hypotheses 9^9^9^9 --m 9", "exponent"),
        ("agnostic --hypotheses __import__('os') --m 9", "not a number"),
        ("agnostic --hypotheses 2 --epsilon 1e-400", "epsilon"),
        ("agnostic --hypotheses 2 --epsilon 1e-9", "more than"),
    ],
)
def test_bad_input_is_named(capsys, arguments, words):
    assert words in ask(capsys, arguments)


@every_bound
@given(complexities, st.floats(0.003, 0.99), st.floats(-30, -0.01))
def test_a_sample_size_is_the_smallest_that_works(bound, complexity, epsilon, log_delta):
    m = bound.sample_size(complexity, epsilon, log_delta)
    reached = bound.epsilon(complexity, m, log_delta)
    assert reached <= epsilon
    smaller = {m - 1, m // 2, m // 10, bound.fewest(complexity)}
    assert all(bound.epsilon(complexity, n, log_delta) > epsilon for n in smaller if bound.fewest(complexity) <= n < m)
    assert bound.log_delta(complexity, m, reached) == pytest.approx(log_delta, abs=1e-6)


@every_bound
@pytest.mark.parametrize(("unknown", "against"), list(product(["epsilon", "m", "delta"], ["m", "complexity"])))
def test_the_calculator_tells_and_charts_every_bound(bound, unknown, against):
    calculator = Calculator(bound.name, unknown, against, tuple(BOUNDS), m="1e7")
    solution = solve(calculator)
    drawn = chart(calculator, solution)
    assert drawn.curves[0].bound is bound
    assert np.interp(drawn.here, *drawn.curves[0][1:3]) == pytest.approx(solution.total, rel=0.02)
    assert narration.answer(calculator, solution).headline
    assert "{" not in narration.filled_in(calculator, solution)


@given(st.integers(1, 1500), st.integers(1, 1500))
def test_sauers_sum_in_logarithms(m, d):
    assert log_sauer(m, d) == pytest.approx(math.log(sauer(m, d)), rel=1e-12)
    assert log_sauer(10**14, d // 5 + 1) == pytest.approx(math.log(sauer(10**14, d // 5 + 1)), rel=1e-12)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("3^10", 59049),
        ("21*2^100", 21 * 2**100),
        (" 1e6 ", 10**6),
        ("1,000,000", 10**6),
        ("1 000", 1000),
        ("2^2^3", 256),
        ("(2^2)^3", 64),
        ("2**10", 1024),
        ("3 × 10⁴", 30000),
        ("10^−2", Decimal("0.01")),
        ("0,05", Decimal("0.05")),
        ("0,001", Decimal("0.001")),
        ("1/20", Decimal("0.05")),
    ],
)
def test_numbers_as_people_type_them(text, value):
    assert parse_expression(text) == value


def test_every_slider_stop_is_valid_and_they_rise():
    for quantity in QUANTITIES.values():
        values = list(map(quantity.parse, quantity.stops))
        assert values == sorted(set(values))


@given(st.integers(1, 7), st.integers(0, 9999), st.data())
def test_the_minimiser_against_every_separable_labeling(size, seed, data):
    points = lines.random_points(size, seed)
    labels = np.array(data.draw(st.lists(st.booleans(), min_size=size, max_size=size)))
    whole = [tuple(row) for row in (points * 2**40).astype(int).tolist()]
    possible = [
        y for y in product([False, True], repeat=size) if len(set(y)) == 1 or not closest_pair(whole, y).touching
    ]
    line = finish(best_half_plane(points, labels))
    assert (lines.labels(line[None], points)[:, 0] != labels).sum() == min((labels != y).sum() for y in possible)


def test_the_minimiser_in_slices_against_lines_through_pairs():
    points, labels = WORLDS["half-planes"](Trials(noise=Decimal("0.3")), 3).sample(250, 0)
    fewest = len(points)
    for i, pivot in enumerate(points[:-1]):
        offsets = points - pivot
        sides = np.outer(offsets[i + 1 :, 0], offsets[:, 1]) - np.outer(offsets[i + 1 :, 1], offsets[:, 0])
        fewest = min(fewest, *((sides * sign * (2 * labels - 1) < 0).sum(axis=1).min() for sign in (1, -1)))
    line = finish(best_half_plane(points, labels))
    assert (lines.labels(line[None], points)[:, 0] != labels).sum() == fewest


@pytest.mark.parametrize("case", WORLDS)
def test_exact_true_errors_against_a_large_sample(case):
    world = WORLDS[case](Trials(case), 2)
    points, labels = world.sample(200_000, 999)
    for number in range(4):
        fit = finish(world.fit(*world.sample(12, number)))
        said = fit.hypothesis[cells_of(points)] if case == "trap" else lines.labels(fit.hypothesis[None], points)[:, 0]
        assert fit.true == pytest.approx((said != labels).mean(), abs=0.004)


@pytest.mark.parametrize("case", WORLDS)
def test_bounds_hold_except_in_the_trap(case, monkeypatch):
    monkeypatch.setattr(trials, "SIZES", (10,))
    outcome = finish(trials.run(BoundsScene(trials=Trials(case, samples=100))))
    assert outcome.failures(outcome.needed) <= 5
    if case == "trap":
        assert outcome.failures(outcome.epsilon) > 50
        assert all(abs(fit.true - 0.5) < 0.07 for fit in outcome.fits)
    assert outcome.failures(outcome.honest_epsilon or outcome.epsilon) <= 5


def decode(bits, attributes):
    """Reads just as many bits as the code says, so the code is prefix-free."""

    def shape():
        return [shape(), shape()] if next(bits) == "1" else None

    def labeled(node):
        return next(bits) == "1" if node is None else [labeled(side) for side in node]

    def named(node):
        if isinstance(node, bool):
            return node
        return trees.Split(int("".join(islice(bits, math.ceil(math.log2(attributes)))), 2), *map(named, node))

    return named(labeled(shape()))


@given(st.integers(5, 40), st.integers(10, 120), st.integers(0, 99))
def test_a_tree_comes_back_from_its_code(attributes, m, seed):
    growth = finish(occam.run(Trees(m, attributes), seed))
    for leaves, stage in enumerate(growth.stages, start=1):
        code = "".join(word.bits for word in trees.encode(stage.tree, attributes))
        stream = iter(code + "1011")
        assert (decode(stream, attributes), "".join(stream)) == (stage.tree, "1011")
        assert len(code) == tree_code_bits(leaves, attributes)
    assert (np.diff(growth.train) <= 0).all()


def test_a_trees_true_error_against_every_example():
    settings, everything = Trees(attributes=8), np.array(list(product([False, True], repeat=8)))
    growth, truth = finish(occam.run(settings, 1)), trees.predict(occam.TARGET, everything)
    assert (truth == [x[1] or x[2] if x[0] else x[3] and x[4] for x in everything]).all()
    for stage, true in zip(growth.stages, growth.true, strict=True):
        assert true == pytest.approx(np.where(trees.predict(stage.tree, everything) == truth, 0.15, 0.85).mean())


def test_the_razor_stops_where_no_penalty_overfits():
    growth = finish(occam.run(Trees(), 1))
    razor = occam.razor(BoundsScene(), growth)
    assert razor.chosen == growth.best == 6
    assert (razor.total >= growth.true).all()
    assert growth.true[occam.razor(BoundsScene(trees=Trees(weight=Decimal(0))), growth).chosen - 1] > 0.2


def test_only_the_real_code_keeps_to_krafts_inequality():
    def share(bits, k):
        return math.comb(2 * k - 2, k - 1) / k * 2**k * 16 ** (k - 1) * 2 ** -bits(k, 16)

    assert sum(share(tree_code_bits, k) for k in range(1, 100)) <= 1
    assert (
        sum(share(lecture_tree_bits, k) for k in range(1, 4))
        <= 1
        < sum(share(lecture_tree_bits, k) for k in range(1, 5))
    )


@pytest.mark.parametrize("weights", [[0, 1, 0.5], [1.5, 1, -2, 0.3], [-0.4, -1, 0]])
def test_a_linear_classifiers_true_error_against_a_large_sample(weights):
    random, d = np.random.default_rng(0), len(weights) - 1
    seen = random.normal(size=(400_000, d))
    rest = random.normal(size=len(seen)) * math.hypot(*features.IMPORTANCE[d:], features.NOISE)
    wrong = (seen @ weights[1:] + weights[0]) * (seen @ features.IMPORTANCE[:d] + rest) < 0
    assert features.true_error(np.array(weights, float)) == pytest.approx(wrong.mean(), abs=0.003)


def test_a_thousand_features_fit_better_and_promise_less():
    rows = finish(features.run(BoundsScene(features=Features(300))))
    assert rows[-1].train == 0 < rows[0].train
    assert min(row.true for row in rows) < min(rows[0].true, rows[-1].true)
    assert all(row.bound > row.true if row.vc <= 300 else row.bound is None for row in rows)
