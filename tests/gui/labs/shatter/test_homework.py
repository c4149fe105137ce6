"""The menu of classes, sliders, the grid of bits, the lift, and a class that is typed."""

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor

from engine.formats.examples import examples
from engine.shattering.classes import CLASSES
from engine.shattering.scene import has_pane
from engine.shattering.subject import SHATTERING
from gui.labs.shatter.bit_grid import GridCell
from gui.style.theme import theme
from gui.widgets.controls.grouped_choice import REMARK

LAB = "shatter"
FORMULA = "A point is + where"


def menu_rows(user):
    menu = user.control("Hypothesis class")
    return {menu.itemText(row): menu.itemData(row, REMARK) for row in range(menu.count())}


def slide(user, name, share):
    slider = user.control(f"{name} slider")
    user.click(slider, QPointF(slider.width() * share, slider.height() / 2))


def click_cell(user, row, column, button=Qt.MouseButton.LeftButton):
    grid = user.lab.bits
    user.click(grid, grid.cells()[GridCell(row, column)].center(), button)


def type_formula(user, text):
    user.click(user.control(FORMULA).viewport())
    user.type(text)
    user.settle()


def test_the_menu_is_grouped_and_shows_vc_dimensions_unless_they_are_hidden(user):
    rows = menu_rows(user)
    headings = [title for title, remark in rows.items() if remark is None]
    assert headings == ["On a line", "In the plane", "In d dimensions", "On n bits", "Your own"]
    assert (rows["Discs"], rows["Boxes"], rows["The sine"]) == ("VC = 3", "VC = 2d", "VC = ∞")
    user.choose("Hypothesis class", "Intervals")
    user.click("Allow either sign")
    assert menu_rows(user)["Intervals"] == "VC = 2k; here 3"
    user.lab.load(user.scene.staged(hidden_layers=("vc",)))
    assert not any(menu_rows(user).values())


def test_every_class_has_an_example():
    assert {example.scene.kind for example in examples(LAB)} == set(CLASSES.values())


@pytest.mark.parametrize("kind", [kind for kind in CLASSES.values() if not kind.is_searched], ids=lambda k: k.key())
def test_a_class_builds_its_shattered_set_opens_every_tab_and_can_be_played(kind, user):
    user.choose("Hypothesis class", kind.title)
    user.unfold()
    user.click(user.lab.sidebar.views["build-shattered-set" if user.scene.is_flat else "build-simplex"].children()[1])
    user.settle()
    assert user.headline.startswith("Shattered")
    for pane in SHATTERING.tabs_offered(user.scene):
        user.open_pane(pane)
        assert not user.picture().isNull()
    if has_pane(user.scene.hypotheses, "game"):
        user.click("Challenge me")
        assert user.scene.is_by_hand
        while user.scene.game.stage != "over":
            user.click(user.lab.panes["game"].buttons[0])
        assert "is established" in user.headline


def test_turning_omega_goes_through_the_labelings(user):
    user.example("1, 2, 4, 8")
    seen = set()
    for step in range(1, 10):
        slide(user, "ω", step / 10)
        seen.add(user.scene.labeling)
        assert user.lab.exhibit.verdict.mistakes == ()
        assert user.lab.survey.labelings[user.lab.gallery.current] == user.scene.labeling
    assert len(seen) >= 7
    user.click(user.lab.canvas, user.lab.canvas.spot_pixels()[0])
    assert not user.scene.is_by_hand
    assert f"ω = {user.control('ω').text()}." in user.detail


def test_a_hypothesis_of_either_sign_can_be_turned_inside_out(user):
    user.example("Either sign")
    user.choose("Hypothesis", "by hand")
    assert "wrong way round" in user.detail
    user.click("Swap its signs")
    assert "gets every point right" in user.detail


def test_bits_are_edited_in_a_grid_by_mouse_and_by_keys(user):
    user.example("Conjunctions cannot")
    click_cell(user, 1, 2)
    assert user.detail.endswith("x₁ ∧ ¬x₂.")
    click_cell(user, 3, 1)
    assert user.scene.places[3] == (1, 0)
    click_cell(user, 3, 0, Qt.MouseButton.RightButton)
    click_cell(user, 3, 0)
    assert user.scene.places == ((0, 0), (0, 1), (1, 0), (1, 1))
    user.press("Down", "Down", "F", "Del", "A")
    assert user.scene.places == ((0, 0), (1, 0), (1, 1), (0, 1))


def test_a_formula_on_bits_is_chosen_by_its_headings(user):
    user.example("Conjunctions cannot")
    formulas = []
    for _ in range(3):
        click_cell(user, -1, 0)
        formulas.append(str(user.lab.bits.formula))
    assert formulas == ["x₁", "¬x₁", ""]
    assert user.detail.startswith("Your conjunction gets A and D wrong")


def test_a_class_that_cannot_take_the_points_says_so_and_undo_brings_them_back(user):
    before = user.scene
    user.choose("Hypothesis class", "Parities")
    assert "cannot take your points" in user.notice
    user.press("Ctrl+Z")
    assert user.scene == before


def test_xor_is_lifted_and_the_lifted_points_can_be_flipped(user):
    user.example("XOR, lifted")
    assert user.headline == "No line separates these, but lifted by x₁x₂, a plane does"
    user.click("Look along the plane")
    space = user.lab.panes["lift"].space
    user.click(space, space.point_pixels()[0])
    assert user.headline == "A line separates these already"


def test_a_typed_class_is_searched_and_its_coordinates_choose_the_dimensions(user):
    user.choose("Hypothesis class", "A formula")
    type_formula(user, "x > t")
    assert (user.scene.dimensions, user.headline) == (1, "Found 4 of 8 labelings: not shown to be shattered")
    type_formula(user, "a*x1 + b*x2 > c")
    assert (user.scene.dimensions, user.headline) == (2, "Shattered: all 8 labelings are possible")
    assert f"a = {user.control('a').text()}," in user.detail


def test_a_faulty_formula_is_explained_and_stays_to_be_mended(user):
    user.example("From an exam")
    before = user.scene
    type_formula(user, "y > a * x")
    assert "x1 and x2" in user.notice
    assert (user.scene, user.control(FORMULA).toPlainText()) == (before, "y > a * x")


def test_not_found_looks_unlike_impossible_and_can_be_tried_with_the_sliders(user):
    def has_red(gallery):
        image = gallery.grab().toImage()
        red = QColor(theme.colours.wrong_tint).rgb()
        return any(image.pixel(x, y) == red for x in range(0, image.width(), 9) for y in range(0, image.height(), 9))

    user.example("Two points: not shattered")
    assert has_red(user.lab.gallery)
    user.example("only one matters")
    user.settle()
    assert not has_red(user.lab.gallery)
    assert "there may still be one" in user.detail
    slide(user, "a", 0.02)
    assert user.scene.labeling == (True, False)
    assert user.detail.startswith("Your hypothesis gets")


def test_a_shattered_set_is_searched_for_on_request(user):
    user.example("From an exam")
    user.click("Clear")
    user.click("Find 3 shattered points")
    user.settle()
    assert user.headline == "Shattered: all 8 labelings are possible"
    user.fill("Points to shatter m", "4")
    user.click("Find 4 shattered points")
    user.settle()
    assert "does not prove" in user.notice
    assert len(user.scene.points) == 3


def test_a_slow_count_follows_a_drag(user):
    user.example("Seven points on a circle")
    canvas = user.lab.canvas
    user.drag(canvas, canvas.spot_pixels()[0], canvas.view.to_pixel((0, 0)))
    user.settle()
    assert user.headline.startswith("Not shattered")
