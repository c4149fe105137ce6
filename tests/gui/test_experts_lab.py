import numpy as np
from PySide6.QtCore import QEvent
from PySide6.QtGui import QColor, QHelpEvent
from PySide6.QtWidgets import QApplication, QToolTip

from gui.theme import theme

LAB = "experts"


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
    vote, grid, image = user.lab.trace.vote(2), user.lab.board.grid(4096), user.lab.board.grab().toImage()
    shown = np.array([image.pixelColor(grid.cell(i).center().toPoint()).name() for i in range(4096)])
    assert np.array_equal(shown == theme.colours.label(vote.outcome), user.lab.trace.alive(2))
    assert np.array_equal(shown == QColor(theme.colours.idle).name(), ~vote.voters)


def test_the_adversary_reaches_the_bound(user):
    user.choose("Advice and outcomes", "adversary")
    user.press("End")
    assert user.lab.mistakes.accessibleDescription() == "bound: log₂ N = 5; Halving: 5"
    assert user.lab.survivors.accessibleDescription() == "1 left; at most 32 / 2⁵ = 1"


def test_changing_n_during_playback(user):
    user.press("Space")
    user.lab.playback.advance(12)
    user.fill("Experts N", "2")
    assert (user.lab.playback.playing, user.lab.trace.experts, user.lab.playback.moment.round) == (True, 2, 4)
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
    assert "experts: <b>Ann</b> and Bob" in user.notice
    user.press("End")
    assert "version space" in user.detail
    assert [series.style for series in user.lab.mistakes.series] == ["solid"]

    spot = user.lab.board.grid(2).cell(0).center().toPoint()
    QApplication.sendEvent(user.lab.board, QHelpEvent(QEvent.Type.ToolTip, spot, spot))
    assert "&lt;b&gt;Ann&lt;/b&gt;: out since round 2" in QToolTip.text()
    QToolTip.hideText()


def test_a_bad_table_leaves_the_scene_alone(user, tmp_path):
    before, path = user.scene, tmp_path / "bad.csv"
    path.write_text("a,b,outcome\n1,0,1\n1,maybe,0\n")
    user.open(path)
    assert user.scene == before
    assert "Line 3, column 2 (b): “maybe”" in user.notice
