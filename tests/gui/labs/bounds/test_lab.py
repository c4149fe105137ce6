import pytest
from PySide6.QtCore import QPointF

from engine.bounds.scene import BoundsScene
from engine.bounds.subject import BATCH_BOUNDS
from engine.bounds.views import VIEWS
from engine.text.formulas import Latex
from gui.style import typesetting
from tests.engine.bounds.own import BUILT_IN_AND_OWN

LAB = "bounds"


@pytest.fixture
def user(user):
    user.open_pane("calculator")
    return user


def test_solving_for_each_unknown(user):
    user.choose("Unknown", "for m")
    assert "41,886" in user.headline
    user.choose("Bound", "Abu-Mostafa")
    assert "452,957" in user.headline
    assert "452,957" in user.lab.pane.card.numbers
    user.choose("Bound", "agnostic")
    user.choose("Unknown", "for δ")
    assert "vacuous" not in user.headline
    user.fill("Examples m", "1,000")
    user.fill("Allowed gap ε", "0.05")
    user.fill("Hypotheses |H|", "21*2^100")
    assert "vacuous" in user.headline
    user.fill("Examples m", "1e6")
    assert "e−2141" in user.headline


def test_bad_input_is_explained_at_its_field_and_changes_nothing(user):
    before = user.scene
    user.fill("Failure δ", "5")
    field = user.control("Failure δ")
    complaint = user.lab.sidebar.complaint
    assert user.scene == before
    assert "below 1" in complaint.text()
    assert field.text() == "0.05"
    assert 0 < user.spot(complaint).y() - user.spot(field).y() < 90
    user.fill("Examples m", "5")
    assert user.notice == ""
    assert "m ≥ d" in user.detail


def test_a_slider_moves_the_answer_and_is_undone_as_one(user):
    slider = user.control("Examples m slider")
    before = user.headline
    user.drag(slider, QPointF(100, 8), QPointF(slider.width(), 8))
    assert "100,000,000 examples" in user.headline
    user.press("Ctrl+Z")
    assert user.headline == before


def test_a_class_is_counted_from_its_description(user):
    user.choose("Bound", "consistent")
    user.choose("Unknown", "for m")
    user.fill("Allowed gap ε", "0.1")
    user.choose("The class", "Conjunctions")
    assert "140 examples" in user.headline
    assert user.controls_called("|H| = 3^10 = 59,049")
    assert not user.controls_called("Hypotheses |H|")
    user.choose("The class", "Boolean functions")
    user.fill("Attributes of an example", "41")
    assert "at most 40" in user.notice
    user.choose("The class", "Type")
    assert user.control("Hypotheses |H|").text() == "2^(2^10)"
    assert not user.lab.pane.count.isVisible()


def test_the_table_of_every_bound_shares_the_calculators_numbers(user):
    user.fill("Examples m", "50,000")
    user.open_pane("ranking")
    assert "tightest of 6 bounds" in user.headline
    user.fill("Training error", "0")
    assert "tightest of 7 bounds is “VC, Blumer”" in user.headline
    user.choose("What is known", "Hypotheses")
    assert user.lab.pane.table.accessibleDescription().startswith("Finite, consistent")
    user.open_pane("calculator")
    assert user.scene.calculator.m == "50,000"


def test_overlaying_bounds(user):
    user.pick(user.control("Overlay").menu(), "Sauer")
    assert "Sauer" in user.lab.pane.plot.accessibleDescription()


def test_every_formula_is_typeset(user):
    assert all(typesetting.typeset(Latex(bound.statement()), "#000000") for bound in BUILT_IN_AND_OWN)


def test_trials_fill_in_are_superseded_and_can_be_stepped_through(user):
    user.lab.panes.picked.emit("trials")
    assert user.lab.busy
    user.choose("Experiment", "trap")
    assert "failed in 262 of 300" in user.headline
    first = user.picture()
    user.press("Right", "Right")
    assert user.picture() != first


def test_the_razor_and_its_weight(user):
    user.open_pane("trees")
    assert "lowest at 6 leaves" in user.headline
    assert len(user.lab.pane.code.accessibleDescription()) == 37
    user.click("Penalty’s weight", QPointF(1, 8))
    assert "overfits" in user.detail
    user.press("Right")
    assert user.lab.pane.tree.accessibleDescription().startswith("1 leaf")
    user.choose("Plot", "cost")
    assert "linearly" in user.headline


def test_the_two_row_comparison_comes_from_the_run(user):
    user.open_pane("features")
    _, few, _, many = user.lab.pane.comparison.table
    assert few[0].startswith("2\n")
    assert many[0].startswith("1,000")
    assert many[1] == "0.000"
    assert "vacuous" in many[3]
    user.click("Examples m", QPointF(80, 8))
    assert user.lab.pane.comparison.table[-1][3] == "no limit"


def test_every_declared_part_has_one_widget(user):
    for name in VIEWS:
        user.open_pane(name)
    ids = user.part_ids()
    others = {declared: ids.count(declared) for declared in BATCH_BOUNDS.ids() if ids.count(declared) != 1}
    assert others == {"proof-plot": 2}  # as rows, and as curves


def test_coming_back_to_a_tab_is_instant_and_starts_at_its_beginning(user):
    user.open_pane("trials")
    trace = user.lab.trace
    user.press("Right", "Right")
    user.open_pane("trees")
    assert user.lab.playback.moment.round == 0
    user.lab.panes.picked.emit("trials")
    assert not user.lab.busy
    assert user.lab.trace is trace


def test_a_penalty_changes_without_growing_the_trees_again(user):
    user.open_pane("trees")
    trace = user.lab.trace
    user.choose("Penalty", "rough")
    assert "no proven bound" in user.detail
    assert user.lab.trace is trace


def test_a_slow_view_opens_at_once_and_keeps_the_cursor_while_it_fills_in(user):
    user.lab.load(BoundsScene("features"), cursor=5)
    assert user.lab.trace is None
    assert user.headline.startswith("Fitting more")
    assert user.lab.pane.comparison.isVisible()
    assert user.lab.playback.moment.round == 5
    user.qtbot.waitUntil(lambda: user.lab.trace is not None, timeout=30_000)
    user.lab.playback.step()
    user.settle()
    assert user.lab.pane.comparison.table[2][0].startswith("15\n")
