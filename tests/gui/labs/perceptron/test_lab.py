import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from engine.formats.examples import examples
from engine.perceptron.modes.table import MODES
from engine.perceptron.scene import PerceptronScene
from engine.perceptron.subject import PERCEPTRON
from gui.widgets.identity import id_of
from tests.gui.simulated_time import SimulatedTime
from tests.gui.user import RIGHT

LAB = "perceptron"


def pixel(canvas, *place):
    return canvas.view.to_pixel(place)


def note(user):
    return user.lab.panes[user.scene.pane].note.words


def test_a_round_plays_in_phases_with_its_numbers(user):
    user.example("An exercise")
    user.press("Right")
    seen = []
    while user.lab.playback.moving:
        user.lab.playback.advance(0.3)
        seen.append(user.headline)
    assert "neither side" in seen[0]
    assert "mistake 1" in seen[len(seen) // 2]
    assert "(10, −2)" in seen[-1]
    user.press("End")
    assert (user.headline, user.detail[:12]) == ("Converged after 9 mistakes: pass 6 was clean", "w = (2, −18)")


def test_dragging_a_point_moves_the_bound_before_it_is_let_go(user):
    canvas = user.lab.canvas
    before = note(user)
    start = pixel(canvas, *user.scene.places[0])
    user.hold(canvas, start)
    user.move(canvas, start * 0.8 + pixel(canvas, 0, 0) * 0.2)
    user.move(canvas, start * 1.3 - pixel(canvas, 0, 0) * 0.3)
    assert note(user) != before
    user.release(canvas, start)
    user.press("Ctrl+Z")
    assert note(user) == before


def test_the_bound_is_withdrawn_with_its_reason(user):
    user.click("What if: normalise w")
    assert (user.lab.trace.bound, "Normalising" in note(user)) == (None, True)
    user.example("XOR")
    user.press("End")
    assert "pass limit of 10" in user.headline
    assert "crosses" in user.detail
    user.click("Bias")
    assert "origin lies in the hull" in note(user)
    user.example("needs a bias")
    assert "lifted" in note(user)


def test_one_pass_and_shuffling(user):
    user.choose("Passes", "One pass")
    user.choose("Order", "Shuffled")
    assert user.lab.playback.length == 7
    assert sorted(user.lab.trace.run.order) == list(range(7)) != list(user.lab.trace.run.order)


def test_the_trace_is_copied_and_saved(user, tmp_path):
    user.open_pane("table")
    user.press("End")
    user.click("Copy")
    assert len(QApplication.clipboard().text().splitlines()) == user.lab.playback.length + 1
    user.click("Save as CSV…")
    user.answer_dialog(tmp_path / "trace")
    assert (tmp_path / "trace.csv").read_text("utf-8-sig").startswith("round,point,x1,x2,label")


def test_the_experiments(user):
    user.open_pane("orders")
    assert "200 random orders" in note(user)
    user.open_pane("margins")
    slider = user.control("Margin γ")
    user.click(slider, QPointF(slider.width() - 2, 5))
    assert (user.scene.source, user.scene.margin, "γ = 2" in note(user)) == ("sample", 2, True)


def test_the_adversary_by_mouse_and_by_key(user):
    user.click("Be the adversary")
    canvas = user.lab.canvas
    user.click(canvas, pixel(canvas, 0, 0))
    assert ("outside the band" in user.notice, user.scene.moves) == (True, ())
    user.click(canvas, pixel(canvas, 4, -2))
    user.click(canvas, pixel(canvas, 4, -2), RIGHT)
    user.press("A", *["Left"] * 12, *["Up"] * 5, "A", "End")
    assert (len(user.scene.moves), "2 mistakes forced" in user.headline) == (2, True)


def test_a_click_withdraws_the_pac_bound(user):
    user.choose("Algorithm", "Halving")
    user.press("End")
    plot = user.lab.panes["analogy"].plot
    assert "PAC" in plot.accessibleDescription()
    board = user.lab.view_for(user.scene).board
    user.click(board, pixel(board, 1, 1))
    user.press("End")
    assert (user.lab.playback.length, "PAC" in plot.accessibleDescription()) == (1, False)
    assert "you chose these" in user.lab.panes["analogy"].note.words


def test_points_move_between_labs_in_one_click(user):
    user.example("Chinstrap")
    user.choose("Centring", "Centred")
    assert "x₁ − 41.9" in user.lab.sidebar.views["about"].findChild(QLabel).text()
    points = user.scene.points
    user.click("Send to the Shatter lab")
    assert (user.window.settings.lab, user.scene.points) == ("shatter", points)
    user.click("Send to the Perceptron lab")
    assert (user.window.settings.lab, user.scene.points, user.scene.bias) == ("perceptron", points, True)


def test_a_table_opens_here_and_an_empty_canvas_is_fine(user, tmp_path):
    (tmp_path / "points.csv").write_text("a,b,kind\n10,-2,yes\n12,2,no\n")
    user.open(tmp_path / "points.csv")
    assert "at most 37 mistakes" in user.headline
    user.click("Clear")
    for pane in ("proof", "orders", "table", "bound"):
        user.open_pane(pane)
    assert user.headline == "Place some points"


@pytest.mark.parametrize("title", ["Seven points", "2,000", "256 lines"])
def test_going_back_shows_what_playing_showed(user, title):
    user.lab.load(next(example.scene for example in examples(LAB) if title in example.title))
    user.settle()
    user.lab.playback.seek(3)
    first = user.picture()
    user.press("End")
    assert user.picture() != first
    user.lab.playback.seek(3)
    assert user.picture() == first


def test_every_mode_opens_each_of_its_tabs_and_every_declared_id_is_on_one_widget(user):
    for mode in MODES.values():
        user.lab.load(PerceptronScene(mode.name, source="sample", size=5, runs=5))
        user.settle()
        assert user.lab.view_for(user.scene).board.isVisible()
        for tab in mode.tabs:
            if tab.id not in PERCEPTRON.tabs_offered(user.scene):
                user.click("Shortfall and Errors tabs")
            if len(mode.tabs) > 1:
                user.open_pane(tab.id)
            visible = {id_of(widget) for widget in user.lab.findChildren(QWidget) if widget.isVisible()}
            assert {part.id for part in tab.parts} - {"proof-plot"} <= visible  # that gives way to the canvas
    declared = PERCEPTRON.ids()
    carried = [each for each in user.part_ids() if each in declared]
    assert sorted(carried) == sorted([*declared, "proof-plot"])  # as rows, and as curves


def test_the_old_canvas_edits_nothing_while_another_mode_is_worked_out(user):
    user.lab.canvas.setFocus()
    user.press("N")
    with SimulatedTime().in_charge():
        scene = replace(user.scene, mode="halving", own=(), lines=4096, rounds=1000)
        user.lab.load(scene)
        QTest.keyClick(user.lab.canvas, Qt.Key.Key_F)
        assert (user.lab.busy, user.scene) == (True, scene)
