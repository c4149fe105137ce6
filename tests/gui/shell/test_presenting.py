import pytest
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QDialog, QLabel

from engine.subjects import SUBJECTS
from gui.style.theme import theme
from gui.widgets.cards.cover import Cover

LAB = "experts"


def test_f5_tucks_the_controls_away_and_esc_brings_them_back(user):
    height = user.window.height()
    user.press("F5")
    user.come_back()
    assert (user.window.isFullScreen(), theme.boldness > 1) == (True, True)
    assert not any(each.isVisible() for each in (user.lab.sidebar, user.lab.transport, user.window.workspace.tabs))
    user.press("]", "]", "PgDown", "PgDown", "PgDown", "PgUp")
    assert user.lab.playback.moment.round == 2
    user.go_to("bandits")
    assert not user.lab.sidebar.isVisible()
    user.press("C")
    assert user.lab.sidebar.isVisible()
    user.press("C", "Esc")
    assert (user.window.isFullScreen(), user.window.height(), user.lab.sidebar.isVisible()) == (False, height, True)


@pytest.mark.parametrize("lab", SUBJECTS)
def test_h_hides_the_verdict_and_the_clicker_reveals_it(start, lab):
    user = start(lab)
    verdict = user.headline
    position = user.lab.playback.moment
    user.press("H")
    assert user.headline == "What do you expect?"
    assert any(cover.isVisible() for cover in user.lab.findChildren(Cover))
    user.press("PgDown")
    assert (user.headline, user.lab.playback.moment) == (verdict, position)
    assert not any(cover.isVisible() for cover in user.lab.findChildren(Cover))


def test_b_blanks_the_screen_until_any_key(user):
    user.press("Space", "B")
    assert (user.window.grab().toImage().pixelColor(600, 400), user.lab.playback.playing) == (QColor("black"), False)
    user.press("X")
    assert user.window.grab().toImage().pixelColor(600, 400) != QColor("black")


def test_zoom_scales_everything_without_resizing_the_window(user):
    size = user.window.size()
    height = user.lab.headline.height()
    user.press(*["Ctrl+="] * 6)
    assert (user.lab.headline.height(), user.window.size()) == (1.5 * height, size)
    user.press("Ctrl+0", "Ctrl+-")
    assert theme.scale == 0.9


def test_a_question_mark_lists_the_keys_and_they_fit(user):
    user.press("?")
    box = user.window.findChild(QDialog)
    assert ("Page Down" in box.findChild(QLabel).text(), user.window.rect().contains(box.rect())) == (True, True)
    box.close()
