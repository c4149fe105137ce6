"""Figures for slides."""

import re
from unittest.mock import patch

import pytest
from PIL import Image
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtTest import QTest

from engine.formats.figures import FigureRequest
from gui.export.pictures import Paper
from gui.export.slides import slide
from gui.shell.export_command import _finished
from gui.shell.figure_dialog import FigureDialog
from gui.style.theme import THEMES, theme
from tests.gui.export.test_export import export
from tests.gui.user import LEFT

PAGE = QColor(THEMES["light"].page).getRgb()[:3]


def pages_of(path):
    return len(re.findall(rb"/Type /Page\b", path.read_bytes()))


def ask(user, **fields):
    user.press("Ctrl+Shift+F")
    dialog = user.window.findChild(FigureDialog)
    for name, value in fields.items():
        field = getattr(dialog, name)
        if hasattr(field, "show_value"):
            field.show_value(value)
        else:
            field.setText(value)
    QTest.mouseClick(dialog.confirm, LEFT)
    return dialog


def save(user, path):
    user.answer_dialog(path)
    user.qtbot.waitUntil(lambda: user.notice == f"Saved {path.name}.", timeout=60_000)


def test_a_white_figure_has_the_size_asked_for_and_no_card_even_from_the_dark_theme(start, tmp_path):
    user = start("experts")
    user.press("End", "Ctrl+D")
    before = user.picture()
    ask(user, background="white", pixels="900 × 500")
    save(user, tmp_path / "white.png")
    with Image.open(tmp_path / "white.png") as picture:
        counts = {colour: count for count, colour in picture.convert("RGB").getcolors(1 << 24)}
        assert picture.size == (900, 500)
    assert counts[255, 255, 255] > 900 * 500 / 2
    assert counts.get(PAGE, 0) < 1000
    user.press("Esc")
    assert (theme.name, user.picture()) == ("dark", before)


def test_a_pdf_has_a_page_for_each_phase_and_too_many_are_refused_in_the_dialog(start, tmp_path):
    user = start("bandits")
    dialog = ask(user, pages="phases", rounds="1-2000")
    assert "300 pages" in dialog.problem.text()
    dialog.rounds.setText("0-2")
    QTest.mouseClick(dialog.confirm, LEFT)
    save(user, tmp_path / "phases.pdf")
    assert (pages_of(tmp_path / "phases.pdf"), user.lab.playback.moment.round) == (7, 0)


def test_the_command_draws_chosen_panels_and_layers_on_a_clear_background(tmp_path):
    flags = ["--panels", "canvas", "--background", "clear", "--size", "800x800", "--no-headline"]
    assert export("perceptron", tmp_path / "all.svg", *flags).returncode == 0
    assert export("perceptron", tmp_path / "less.svg", *flags, "--hide", "w-star,margin").returncode == 0
    assert export("perceptron", tmp_path / "clear.png", *flags).returncode == 0
    everything, less = ((tmp_path / name).read_text("utf-8") for name in ("all.svg", "less.svg"))
    assert [">w*<" in everything, ">w*<" in less, "Mistakes" in everything] == [True, False, False]
    with Image.open(tmp_path / "clear.png") as picture:
        assert (picture.size, picture.getchannel("A").histogram()[0] > 800 * 800 / 2) == ((800, 800), True)


def test_the_command_opens_the_tab_of_a_panel_and_makes_a_page_for_each_round(tmp_path):
    assert export("experts", tmp_path / "race.svg", "--panels", "race").returncode == 0
    assert "mean of 100 runs" in (tmp_path / "race.svg").read_text("utf-8")
    assert export("experts", tmp_path / "rounds.pdf", "--pages", "rounds").returncode == 0
    assert pages_of(tmp_path / "rounds.pdf") == 13


@pytest.mark.parametrize(
    ("lab", "name", "flags", "words"),
    [
        ("experts", "a.png", ["--pages", "rounds"], "Only a PDF"),
        ("experts", "a.png", ["--panels", "race,squeeze"], "No tab"),
        ("experts", "a.png", ["--panels", "prices"], "does not show"),
        ("experts", "a.png", ["--hide", "w"], "no layer “w”"),
        ("bounds", "a.pdf", ["--pages", "rounds"], "no rounds"),
        ("bounds", "a.png", ["--size", "99999x600"], "7,680"),
    ],
)
def test_the_command_refuses_what_it_cannot_draw(tmp_path, lab, name, flags, words):
    done = export(lab, tmp_path / name, *flags)
    assert (done.returncode, words in done.stderr, (tmp_path / name).exists()) == (2, True, False)


def test_each_page_has_the_table_of_its_own_round_and_no_instructions(start, monkeypatch):
    user = start("experts")
    user.example("homework")
    user.press("End")
    pages = []
    monkeypatch.setattr(Paper, "hold", lambda paper, painter, figure: pages.append(words_of(figure)))
    _finished(slide(user.lab, FigureRequest(pages="rounds"), ".pdf"))
    assert [sum("  (" in words for words in page) for page in pages] == [0, 3, 6, 9, 12]
    assert [words for page in pages for words in page if "Press" in words or "Click" in words] == []


def words_of(figure):
    written = []
    image = QImage(1, 1, QImage.Format.Format_RGB32)
    with (
        patch.object(QPainter, "drawText", lambda *arguments: written.append(arguments[-1])),
        QPainter(image) as painter,
    ):
        figure.paint(painter)
    return written
