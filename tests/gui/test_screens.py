"""A quick share of `./run screens`, and proof that it sees what it looks for."""

import pytest
from PySide6.QtWidgets import QApplication

from engine.text.words import Story
from gui.style import painting
from gui.style.theme import theme
from tests.screens.faults import faults_in
from tests.screens.tour import DISPLAYS, GROUPS, screens, window_on

CRAMPED = ("1024x768-windowed-100", "1280x720-presenting-150")


@pytest.mark.parametrize("group", GROUPS)
@pytest.mark.parametrize("display", [each for each in DISPLAYS if each.name in CRAMPED], ids=CRAMPED)
def test_no_text_is_clipped_overlapping_or_tiny(qtbot, display, group):
    QApplication.setStyle("Fusion")
    share = slice(None, None, 4) if group == "lessons" else slice(1)
    with window_on(display) as window:
        assert [(name, fault) for name in screens(window, group, share) for fault in faults_in(window)] == []


def test_each_kind_of_fault_is_found(start, monkeypatch):
    user = start("experts")
    assert faults_in(user.window) == []

    def scribble(painter, area):
        painting.text(painter, area, "first", 15, theme.colours.text)
        painting.text(painter, area, "second", 9, theme.colours.text)
        painting.text(painter, area.translated(area.width() / 2, 0), "outside", 15, theme.colours.text)

    monkeypatch.setattr(user.lab.rule, "draw", scribble)
    user.lab.headline.tell(Story("Short", "Far too long. " * 100))
    user.control("Be the adversary").setText("Far too long. " * 5)
    user.settle()
    found = "\n".join(faults_in(user.window))
    for words in ("“first” overlaps “second”", "is only 9 px", "“outside” is clipped", "Headline: “Far", "Be the"):
        assert words in found
