import pytest
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QDialog, QLabel

from engine.course.identity import known_course
from engine.declarations.scene import lab_of
from engine.subjects import SUBJECTS
from gui.session.playback import Moment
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


def test_the_header_has_present(start):
    user = start("experts")
    user.click("Present")
    assert user.window.presenter.is_on


def test_the_clicker_can_stop_at_each_phase_in_both_directions(start):
    user = start("experts")
    playback = user.lab.playback
    user.press("]", "]", "]", "T")
    seen = []
    for key in ["PgDown"] * 4 + ["PgUp"] * 3:
        user.press(key)
        if key == "PgDown":
            playback.advance(60)
        assert not playback.moving
        seen.append((playback.moment.round, playback.moment.phase.name[0]))
    assert seen == [(1, "P"), (1, "R"), (1, "U"), (2, "P"), (1, "U"), (1, "R"), (1, "P")]
    assert "outcome" not in user.headline


def test_in_a_lesson_the_clicker_plays_every_phase_before_the_next_step_and_a_key_resets_it(start):
    user = start("lessons")
    lessons = user.window.lessons
    known, at, step = next(
        (known, at, step)
        for known in known_course()
        for at, step in enumerate(known.lesson.steps)
        if step.until > step.cursor and not step.challenge and lab_of(step.scene) == "experts"
    )
    lessons.follow(known, at)
    user.press("T", "PgDown", "PgDown", "R")
    assert user.lab.playback.moment == Moment(step.cursor)
    user.press(*["PgDown"] * 3 * (step.until - step.cursor))
    assert (lessons.attempt.at, user.lab.playback.target) == (at, step.until)
    user.press("PgDown")
    assert lessons.attempt.at == at + 1
