import gc

import pytest
from PySide6.QtCore import QEvent, QEventLoop, QObject
from PySide6.QtWidgets import QApplication

from engine.bandits.scene import BanditsScene
from engine.core.jobs import finish
from engine.formats.examples import examples
from engine.formats.scenes import Snapshot
from engine.subjects import SUBJECTS
from engine.text import formulas
from gui.labs.building import build_lab
from gui.shell.tabs import TABS
from tests.gui.monkey import monkey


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
def test_the_monkey_finds_nothing_and_replays_from_its_seed(qapp):
    trails = []
    for seed in (1, 1, 2):
        with monkey(seed) as user:
            assert user.run(500)[:3] == []
        trails.append(user.trail.digest())
    assert trails[0] == trails[1] != trails[2]
    assert user.done["answered"] > 0


def objects_left():
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()
    return sum(isinstance(each, QObject) for each in gc.get_objects())


@pytest.mark.parametrize("lab", SUBJECTS)
def test_a_discarded_lab_leaves_nothing_behind(qapp, lab):
    def build_and_discard():
        built = build_lab(Snapshot(examples(lab)[0].scene), None)
        built.stop()
        built.deleteLater()

    build_and_discard()
    before = objects_left()
    build_and_discard()
    assert objects_left() <= before


def test_changing_tabs_leaves_nothing_behind(user):
    counts = []
    for _ in range(2):
        for tab in TABS:
            user.go_to(tab)
        counts.append(objects_left())
    assert counts[1] <= counts[0]


def test_paused_and_hidden_labs_do_nothing(user):
    finish(formulas.preparing([]))
    for tab in TABS:
        user.go_to(tab)
        user.lab.playback.play()
    user.window.show_scene(BanditsScene(rounds=200_000, runs=1000, pane="runs"))
    working = user.lab
    user.window.show_tab("experts")
    assert (activity(user), working.busy) == ([], True)
    user.window.show_tab("bandits")
    assert activity(user)
