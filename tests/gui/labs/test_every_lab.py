"""What holds of every lab: its parts are declared, and whatever is registered is on every tab."""

import json

import pytest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLineEdit, QWidget

from engine import commands
from engine.declarations.controls import MenuControl, controls_in
from engine.formats.examples import examples
from engine.formats.scenes import encode_scene
from engine.subjects import SUBJECTS
from gui.shell.export_command import drawn
from gui.widgets.cards.card import Picture
from gui.widgets.identity import id_of
from tests.own import newcomers

with newcomers() as names:
    NEWCOMERS = [
        (subject.name, name)
        for subject in SUBJECTS.values()
        for registry in subject.registries
        for name in names
        if name in registry
    ]


def visit_every_tab(user):
    panes = user.lab.panes
    for name in user.lab.subject.tabs_offered(user.scene):
        if panes.tabs.isVisible():
            user.open_pane(name)
            yield name


def part_of(widget):
    """The id of the control or panel that it is, or is in."""
    while widget and not id_of(widget):
        widget = widget.parentWidget()
    return widget and id_of(widget)


@pytest.mark.parametrize("lab", SUBJECTS)
def test_every_control_and_picture_has_an_id_that_its_subject_declares(start, lab):
    user = start(lab)
    for example in examples(lab):
        user.window.show_scene(example.scene)
    for _ in visit_every_tab(user):
        pass
    kinds = (Picture, QAbstractButton, QComboBox, QLineEdit)
    widgets = [widget for widget in user.lab.findChildren(QWidget) if isinstance(widget, kinds)]
    assert [widget.accessibleName() for widget in widgets if part_of(widget) not in SUBJECTS[lab].ids()] == []


@pytest.mark.parametrize("lab", SUBJECTS)
def test_no_two_controls_share_an_id(with_newcomers, lab):
    ids = [control.id for control in controls_in(SUBJECTS[lab].sidebar())]
    assert len(set(ids)) == len(ids)


@pytest.mark.parametrize(("lab", "name"), NEWCOMERS)
def test_a_newcomer_is_in_a_menu_and_works_on_every_tab(with_newcomers, start, lab, name, tmp_path, capsys):
    subject = SUBJECTS[lab]
    user = start(lab)
    if lab == "bounds":
        user.open_pane("calculator")
    menus = [control for control in controls_in(subject.sidebar()) if isinstance(control, MenuControl)]
    (menu,) = [menu for menu in menus if name in menu.options]
    user.choose(menu.title, menu.options[name])
    assert menu.binding.read(user.scene) == name

    for _ in visit_every_tab(user):
        for key in ("Home", "Right", "End"):
            user.lab.setFocus()
            user.press(key)
            assert user.headline
            assert user.notice == ""
        assert drawn(user.window, ".svg").startswith(b"<?xml")
        path = tmp_path / "scene.json"
        path.write_bytes(encode_scene(user.lab.snapshot()))
        assert commands.run(["facts", str(path), "--json"]) == 0
        assert name in json.loads(capsys.readouterr().out).values()


@pytest.mark.parametrize(
    ("lab", "algorithm", "field"),
    [("experts", "Multiplicative weights", "Shrink rate"), ("bandits", "Softmax", "Temperature")],
)
def test_a_newcomers_parameter_has_a_field_a_sweep_and_a_place_in_the_race(
    with_newcomers, start, lab, algorithm, field
):
    user = start(lab)
    user.choose("Algorithm", algorithm)
    user.press("End")
    usual = user.picture()
    assert user.control(field).placeholderText() == "0.1"
    user.fill(field, "99")
    assert "at most" in user.notice
    user.fill(field, "0.5")
    assert user.picture() != usual
    user.open_pane("compare")
    assert algorithm in user.lab.panes.current.plot.accessibleDescription()
    user.open_pane("sweep")
    assert user.lab.panes.current.plot.series
