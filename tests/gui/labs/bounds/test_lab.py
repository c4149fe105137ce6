from PySide6.QtCore import QPointF

from engine.bounds.formulas import BOUNDS
from gui.style import typesetting

LAB = "bounds"


def test_solving_for_each_unknown(user):
    user.choose("Unknown", "for m")
    assert "41,886" in user.headline
    user.choose("Bound", "Abu-Mostafa")
    assert ("452,957" in user.headline, "452,957" in user.lab.view.card.numbers) == (True, True)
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
    field, complaint = user.control("Failure δ"), user.lab.sidebar.complaint
    assert (user.scene, "below 1" in complaint.text(), field.text()) == (before, True, "0.05")
    assert 0 < user.spot(complaint).y() - user.spot(field).y() < 90
    user.fill("Examples m", "5")
    assert (user.notice, "m ≥ d" in user.detail) == ("", True)


def test_a_slider_moves_the_answer_and_is_undone_as_one(user):
    slider, before = user.control("Examples m slider"), user.headline
    user.drag(slider, QPointF(100, 8), QPointF(slider.width(), 8))
    assert "100,000,000 examples" in user.headline
    user.press("Ctrl+Z")
    assert user.headline == before


def test_overlaying_bounds(user):
    user.pick(user.lab.view.overlay.menu(), "1971")
    assert "1971" in user.lab.view.plot.accessibleDescription()


def test_every_formula_is_typeset(user):
    assert all(typesetting.typeset(bound.statement, "#000000") for bound in BOUNDS.values())


def test_trials_fill_in_are_superseded_and_can_be_stepped_through(user):
    user.lab.panes.tabs.setCurrentIndex(1)
    assert user.lab.busy
    user.choose("Experiment", "trap")
    assert "failed in 262 of 300" in user.headline
    first = user.picture()
    user.press("Right", "Right")
    assert user.picture() != first


def test_the_razor_and_its_weight(user):
    user.open_pane("trees")
    assert "lowest at 6 leaves" in user.headline
    assert len(user.lab.view.code.accessibleDescription()) == 37
    user.click("Penalty’s weight", QPointF(1, 8))
    assert "overfits" in user.detail
    user.press("Right")
    assert user.lab.view.tree.accessibleDescription().startswith("1 leaf")
    user.choose("Plot", "cost")
    assert "linearly" in user.headline


def test_the_two_row_comparison_comes_from_the_run(user):
    user.open_pane("features")
    _, few, _, many = user.lab.view.comparison.table
    assert (few[0][:2], many[0][:5], many[1], "vacuous" in many[3]) == ("2\n", "1,000", "0.000", True)
    user.click("Examples m", QPointF(80, 8))
    assert user.lab.view.comparison.table[-1][3] == "none"
