import json
import math
from dataclasses import replace

import pytest

import engine
from engine import commands
from engine.bounds.calculator.trace import calculate
from engine.bounds.formulas import BOUNDS
from engine.bounds.formulas.codes import TreeCodeBound
from engine.bounds.quantities import EXAMPLES
from engine.bounds.scene import BoundsScene, Calculator
from engine.bounds.settings import Trees
from engine.bounds.subject import BATCH_BOUNDS
from engine.formats.scenes import Snapshot, decode_scene, encode_scene
from tests.engine.bounds.own import registered
from tests.fixtures.own.bound import MARGIN, MarginBound

EPSILON = 2 / (0.5 * 100) + math.sqrt(math.log(20) / 20_000)  # for γ = 0.5, m = 10,000 and δ = 0.05


def variant(base=MarginBound, **changes):
    return type("Variant", (base,), {"name": "variant", **changes})


def test_the_command_and_the_function_solve_for_each_unknown(own_bound, ask):
    assert ask("margin --margin 0.5 --m 10000")["epsilon"] == pytest.approx(EPSILON)
    assert ask(f"margin --margin 1/2 --epsilon {EPSILON + 1e-9}")["m"] == 10_000
    assert engine.solve_bound("margin", margin=0.5, m=10_000, epsilon=EPSILON)["delta"] == pytest.approx(0.05)


def test_an_epsilon_that_no_delta_reaches_is_vacuous(own_bound, ask):
    assert ask("margin --margin 0.5 --m 100 --epsilon 0.1") == {"m": 100, "epsilon": 0.1, "delta": 1, "vacuous": True}


def test_its_flag_is_required_checked_and_explained(own_bound, ask, capsys):
    assert "needs --margin" in ask("margin --m 100")
    assert "--margin: Margin γ must be between 0.001 and 1" in ask("margin --m 100 --margin 2")
    with pytest.raises(SystemExit):
        commands.run(["bound", "--help"])
    words = " ".join(capsys.readouterr().out.split())
    assert ",margin}" in words
    assert MARGIN.meaning in words


def test_a_file_holds_its_quantity_only_once_that_is_typed(own_bound):
    untouched = Calculator(own_bound.name)
    assert "others" not in json.loads(encode_scene(Snapshot(BoundsScene(calculator=untouched))))["scene"]["calculator"]
    snapshot = Snapshot(BoundsScene(calculator=untouched.with_typed(MARGIN, "1/4")))
    assert json.loads(encode_scene(snapshot))["scene"]["calculator"]["others"] == {"margin": "1/4"}
    assert decode_scene(encode_scene(snapshot)) == snapshot


def test_nothing_of_it_is_left_once_it_is_removed(ask):
    ids = BATCH_BOUNDS.ids()
    with registered(MarginBound):
        assert BATCH_BOUNDS.ids() - ids == {"calculator.others.margin"}
        saved = encode_scene(Snapshot(BoundsScene(calculator=Calculator().with_typed(MARGIN, "0.1"))))
    assert BATCH_BOUNDS.ids() == ids
    assert "There is no bound “margin”" in ask("margin --m 100")
    with pytest.raises(engine.InputError, match="no quantity “margin”"):
        decode_scene(saved)


@pytest.mark.parametrize("margin", ["0.001", "0.3", "1"])
def test_the_axis_of_a_fraction_reaches_the_value_and_stays_in_range(own_bound, margin):
    axis = calculate(Calculator(own_bound.name, against="complexity").with_typed(MARGIN, margin)).chart.axis
    assert axis.start <= axis.here <= axis.end == 0
    assert axis.title == MARGIN.title


def test_a_bound_that_needs_nothing_is_drawn_against_m():
    fixed = variant(needs=(), filled="{m}", __init__=lambda self: MarginBound.__init__(self, 0.5))
    with registered(fixed):
        assert calculate(Calculator(fixed.name, against="complexity")).chart.axis.quantity is EXAMPLES


def test_a_bound_that_counts_a_trees_bits_can_be_the_penalty():
    with registered(variant(TreeCodeBound)) as bound:
        assert Trees(count=bound.name).bound is bound
    with pytest.raises(engine.InputError, match="“variant”"):
        Trees(count=bound.name)


@pytest.mark.parametrize(
    ("bound", "words"),
    [
        (BOUNDS.base, "a text for name, title"),
        (variant(filled="{gamma}"), "braces can only hold margin, m and delta"),
        (variant(needs=()), "missing a required argument: 'margin'"),
        (variant(needs=(replace(MARGIN, default="0.1"),)), "“margin” is taken by another quantity"),
        (variant(needs=(replace(MARGIN, name="rho", default="7"),)), "not “7”"),
        (variant(needs=(replace(MARGIN, name="rho", stops=()),)), "at least two"),
        (variant(needs=MARGIN), "a tuple of quantities"),
        (variant(name=MarginBound.name), "“margin” is taken by another bound"),
    ],
)
def test_a_faulty_declaration_is_refused_at_once(own_bound, bound, words):
    with pytest.raises(engine.InputError, match=words):
        BOUNDS.register(bound)


@pytest.mark.parametrize("answer", [-1, math.nan, None])
def test_an_impossible_epsilon_names_its_file(answer, ask):
    with registered(variant(epsilon=lambda self, m, log_delta: answer)):
        assert f"test_own_bound.py: Variant gave ε = {answer}" in ask("variant --margin 0.5 --m 100")
