import gc
import os
import subprocess
import sys
from pathlib import Path

import pytest
from msgspec import json
from PySide6.QtWidgets import QWidget

from engine import subjects
from engine.course.identity import known_course
from engine.course.practice import kinds
from engine.course.progress import CourseProgress
from engine.text import formulas
from gui.session.tasks import TaskRunner
from gui.shell import warm_up
from gui.shell.first_paint import PaintFirst
from gui.shell.warm_up import WarmUp

LIST_MODULES_ONCE_PAINTED = """
import os, sys
from PySide6.QtWidgets import QApplication
def leave(*_):
    QApplication.processEvents()
    print(*sys.modules, flush=True)
    os._exit(0)
QApplication.exec = leave
import main
main.main()
"""


@pytest.fixture
def warming(user):
    warming = WarmUp(user.window, user.window.workspace)
    yield warming
    gc.unfreeze()


def modules_once_painted(settings, *arguments):
    return subprocess.check_output(
        [sys.executable, "-c", LIST_MODULES_ONCE_PAINTED, *arguments],
        cwd=Path(__file__).parents[3],
        env=os.environ | {"XDG_CONFIG_HOME": str(settings)},
        text=True,
    ).split()


def test_a_start_in_a_lesson_imports_only_its_own_subject_and_problems_and_sets_no_formula_first(tmp_path):
    lesson = next(known for known in known_course() if known.title == "Coins and Hoeffding")
    (tmp_path / "shatterlab").mkdir()
    (tmp_path / "shatterlab" / "progress.json").write_bytes(json.encode(CourseProgress(current=lesson.id)))
    modules = modules_once_painted(tmp_path, "--lab", "lessons")
    assert [name for name, module in subjects.MODULES.items() if module in modules] == ["bounds"]
    assert {name for name, module in kinds.MODULES.items() if module in modules} == {"hoeffding-bound", "luckiest-coin"}
    assert set(formulas.MODULES).isdisjoint(modules)


def test_a_task_that_is_due_waits_for_the_first_paint_and_then_goes_on(qtbot):
    window = QWidget()
    qtbot.addWidget(window)
    happened = []
    window.paintEvent = lambda _: happened.append("paint")
    tasks = TaskRunner(window)
    tasks.start_later(iter([0.0]), lambda _: happened.append("task"))
    tasks.put_off(0)
    window.show()
    PaintFirst(window)
    qtbot.waitUntil(lambda: "task" in happened)
    assert happened[0] == "paint"


def test_the_start_imports_no_table_reader_nor_anything_else_that_can_wait(tmp_path):
    modules = modules_once_painted(tmp_path)
    assert "gui.shell.warm_up" in modules
    assert {"engine.formats.tables", "python_calamine", "bs4", "pyqtgraph", "ziamath", "PIL"}.isdisjoint(modules)


def test_an_idle_window_does_every_chore_and_then_rests(user, warming, monkeypatch):
    monkeypatch.setattr(warm_up, "_QUIET", 0)
    monkeypatch.setattr(warm_up, "_BETWEEN_CHORES", 0)
    warming.start()
    user.qtbot.waitUntil(lambda: not warming._timer.isActive(), timeout=30_000)
    assert warming.next_chore is None
    assert set(warm_up._MODULES) <= set(sys.modules)
    user.press("Right")
    assert not warming._timer.isActive()


def test_it_waits_for_playback_and_after_input(user, warming, monkeypatch):
    monkeypatch.setattr(warm_up, "_QUIET", 60_000)
    first = warming.next_chore
    warming.start()
    user.lab.playback.play()
    warming._timer.timeout.emit()
    assert warming.next_chore == first
    user.lab.playback.pause()
    warming._timer.timeout.emit()
    assert warming.next_chore != first
    user.press("Right")
    assert warming._timer.interval() == 60_000
    warming._timer.stop()


def test_preparing_the_lessons_begins_none_and_the_first_visit_still_works(user):
    workspace = user.window.workspace
    workspace.prepare_lessons()
    workspace.store()
    assert not user.window.memory.progress.lessons
    assert not workspace.lessons_showing

    user.window.show_tab("lessons")
    user.qtbot.waitUntil(lambda: not workspace.busy, timeout=30_000)
    user.click("Begin")
    assert user.lab.isVisible()
    assert user.lab.scene.unstaged() == workspace.lessons.attempt.step.scene.unstaged()
