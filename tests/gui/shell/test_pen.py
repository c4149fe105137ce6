"""The pen, the highlighter and the spotlight."""

import io

import pytest
from PIL import Image
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor

from gui.shell.export_command import drawn
from gui.shell.tabs import TABS
from gui.style.theme import theme

START = QPointF(70, 70)
END = QPointF(170, 110)
MIDDLE = (START + END) / 2


def colour_at(user, widget, at):
    return user.window.grab().toImage().pixelColor(user.spot(widget, at))


def has_pen_colour(content):
    with Image.open(io.BytesIO(content)) as picture:
        colours = {colour for _, colour in picture.convert("RGB").getcolors(1 << 24)}
    return QColor(theme.colours.pen).getRgb()[:3] in colours


@pytest.mark.parametrize("key", ["D", "M", "S"])
def test_with_a_tool_in_hand_a_click_adds_no_point_but_buttons_work(start, key):
    user = start("shatter")
    points = user.scene.places
    user.press(key)
    user.click(user.lab.canvas, START)
    user.double_click(user.lab.canvas, END)
    assert (user.scene.places, user.lab.stage.is_featuring) == (points, False)
    user.click("Step")
    assert not all(user.scene.labeling) or user.lab.playback.moment.round > 1
    user.press("Esc")
    user.click(user.lab.canvas, START)
    assert len(user.scene.places) == len(points) + 1


@pytest.mark.parametrize("tab", TABS)
def test_ink_is_drawn_exported_and_erased_on_every_screen(start, tab):
    user = start(tab)
    if tab == "lessons":
        user.click("Begin")
    picture = user.lab.pictures()[0]
    assert not has_pen_colour(drawn(user.window, ".png"))
    user.press("D")
    user.drag(picture, START, END)
    assert colour_at(user, picture, MIDDLE) == QColor(theme.colours.pen)
    assert has_pen_colour(drawn(user.window, ".png"))
    assert theme.colours.pen.encode() in drawn(user.window, ".svg")
    user.press("E")
    assert colour_at(user, picture, MIDDLE) != QColor(theme.colours.pen)
    user.press("Ctrl+Z")
    assert colour_at(user, picture, MIDDLE) == QColor(theme.colours.pen)


def test_ink_stays_on_the_point_that_it_marks(start):
    user = start("shatter")
    canvas = user.lab.canvas
    user.press("D")
    user.click(canvas, canvas.spot_pixels()[0])
    user.press("Esc", "Z")
    user.scroll(canvas, -2)
    assert colour_at(user, canvas, canvas.spot_pixels()[0]) == QColor(theme.colours.pen)


def test_ink_stays_with_its_step_through_a_reset_and_a_new_start(start):
    user = start("lessons")
    user.click("Begin")
    user.press("M")
    user.drag(user.window.lessons.reader.page.text, START, END)
    ink = user.scene.ink
    assert [(stroke.panel, stroke.nib) for stroke in ink] == [("lesson-text", "highlighter")]
    user.click("Skip")
    assert not user.scene.ink
    user.click("Previous")
    assert user.scene.ink == ink
    user.press("R")
    assert user.scene.ink == ink
    user.quit()
    assert start("lessons").scene.ink == ink


def test_the_spotlight_shades_all_but_what_is_under_the_mouse(start):
    user = start("bounds")
    user.open_pane("calculator")
    card = user.lab.pane.card
    near = QPointF(8, 60)
    far = QPointF(card.width() - 8, 60)
    lit = colour_at(user, card, near)
    user.press("S")
    user.move(card, near)
    assert colour_at(user, card, near) == lit
    assert colour_at(user, card, far).lightness() < lit.lightness() / 2
    user.press("S")
    assert colour_at(user, card, far) == lit
