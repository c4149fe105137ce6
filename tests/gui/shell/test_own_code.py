"""A user's own file may be faulty, may print, and may be missing at the next start."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

from engine.course.lesson import Lesson, Step
from engine.experts.scene import ExpertsScene
from engine.formats.examples import examples
from engine.formats.scenes import Snapshot, encode_scene, read_scene
from engine.subjects import TITLES
from gui.shell.app import report_errors_in
from tests.lessons import decode_lesson, encode_lesson
from tests.own import ROOT, loaded

RULE = """import engine


class Mine(engine.Rule):
    name = "mine"
    title = "Mine"
    parameters = [engine.Parameter("step", "My step", default=0.1)]

    def __init__(self, experts, rounds, step):
        self.experts = experts
        self.step = step
        self.t = 0

    def weights(self):
        print("γ", self.t, flush=True)
        return [1.0] * self.experts

    def update(self, losses):
        self.t += 1
"""
CLASS = (ROOT / "tests/fixtures/own/hypothesis_class.py").read_text("utf-8")

FAILS_IN_THE_RUN = RULE + "        1 / (3 - self.t)\n"
FAILS_IN_THE_SWEEP = RULE + "        assert self.step < 0.9\n"
ANSWERS_IMPOSSIBLY = RULE.replace("[1.0]", "[1.0 - self.t]")
FAILS_WHEN_PAINTED = CLASS.replace("return self.intervals\n", "return 1 / 0\n")
FAILS_BY_HAND = CLASS.replace("return any(interval.label(point) for interval in self.intervals)", "return 1 / 0")
FAILS_WHEN_SHOWN = CLASS.replace("return 2 * self.pieces\n", "return 1 / 0\n")


def with_rule(pane="bound"):
    return ExpertsScene(algorithm="mine", pane=pane)


def with_sweep():
    return with_rule("sweep")


def with_class():
    return examples("shatter")[0].scene.with_class("interval-unions", 1)


def by_hand():
    return with_class().by_hand(True)


FAULTS = {
    "run": (FAILS_IN_THE_RUN, with_rule, "mine.py, line 20: ZeroDivisionError"),
    "answer": (ANSWERS_IMPOSSIBLY, with_rule, "mine.py, round 2: Mine"),
    "tab": (FAILS_IN_THE_SWEEP, with_sweep, "mine.py, line 20: AssertionError"),
    "painting": (FAILS_WHEN_PAINTED, with_class, "mine.py, line 20: ZeroDivisionError"),
    "judging": (FAILS_BY_HAND, by_hand, "mine.py, line 17: ZeroDivisionError"),
    "showing": (FAILS_WHEN_SHOWN, with_class, "mine.py, line 44: ZeroDivisionError"),
}


@pytest.fixture
def own_file(tmp_path):
    path = tmp_path / "mine.py"
    path.write_text(RULE, "utf-8")
    return path


@pytest.fixture(params=FAULTS)
def fault(request, own_file):
    """A scene that meets a fault, and the start of the message."""
    source, make_scene, message = FAULTS[request.param]
    own_file.write_text(source, "utf-8")
    with loaded(own_file):
        yield make_scene(), message


@pytest.fixture
def start_with_hook(start, monkeypatch):
    def start_with_hook(lab=None):
        user = start(lab)
        monkeypatch.setattr(sys, "excepthook", sys.excepthook)
        report_errors_in(user.window, Path("shatterlab.log"))
        return user

    return start_with_hook


def export(scene, own_file, out):
    path = own_file.with_name("scene.json")
    path.write_bytes(encode_scene(Snapshot(scene)))
    command = [sys.executable, ROOT / "main.py", "export", path, out, "--load", own_file]
    return subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", timeout=120)


def stored(folder):
    return json.loads((folder / "settings.json").read_bytes())


def lesson_with(scene):
    steps = (Step("Sound", "", examples("bandits")[0].scene), Step("Own", "", scene))
    return Lesson("Week 3", (*steps, steps[0]))


def test_the_export_command_refuses_a_fault(fault, own_file, tmp_path):
    scene, message = fault
    done = export(scene, own_file, tmp_path / "out.png")
    assert done.returncode == 2
    assert done.stderr.splitlines()[-1].startswith(f"shatterlab export: {message}")
    assert "Traceback" not in done.stderr
    assert not (tmp_path / "out.png").exists()


def test_the_export_command_sends_prints_to_standard_error(own_file, tmp_path):
    with loaded(own_file):
        done = export(with_rule(), own_file, tmp_path / "out.svg")
    assert (done.returncode, done.stdout) == (0, "")
    assert " 3\n" in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="puts the settings where Linux keeps them")
def test_prints_do_no_harm_in_a_window_whose_terminal_has_gone(own_file, tmp_path):
    with loaded(own_file):
        (tmp_path / "scene.json").write_bytes(encode_scene(Snapshot(with_rule())))
    leaving = (
        "        from PySide6.QtCore import QCoreApplication, QTimer\n"
        "        if self.t == 3: QTimer.singleShot(0, QCoreApplication.quit)\n"
    )
    own_file.write_text(RULE + leaving, "utf-8")
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, ROOT / "main.py", tmp_path / "scene.json", "--load", own_file]
    environment = os.environ | {"XDG_CONFIG_HOME": str(tmp_path), "PYTHONIOENCODING": "ascii"}
    done = subprocess.run(command, stdout=writing, stderr=writing, env=environment, timeout=60)
    os.close(writing)
    assert done.returncode == 0
    assert stored(tmp_path / "shatterlab")["labs"]["experts"]["file"]["scene"]["algorithm"] == "mine"


@pytest.mark.qt_no_exception_capture
def test_the_window_names_the_fault_plainly(fault, start_with_hook, tmp_path):
    scene, message = fault
    (tmp_path / "scene.json").write_bytes(encode_scene(Snapshot(scene)))
    user = start_with_hook()
    user.open(tmp_path / "scene.json")
    user.qtbot.waitUntil(lambda: user.notice.startswith(message))
    user.go_to("bandits")
    assert (user.notice, "arms" in user.headline) == ("", True)


@pytest.mark.qt_no_exception_capture
def test_a_lesson_goes_on_past_a_faulty_step(fault, start_with_hook, tmp_path):
    scene, message = fault
    (tmp_path / "week.md").write_bytes(encode_lesson(lesson_with(scene)))
    user = start_with_hook("bounds")
    user.open(tmp_path / "week.md")
    user.click("Next")
    user.qtbot.waitUntil(lambda: user.notice.startswith(message))
    user.click("Next")
    assert (user.window.lessons.attempt.at, user.notice, "arms" in user.headline) == (2, "", True)


@pytest.mark.qt_no_exception_capture
def test_an_animation_stops_at_a_fault(fault, start_with_hook, tmp_path):
    scene, message = fault
    (tmp_path / "week.md").write_bytes(encode_lesson(lesson_with(scene)))
    user = start_with_hook("bounds")
    user.open(tmp_path / "week.md")  # since a lab would go back to its earlier scene
    user.click("Next")
    user.press("Esc", "Ctrl+Shift+E")
    user.answer_dialog(tmp_path / "run.gif")
    user.qtbot.waitUntil(lambda: not user.window.exporter.tasks.busy, timeout=60_000)
    assert user.notice.startswith(message)
    assert not (tmp_path / "run.gif").exists()
    user.click("Previous")
    assert "arms" in user.headline


def test_a_stored_scene_that_has_become_faulty_does_not_stop_the_start(start, own_file):
    own_file.write_text(CLASS, "utf-8")
    with loaded(own_file):
        first = start()
        first.window.show_scene(with_class())
        first.quit()
    own_file.write_text(FAILS_WHEN_SHOWN, "utf-8")
    with loaded(own_file):
        second = start()
        second.settle()
        assert "mine.py, line 44" in second.notice


@pytest.mark.parametrize(
    ("lab", "change", "name"),
    [
        ("experts", {"algorithm": "multiplicative-weights"}, "multiplicative-weights"),
        ("experts", {"source": "alike"}, "alike"),
        ("bandits", {"parameters": {"softmax.temperature": "0.5"}}, "softmax.temperature"),
        ("shatter", {"hypothesis_class": "interval-unions"}, "interval-unions"),
        ("bounds", {"calculator": {"bound": "margin"}}, "margin"),
    ],
)
def test_a_scene_that_names_what_is_not_loaded_is_kept_and_explained(start, tmp_path, lab, change, name):
    start(lab).quit()
    settings = stored(tmp_path)
    settings["labs"][lab]["file"]["scene"] |= change
    (tmp_path / "settings.json").write_text(json.dumps(settings))
    user = start("lessons")
    user.window.show_tab(lab)
    user.window.presenter.start()  # whose own message must not hide it
    user.come_back()
    assert user.scene == examples(lab)[0].scene
    assert f"left open in {TITLES[lab]}" in user.notice
    assert f"“{name}”" in user.notice
    user.press("Ctrl+D")
    if lab != "shatter":  # whose steps change the labels
        user.press("Right", "End")
    user.quit()
    assert stored(tmp_path)["labs"] == settings["labs"]


def test_a_kept_scene_comes_back_with_its_file_unless_its_lab_was_changed(start, own_file, tmp_path):
    with loaded(own_file):
        scene = replace(with_rule(), seed=7)
        first = start()
        first.window.show_scene(scene)
        first.quit()
    start().quit()
    with loaded(own_file):
        third = start()
        assert third.scene == scene
        third.quit()
    fourth = start()
    fourth.settle()
    fourth.fill("Seed", "9")
    fourth.quit()
    assert start().scene == replace(examples("experts")[0].scene, seed=9)
    with loaded(own_file):
        assert [read_scene(path).scene for path in (tmp_path / "kept").iterdir()] == [scene]


@pytest.fixture
def stored_lessons(start, own_file, tmp_path):
    """A draft and an opened lesson, both of which need a file that is no longer loaded."""
    with loaded(own_file):
        (tmp_path / "week.md").write_bytes(encode_lesson(lesson_with(with_rule())))
        user = start()
        user.window.show_scene(with_rule())
        user.press("Ctrl+L")
        user.open(tmp_path / "week.md")
        user.quit()
    return lesson_files(tmp_path)


def lesson_files(folder):
    return stored(folder)["shelf"], {path.read_bytes() for path in (folder / "drafts").iterdir()}


def test_stored_lessons_are_kept_and_explained(stored_lessons, start, own_file, tmp_path):
    user = start()
    user.settle()
    assert "you were writing" in user.notice
    assert "“Week 3” could not be restored" in user.notice
    assert "“mine”" in user.notice
    user.quit()
    assert lesson_files(tmp_path) == stored_lessons
    with loaded(own_file):
        lessons = start().window.lessons
        assert lessons.attempt.lesson.title == "Week 3"
        assert [own.written.lesson.steps[0].scene for own in lessons.shelf.own.values()] == [with_rule()]


def test_a_kept_draft_stays_beside_a_new_one(stored_lessons, start, tmp_path):
    user = start("bandits")
    user.press("Ctrl+L")
    assert "“mine”" in user.notice
    user.quit()
    assert lesson_files(tmp_path)[1] > stored_lessons[1]


def test_a_step_with_a_parameter_can_be_edited(start, own_file):
    with loaded(own_file):
        user = start("experts")
        user.window.show_scene(with_rule())
        user.settle()
        user.fill("My step", "0.2")
        user.press("Ctrl+L")
        user.click("Text")
        user.press("X")
        own = user.window.lessons.own.written
        assert decode_lesson(own.text).steps == (Step(text="x", scene=user.scene),)
