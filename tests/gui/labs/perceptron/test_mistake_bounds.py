"""Points with no separator or with many coordinates, rows of bits, and a class as a table: by mouse and by key."""

from decimal import Decimal

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication

from engine.perceptron.subject import PERCEPTRON

LAB = "perceptron"

TRAINING = "a,b,c,kind\n1,0,2,cat\n2,1,1,cat\n-1,0,1,dog\n-2,1,3,dog\n"


def view(user):
    return user.lab.view_for(user.scene)


def press_cell(user, name):
    board = view(user).board
    user.click(board, next(cell.box.center() for cell in board.cells() if cell.name == name))
    user.press("End")


def paste(user, text):
    QApplication.clipboard().setText(text)
    user.press("Ctrl+V")
    user.confirm()


def allowed(user):
    return int(user.headline.split("at most ")[1].split()[0].replace(",", ""))


def test_the_opening_screen_has_none_of_it(user):
    assert PERCEPTRON.tabs_offered(user.scene) == ["bound", "proof", "orders", "margins", "table"]
    shown = {name for name, control in user.lab.sidebar.views.items() if control.isVisible()}
    assert shown == {"mode", "source", "bias", "be-adversary", "fit-view", "clear", "pin", "open-table"}


def test_points_that_cannot_be_separated_are_offered_a_bound_and_its_tab_stays(user):
    user.example("XOR cannot")
    user.click("Bound it anyway")
    assert "fall short" in user.headline and not user.controls_called("Bound it anyway")
    user.open_pane("bound")
    assert "shortfall" in PERCEPTRON.tabs_offered(user.scene)


def test_u_and_gamma_are_dragged_typed_and_sought(user):
    user.example("One stray")
    canvas = user.lab.canvas
    at_first = allowed(user)
    on_line, _ = canvas.spot_pixels()[-2:]
    user.drag(canvas, on_line, canvas.view.to_pixel((3, -3)))
    assert user.scene.comparator.u == (Decimal("0.7071"), Decimal("0.7071"))
    user.drag(canvas, canvas.spot_pixels()[-1], canvas.view.to_pixel((2, 2)))
    assert user.scene.comparator.gamma == Decimal("2.828")
    by_hand = allowed(user)
    user.click("Find a good u and γ")
    assert user.lab.trace.run.total_mistakes <= allowed(user) <= by_hand < at_first
    user.press("Ctrl+Z")
    assert allowed(user) == by_hand

    user.fill("Direction u", "3, 4")
    user.fill("Margin to ask for, γ", "1.5")
    assert user.headline.startswith("1 point falls short")
    user.fill("Direction u", "1, 2, 3")
    assert "u needs 2 numbers" in user.lab.sidebar.complaint.text()


def test_with_a_bias_the_line_of_u_slides(user):
    user.example("One stray")
    user.click("Bias")
    canvas = user.lab.canvas
    before = canvas.shortfalls.band
    start = canvas.view.to_pixel((before.offset, 0.6))
    user.drag(canvas, start, start + QPointF(canvas.view.scale, 0))
    assert abs(canvas.shortfalls.band.offset - before.offset - 1) < 0.1


def test_a_table_keeps_all_its_columns_and_takes_a_test_table(user, tmp_path):
    paste(user, TRAINING)
    side = view(user).side
    assert (user.scene.dimensions, side.isVisible(), side.seen.is_edge_on) == (3, True, True)
    user.press("End")
    assert view(user).bars.weights == tuple(map(float, user.lab.trace.run.weights(user.lab.trace.length)))
    assert not side.wrong.any()
    user.choose("View", "On two columns")
    user.choose("Up", "c")
    assert (side.seen.title, side.seen.up.tolist()) == ("c against a", [2, 1, 1, 3])

    user.open_pane("errors")
    (tmp_path / "test.csv").write_text("kind,c,b,a\ncat,1,0,3\ndog,1,0,4\n")
    user.click("Open a test table…")
    user.answer_dialog(tmp_path / "test.csv")
    user.confirm()
    assert user.headline == "The last w: training error 0.0%, test error 50.0%"
    user.click("Drop the test points")
    assert user.headline == "The last w ends with a training error of 0.0%"


def test_points_of_three_coordinates_are_typed(user):
    user.click("Clear")
    user.fill("Dimensions", "3")
    for column, text in enumerate("123"):
        user.fill_cell(user.lab.table, 0, column, text)
    assert user.headline == "The perceptron will make at most 1 mistake on 1 point"


def test_the_pocket_over_many_runs(user):
    user.choose("Points", "A noisy sample")
    user.choose("Order", "A random mistake")
    user.fill("Most updates", "30")
    user.open_pane("errors")
    user.fill("Runs", "12")
    user.choose("Weights to keep", "Keep the pocket")
    assert user.headline.startswith("The pocket’s w: training error")
    assert user.detail.startswith("Means over 12 runs, which make 30 updates")


def test_quadratic_features_learn_xor(user):
    user.example("XOR cannot")
    user.choose("Features", "Quadratic")
    user.press("End")
    assert user.headline.startswith("Converged")


def test_random_targets_show_their_means_and_then_the_run(user):
    user.example("Random targets")
    assert "Blumer" in user.detail and "vacuous" in user.detail
    user.press("End")
    assert user.headline.startswith("Every point is right")


def test_rows_are_typed_and_the_bound_goes_with_its_assumption(user):
    user.choose("Algorithm", "Winnow")
    user.choose("Rows", "My own rows")
    field = user.control("Rows, each with its label")
    for text, has_bound in [("10+, 01-", True), ("10+, 01+, 11-", False)]:
        user.click(field)
        user.press("Ctrl+A")
        user.type(text)
        user.press("Return")
        assert ("bound:" in user.lab.panes["bound"].plot.accessibleDescription()) == has_bound
    view(user).board.setFocus()
    paste(user, "rain,wind,label\n1,0,1\n0,1,0\n")
    assert user.lab.trace.describe_target() == "These rows fit rain"


def test_the_adversary_on_bits_by_mouse_and_by_key(user):
    user.choose("Algorithm", "Winnow")
    user.click("Be the adversary")
    press_cell(user, f"bit {user.lab.trace.target.axes[0] + 1}")
    press_cell(user, "Try")
    assert user.headline.startswith("A mistake: 1 mistake forced")
    user.press("A", *["Right"] * 12, "A", "Esc", "End")
    assert user.headline.startswith("A mistake: 2 mistakes forced")
    user.click("Play again")
    assert user.scene.bits.moves == ()


def test_a_class_is_clicked_and_played_from_either_side(user):
    user.choose("Algorithm", "A class as a table")
    assert user.headline == "VC 1 ≤ Littlestone 3 ≤ Halving 3 ≤ log₂ 8 = 3"
    press_cell(user, "h8 A")
    user.press("Home")
    assert user.headline.startswith("VC 2")
    user.press("Ctrl+Z")

    user.choose("Your part", "Be the adversary")
    user.choose("Against", "A consistent learner")
    for name in "ABCDEFG":
        press_cell(user, f"{name} −")
    assert user.headline == "Only h8 is left, after 7 mistakes"

    user.choose("Your part", "Be the learner")
    user.open_pane("tree")
    view(user).board.setFocus()
    user.press("A", "A", "End", "A", "End", "A", "End")
    assert (user.headline[-16:], len(user.lab.panes["tree"].picture.path)) == ("after 3 mistakes", 4)


def test_a_class_comes_from_a_table_and_from_the_shatter_lab(user):
    user.choose("Algorithm", "A class as a table")
    paste(user, "p,q\n0,0\n0,1\n1,0\n1,1\n1,1\n")
    assert user.lab.panes["chain"].picture.links[0].evidence.startswith("p and q are shattered")
    user.go_to("shatter")
    user.example("Eight points on a ring")
    user.click("Labelings as a class")
    assert user.headline.startswith("VC 3") and "58 hypotheses on 8 points" in user.detail
    user.press("Ctrl+Z")
    assert user.scene.finite.names == ("p", "q")


def test_the_tree_lights_no_hypothesis_that_has_been_dropped(user):
    user.choose("Algorithm", "A class as a table")
    paste(user, "p,q,r\n1,0,0\n0,1,0\n0,0,1\n0,0,0\n")
    user.choose("Your part", "Be the adversary")
    user.open_pane("tree")
    tree = user.lab.panes["tree"].picture
    press_cell(user, "p −")
    assert tree.here == (1, 0)
    press_cell(user, "q −")
    assert tree.here is None


def test_the_window_takes_far_more_coordinates_than_the_shatter_lab(user):
    heading = ",".join(f"c{column}" for column in range(300))
    paste(user, f"{heading},label\n{'2,' * 300}cat\n{'-3,' * 300}dog\n")
    user.press("End")
    assert user.headline.startswith("Converged")
    assert len(view(user).bars.weights) == 301
