import pytest
from PySide6.QtCore import QEvent, QEventLoop, QObject
from PySide6.QtWidgets import QApplication

from engine.bandits.scene import BanditsScene
from gui.shell.tabs import TABS
from gui.style import typesetting
from tests.gui.monkey import Monkey


class Activity(QObject):
    def __init__(self):
        super().__init__()
        self.seen = []

    def eventFilter(self, watched, event):
        is_the_tests_own = watched.parent() is None or isinstance(watched.parent(), QEventLoop)
        if event.type() in (QEvent.Type.Timer, QEvent.Type.Paint) and not is_the_tests_own:
            self.seen.append(type(watched))
        return False


def activity(user):
    """The timers and paints of a quiet spell, once the last change has been saved."""
    user.qtbot.waitUntil(lambda: not user.window.autosave.timer.isActive())
    user.qtbot.wait(200)  # the save may have been due at once, before the last change was painted
    watcher = Activity()
    QApplication.instance().installEventFilter(watcher)
    user.qtbot.wait(300)
    QApplication.instance().removeEventFilter(watcher)
    return watcher.seen


@pytest.mark.qt_no_exception_capture
@pytest.mark.parametrize("seed", [1, 2])
def test_the_monkey_finds_nothing(user, seed):
    assert Monkey(user.window, seed).run(600)[:3] == []


def test_paused_and_hidden_labs_do_nothing(user):
    typesetting.load(lambda: None)
    for tab in TABS:
        user.go_to(tab)
        user.lab.playback.play()
    user.window.show_scene(BanditsScene(rounds=200_000, runs=1000, pane="runs"))
    working = user.lab
    user.window.show_tab("experts")
    assert (activity(user), working.busy) == ([], True)
    user.window.show_tab("bandits")
    assert activity(user)
