"""What is particular to each of the classes that homework asks about."""

from decimal import Decimal
from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import InputError, count_labelings
from engine.core.jobs import finish
from engine.geometry.points import Point, PointSet
from engine.geometry.shapes import Extent, Hypothesis
from engine.shattering import narration
from engine.shattering.arrangements import on_a_circle
from engine.shattering.classes import class_named
from engine.shattering.lifting import lifted
from engine.shattering.scene import ShatterScene
from engine.shattering.survey import survey
from engine.shattering.verdict import judge
from tests.engine.shattering.brute_force import up_to_six

LINE = [[-0.5], [0.9], [-0.7], [-0.1], [-0.6], [0.6], [0.5], [0.6]]
PLANE = [(-0.2, 0.1), (0.3, 0.3), (0.3, -0.3), (-0.1, -0.3), (0, 0.3), (0.2, 0), (0, 0)]
SPACE = [(-0.2, 0.1, 0.3), (0.3, 0.3, -0.3), (-0.1, -0.3, 0), (0.3, 0, 0), (0.2, 0, 0.3), (-0.2, -0.3, 0)]
BITS = [tuple(map(int, row)) for row in ("1000", "1011", "0011", "0100", "1100", "1000", "0100")]


def scene_of(name, places, labels, **changes):
    points = tuple(
        Point(tuple(Decimal(str(x)) for x in at), label == "+") for at, label in zip(places, labels, strict=True)
    )
    return ShatterScene(points, name, len(places[0]), **changes)


def detail(scene):
    return narration.detail(scene, judge(scene))


@pytest.mark.parametrize(
    ("name", "options", "points", "count"),
    [
        ("intervals", {"size": 2}, LINE, 99),
        ("intervals", {"either_sign": True}, LINE, 44),
        ("polynomials", {"size": 3}, LINE, 84),
        ("sine", {}, LINE, 47),
        ("rings", {}, PLANE, 22),
        ("squares", {}, PLANE, 38),
        ("polygons", {"size": 2}, PLANE, 91),
        ("origin-half-spaces", {}, PLANE[:-1], 12),
        ("centred-balls", {"either_sign": True}, SPACE, 10),
        ("rectangles", {}, SPACE, 29),
        ("discs", {}, SPACE, 57),
        ("conjunctions", {}, BITS, 15),
        ("monotone-conjunctions", {}, BITS, 7),
        ("parities", {}, BITS, 8),
    ],
)
def test_known_counts(name, options, points, count):
    assert count_labelings(points, hypothesis_class=name, **options)["dichotomies"] == count


@pytest.mark.parametrize(
    ("points", "options", "cause"),
    [
        (PLANE, {"hypothesis_class": "origin-half-spaces"}, "G cannot be at the origin"),
        (PLANE, {"hypothesis_class": "parities"}, "only 0s and 1s, but point A has −0.2"),
        (PLANE, {"hypothesis_class": "discs", "size": 2}, "no parameter “size”"),
        (PLANE, {"hypothesis_class": "polygons", "size": 5}, "at most 4"),
        (SPACE, {"hypothesis_class": "polynomials"}, "1 to 2 coordinates"),
        (PLANE, {"formula": "x > a"}, "in the plane x1 and x2"),
        (LINE, {"hypothesis_class": "rays", "formula": "x > a"}, "cannot go with rays"),
        (LINE, {"hypothesis_class": "formula"}, "needs its formula"),
    ],
)
def test_refusals(points, options, cause):
    with pytest.raises(InputError, match=cause):
        count_labelings(points, **options)


def test_the_eighth_point_needs_a_fourth_side():
    scene = scene_of("polygons", on_a_circle(8), "+-" * 4)
    assert "can cut off only one of B, D, F and H, so it would take 4 sides" in detail(scene)
    assert finish(survey(scene)).count == 254


def test_a_shape_that_must_be_open_is_called_so():
    roof = [(-3, 0), (-1, 2), (1, 2), (3, 0)]
    just_above = [(-2.1, 1.1), (0, 2.1), (2.1, 1.1)]
    assert "open on one side" in detail(scene_of("polygons", [*roof, *just_above], "++++---"))
    assert "this triangle holds" in detail(scene_of("polygons", [*roof, *just_above], "++++-+-"))


def test_triangles_are_counted_to_12_points_and_judged_to_200():
    around = [(round(100 * np.cos(n), 6), round(100 * np.sin(n), 6)) for n in range(201)]
    labels = [x > 0 for x, _ in around]
    answers = [count_labelings(around[:m], labels[:m], hypothesis_class="polygons") for m in (12, 13, 200, 201)]
    assert [answer["dichotomies"] is None for answer in answers] == [False, True, True, True]
    assert [answer["separable"] for answer in answers] == [True, True, True, None]


def test_the_textbooks_points_leave_the_sines_count_undecided_but_each_labeling_is_found():
    places = [(Decimal(10) ** -n,) for n in range(1, 13)]
    result = finish(survey(scene_of("sine", places, "+" * 12)))
    assert (result.count, result.shattered) == (None, None)
    assert "undecided" in narration.lesson(result)
    points = PointSet(places)
    for labeling in list(product((True, False), repeat=12))[::97]:
        assert class_named("sine", 1).judge(points, labeling).mistakes(points, labeling) == []


def test_an_omega_that_works_only_at_a_change_of_sign_is_a_fraction():
    assert "ω = 1/3" in detail(scene_of("sine", [(1,), (3,), (-3,)], "+--"))


def test_xor_is_lifted_by_the_product_and_a_ring_by_the_squared_distance():
    xor = lifted(scene_of("polynomials", [(1, 1), (-1, 1), (-1, -1), (1, -1)], "+-+-"))
    ring = lifted(scene_of("polynomials", [(0, 0), (2, 0), (0, 2), (-2, 0), (0, -2)], "+----"))
    assert (xor.height, str(xor.curve), xor.needs_lifting) == ("x₁x₂", "x₁x₂", True)
    assert ring.height == "x₁² + x₂²"


@settings(max_examples=50)
@given(up_to_six(2), st.data())
def test_the_curve_of_a_lift_realises_the_labeling(places, data):
    labeling = tuple(data.draw(st.booleans()) for _ in places)
    lift = lifted(ShatterScene(tuple(map(Point, places, labeling)), "polynomials"))
    assert (lift.curve is None) == (lift.verdict.evidence is not None)
    assert lift.curve is None or lift.curve.mistakes(PointSet(places), labeling) == []


@pytest.mark.parametrize("name", ["sine", "polynomials"])
def test_the_graph_over_a_line_is_above_it_just_where_the_label_is_plus(name):
    hypothesis = judge(scene_of(name, [(1,), (2,), (4,)], "+-+")).hypothesis
    clear = [(x, height) for x, height in hypothesis.graph(Extent(-3, 9, 0, 0)) if abs(height) > 1e-6]
    assert clear and all(hypothesis.label((Fraction(x),)) == (height > 0) for x, height in clear)


@pytest.mark.parametrize(
    ("name", "labels", "formula"),
    [("conjunctions", "--+-", "x₁ ∧ ¬x₂"), ("parities", "-++-", "x₁ ⊕ x₂"), ("conjunctions", "----", "always −")],
)
def test_a_witness_on_bits_is_written_as_a_formula(name, labels, formula):
    assert detail(scene_of(name, [(0, 0), (0, 1), (1, 0), (1, 1)], labels)).endswith(f"{formula}.")


def test_either_sign_claims_a_vc_dimension_only_where_one_is_known():
    def with_either_sign(name, dimensions):
        return ShatterScene((), name, dimensions, either_sign=True)

    known = [with_either_sign(name, 1).hypotheses.vc_dimension for name in ("rays", "intervals", "centred-balls")]
    assert known == [2, 3, 2]
    assert "not known" in narration.why_story(with_either_sign("rectangles", 2), None).headline
    assert with_either_sign("half-spaces", 2).hypotheses is class_named("half-spaces", 2)
    assert isinstance(judge(scene_of("rays", [(0,), (1,)], "+-", either_sign=True)).hypothesis, Hypothesis)
