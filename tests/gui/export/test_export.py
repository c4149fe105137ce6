import subprocess
import sys
import xml.etree.ElementTree as ElementTree
from pathlib import Path

import pytest
from PIL import Image
from PySide6.QtWidgets import QApplication

from engine.formats.examples import examples
from engine.subjects import SUBJECTS
from gui.export.drawing import Figure
from gui.export.pictures import image
from gui.shell.export_command import drawn, picture_called
from gui.widgets.identity import id_of

LAB = "experts"
ROOT = Path(__file__).parents[3]
SVG = "{http://www.w3.org/2000/svg}"


def export(*arguments):
    return subprocess.run([sys.executable, ROOT / "main.py", "export", *arguments], capture_output=True, text=True)


@pytest.mark.parametrize("lab", SUBJECTS)
def test_vector_files_hold_no_pixels_and_no_lines_that_other_programs_misread(start, lab):
    user = start(lab)
    for example in examples(lab)[::3]:
        user.lab.load(example.scene, cursor=5)
        svg = drawn(user.window, ".svg")
        assert user.headline in "".join(each.text for each in ElementTree.fromstring(svg).iter(f"{SVG}text"))
        assert b"<image" not in svg and b"non-scaling-stroke" not in svg, example.title
        assert b"/Subtype /Image" not in drawn(user.window, ".pdf"), example.title


@pytest.mark.parametrize("lab", SUBJECTS)
def test_no_title_hides_another_plots_id(start, lab):
    user = start(lab)
    for example in examples(lab):
        user.lab.load(example.scene)
        user.settle()
        pictures = user.lab.pictures()
        assert [picture_called(id_of(picture), pictures) for picture in pictures] == pictures, example.title


def test_a_picture_is_scaled_alike_both_ways_which_keeps_qt_quick(user, monkeypatch):
    transforms = []
    monkeypatch.setattr(Figure, "paint", lambda _, painter: transforms.append(painter.transform()))
    image(Figure(user.lab.exported), zoom=2 / 1.1)
    (transform,) = transforms
    assert transform.m11() == transform.m22()


def test_a_users_names_stay_text_in_svg(user):
    user.open(ROOT / "tests/fixtures/lesson-1.lesson")
    words = ["".join(each.itertext()) for each in ElementTree.fromstring(drawn(user.window, ".svg")).iter(f"{SVG}text")]
    assert {"<b>x</b>", "=1+1"} <= set(words)


def test_one_plot_to_the_clipboard_and_to_a_file(user, tmp_path):
    user.press("End", "Ctrl+Shift+C")
    whole = QApplication.clipboard().image().size()
    user.pick(user.window.exporter.copying, "Mistakes")
    assert 0 < QApplication.clipboard().image().width() < whole.width() / 1.5
    user.pick(user.window.exporter.saving, "Mistakes")
    user.answer_dialog(tmp_path / "plot.svg")
    assert "bound: 5" in (tmp_path / "plot.svg").read_text("utf-8")
    user.press("Esc", "Ctrl+E")
    user.answer_dialog(tmp_path / "lab")
    with Image.open(tmp_path / "lab.png") as picture:
        assert picture.size == whole.toTuple()


def test_a_covered_plot_is_not_offered(user):
    def offered():
        menu = user.window.exporter.copying
        menu.aboutToShow.emit()
        return any(action.text().startswith("Mistakes") for action in menu.actions())

    user.press("End", "H")
    assert not offered()
    user.press("H")
    assert offered()


def test_an_animation_shows_progress_can_be_cancelled_and_leaves_the_lab_alone(start, tmp_path):
    user = start("shatter")
    path = tmp_path / "run.gif"
    before = user.lab.snapshot()
    user.press("Ctrl+Shift+E")
    user.answer_dialog(path)
    user.qtbot.waitUntil(lambda: user.notice == "Saved run.gif.", timeout=60_000)
    with Image.open(path) as film:
        first = film.convert("RGB").tobytes()
        film.seek(film.n_frames - 1)
        assert (film.n_frames, film.convert("RGB").tobytes() != first) == (10, True)
    assert (user.lab.snapshot(), user.lab.history.can_undo) == (before, False)

    user.go_to("experts")
    user.window.exporter.record(tmp_path / "never.gif")
    user.qtbot.waitUntil(lambda: "Drawing the animation" in user.notice)
    user.click("Cancel")
    assert (user.window.exporter.tasks.busy, (tmp_path / "never.gif").exists()) == (False, False)


def test_the_command(tmp_path):
    done = export(ROOT / "tests/fixtures/scene-1-bandits.json", tmp_path / "é.svg", "--round", "end")
    assert (done.returncode, done.stderr, "300" in (tmp_path / "é.svg").read_text("utf-8")) == (0, "", True)
    assert export("experts", tmp_path / "plot.svg", "--plot", "mistakes").returncode == 0
    assert [words in (tmp_path / "plot.svg").read_text("utf-8") for words in ("Mistakes", "Surviving")] == [True, False]
    assert export("experts", tmp_path / "by id.svg", "--plot", "loss").returncode == 0
    assert (tmp_path / "by id.svg").read_bytes() == (tmp_path / "plot.svg").read_bytes()
    for arguments, words in ((["bounds", "a.jpg"], ".png"), (["nowhere", "a.png"], "cannot be read")):
        done = export(arguments[0], tmp_path / arguments[1])
        assert (done.returncode, words in done.stderr, "Traceback" in done.stderr) == (2, True, False)
