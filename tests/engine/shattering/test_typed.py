"""A class that is typed: reading its formula, checking it exactly, and searching it."""

import math
from decimal import Decimal
from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import InputError, count_labelings
from engine.core import limits
from engine.core.jobs import finish
from engine.geometry.points import Point, PointSet, as_labeling
from engine.shattering import narration
from engine.shattering.classes import class_named
from engine.shattering.classes.typed import TypedClass
from engine.shattering.scene import ShatterScene
from engine.shattering.shattered_sets import find_shattered_set, largest_shattered_part
from engine.shattering.survey import findings_of, survey
from engine.shattering.typed.exact import truth
from engine.shattering.typed.leeway import leeway
from engine.shattering.typed.parsing import parse_formula
from engine.shattering.verdict import judge
from tests.engine.shattering.typed_like_built_in import TYPED_LIKE_BUILT_IN, six_point_sets

EXAM = "a <= x <= a + 1 or x >= a + 2"


def is_true(text, **values):
    return truth(parse_formula(text).condition, {name: Fraction(value) for name, value in values.items()})


def on_a_line(formula, labels, **changes):
    points = tuple(Point((Decimal(x),), label == "+") for x, label in enumerate(labels))
    return ShatterScene(points, "formula", 1, formula=formula, **changes)


@pytest.mark.parametrize(
    ("text", "x", "expected"),
    [
        ("x + 0.2 == 0.3", "0.1", True),
        ("x / 3 * 3 = x", "1", True),
        ("-x^2 < 0", "2", True),
        ("2^3^2 == x", "512", True),
        ("x**-2 == 0.25", "2", True),
        ("1 - 2 - x == -4", "3", True),
        ("1 < x <= 2 < 3", "2", True),
        ("1 < x < 2", "2", False),
        ("not x > 1 and x > 5 or x == 2", "2", True),
        ("not (x > 1 or x < 0)", "1", True),
        ("floor(x) == -2 and abs(x) == 1.5 and min(x, 0, -9) == -9 and max(x, 1) != 2", "-1.5", True),
        ("x² − 1 ≥ 3 ∧ ¬(x ≠ 2)", "2", True),
        ("sin(x) > 0", "3.14159", True),
        ("sin(x) > 0", "0", False),
        ("cos(pi * x) < 0", "1", True),
        ("x^0.5 > 1.41", "2", True),
        ("sin(pi * x) > 0", "1", None),
        ("x^0.5 * x^0.5 >= 2", "2", None),
        ("sin(x) > 0", "1e20", None),
        ("1 / x > 0", "0", None),
        ("not 1 / x > 0", "0", None),
        ("x == 0 or 1 / x > 0", "0", True),
        ("x > 0 and x^0.5 > 1", "-4", False),
        ("((x^64)^64)^64 > 0", "7", None),
    ],
)
def test_a_formula_is_true_false_or_too_close_to_call(text, x, expected):
    assert is_true(text, x=x) is expected


@given(st.decimals(-9, 9, places=2), st.decimals(-9, 9, places=2))
def test_floats_and_exact_arithmetic_agree_where_it_is_not_close(x, a):
    text = "sin(a * x) + abs(x)^1.5 / 9 > cos(x)^2 and not floor(x) == 2 or min(a, x)^3 > 1 / (x - 1)"
    amount = leeway(parse_formula(text), [np.array(float(x))], [np.array(float(a))])
    if abs(amount) > 1e-6:
        assert is_true(text, x=x, a=a) == (amount > 0)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("open(x) > a", "“open” is not known"),
        ("__import__('os').system('true') > x", "“__import__” is not known"),
        ("x.real > a", "“.” is out of place"),
        ("y > a * x", "The coordinates are x, or x1 and x2"),
        ("x3 > a", "There is no “x3”"),
        ("x + x1 > a", "mixes x with x1"),
        ("a > b", "uses no coordinate"),
        ("2x > a", "To multiply, write \\*"),
        ("ax + b > 0", "a product is written a\\*x"),
        ("x + a", "needs a comparison"),
        ("(x > a) + 1 > 0", "works on numbers"),
        ("x and a", "works on comparisons"),
        ("(x > a", "needs a closing bracket"),
        ("x > a)", "“\\)” is out of place"),
        ("x >", "ends too soon"),
        ("|x| < a", "abs"),
        ("x > 0,5", "decimals with a point"),
        ("sqrt(x) > a", "\\^0.5"),
        ("min(x) > a", "two values or more"),
        (" ", "Type a formula"),
        ("x > a+b+c+d+e+f+g", "parameters can be at most 6"),
        ("x^65 > a", "at most 64"),
        ("x > 1e999999999", "exponent"),
        ("(" * 21 + "x" + ")" * 21 + " > a", "depth"),
        ("x > a" + " + 1" * 100_000, "length"),
    ],
    ids=lambda value: value[:30],
)
def test_a_faulty_formula_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_formula(text)


@given(st.lists(st.sampled_from([*"xa1()+-*/^<=,.", " and ", " not ", "min", "sin", "x1", "é", "²"]), max_size=14))
def test_any_text_is_a_formula_or_is_refused(pieces):
    try:
        formula = parse_formula("".join(pieces))
    except InputError as error:
        assert str(error).endswith(".")
        return
    values = dict.fromkeys([*formula.parameters, "x", "x1", "x2"], Fraction(0))
    assert truth(formula.condition, values) in (True, False, None)


def test_the_longest_chain_of_operations_can_be_worked_out():
    text = "x" + "+1" * (limits.TYPED_LENGTH // 2 - 2) + ">a"
    assert count_labelings([[0]], formula=text)["found"] == 2


def test_the_sets_for_the_comparison_are_far_from_lines_and_circles():
    for places in six_point_sets(2)[::4]:
        points = np.array(places, dtype=float)
        for a, b, c in combinations(points, 3):
            longest = max(math.dist(*pair) for pair in combinations((a, b, c), 2))
            assert abs(np.linalg.det([b - a, c - a])) / longest > 0.1
        for four in combinations(points, 4):
            assert abs(np.linalg.det([[x, y, x * x + y * y, 1] for x, y in four])) > 1


@pytest.mark.parametrize(("name", "dimensions", "formula"), TYPED_LIKE_BUILT_IN)
def test_typing_a_built_in_class_finds_all_of_its_labelings(name, dimensions, formula):
    for places in six_point_sets(dimensions):
        points = PointSet(places)
        found = finish(TypedClass(dimensions, formula).search(points))
        assert set(found) == set(finish(class_named(name, dimensions).realised(points))), places
        assert not any(found[mask].mistakes(points, as_labeling(mask, 6)) for mask in found)


@pytest.mark.parametrize(
    ("formula", "points", "found"),
    [
        ("x == a", [["0.123456"], [7], [9]], 4),
        ("x > a - 1000000", [[1], [2]], 3),
        ("x > 1", [[0], [2]], 1),
        ("a <= x <= b", [[1], [1], [2]], 4),
        ("a / x > 0", [[0], [1]], 0),
        ("sin(w * x) > 0", [[1], [2], [4], [8]], 16),
        ("sin(pi * x) > 0 or x > a", [[1]], 1),
    ],
)
def test_the_search_goes_beyond_the_sliders_and_counts_only_what_is_sure(formula, points, found):
    assert count_labelings(points, formula=formula)["found"] == found


def test_either_sign_adds_the_opposites():
    assert count_labelings([[1], [2], [3]], formula="a <= x <= b", either_sign=True)["shattered"] is True


@pytest.mark.parametrize("labels", ["+-+-", "-++-", "+", "-" * 6 + "+" * 7, "+-" * 7, "+" * 201])
@pytest.mark.parametrize("gallery", ["all", "impossible"])
def test_a_search_never_calls_anything_impossible(labels, gallery):
    scene = on_a_line("a <= x <= b", labels, gallery=gallery)
    result = finish(survey(scene))
    verdict = judge(scene, findings_of(result, scene))
    words = [narration.headline(result), narration.lesson(result), narration.gallery_title(scene, result)]
    words += [narration.outcome(result), narration.detail(scene, verdict)]
    assert not any(claim in " ".join(words).lower() for claim in ("impossible", "not shattered", "realises"))
    assert result.shattered is (True if labels == "+" else None)
    assert verdict.is_possible is (True if labels in ("-++-", "+", "-" * 6 + "+" * 7) else None)


def test_a_search_says_what_it_found_and_the_lower_bound_that_follows():
    result = finish(survey(on_a_line("a <= x <= b", "++++")))
    assert narration.headline(result).startswith("Found 11 of 16")
    assert "VC\u00a0≥\u00a02" in narration.lesson(result)


@given(st.sets(st.integers(0, 31)))
def test_the_largest_shattered_part_is_that_of_brute_force(masks):
    def is_shattered(part):
        return len({tuple(mask >> i & 1 for i in part) for mask in masks}) == 2 ** len(part)

    largest = finish(largest_shattered_part(masks, 5))
    assert is_shattered(largest) or not masks
    assert not any(map(is_shattered, combinations(range(5), len(largest) + 1)))


@pytest.mark.parametrize(("dimensions", "formula", "vc"), [(1, EXAM, 3), (2, "a <= x1 <= b and c <= x2 <= d", 4)])
def test_a_shattered_set_is_found_up_to_the_vc_dimension(dimensions, formula, vc):
    typed = TypedClass(dimensions, formula)
    places = finish(find_shattered_set(typed, vc))
    assert len(finish(typed.search(PointSet(places)))) == 2**vc
    assert finish(find_shattered_set(typed, vc + 1)) is None
