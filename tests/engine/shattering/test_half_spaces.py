from decimal import Decimal
from fractions import Fraction
from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.core.jobs import finish
from engine.geometry.evidence import HullsMeet
from engine.geometry.hulls import closest_pair
from engine.geometry.points import Point, PointSet, dot, minus
from engine.shattering import narration
from engine.shattering.classes import class_named
from engine.shattering.growth import growth
from engine.shattering.scene import ShatterScene
from engine.shattering.survey import survey
from engine.shattering.verdict import argue, judge
from engine.text.decimals import plain

LINES = class_named("half-spaces", 2)


def scene_of(text, **settings):
    """From “x,y+ x,y- …”."""
    points = [Point(tuple(map(Decimal, word[:-1].split(","))), word[-1] == "+") for word in text.split()]
    return ShatterScene(tuple(points), **settings)


@given(st.data(), st.integers(1, 5))
def test_the_closest_pair_is_optimal_in_any_dimension(data, dimensions):
    points = data.draw(st.lists(st.tuples(*[st.integers(-3, 3)] * dimensions), min_size=2, max_size=12))
    labeling = (True, False, *(data.draw(st.booleans()) for _ in points[2:]))
    pair = closest_pair(points, labeling)
    assert min(pair.weights.values()) > 0
    assert len(pair.weights) <= dimensions + 2
    assert sum(weight for i, weight in pair.weights.items() if labeling[i]) == pair.total
    gap = minus(pair.plus, pair.minus)
    for point, label in zip(points, labeling, strict=True):
        height = dot(gap, point) * pair.total
        assert height >= dot(gap, pair.plus) if label else height <= dot(gap, pair.minus)


def test_the_widest_separator_bisects_the_gap():
    line = judge(scene_of("0,0+ 0,4+ 3,1- 9,9-")).hypothesis
    assert line.margin == pytest.approx(1.5)
    assert line.unit_form() == ((-1, 0), -1.5)


@pytest.mark.parametrize(("side", "count"), [(1, 2), (2, 14), (3, 58), (4, 174), (5, 402)])
def test_square_grids_match_oeis_a114146(side, count):
    grid = PointSet(product([Decimal(n) / 10 for n in range(side)], repeat=2))
    assert finish(LINES.count(grid)) == count


@pytest.mark.parametrize("m", [1, 2, 3, 4, 13, 60])
def test_general_position_and_a_line_match_their_formulas(m):
    assert finish(LINES.count(PointSet((Decimal(i), Decimal(i * i)) for i in range(m)))) == m * m - m + 2
    assert finish(LINES.count(PointSet((Decimal(i) / 10, Decimal(3 * i) / 10) for i in range(m)))) == 2 * m


@pytest.mark.parametrize(
    ("points", "words"),
    [
        ("0,0+ 0,1- 1,1+ 1,0-", "segment AC crosses segment BD"),
        ("0,0+ 4,0+ 0,4+ 1,1-", "D is inside triangle ABC"),
        ("0.1,0.3+ 0.2,0.6- 0.3,0.9+", "B lies on segment AC"),
        ("1,1+ 1.0,1.00-", "A and B are the same point"),
    ],
)
def test_each_kind_of_evidence_is_named(points, words):
    scene = scene_of(points)
    assert words in narration.detail(scene, judge(scene))


def test_the_crossing_is_exact():
    evidence = judge(scene_of("0,0+ 1,1+ 0,1- 0.5,0-")).evidence
    assert evidence == HullsMeet((0, 1), (2, 3), (Fraction(1, 3), Fraction(1, 3)))


def test_the_largest_and_smallest_numbers_mix():
    scene = scene_of("1e30,1e-30+ -1e30,1e-30+ 1e-30,2e-30- 1.23456789012345678901234e29,9e30-")
    verdict = judge(scene)
    assert verdict.hypothesis.mistakes(PointSet(scene.places), scene.labeling) == []
    assert verdict.hypothesis.margin == pytest.approx(5e-31, abs=0)


def test_a_point_on_the_users_line_is_a_mistake():
    handles = ((Decimal("0.1"), Decimal("0.3")), (Decimal("0.3"), Decimal("0.9")))
    verdict = judge(scene_of("0.2,0.6+ 0,1+ 1,0+", handles=handles))
    assert (verdict.mistakes, verdict.on_boundary) == ((0, 2), (0,))


def test_no_points_and_one_point_are_shattered():
    assert [finish(survey(scene_of(text))).count for text in ("", "1,1+")] == [1, 2]
    assert all(finish(survey(scene_of(text))).shattered for text in ("", "1,1+"))


@pytest.mark.parametrize("size", [5, 12, 13, 40])
def test_gallery_filters_are_right_whether_listed_or_sampled(size):
    text = " ".join(f"{i},{i * i}+" for i in range(size))
    for gallery in ("all", "possible", "impossible"):
        result = finish(survey(scene_of(text, gallery=gallery)))
        assert (result.count, result.is_sample) == (size * size - size + 2, size > 12)
        for labeling in result.labelings:
            # Around a convex polygon, a line changes the label twice at most.
            possible = sum(labeling[i] != labeling[i - 1] for i in range(size)) <= 2
            assert (result.witness(labeling) is not None) == possible
            assert gallery in ("all", "possible" if possible else "impossible")


def test_one_failed_set_is_never_called_an_upper_bound():
    for places in combinations(["0,0+", "1,1+", "2,2+", "0,2+"], 3):
        result = finish(survey(scene_of(" ".join(places))))
        assert ("at least 3" if result.shattered else "does not prove VC < 3") in plain(narration.lesson(result))


@pytest.mark.parametrize(
    ("points", "case"),
    [
        ("0,0+ 0,1+ 1,1+ 1,0+", "convex position"),
        ("0,0+ 4,0+ 0,4+ 1,1+", "one inside"),
        ("0.1,0.3+ 5,0+ 0.2,0.6+ 0.3,0.9+", "three on a line"),
        ("0,0+ 1,1+ 2,2+ 3,3+", "three on a line"),
        ("0,0+ 1,1+ 2,2+ 1,1+", "two coinciding"),
    ],
)
def test_four_points_fall_into_a_named_case(points, case):
    assert argue(scene_of(points)).case == case


@pytest.mark.parametrize(("dimensions", "count"), [(2, 14), (3, 104), (4, 1882)])
def test_threshold_functions_on_the_cube_match_oeis_a000609(dimensions, count):
    cube = PointSet(product((Decimal(0), Decimal(1)), repeat=dimensions))
    assert finish(class_named("half-spaces", dimensions).count(cube)) == count


@pytest.mark.parametrize("dimensions", [4, 7])
def test_the_apps_d_plus_one_points_are_shattered(dimensions):
    hypotheses = class_named("half-spaces", dimensions)
    assert hypotheses.shatters(PointSet(hypotheses.arrangement(dimensions + 1)))


def test_the_growth_curves_are_in_order_and_break_after_the_vc_dimension():
    result = finish(growth(scene_of("0,0+ 1,1+ 2,2+ 0,5+")))
    curves = {c.kind: dict(zip(c.sizes, (10**e for e in c.exponents), strict=True)) for c in result.curves}
    assert list(curves["own"].values()) == pytest.approx([2, 4, 6, 12])
    assert [curves[kind][4] for kind in ("class", "sauer", "all")] == pytest.approx([14, 15, 16])
    assert (result.break_point, min(curves["polynomial"])) == (4, 3)
    assert all(curves["class"][m] <= curves["sauer"][m] < bound for m, bound in curves["polynomial"].items())
