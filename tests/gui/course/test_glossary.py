from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gui.course.glossary_panel import GlossaryPanel
from tests.gui.course.reading import go_to_step, page, step_title

LAB = "lessons"


def panel(user):
    return user.window.findChild(GlossaryPanel)


def names(user):
    return [term.name for term in panel(user).terms] if panel(user).isVisible() else []


def place_of(widget, key):
    pixels = (QPointF(x, y) for y in range(0, widget.height(), 6) for x in range(0, widget.width(), 8))
    return next(pixel for pixel in pixels if key in widget.keys_at(pixel))


def test_a_term_in_a_lesson_opens_it_and_its_link_leads_there_and_back(user):
    go_to_step(user, 8, "Every line at once")
    user.click(page(user).text, place_of(page(user).text, "union bound"))
    assert names(user) == ["union bound"]
    user.press("Tab", "Tab", "Tab", "Return")
    assert step_title(user) == "The union bound"
    user.click("Back to where I was")
    assert step_title(user) == "Every line at once"


def test_a_term_in_a_labs_headline_opens_it(start):
    user = start("shatter")
    user.picture()
    place, key = next(user.lab.headline.terms())
    user.click(user.lab.headline, place.center())
    assert key in [spelling.casefold() for term in panel(user).terms for spelling in term.spellings]


def test_searching_keeps_its_keys_from_the_lab(start):
    user = start("shatter")
    before = user.scene
    user.press("Ctrl+G")
    QTest.keyClicks(QApplication.focusWidget(), "delta")
    assert names(user)[0] == "failure probability"
    user.press("Esc")
    assert (names(user), user.scene) == ([], before)
