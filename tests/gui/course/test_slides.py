import re
import subprocess
import sys

from tests.gui.course.reading import open_step
from tests.lessons import FORMAT_2, block
from tests.own import ROOT

LAB = "lessons"


def export(*arguments):
    command = [sys.executable, ROOT / "main.py", "export", *arguments, "--as", "slides"]
    return subprocess.run(command, capture_output=True, text=True)


def pages_in(path):
    return len(re.findall(rb"/Type /Page\b", path.read_bytes()))


def test_the_command_writes_each_step_and_each_answer_as_vectors(tmp_path):
    done = export(FORMAT_2, tmp_path / "slides.pdf")
    assert (done.returncode, done.stderr, pages_in(tmp_path / "slides.pdf")) == (0, "", 10)
    assert (tmp_path / "slides.pdf").read_bytes().count(b"/Subtype /Image") == 1  # the lesson's own picture


def test_what_is_no_lesson_or_no_pdf_is_refused(tmp_path):
    assert "End the name in .pdf" in export(FORMAT_2, tmp_path / "slides.png").stderr
    assert "not a lesson" in export(FORMAT_2.with_name("scene-1-shatter.json"), tmp_path / "slides.pdf").stderr


def test_the_window_writes_slides_too_and_long_text_goes_on(user, tmp_path):
    open_step(user, tmp_path, "A few more words. " * 150 + "\n" + block("question", "value = 3"))
    user.pick(user.window.menus.export, "lesson as slides")
    user.answer_dialog(tmp_path / "slides.pdf")
    user.qtbot.waitUntil(lambda: "Saved" in user.notice)
    assert pages_in(tmp_path / "slides.pdf") == 3
