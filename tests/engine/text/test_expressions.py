"""Whatever is typed for a number, it is read or refused with InputError. A number that is read can be used."""

import json
import math
from contextlib import suppress
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import InputError, solve_bound
from engine.bounds.formulas import BOUNDS
from engine.bounds.quantities import EXAMPLES
from engine.bounds.scene import Calculator
from engine.text.decimals import parse_whole
from engine.text.expressions import parse_count, parse_expression

PIECES = [*"0123456789", *"^*/()-+.,e% ²⁻×", "**", "10", "1e9", "2^", "!", "C(", "C(9,"]

texts = st.lists(st.sampled_from(PIECES), max_size=9).map("".join) | st.text(max_size=9)


@settings(max_examples=1500)
@given(texts, st.sampled_from(list(BOUNDS)), st.data())
def test_number_expressions(text, bound, data):
    with suppress(InputError):
        assert parse_expression(text).is_finite()
    numbers = {"hypotheses": 9, "vc": 3, "bits": 9, "leaves": 3, "attributes": 9, "m": 99, "epsilon": 0.1, "delta": 0.1}
    unknown = data.draw(st.sampled_from(["m", "epsilon", "delta"]))
    del numbers[unknown]
    typed = data.draw(st.sampled_from(sorted(numbers)))
    numbers[typed] = text
    with suppress(InputError):
        assert json.dumps(solve_bound(bound, **numbers), allow_nan=False)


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
        ("C(20,5)*3!", 93024),
        ("c( 100, 100 )", 1),
        ("C(100;2)", 4950),
        ("C(C(4,2),(1,000)/500) + 1,000", 1015),
        ("C(3,5)", 0),
        ("0!", 1),
        ("2^3!", 64),
        ("3!^2", 36),
        ("-3!", -6),
    ],
)
def test_numbers_as_people_type_them(text, value):
    assert parse_expression(text) == value


@given(st.integers(0, 2000), st.integers(0, 2000))
def test_combinations_against_whole_numbers(n, k):
    for text, exact in ((f"C({n},{k})", math.comb(n, k)), (f"{k}!", math.factorial(k))):
        assert abs(int(parse_expression(text)) - exact) <= exact // 10**39


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("C(10,000,3)", "one comma"),
        ("C(5)", "two numbers"),
        ("C(5,2.5)", "whole numbers"),
        ("(-1)!", "whole numbers"),
        ("100001!", "at most 100,000"),
        ("C(1e9,5e8)", "at most 100,000"),
        ("5!!", "not a number"),
        ("2e", "not a number"),
        ("1/2(3)", "could mean two things"),
    ],
)
def test_impossible_combinations_are_named(text, words):
    with pytest.raises(InputError, match=words):
        parse_expression(text)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("2.41(10+log2(16))", "2.41*14"), ("2e^(-4)", "2*exp(-4)"), ("3 ln 2 / 4", "3*ln(2)/4"), ("(1+2)(3)^2", "27")],
)
def test_a_product_may_be_typed_as_it_is_printed(typed, meant):
    assert float(parse_expression(typed)) == pytest.approx(float(parse_expression(meant)))


@pytest.mark.parametrize("text", ["5.000", "10.000", "2.500", "2 * 1.000", "100.000"])
@pytest.mark.parametrize("parse", [parse_count, parse_whole, lambda text: solve_bound("vc", vc=3, m=text)])
def test_a_point_before_three_digits_is_ambiguous_in_a_whole_number(parse, text):
    with pytest.raises(InputError, match="ambiguous"):
        parse(text)


@pytest.mark.parametrize(
    ("text", "value"), [("5.0", 5), ("1.024e3", 1024), ("1.024 × 10^3", 1024), ("1.024·10³", 1024), ("1000.000", 1000)]
)
def test_other_points_are_clear(text, value):
    assert parse_count(text) == value


def test_a_saved_scene_that_holds_such_a_number_opens_as_it_did():
    assert Calculator(m="50.000").number(EXAMPLES) == 50
