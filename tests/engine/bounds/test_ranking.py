"""The table of every bound, and the sizes of described classes."""

from itertools import combinations, combinations_with_replacement, product
from typing import get_args

import pytest

import engine
from engine.bounds.calculator import narration
from engine.bounds.calculator.ranking import plain_formula, rank, story
from engine.bounds.calculator.solving import solve
from engine.bounds.descriptions import DESCRIPTIONS, Described, DescriptionName
from engine.bounds.formulas import BOUNDS
from engine.bounds.scene import Calculator
from engine.text.expressions import parse_expression


def names(ranking):
    return [row.bound.name for row in ranking.ranked]


@pytest.mark.parametrize(
    ("unknown", "given"), [("epsilon", ("m", "delta")), ("m", ("epsilon", "delta")), ("delta", ("m", "epsilon"))]
)
def test_the_rows_are_the_calculators_answers_in_rising_order(unknown, given):
    numbers = {"m": "300,000", "epsilon": "0.05", "delta": "0.05"}
    ranking = rank(Calculator(unknown=unknown, train="0", **numbers))
    answers = [engine.solve_bound(name, vc=10, **{key: numbers[key] for key in given}) for name in names(ranking)]
    assert len(answers) == 7
    assert [answer[unknown] for answer in answers] == sorted(answer[unknown] for answer in answers)
    assert [answer["m"] for answer in answers] == [row.solution.m for row in ranking.ranked]


def test_a_bound_whose_conditions_fail_is_left_out_with_the_reason():
    ranking = rank(Calculator(m="2"))
    reasons = {bound.name: reason for bound, reason in ranking.left_out.items()}
    assert "training error of 0" in reasons["blumer"]
    assert "m ≥ d" in reasons["vc"]
    assert "m ≥ 3" in reasons["vc-devroye"]
    assert "vacuous" in story(Calculator(m="2"), ranking).headline
    assert names(rank(Calculator("tree"))) == ["tree-code"]
    assert names(rank(Calculator("agnostic", train="0"))) == ["consistent", "agnostic", "two-sided"]


def test_a_delta_that_is_out_of_reach_is_not_passed_off_as_an_answer():
    calculator = Calculator("vc-rademacher", "delta", m="13,262")
    solution = solve(calculator)
    assert narration.answer(calculator, solution).headline.startswith("No δ below 1")
    assert narration.filled_in(calculator, solution).endswith("= 0.126")
    assert BOUNDS["vc-rademacher"] in rank(calculator).left_out


def test_a_bound_for_a_perfect_fit_brings_its_training_error_of_0_to_the_table():
    ranking = rank(Calculator("blumer", train="0.1"))
    assert "blumer" in names(ranking)
    assert {row.solution.train for row in ranking.ranked} == {0}


def test_bounds_are_named_by_form_or_author():
    for bound in BOUNDS.values():
        assert "lecture" not in f"{bound.title} {bound.source} {bound.conditions}"
        assert "{" not in plain_formula(bound)


def size(kind, **numbers):
    return parse_expression(Described(kind, **numbers).count().expression)


def test_described_classes_against_a_list_of_their_members():
    inputs = list(product([False, True], repeat=3))
    conjunctions = {
        tuple(all(wanted in (None, bit) for wanted, bit in zip(rule, x, strict=True)) for x in inputs)
        for rule in product([None, False, True], repeat=3)
    }
    assert size("conjunctions", attributes=3) == len(conjunctions)
    assert size("functions", attributes=3) == len(set(product([False, True], repeat=len(inputs))))

    grid = list(product(range(4), repeat=2))
    sides = list(combinations_with_replacement(range(4), 2))
    boxes = {
        frozenset((x, y) for x, y in grid if a <= x <= b and c <= y <= d) for (a, b), (c, d) in product(sides, sides)
    }
    assert size("boxes", grid=4, dimensions=2) == len(boxes)
    assert size("triangles", grid=4) == len(list(combinations(grid, 3)))
    assert size("weights", weights=3, bits=2) == len(list(product(range(4), repeat=3)))


def test_a_description_stands_in_for_the_typed_size():
    calculator = Calculator("consistent", "m", epsilon="0.1", described=Described("conjunctions"))
    assert solve(calculator).m == 140  # Mitchell's example
    assert calculator.counted_class.equation == "|H| = 3^10 = 59,049"
    assert Described("weights").count().equation == "|H| ≤ 2^(10*32) ≈ 2.14 × 10^96"
    assert Calculator("agnostic", hypotheses="C(20,5)*3!").counted_class.equation.endswith("= 93,024")
    assert set(get_args(DescriptionName)) == {"number", *DESCRIPTIONS}


@pytest.mark.parametrize("kind", DESCRIPTIONS)
def test_the_largest_descriptions_can_be_solved(kind):
    described = Described(kind, 40, 10**6, 10**6, 10**9, 1024)
    assert described.count().equation
    assert solve(Calculator("agnostic", described=described)).epsilon > 0
