import json
import math
from decimal import Decimal
from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from engine import InputError, commands
from engine.core import limits
from engine.core.jobs import finish
from engine.core.phases import Phase
from engine.geometry.points import Point
from engine.perceptron.margin import measure
from engine.perceptron.modes.perceptron.margins import try_margins
from engine.perceptron.modes.table import mode_of
from engine.perceptron.orders import try_orders
from engine.perceptron.sample import ExactSample
from engine.perceptron.scene import PerceptronScene
from engine.perceptron.subject import PERCEPTRON
from engine.perceptron.target import MARGINS, RADIUS, height

tenths = st.integers(-50, 50).map(lambda n: Decimal(n) / 10)
places = st.lists(st.tuples(tenths, tenths), min_size=1, max_size=9)


def scene_of(*rows, **settings):
    return PerceptronScene(own=tuple(Point((Decimal(x), Decimal(y)), sign > 0) for x, y, sign in rows), **settings)


def play(scene):
    return finish(PERCEPTRON.run(scene))


def lifted(at, bias):
    return (*at, 1) if bias else at


def on_paper(scene, passes):
    points = [[Fraction(value) for value in lifted(point.at, scene.bias)] for point in scene.points]
    w = [0] * len(points[0])
    history = []
    for x, point in list(zip(points, scene.points, strict=True)) * passes:
        y = 1 if point.positive else -1
        if y * sum(a * b for a, b in zip(w, x, strict=True)) <= 0:
            w = [a + y * b for a, b in zip(w, x, strict=True)]
        history.append(w)
    return history


def brute_margin(signed):
    """The best separator is equally far from some few of the points. Try them all, and keep the best true margin."""
    signed = np.array(signed, float)
    best = -math.inf
    for size in range(1, signed.shape[1] + 1):
        for some in combinations(signed, size):
            w = np.linalg.pinv(np.array(some)) @ np.ones(size)
            if w.any():
                best = max(best, (signed @ w).min() / np.linalg.norm(w))
    return best


@given(places, st.tuples(*[st.integers(-5, 5)] * 3), st.booleans(), st.integers(0, 99))
def test_mistakes_stay_within_the_bound_in_any_order(points, target, bias, seed):
    offset = target[2] if bias else 0
    scores = [(x, y, target[0] * x + target[1] * y + offset) for x, y in points]
    scene = scene_of(*(row for row in scores if row[2]), bias=bias, shuffled=True, seed=seed)
    if scene.points:
        result = play(scene)
        sample = result.run.sample
        margin = brute_margin(sample.signed) / sample.one
        radius = max(math.hypot(*lifted(p.at, bias)) for p in scene.points)
        assert (result.geometry.margin, result.geometry.radius) == pytest.approx((margin, radius))
        assert result.bound == pytest.approx((radius / margin) ** 2)
        assert result.run.mistakes(result.length) <= result.bound
        ks = np.arange(result.run.mistakes(result.length) + 1)
        squeeze = [result.least_progress(ks), result.progress(ks), result.norms(ks), result.greatest_norms(ks)]
        assert (np.diff(squeeze, axis=0) > -1e-9).all()


@given(places, st.data(), st.booleans())
def test_every_round_equals_the_calculation_on_paper(points, data, bias):
    scene = scene_of(*((x, y, data.draw(st.sampled_from([1, -1]))) for x, y in points), bias=bias, pass_limit=30)
    result = play(scene)
    expected = on_paper(scene, result.run.passes)
    assert [list(map(Fraction, result.run.step(t).after)) for t in range(1, result.length + 1)] == expected
    assert (result.bound is None) == (brute_margin(result.run.sample.signed) < 1e-9)
    if result.bound is None:
        assert (result.run.converged, result.run.passes) == (False, 30)
        assert brute_margin([result.run.sample.signed[i] for i in result.geometry.conflict]) < 1e-9
    mode = mode_of(scene)
    for t in range(min(result.length, 12) + 1):
        assert all(mode.story(result, t, phase).headline and mode.rule(result, t, phase) for phase in Phase)


@pytest.mark.parametrize(("size", "dimensions", "is_exact"), [(60, 20, True), (300, 70, False)])
def test_the_margin_in_many_dimensions_is_the_one_planted(size, dimensions, is_exact):
    """Pairs mirrored about the first axis have their midpoints on it, so no other separator does better."""
    others = np.random.default_rng(1).integers(-99, 99, (size, dimensions - 1))
    points = [(7, *row) for row in [*others.tolist(), (-others.sum(axis=0)).tolist()]]
    found = measure(ExactSample(points, [1] * len(points), 1, dimensions))
    assert (found.margin, found.is_exact) == (pytest.approx(7), is_exact)
    assert measure(
        ExactSample([*points, (1, *[0] * (dimensions - 1))], [1] * len(points) + [-1], 1, dimensions)
    ).conflict


@pytest.mark.parametrize("late_sign", [1, -1])
@pytest.mark.parametrize("dimensions", [2, 6])
def test_the_search_among_a_few_finds_the_margin_of_all(monkeypatch, dimensions, late_sign):
    random = np.random.default_rng(dimensions)
    points = random.integers(-99, 99, (2500, dimensions))
    labels = np.sign(points.sum(axis=1) + 0.5)
    labels[2400] *= late_sign
    sample = ExactSample(list(map(tuple, points.tolist())), labels.astype(int).tolist(), 1, dimensions).lifted()
    quick = measure(sample)
    monkeypatch.setattr(limits, "POINTS", 2500)
    whole = measure(sample)
    assert (quick.bound, quick.is_exact, bool(quick.conflict)) == (whole.bound, True, late_sign < 0)


def test_normalising_changes_the_run_and_withdraws_the_bound():
    scene = scene_of((10, -2, 1), (12, 2, -1))
    plain = play(scene)
    scaled = play(replace(scene, normalise=True))
    assert (plain.run.mistakes(plain.length), plain.bound, scaled.bound) == (9, 37, None)
    assert scaled.run.mistakes(scaled.length) != 9
    assert math.hypot(*scaled.run.weights(2)) == pytest.approx(1, abs=1e-3)


@pytest.mark.parametrize("kind", ["none", "centred", "scaled"])
def test_penguins(kind):
    gentoo, chinstrap = (
        play(PerceptronScene(pass_limit=40).with_source(name).with_rescaling(kind)) for name in ("gentoo", "chinstrap")
    )
    assert (len(gentoo.scene.points), gentoo.run.converged) == (274, True)
    assert (len(chinstrap.scene.points), chinstrap.bound, chinstrap.evidence is None) == (219, None, False)
    assert ("Shown and used" in gentoo.scene.describe_points()) == (kind != "none")


def test_rescaled_points_are_edited_as_shown_and_can_be_had_back():
    raw = PerceptronScene().with_source("gentoo")
    edited = raw.with_rescaling("scaled").moving(0, (Decimal("0.125"), Decimal(-1)))
    assert edited.places[0] == (Decimal("0.125"), -1)
    assert edited.with_rescaling("none").points[1:] == raw.points[1:]


@pytest.mark.parametrize("margin", [MARGINS[0], MARGINS[-1]])
def test_a_random_sample_keeps_its_promises(margin):
    points = PerceptronScene(source="sample", size=2000, margin=margin).points
    assert len(points) == 2000
    assert all(math.hypot(*p.at) <= RADIUS and height(p.at) * (2 * p.positive - 1) >= margin for p in points)


def test_the_experiments_begin_with_the_run_on_show_and_respect_the_bound():
    shown = play(PerceptronScene(source="sample", size=20))
    sweep = finish(try_margins(20, 1))
    assert sweep.mistakes[0, MARGINS.index(shown.scene.margin)] == shown.run.mistakes(shown.length)
    assert (sweep.worst <= sweep.bounds).all()
    shown = play(replace(shown.scene, shuffled=True))
    counts = finish(try_orders(shown)).mistakes
    assert counts[0] == shown.run.mistakes(shown.length)
    assert counts.min() < counts.max() <= shown.bound


def test_the_adversary_keeps_to_the_rules():
    scene = PerceptronScene(margin=Decimal(1)).with_mode("adversary")
    assert play(scene.placing((Decimal(3), Decimal(4))).placing((Decimal("-0.6"), Decimal("-0.8")))).bound == 25
    for at, words in (((3, "4.01"), "circle"), (("0.6", "0.79"), "band")):
        with pytest.raises(InputError, match=words):
            scene.placing(tuple(map(Decimal, at)))


def test_the_trace_table():
    table = play(scene_of(("0.1", "0.3", 1), ("0.9", "-0.3", 1))).ledgers[1]
    assert finish(table.as_text(2)).splitlines()[1:] == ["1,A,0.1,0.3,+1,0,yes,0.1,0.3", "2,B,0.9,-0.3,+1,0,yes,1,0"]


@pytest.mark.parametrize(
    ("text", "flags", "expected"),
    [
        ("x,y,label\n10,-2,1\n12,2,-1\n", "--no-bias", {"mistakes": 9, "weights": [2, -18], "margin": 2, "bound": 37}),
        ("x,y,label\n0.1,0.3,1\n0.9,-0.3,1\n-5,-1,-1\n", "--no-bias --passes 1", {"mistakes": 2, "weights": [1, 0]}),
        ("x,y,label\n0,0,1\n1,1,1\n0,1,-1\n1,0,-1\n", "", {"converged": False, "bound": None, "passes": 1000}),
        ("a,b,c,d,spam\n1,0,0,0,yes\n0,0,0,1,no\n", "", {"weights": [1, 0, 0, -1, 0], "converged": True}),
        ("2,1\n-3,0\n", "--no-bias", {"weights": [2], "radius": 3}),
    ],
)
def test_the_command(tmp_path, capsys, text, flags, expected):
    (tmp_path / "points.csv").write_text(text)
    assert commands.run(["perceptron", str(tmp_path / "points.csv"), *flags.split(), "--json"]) == 0
    assert expected.items() <= json.loads(capsys.readouterr().out).items()
