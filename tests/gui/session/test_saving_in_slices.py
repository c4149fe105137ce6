import pytest
from PySide6.QtWidgets import QApplication

from engine.core.jobs import finish
from engine.experts.scene import ExpertsScene
from engine.experts.tables import AdviceTable
from engine.formats.scenes import Snapshot
from gui.session import tasks
from gui.session.memory import Memory

LARGE = ExpertsScene().with_table(AdviceTable("t", tuple("abcdefghijkl"), ("+-" * 50_000,) * 12, "+-" * 50_000))


@pytest.fixture
def memory(tmp_path):
    memory = Memory(tmp_path)
    memory.settings.theme = "dark"
    memory.save()
    memory.settings_file.leave_open("experts", Snapshot(LARGE), None, is_edited=True)
    return memory


def test_a_dropped_save_leaves_the_old_file_and_no_lock(memory):
    job = memory.saving()
    next(job)
    next(job)
    job.close()
    assert [path.name for path in memory.folder.iterdir()] == ["settings.json"]
    assert Memory(memory.folder).settings.labs == {}
    assert memory.has_unsaved_work


def test_a_change_during_a_save_is_kept_by_the_next(memory):
    job = memory.saving()
    next(job)
    memory.settings_file.leave_open("experts", Snapshot(LARGE, 7), None, is_edited=True)
    finish(job)
    assert memory.has_unsaved_work
    memory.save()
    assert Memory(memory.folder).settings_file.left_open("experts") == (Snapshot(LARGE, 7), None)


def test_closing_in_the_middle_of_an_autosave_keeps_the_work(start, monkeypatch):
    user = start()
    user.window.show_scene(LARGE)
    user.settle()
    monkeypatch.setattr(tasks, "SLICE_SECONDS", 0)
    user.window.autosave.save_in_slices()
    QApplication.processEvents()
    assert (user.window.memory.folder / "saving.lock").exists()
    assert user.window.close()
    assert Memory(user.window.memory.folder).settings_file.left_open("experts")[0].scene == LARGE
