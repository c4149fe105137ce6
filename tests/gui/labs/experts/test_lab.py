import csv

import numpy as np
import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QColor, QHelpEvent
from PySide6.QtWidgets import QApplication, QToolTip

from engine.experts.rules import RULES, USUAL_RIVALS
from engine.experts.sources import SOURCES
from engine.experts.sources.own import OWN_TABLE
from gui.style.theme import theme

LAB = "experts"


def seen_after(user, key):
    user.press(key)
    if user.scene.pane == "table":
        user.qtbot.waitUntil(lambda: user.lab.panes["table"].model.rounds == user.lab.playback.moment.round)
    return user.lab.panes.grab().toImage()


def test_a_round_plays_in_three_phases(user):
    playback, seen = user.lab.playback, {}
    user.press("Right")
    while playback.moving:
        playback.advance(0.1)
        seen[user.lab.rule.lit] = user.headline
    assert list(seen.values()) == [
        "Round 1: the vote is 4 up, 28 down, so Halving says down",
        "Round 1: the outcome is down, so Halving was right",
        "Round 1: Halving was right, and 4 of the 32 survivors drop out",
    ]


def test_tiles_show_advice_and_drop_out(user):
    user.fill("Experts N", "4096")
    user.lab.playback.seek(2)
    played, grid, image = user.lab.trace.run.round(2), user.lab.board.grid(4096), user.lab.board.grab().toImage()
    shown = np.array([image.pixelColor(grid.cell(i).center().toPoint()).name() for i in range(4096)])
    assert np.array_equal(shown == theme.colours.label(played.outcome), played.after > 0)
    assert np.array_equal(shown == QColor(theme.colours.idle).name(), played.before == 0)


def test_the_adversary_reaches_the_bound(user):
    user.choose("Source", "Adversary for Halving")
    user.press("End")
    assert user.lab.panes["bound"].loss.accessibleDescription() == "bound: 5; best expert: 0; Halving: 5"
    assert user.lab.panes["bound"].upper.currentWidget().accessibleDescription() == "1 left; at most 32 / 2⁵ = 1"


def test_changing_n_during_playback(user):
    user.press("Space")
    user.lab.playback.advance(12)
    user.fill("Experts N", "2")
    assert (user.lab.playback.playing, user.lab.trace.run.experts, user.lab.playback.moment.round) == (True, 2, 4)
    user.fill("Rounds T", "2")
    user.qtbot.waitUntil(lambda: not user.lab.playback.playing)
    assert user.headline.startswith("Round 2")


def test_a_size_out_of_range_is_explained_and_changes_nothing(user):
    user.fill("Experts N", "5000")
    assert "between 2 and 4,096" in user.notice
    assert (user.scene.experts, user.control("Experts N").text()) == (32, "32")


def test_a_table_with_nobody_perfect(user, tmp_path):
    path = tmp_path / "rain.csv"
    path.write_text("date,<b>Ann</b>,Bob,outcome\n1 May,yes,no,yes\n2 May,yes,no,no\n3 May,no,no,no\n")
    user.click("Open a table…")
    user.answer_dialog(path)
    assert "expert: <b>Ann</b> and Bob" in user.preview_status()
    user.confirm()
    user.press("End")
    assert "version space" in user.detail
    assert "bound" not in user.lab.panes["bound"].loss.accessibleDescription()

    spot = user.lab.board.grid(2).cell(0).center().toPoint()
    QApplication.sendEvent(user.lab.board, QHelpEvent(QEvent.Type.ToolTip, spot, spot))
    assert "&lt;b&gt;Ann&lt;/b&gt;: 1 mistake in 2 rounds; out" in QToolTip.text()
    QToolTip.hideText()


def test_a_bad_table_leaves_the_scene_alone(user, tmp_path):
    before, path = user.scene, tmp_path / "bad.csv"
    path.write_text("a,b,outcome\n1,0,1\n1,maybe,0\n")
    user.open(path, confirm=False)
    assert (user.scene, user.preview.confirm.isEnabled()) == (before, False)
    assert "Line 3, column 2 (b): “maybe”" in user.preview_status()


@pytest.mark.parametrize("source", [name for name in SOURCES if name != OWN_TABLE.name])
def test_every_pane_draws_every_source_with_every_algorithm(user, source):
    user.fill("Runs", "3")
    user.choose("Source", SOURCES[source].title)
    for algorithm in filter(user.scene.can_run, RULES):
        user.choose("Algorithm", RULES[algorithm].title)
        for pane in user.lab.subject.tabs_offered(user.scene):
            user.open_pane(pane)
            start = seen_after(user, "Home")
            is_still = pane == "sweep" or (pane == "proof" and user.lab.proof_reading is None)
            assert (seen_after(user, "End") == start) == is_still


def test_tiles_shrink_with_their_weight(user):
    user.example("Noisy")
    user.press("End")
    run, grid, image = user.lab.trace.run, user.lab.board.grid(12), user.lab.board.grab().toImage()
    inks = {QColor(theme.colours.label(sign)).rgb() for sign in (True, False)}
    cells = [grid.cell(i).toRect() for i in range(12)]
    areas = [
        sum(image.pixel(x, y) in inks for x in range(c.left(), c.right(), 2) for y in range(c.top(), c.bottom(), 2))
        for c in cells
    ]
    assert areas[run.totals(100).argmin()] > 2 * sorted(areas)[-2]


def test_a_voter_refuses_losses(user):
    user.choose("Source", "Trap")
    user.choose("Algorithm", "Weighted Majority")
    assert (user.scene.algorithm, "votes" in user.notice) == ("follow-the-leader", True)


def test_the_adversary_makes_a_deterministic_rule_wrong_every_round(user):
    user.choose("Algorithm", "Weighted Majority")
    user.click("Be the adversary")
    for t in range(1, 6):
        assert user.headline.startswith(f"Round {t}:")
        user.press("Down" if "says up" in user.headline else "Up")
        assert "was wrong" in user.headline
        user.lab.playback.advance(60)
    assert "has made 5 mistakes" in user.detail
    user.press("Ctrl+Z")
    assert user.headline.startswith("Round 5:")


def test_the_adversary_sees_the_odds_but_never_the_draw(user):
    user.choose("Algorithm", "Exponentiated")
    user.click("Be the adversary")
    board, seen = user.lab.board, user.lab.board.grab().toImage()
    assert "with probability" in user.headline
    ring = QColor(theme.colours.accent).rgb()
    assert not any(seen.pixel(x, y) == ring for x in range(board.width()) for y in range(0, board.height(), 7))
    assert "who lost" not in user.lab.rule.lines[1]
    user.click("Make it up (↑)")
    assert "who lost" in user.lab.rule.lines[1]


def test_the_forecaster_is_scored_beside_the_algorithms(user):
    user.example("Seattle")
    user.click("Be the forecaster")
    assert "rain or dry?" in user.headline
    for _ in range(7):  # 2 to 8 January 2012 had two dry days
        user.click("I predict rain (↑)")
    user.lab.playback.advance(60)
    assert "You have made 2 mistakes" in user.detail
    assert all(
        name in user.lab.panes["compare"].plot.accessibleDescription()
        for name in ("you: 2", *(RULES[name].short_title for name in USUAL_RIVALS))
    )


def test_a_typed_grid_gives_the_homework_trace_to_copy_and_save(user, tmp_path):
    user.example("homework")
    user.fill("Rounds T", "2")
    user.fill_cell(user.lab.panes["table"].grid, 0, 3, "+")
    user.lab.playback.seek(2)
    user.click("Copy")
    user.click("Save as CSV…")
    user.answer_dialog(tmp_path / "trace")
    rows = list(csv.reader((tmp_path / "trace.csv").read_text("utf-8-sig").splitlines()))
    assert rows == [line.split("\t") for line in QApplication.clipboard().text().splitlines()]
    assert rows[2] == ["2", "+1", "+1", "0", "+1", "1", "-1", "1", "+1", "0.5"]
    user.press("Left")
    user.qtbot.waitUntil(lambda: user.lab.panes["table"].model.rounds == 1)


def test_prices_and_losses_open_as_what_they_are(user, tmp_path):
    (tmp_path / "p.csv").write_text("Date,Close\n2024-01-04,11\n2024-01-03,12\n2024-01-02,10\n")
    (tmp_path / "l.csv").write_text("a,b\n0.5,1\n0,0.25\n")
    user.open(tmp_path / "p.csv")
    user.press("End")
    assert user.control("Closing price").isVisible()
    assert "above a coin" in user.detail
    user.open(tmp_path / "l.csv")
    assert (user.scene.algorithm, user.scene.losses.names) == ("exponentiated-gradient", ("a", "b"))


def test_the_preview_offers_sleep_only_for_a_table_with_gaps(user, tmp_path):
    path = tmp_path / "polls.csv"
    path.write_text("a,b,c,outcome\nyes,,no,yes\n,no,no,no\nno,yes,,yes\n")
    user.open(path, confirm=False)
    assert ("expert asleep" in user.preview_status(), user.preview.confirm.isEnabled()) == (True, False)
    user.preview.sleeping.click()
    user.confirm()
    user.press("Right")
    user.lab.playback.advance(0.1)
    assert user.headline == "Round 1: the draw will say yes with probability 50.0%"
    user.press("End")
    assert user.detail.startswith("Over the 2 rounds in which")

    path.write_text("a,b,outcome\n1,0,1\n")
    user.open(path, confirm=False)
    assert not user.preview.sleeping.isVisible()


def test_a_sleeper_has_a_tile_of_its_own(user):
    user.example("who sleep")
    user.fill("Experts N", "400")
    user.lab.playback.seek(1)
    grid, image = user.lab.board.grid(400), user.lab.board.grab().toImage()
    shown = np.array([image.pixelColor(grid.cell(i).center().toPoint()).name() for i in range(400)])
    assert np.array_equal(shown == QColor(theme.colours.idle).name(), user.lab.trace.run.round(1).asleep)


def test_restarts_and_switches_are_marked_on_the_weights(user):
    def marks():
        user.press("End")
        return [series.xs[0] for series in user.lab.panes["bound"].upper.currentWidget().series]

    user.example("doubling")
    assert marks() == [1, 3, 7, 15, 31, 63, 127]
    user.choose("Source", "The best one changes")
    user.choose("Algorithm", "Fixed Share")
    assert (user.control("Switches s").text(), marks()) == ("1", [user.lab.trace.run.sequence.stretches[1].start])
    assert "best sequence" in user.lab.panes["bound"].loss.accessibleDescription()


def test_many_runs_are_offered_for_a_simulated_source_alone(user):
    user.example("Noisy")
    user.open_pane("runs")
    assert user.headline.startswith("Over 100 runs, the mean regret for Weighted Majority")
    user.choose("Source", "Seattle")
    assert user.lab.panes.name == "bound"
