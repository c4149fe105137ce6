"""Orders, kept weights, features and Freund and Schapire's bound, against the rule worked in fractions."""

import math
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise
from operator import mul

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from engine import InputError, run_perceptron
from engine.core.jobs import finish
from engine.core.phases import Phase
from engine.course.facts import facts
from engine.geometry.points import Point
from engine.perceptron.comparator import Comparator
from engine.perceptron.errors import ErrorCounter
from engine.perceptron.modes.perceptron.facts import errors_of
from engine.perceptron.modes.perceptron.trace import shortfalls_of, side_view_of
from engine.perceptron.modes.table import mode_of
from engine.perceptron.orders import try_orders
from engine.perceptron.sample import ExactSample
from engine.perceptron.scene import PerceptronScene
from engine.perceptron.subject import PERCEPTRON
from engine.perceptron.tab_stories import orders_story, shortfall_story
from engine.shattering import narration
from engine.shattering.scene import ShatterScene
from engine.shattering.verdict import judge

tenths = st.integers(-9, 9).map(lambda n: Decimal(n) / 10)
XOR = [(1, 1), (-1, -2), (2, -1), (-1, 1)], [1, 1, -1, -1]


@st.composite
def scenes(draw, dimensions=None):
    place = st.tuples(*[tenths] * (dimensions or draw(st.integers(1, 4))))
    points = st.lists(st.builds(Point, place, st.booleans()), min_size=1, max_size=7).map(tuple)
    scene = PerceptronScene(
        own=draw(points),
        test=draw(points),
        bias=draw(st.booleans()),
        features=draw(st.sampled_from(["linear", "quadratic"])),
        keep=draw(st.sampled_from(["last", "pocket", "average"])),
        pass_limit=draw(st.integers(1, 20)),
        updates=draw(st.integers(1, 80)),
        seed=draw(st.integers(0, 9)),
        runs=3,
    )
    return scene.with_order(draw(st.sampled_from(["file", "shuffled", "random-mistake"])))


def play(scene):
    return finish(PERCEPTRON.run(scene))


def signed_features(scene, points):
    rows = []
    for point in points:
        x = list(map(Fraction, point.at))
        if scene.features == "quadratic":
            x += [a * b for i, a in enumerate(list(x)) for b in x[i : len(point.at)]]
        if scene.bias:
            x.append(1)
        rows.append([value if point.positive else -value for value in x])
    return rows


def errors(weights, signed):
    return sum(sum(map(mul, weights, z)) <= 0 for z in signed)


def weights_by_round(trace):
    signed = signed_features(trace.scene, trace.scene.own)
    history = [[0] * len(signed[0])]
    for t in range(trace.length):
        z = signed[trace.run.order[t % len(trace.run.order)]]
        is_mistake = errors(history[-1], [z])
        history.append([w + is_mistake * value for w, value in zip(history[-1], z, strict=True)])
    return history


def kept_by_hand(scene, history):
    if scene.keep == "pocket":
        return min(history, key=lambda weights: errors(weights, signed_features(scene, scene.own)))
    if scene.keep == "average":
        return [Fraction(sum(column), max(1, len(history) - 1)) for column in zip(*history, strict=True)]
    return history[-1]


@settings(max_examples=150)
@given(scenes(), st.floats(0, 1))
def test_the_kept_weights_and_their_errors_are_those_worked_by_hand(scene, share):
    trace = play(scene)
    history = weights_by_round(trace)
    t = round(share * trace.length)
    assert trace.kept.floats(t) == pytest.approx(kept_by_hand(scene, history[: t + 1]))
    final = kept_by_hand(scene, history)
    assert trace.training_error == errors(final, signed_features(scene, scene.own)) / len(scene.own)
    assert trace.test_error == errors(final, signed_features(scene, scene.test)) / len(scene.test)
    assert trace.run.total_mistakes <= scene.updates


@settings(max_examples=60)
@given(scenes())
def test_a_curve_passes_through_the_ends_of_the_shorter_runs(scene):
    scene = replace(scene, runs=1)
    trace = play(scene)
    curves = finish(errors_of(trace))
    assert (curves.training[-1], curves.test[-1]) == (trace.training_error, trace.test_error)
    for updates in range(1, trace.run.total_mistakes, 7):
        shorter = play(replace(scene, updates=updates))
        assert (curves.training[updates], curves.test[updates]) == (shorter.training_error, shorter.test_error)
    if scene.keep == "pocket":
        assert all(later <= earlier for earlier, later in pairwise(curves.training))


@settings(max_examples=40)
@given(scenes())
def test_the_command_gives_the_windows_numbers(scene):
    trace = play(scene)
    curves = finish(errors_of(trace))
    answer = run_perceptron(
        scene.places,
        scene.labeling,
        test=([point.at for point in scene.test], [point.positive for point in scene.test]),
        passes=None if scene.random_mistake else scene.pass_limit,
        **{name: getattr(scene, name) for name in ("bias", "order", "runs", "seed", "updates", "keep", "features")},
    )
    assert answer["weights"] == list(trace.kept.floats(trace.length))
    means = [answer[key] for key in ("mean_mistakes", "train_error", "test_error")]
    assert means == pytest.approx([curves.mean_mistakes, curves.training[-1], curves.test[-1]])


@settings(max_examples=100)
@given(scenes())
def test_a_random_mistake_is_one_and_the_old_bound_holds_for_it(scene):
    trace = play(scene.with_order("random-mistake"))
    assert all(trace.run.step(t).is_mistake for t in range(1, trace.length + 1))
    assert trace.run.converged == trace.run.ends_separating
    assert trace.bound is None or trace.length <= trace.bound


def test_every_wrong_point_is_as_likely_to_be_drawn():
    scene = PerceptronScene(source="sample", size=4, random_mistake=True)
    firsts = [play(replace(scene, seed=seed)).run.order[0] for seed in range(400)]
    assert all(70 < count < 130 for count in np.bincount(firsts))


@settings(max_examples=200)
@given(scenes(), st.lists(tenths, min_size=15, max_size=15), st.integers(1, 30))
def test_freund_and_schapires_bound_holds_in_every_round_for_any_u_and_gamma(scene, direction, gamma):
    trace = play(scene)
    signed = signed_features(scene, scene.own)
    u = (direction[0] or Decimal(1), *direction[1 : len(signed[0])])
    found = shortfalls_of(trace, Comparator(u, Decimal(gamma) / 10))
    squares = 0
    for t in range(1, trace.length + 1):
        z = signed[trace.run.step(t).which]
        squares += max(0, gamma / 10 - sum(map(mul, map(Fraction, u), z)) / math.hypot(*u)) ** 2
        assert found.total(t) == pytest.approx(math.sqrt(squares), abs=1e-7)
        assert trace.mistakes(t) <= found.bound(t)
    assert ("says nothing" in shortfall_story(found, 0).detail) == (found.bound(trace.length) >= trace.length)


@settings(max_examples=25)
@given(scenes(2))
def test_the_pair_that_is_found_is_as_good_as_any_on_a_grid(scene):
    scene = replace(scene, bias=False, features="linear", comparator=Comparator(is_sought=True))
    trace = play(scene)
    best = shortfalls_of(trace, scene.comparator).bound(trace.length)
    for angle in np.linspace(0, 2 * math.pi, 24):
        for share in (0.03, 0.1, 0.3, 0.6, 1):
            pair = Comparator.near([math.cos(angle), math.sin(angle)], share * trace.geometry.radius or 1)
            rival = shortfalls_of(trace, pair).bound(trace.length)
            assert best <= 1.03 * rival or rival >= trace.length  # one that says nothing is no rival


@pytest.mark.parametrize("bias", [False, True])
def test_a_drawn_shortfall_ends_on_the_edge_of_the_band_and_the_handles_give_the_pair_back(bias):
    scene = PerceptronScene(source="noisy", size=30, bias=bias, pass_limit=2)
    trace = play(scene)
    found = shortfalls_of(trace, Comparator(tuple(map(Decimal, (3, -4, 2)[: 2 + bias])), Decimal("0.7")))
    ends = found.segments()[:, 1] @ found.band.normal - found.band.offset
    assert (len(ends), abs(ends)) == (found.short_points, pytest.approx(found.band.half_width))

    handles = found.handles()
    again = Comparator.dragged(handles, handles)
    assert [*map(float, again.u), float(again.gamma)] == pytest.approx([*found.unit, 0.7], abs=0.002)
    turned = Comparator.dragged(handles, ((Decimal(1), Decimal(5)), *handles[1:]))
    assert shortfalls_of(trace, turned).band.half_width == pytest.approx(found.band.half_width, rel=0.01)
    assert Comparator.dragged(handles, (*handles[:-1], handles[0])) is None


@settings(max_examples=100)
@given(scenes())
def test_the_points_that_decide_the_margin_are_enough_for_it_and_stand_on_the_bands_edge(scene):
    trace = play(scene)
    geometry = trace.geometry
    if geometry.margin is not None:
        only_those = replace(scene, own=tuple(scene.own[index] for index in geometry.deciding))
        assert play(only_those).geometry.margin == pytest.approx(geometry.margin)
        seen = side_view_of(trace, (), None)
        distances = np.where(seen.labels, seen.across, -seen.across)
        assert np.flatnonzero(distances < geometry.margin * (1 + 1e-9)).tolist() == list(geometry.deciding)


@settings(max_examples=60)
@given(scenes())
def test_the_ending_names_what_ended_the_run(scene):
    trace = play(scene)
    headline = mode_of(scene).story(trace, trace.length, Phase.UPDATE).headline
    assert ("Converged" in headline) == trace.run.converged
    assert ("update" in headline) == (not trace.run.converged and trace.run.total_mistakes == scene.updates)


def test_a_score_too_close_to_0_for_floats_is_settled_exactly():
    huge = 10**20
    sample = ExactSample([(huge, -huge + 1), (huge, -huge), (huge, -huge - 1)], [1, 1, 1], 1, 2)
    assert ErrorCounter(sample).wrong((1, 1)).tolist() == [False, True, True]


def test_quadratic_features_learn_xor_and_the_drawn_curve_agrees():
    answer = run_perceptron(*XOR, features="quadratic")
    assert (answer["mistakes"], answer["weights"], answer["converged"]) == (4, [-1, -1, -3, 6, 3, 0], True)
    own = tuple(Point(tuple(map(Decimal, at)), label > 0) for at, label in zip(*XOR, strict=True))
    curve = play(PerceptronScene(own=own, bias=True, features="quadratic")).curve(answer["weights"])
    assert [curve.label(at) for at in XOR[0]] == [True, True, False, False]


def test_the_largest_and_smallest_numbers_survive_quadratic_features():
    points = [("1e30", "1.23456789012345678901234e-30"), ("-1e30", "1"), ("1e-30", "-1e30")]
    answer = run_perceptron(points, [1, -1, 1], features="quadratic", keep="pocket")
    assert answer["radius"] == pytest.approx(1e60) and answer["train_error"] == 0


def test_with_a_bias_w_star_is_not_the_svm_whose_support_vectors_the_shatter_lab_names():
    own = tuple(Point((Decimal(x), Decimal(y)), label) for x, y, label in [(4, 3, False), (6, 3, True), (9, 3, True)])
    shatter = ShatterScene(own)
    verdict = judge(shatter)
    assert narration.detail(shatter, verdict).endswith("hard-margin SVM, and its support vectors are A and B.")
    trace = play(PerceptronScene(own=own, bias=True))
    assert trace.band.normal != pytest.approx(verdict.hypothesis.unit_form()[0], abs=0.1)
    assert "not the hard-margin SVM" in mode_of(trace.scene).guarantee(trace)


def test_test_points_are_rescaled_like_the_others():
    scene = PerceptronScene(source="measurements", bias=True).with_rescaling("scaled")
    assert finish(facts(scene))["test_error"] < 0.05


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"order": "sorted"}, "no order"),
        ({"keep": "best"}, "pocket"),
        ({"features": "cubic"}, "quadratic"),
        ({"updates": 0}, "updates"),
        ({"order": "random-mistake", "passes": 3}, "no passes"),
        ({"order": "shuffled", "runs": 10_000}, "5,000 runs"),
        ({"test": ([(1,)], [1])}, "2 coordinates"),
    ],
)
def test_what_cannot_be_run_is_refused(options, words):
    with pytest.raises(InputError, match=words):
        run_perceptron(*XOR, **options)


def test_a_limit_on_updates_is_not_passed_off_as_what_an_order_costs():
    scene = PerceptronScene(source="noisy", random_mistake=True, updates=20, runs=5)
    trace = finish(PERCEPTRON.run(scene))
    assert orders_story(trace, finish(try_orders(trace))).headline.endswith("always reach the limit of 20 updates")


def test_a_huge_bound_is_written_without_false_digits():
    points = Point((Decimal("1e30"), Decimal(1)), True), Point((Decimal("-1e30"), Decimal(1)), True)
    trace = finish(PERCEPTRON.run(PerceptronScene(own=points)))
    assert "at most 1e+60 mistakes" in mode_of(trace.scene).story(trace, 0, Phase.UPDATE).headline


@pytest.mark.parametrize("seed", range(1, 6))
def test_rounding_leaves_no_point_short_of_a_pair_that_separates(seed):
    scene = PerceptronScene(
        source="sample", seed=seed, size=6, margin=Decimal(2), comparator=Comparator(is_sought=True)
    )
    trace = finish(PERCEPTRON.run(scene))
    found = shortfalls_of(trace, scene.comparator)
    assert found.short_points == 0 or found.bound(trace.length) < 0.995 * trace.bound
    assert found.bound(trace.length) <= 1.01 * trace.bound
