"""The experiments that come before the bounds."""

from decimal import Decimal

import pytest

from engine.bounds.scene import BoundsScene
from engine.bounds.settings import BestStump, Coins, Learning, Threshold, Tightest
from engine.bounds.views import VIEWS
from engine.formats.scenes import decode_scene, encode_scene

LAB = "bounds"


def errors(user):
    return [row.words for row in user.lab.pane.errors.gauges.rows]


def test_no_more_than_three_tabs_are_on_show_and_a_part_opens_where_it_was_left(user):
    tabs = user.lab.panes.tabs
    for name in VIEWS:
        user.open_pane(name)
        assert user.scene.pane == name
        assert 2 <= sum(map(tabs.isTabVisible, range(tabs.count()))) <= 3
    user.choose("Part", "First ideas")
    assert user.scene.pane == "luckiest"


def test_dragging_the_line_revealing_the_target_and_drawing_again(user):
    board = user.lab.pane.board
    assert errors(user) == ["0.15", "hidden"]
    user.drag(board, board.spot_pixels()[1], board.view.to_pixel((3, 3.2)))
    assert errors(user)[0] != "0.15"
    user.press("Ctrl+Z")
    assert user.scene.learning == Learning()

    hidden = user.picture()
    user.click("Reveal the target")
    assert user.picture() != hidden
    seen = []
    for _ in range(4):
        user.click("Draw a new sample")
        seen.append(errors(user))
    assert len({train for train, _ in seen}) > 1
    assert {true for _, true in seen} == {"0.147"}
    user.click("Hide a new target")
    assert errors(user)[1] == "hidden"


def test_the_line_slides_and_has_keys_but_the_examples_stay(user):
    board = user.lab.pane.board
    user.click(board, board.view.to_pixel(user.lab.trace.points[0]))
    assert user.scene.learning == Learning()
    user.press("N", "Up")
    assert user.scene.learning.line[0][1] > -1
    user.press("Ctrl+Z")
    user.drag(board, board.view.to_pixel((0, 0)), board.view.to_pixel((0, 2)))
    assert [float(y) for _, y in user.scene.learning.line] == pytest.approx([1, 3], abs=0.11)


def test_coins_open_piled_up_and_can_be_flipped_by_hand(user):
    user.open_pane("coins")
    pane = user.lab.pane
    assert pane.pile.shown.pile.counts.sum() == 200
    user.fill("Coins N", "3,000")
    assert pane.pile.shown.pile.counts.sum() == 3000
    user.lab.setFocus()
    user.press("Home", "Right", "Right")
    assert pane.pile.shown.pile.counts.sum() == 2
    user.fill("Distance ε", "0.4")
    assert pane.pile.shown.pile.counts.sum() == 2
    assert "at most 1 head\nchance 0.0107" in pane.pile.shown.tail_labels
    user.fill("Coins N", "50")
    assert pane.pile.shown.pile.counts.sum() == 50

    user.example("One coin, by hand")
    user.lab.setFocus()
    user.press("Right", "Right", "Right")
    assert len(pane.hand.flips) == 3
    assert "in 3 flips" in user.headline
    user.click("Flip again")
    assert (user.scene.seed, len(pane.hand.flips)) == (2, 10)


def test_the_switch_relabels_the_same_picture(user):
    user.example("The luckiest of 200")
    trace = user.lab.trace
    assert "Hoeffding fails" in user.detail
    user.click("Coins as hypotheses")
    assert user.lab.trace is trace
    assert "200 hypotheses" in user.headline
    assert "mistake" in user.headline
    assert "training error" in user.lab.pane.pile.shown.axis_name


@pytest.mark.parametrize(("pane", "picture"), [("coins", "pile"), ("calculator", "card")])
def test_hiding_the_verdict_hides_the_numbers_in_a_picture(user, pane, picture):
    user.open_pane(pane)
    widget = getattr(user.lab.pane, picture)
    shown = widget.grab().toImage()
    user.press("H")
    assert widget.grab().toImage() != shown
    user.press("H")
    assert widget.grab().toImage() == shown


def test_a_long_run_of_rounds_ends_piled_up(user):
    user.open_pane("luckiest")
    user.fill("Coins N", "20,000")
    assert user.lab.playback.moment.completed == 500
    assert "of 500 rounds" in user.lab.pane.three.accessibleDescription()


def test_going_from_one_bad_sample_to_the_next(user):
    user.open_pane("tightest")
    first = user.headline
    user.click("Next bad sample")
    assert "is bad" in first
    assert "is bad" in user.headline != first
    user.press("End")
    assert "the bound failed in 0 of 1,000" in user.headline
    user.fill("Examples m", "1,000")
    user.click("Next bad sample")
    assert "None of these samples is bad" in user.notice


def test_an_impossible_setting_is_named_at_its_field(user):
    user.open_pane("threshold")
    user.fill("Label noise", "0.9")
    assert "from 0 to 0.5" in user.notice
    user.fill("Label noise", "0")
    assert user.headline.startswith("Mean training error 0 and")


def test_a_stump_on_ones_own_tables(user, tmp_path):
    (tmp_path / "train.csv").write_text("age,dose,outcome\n30,1.1,sick\n40,1.3,well\n20,1.5,well\n50,0.9,sick\n")
    (tmp_path / "test.csv").write_text("outcome,dose,age\nwell,2,1\nwell,0,1\nsick,0,1\nsick,0,1\n")
    user.open_pane("stumps")
    user.choose("Rows", "your own")
    user.answer_dialog(tmp_path / "train.csv")
    user.confirm()
    assert user.headline == "The best stump: + if “dose” < 1.2"
    user.click("Open a test table…")
    user.answer_dialog(tmp_path / "test.csv")
    user.confirm()
    assert "test error 0.25" in user.detail
    assert decode_scene(encode_scene(user.lab.snapshot())).scene == user.scene
    user.press("Right")
    assert "“age”" in user.headline


@pytest.mark.parametrize(
    "scene",
    [
        BoundsScene("learning", learning=Learning(1, ((Decimal(9), Decimal(0)), (Decimal(9), Decimal(1))), 1, True)),
        *(
            BoundsScene(pane, coins=Coins(coins, flips, Decimal(bias), Decimal(epsilon), 3))
            for pane in ("coins", "luckiest")
            for coins, flips, bias, epsilon in [(1, 1, 0, 1), (2, 100_000, 1, "1e-9"), (100_000, 1, "0.5", "0.5")]
        ),
        BoundsScene("tightest", tightest=Tightest(1, 1, Decimal(1), 1)),
        BoundsScene("tightest", tightest=Tightest(2, 1, Decimal("1e-9"), 5)),
        BoundsScene("threshold", threshold=Threshold(2, Decimal("0.5"), 1)),
        BoundsScene("stumps", stumps=BestStump(m=1)),
    ],
    ids=lambda scene: scene.pane,
)
def test_the_smallest_and_oddest_settings_are_drawn(user, scene):
    user.window.show_scene(scene)
    for key in ("Home", "Right", "End"):
        user.press(key)
        assert not user.picture().isNull()
        assert "nan" not in user.headline + user.detail
        assert user.notice == ""
