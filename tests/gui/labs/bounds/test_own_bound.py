import pytest

from engine.bounds.formulas import BOUNDS
from engine.bounds.views import VIEWS
from tests.engine.bounds.own import registered
from tests.fixtures.own.bound import MarginBound


@pytest.fixture
def user(start):
    with registered(MarginBound):
        user = start("bounds")
        user.open_pane("calculator")
        user.choose("Bound", MarginBound.title)
        yield user
        user.window.close()  # it saves its scene, which names the bound


def test_its_quantity_gets_a_dial_and_each_unknown_is_solved_for(user):
    user.fill("Margin γ", "0.5")
    user.fill("Examples m", "10,000")
    assert user.scene.calculator.others == {"margin": "0.5"}
    assert user.headline == "ε = 0.0522 with 10,000 examples"
    user.choose("Unknown", "for m")
    assert "needs 10,916 examples" in user.headline
    user.choose("Unknown", "for δ")
    assert user.headline.startswith("δ = 0.05 ")
    user.choose("Axis", "complexity")
    assert user.lab.trace.chart.axis.title == "Margin γ"


def test_its_dial_refuses_a_bad_value_and_leaves_with_it(user):
    field = user.control("Margin γ")
    user.fill("Margin γ", "2")
    assert "between 0.001 and 1" in user.notice
    user.press("Ctrl+Z")
    assert not field.isVisible()


def test_every_tab_opens(user):
    for name in reversed(VIEWS):
        user.open_pane(name)
        assert user.detail
        assert not user.picture().isNull()
    user.open_pane("calculator")
    assert user.lab.pane.card.bound is MarginBound


def test_all_bounds_are_overlaid_at_once(user):
    user.fill("Training error", "0")
    for title in BOUNDS.titles.values():
        user.pick(user.control("Overlay").menu(), title)
    assert sum(label.at_end for label in user.lab.pane.plot.labels) == len(BOUNDS)
    assert not user.picture().isNull()
