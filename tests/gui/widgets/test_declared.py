"""Each kind of declared control, alone in a window, under a real mouse and keyboard."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox, QComboBox, QLabel, QPushButton, QSlider

from engine.declarations import controls
from engine.declarations.bindings import attribute
from engine.declarations.scene import Scene
from gui.widgets.controls.declared import view_of
from gui.widgets.identity import id_of

LEFT = Qt.MouseButton.LeftButton
FRUIT = {"apple": "Apple", "pear": "Pear", "plum": "Plum"}


class Picnic(Scene, frozen=True, tag="picnic"):
    fruit: str = "apple"
    basket: tuple[str, ...] = ("plum",)
    is_sunny: bool = False
    place: str = "park"
    guests: int = 2000
    share: str = "0.2"


class Bench:
    """Stands in for a lab: it carries out each change, and shows the new scene."""

    def __init__(self, control):
        self.scene = Picnic()
        self.gestures = []
        self.view = view_of(control)
        self.view.edited.connect(self.edit)
        self.view.show_scene(self.scene)

    def edit(self, change, gesture):
        self.scene = change(self.scene)
        self.gestures.append(gesture)
        self.view.show_scene(self.scene)

    def type(self, text):
        self.view.field.selectAll()
        QTest.keyClicks(self.view.field, text)


@pytest.fixture
def bench_for(qtbot):
    def bench_for(control):
        bench = Bench(control)
        qtbot.addWidget(bench.view)
        with qtbot.waitExposed(bench.view):
            bench.view.show()
        assert id_of(bench.view) == control.id
        assert bench.gestures == []  # showing a scene is not an edit
        return bench

    return bench_for


def test_a_menu_writes_the_key_and_not_the_title(bench_for):
    bench = bench_for(controls.MenuControl("fruit", "Fruit", FRUIT, attribute("fruit")))
    menu = bench.view.findChild(QComboBox)
    QTest.keyClick(menu, Qt.Key.Key_Down)
    assert bench.scene.fruit == "pear"
    assert menu.currentText() == "Pear"


def test_a_closed_menu_keeps_no_pixels_and_opens_again_as_it_was(bench_for, qtbot):
    bench = bench_for(controls.MenuControl("fruit", "Fruit", FRUIT, attribute("fruit")))
    menu = bench.view.findChild(QComboBox)
    popup = menu.view().window()
    pictures = []
    for _ in range(2):
        QTest.mouseClick(menu, LEFT)
        qtbot.waitUntil(lambda: popup.backingStore().size() == popup.size())
        pictures.append(popup.screen().grabWindow(popup.winId()).toImage())
        QTest.keyClick(menu.view(), Qt.Key.Key_Return)
        assert popup.backingStore().size() == QSize(1, 1)
    assert pictures[0].size() == popup.size()
    assert pictures[1] == pictures[0]


def test_ticks_are_written_in_the_order_of_their_options(bench_for):
    bench = bench_for(controls.TicksControl("basket", "Basket", FRUIT, attribute("basket")))
    menu = bench.view.ticks.menu()
    menu.popup(QPoint(0, 0))
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(menu.actions()[0]).center())
    assert bench.scene.basket == ("apple", "plum")


def test_a_switch_goes_on_and_off(bench_for):
    bench = bench_for(controls.SwitchControl("is_sunny", "Sunny", attribute("is_sunny")))
    box = bench.view.findChild(QCheckBox)
    QTest.mouseClick(box, LEFT)
    assert bench.scene.is_sunny
    QTest.mouseClick(box, LEFT)
    assert not bench.scene.is_sunny


def test_text_takes_effect_on_enter_and_survives_a_redraw_until_then(bench_for):
    bench = bench_for(controls.TextControl("place", "Place", attribute("place")))
    bench.type("beach")
    bench.view.show_scene(bench.scene)
    assert bench.scene.place == "park"
    QTest.keyClick(bench.view.field, Qt.Key.Key_Return)
    assert bench.scene.place == "beach"


def test_an_arrow_enters_a_typed_count_and_then_nudges_it(bench_for):
    bench = bench_for(controls.CountControl("guests", "Guests", attribute("guests")))
    assert bench.view.field.text() == "2,000"
    bench.type("999")
    QTest.keyClick(bench.view.field, Qt.Key.Key_Up)
    assert bench.scene.guests == 1000
    assert bench.view.field.text() == "1,000"


def test_a_dial_takes_any_typed_value_and_nudges_along_its_stops(bench_for):
    bench = bench_for(controls.DialControl("share", "Share", ["0.1", "0.2", "0.5", "1"], float, attribute("share")))
    bench.type("0.3")
    QTest.keyClick(bench.view.field, Qt.Key.Key_Return)
    assert bench.scene.share == "0.3"
    assert bench.view.findChild(QSlider).value() == 2
    QTest.keyClick(bench.view.field, Qt.Key.Key_Down)
    assert bench.scene.share == "0.2"


def test_a_slider_jumps_to_the_mouse_and_a_drag_is_one_gesture(bench_for):
    control = controls.SliderControl("guests", "Guests", [1, 2000, 5000], str, attribute("guests"))
    bench = bench_for(control)
    slider = bench.view.findChild(QSlider)
    QTest.mousePress(slider, LEFT, pos=QPoint(1, 5))
    assert bench.scene.guests == 1
    QTest.mouseMove(slider, QPoint(slider.width() - 1, 5))
    QTest.mouseRelease(slider, LEFT)
    assert bench.view.findChild(QLabel).text() == "Guests = 5000"
    assert bench.gestures == [control, control]


def test_a_button_makes_its_change_and_takes_its_caption_from_the_scene(bench_for):
    control = controls.ButtonControl(
        "invite",
        "Invite",
        change=lambda scene: replace(scene, guests=scene.guests + 1),
        caption=lambda scene: f"Invite guest {scene.guests + 1}",
    )
    bench = bench_for(control)
    button = bench.view.findChild(QPushButton)
    QTest.mouseClick(button, LEFT)
    assert bench.scene.guests == 2001
    assert button.text() == "Invite guest 2002"
