import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QAbstractButton, QAbstractSlider, QApplication, QComboBox, QLineEdit, QWidget

from engine.formats.scenes import read_scene
from engine.subjects import SUBJECTS
from gui.shell.app import report_errors_in
from gui.shell.tabs import TABS
from gui.style.theme import THEMES, theme
from tests.gui.user import LEFT, PLAIN

ROOT = Path(__file__).parents[3]


def shatterlab(*arguments, **environment):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_SESSION_TYPE")
    environment |= {name: value for name, value in os.environ.items() if name not in (*unset, *environment)}
    command = [sys.executable, ROOT / "main.py", *arguments]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)


def test_tabs_by_mouse_and_key(user):
    assert "Shatterlab" in user.window.windowTitle()
    user.click(user.window.workspace.tabs, user.window.workspace.tabs.tabRect(TABS.index("bandits")).center())
    assert "arms" in user.headline
    user.press("Space")
    assert user.lab.playback.playing
    user.go_to("experts")
    assert (user.window.workspace.tabs.currentIndex(), user.scene.experts) == (TABS.index("experts"), 32)


def test_save_open_and_recent_files(user, tmp_path):
    user.go_to("bandits")
    user.press("End", "Left", "Ctrl+S")
    user.answer_dialog(tmp_path / "my & run")
    saved = user.lab.snapshot()
    path = tmp_path / "my & run.json"
    assert (read_scene(path), saved.cursor) == (saved, 1999)
    assert path.name in user.window.windowTitle()
    user.example("Two coins")
    user.press("Ctrl+1")
    user.pick(user.window.menus.recent, "my && run")
    assert user.lab.snapshot() == saved
    user.fill("Seed", "9")
    user.press("Ctrl+S")
    assert read_scene(path).scene.seed == 9


def test_undoing_an_open_does_not_aim_save_at_that_file(user, tmp_path):
    before = user.scene
    user.open(shutil.copy(ROOT / "tests/fixtures/scene-1-shatter.json", tmp_path))
    assert user.scene != before
    user.press("Ctrl+Z")
    assert user.lab.history.current == (before, None)


def test_undo_after_save_as_does_not_aim_save_at_the_old_file(user, tmp_path):
    first = Path(shutil.copy(ROOT / "tests/fixtures/scene-1-bandits.json", tmp_path / "a.json"))
    content = first.read_bytes()
    user.open(first)
    user.fill("Seed", "8")
    user.fill("Seed", "9")
    user.press("Ctrl+Shift+S")
    user.answer_dialog(tmp_path / "b.json")
    user.press("Ctrl+Z", "Ctrl+S")
    assert (first.read_bytes(), read_scene(tmp_path / "b.json").scene.seed) == (content, 8)


def test_a_save_that_takes_a_while_is_finished_before_another_and_before_closing(user, tmp_path, monkeypatch):
    monkeypatch.setattr("gui.session.storage._BYTES_PER_SLICE", 50)
    monkeypatch.setattr("gui.session.tasks.SLICE_SECONDS", 0)
    paths = [tmp_path / "first.json", tmp_path / "second.json"]
    for path in paths:
        user.window.files.save_to(path)
        assert not path.exists()
    user.window.close()
    assert [read_scene(path).scene for path in paths] == [user.scene] * 2


def test_a_dropped_table_of_points_opens_and_is_never_saved_over(user, tmp_path):
    path = tmp_path / "xor.csv"
    data = QMimeData()
    path.write_text("x,y,label\n0,0,1\n1,1,1\n0,1,-1\n1,0,-1\n")
    data.setUrls([QUrl.fromLocalFile(path)])
    copy = Qt.DropAction.CopyAction
    QApplication.sendEvent(user.window, QDragEnterEvent(QPointF(9, 9), copy, data, LEFT, PLAIN))
    QApplication.sendEvent(user.window, QDropEvent(QPointF(9, 9), copy, data, LEFT, PLAIN))
    user.settle()
    user.confirm()
    assert "14 of 16" in user.headline
    assert user.lab.history.current.path is None


def test_a_damaged_scene_and_a_failed_save_are_explained(user, tmp_path):
    before = user.scene
    path = tmp_path / "cut.json"
    path.write_text('{"format": "shatterlab-scene", "version": 1, "sce')
    user.open(path)
    assert (user.scene, user.notice.startswith("cut.json was not opened")) == (before, True)
    user.window.files.save_to(tmp_path / "gone" / "scene.json")
    user.settle()
    assert "could not be saved" in user.notice
    user.press("Esc")
    assert user.notice == ""


def test_it_reopens_where_it_was_left(start):
    first = start()
    first.example("Eight")
    points = first.scene
    first.go_to("experts")
    first.press("End", "Left", "Ctrl+D")
    first.window.close()
    second = start()
    assert (theme.name, second.headline) == ("dark", first.headline)
    second.window.close()  # without visiting the Shatter lab
    assert start("shatter").scene == points


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_exception_is_logged_and_shown_and_the_window_lives(user, monkeypatch, caplog):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "excepthook", sys.excepthook)
        report_errors_in(user.window, Path("shatterlab.log"))
        patch.setattr(user.lab.canvas, "draw_above", lambda *_: 1 / 0)
        user.lab.canvas.update()
        user.qtbot.waitUntil(lambda: "ZeroDivisionError" in user.notice)
    assert "Traceback" in caplog.text
    user.press("A")
    assert len(user.scene.points) == 4


@pytest.mark.parametrize("lab", SUBJECTS)
def test_every_control_has_a_name_and_a_tab_stop(start, lab):
    user = start(lab)
    reached = set()
    for _ in range(40):
        user.press("Tab")
        reached.add(QApplication.focusWidget())
    kinds = (QAbstractButton, QComboBox, QLineEdit, QAbstractSlider)
    controls = [w for w in user.lab.findChildren(QWidget) if isinstance(w, kinds) and w.isVisible() and w.focusPolicy()]
    assert len(controls) > 7
    assert [w for w in controls if w not in reached or not w.accessibleName()] == []


@pytest.mark.parametrize("colours", THEMES.values(), ids=THEMES)
def test_text_colours_reach_wcag_aa(colours):
    def luminance(colour):
        channels = [int(colour[i : i + 2], 16) / 255 for i in (1, 3, 5)]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    strong = [colours.accent, colours.plus, colours.minus, colours.wrong, *colours.series]
    grounds = [colours.page, colours.card, colours.idle, colours.accent_tint, colours.plus_tint, colours.minus_tint]
    pairs = [(ink, ground) for ink in (colours.text, colours.muted, *strong) for ground in grounds]
    for pair in pairs + [(colours.on_colour, ground) for ground in strong]:
        darker, lighter = sorted(map(luminance, pair))
        assert lighter / darker >= 4.5, pair


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_is_explained_in_one_line(tmp_path):
    done = shatterlab(XDG_CONFIG_HOME=str(tmp_path), XDG_RUNTIME_DIR=str(tmp_path))
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)
    assert "no display" in done.stderr


def test_a_missing_library_is_explained_in_one_line(tmp_path):
    (tmp_path / "PySide6.py").write_text("raise ImportError('libEGL.so.1: cannot open shared object file')")
    done = shatterlab(PYTHONPATH=str(tmp_path))
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)
    assert "libEGL.so.1" in done.stderr


def test_the_settings_folder_does_not_depend_on_how_it_was_started():
    program = """
from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QApplication
from gui.shell import app
app.QApplication = lambda arguments: QApplication(["python.exe"])  # Windows goes by the executable
started = app.create_off_screen()
print(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppConfigLocation))
"""
    done = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert Path(done.stdout.strip()).name == "shatterlab"
