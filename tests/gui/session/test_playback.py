import pytest
from PySide6.QtCore import QPointF

from gui.session.playback import Moment


@pytest.fixture(params=["experts", "bandits"])
def user(start, request):
    return start(request.param)


def test_it_opens_paused_and_space_plays(user):
    playback = user.lab.playback
    assert not playback.moving
    assert playback.moment == Moment(0)
    user.press("Space")
    user.qtbot.waitUntil(lambda: playback.moment.round == 1)
    user.press("Space")
    assert not playback.moving
    assert playback.moment.blend == 1


def test_space_still_plays_after_using_the_controls(user):
    user.click("Restart")
    user.fill("Seed", "5")
    user.press("Space")
    assert user.lab.playback.playing
    user.click("Pause")
    user.click("Seed")
    user.press("Up", "Space")
    assert user.lab.playback.playing
    assert user.scene.seed == 6


def test_back_and_scrubbing_show_exactly_what_stepping_forward_showed(user):
    user.fill("Rounds T", "60")
    user.choose("Speed", "5 a second")
    stage = user.lab.rect().adjusted(0, 0, -user.lab.sidebar.width(), -50)
    forward = [user.picture().copy(stage)]
    for _ in range(24):
        user.press("Right")
        forward.append(user.picture().copy(stage))
    assert forward[1] != forward[2]
    for t in range(23, 17, -1):
        user.press("Left")
        assert user.picture().copy(stage) == forward[t]
    scrubber = user.lab.transport.scrubber
    user.drag(scrubber, QPointF(scrubber.width() - 5, 10), QPointF(scrubber.width() / 6, 10))
    assert 0 < user.lab.playback.moment.round < 18
    assert user.picture().copy(stage) == forward[user.lab.playback.moment.round]


def test_quick_presses_of_step_each_count(user):
    for _ in range(3):
        user.click("Step")
    user.lab.playback.advance(60)
    assert user.lab.playback.moment == Moment(3)
    assert not user.lab.playback.moving
    user.click("Back")
    assert user.lab.playback.moment == Moment(2)


def test_play_at_the_end_starts_again_and_a_hidden_lab_stops(user):
    playback = user.lab.playback
    user.press("End", "Space")
    assert playback.playing
    assert playback.moment.round <= 1
    user.press("Ctrl+1")
    assert not playback.moving


def test_at_the_largest_zoom_buttons_give_way_to_the_scrubber_and_the_speed(start):
    user = start("bandits")
    transport = user.lab.transport
    user.press(*["Ctrl++"] * 4)
    assert not transport.restart.isVisible()
    assert transport.scrubber.width() >= 60
    assert transport.speed.width() >= transport.speed.sizeHint().width()
    assert user.window.workspace.tabs.width() >= user.window.workspace.tabs.sizeHint().width()
    user.press("Ctrl+0")
    assert transport.restart.isVisible()
