from decimal import Decimal

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor

from engine.geometry.points import Point
from engine.shattering.scene import ShatterScene
from gui.style.theme import theme
from tests.gui.user import RIGHT

LAB = "shatter"


def at(user, x, y):
    return user.lab.canvas.view.to_pixel((x, y))


def point(user, index):
    return at(user, *user.scene.places[index])


def colour_at(user, x, y):
    return user.lab.canvas.grab().toImage().pixelColor(at(user, x, y).toPoint())


def parabola(size):
    return ShatterScene(tuple(Point((Decimal(i), Decimal(i * i) / 10)) for i in range(size)))


def test_click_adds_and_shift_click_adds_a_minus(user):
    assert user.headline.startswith("Shattered: all 8")
    user.click(user.lab.canvas, at(user, 3, 3))
    assert [float(value) for value in user.scene.places[3]] == pytest.approx([3, 3], abs=0.02)
    assert "14 of 16" in user.headline
    user.click(user.lab.canvas, at(user, -3, 3), modifier=Qt.KeyboardModifier.ShiftModifier)
    assert user.scene.labeling[3:] == (True, False)


def test_a_wobbly_click_flips_without_moving(user):
    before = user.scene
    start = point(user, 0)
    user.drag(user.lab.canvas, start, start + QPointF(2, 1))
    assert user.scene == before.flipping(0)


def test_a_drag_updates_the_gallery_live_and_is_one_undo(user):
    before = user.scene
    canvas = user.lab.canvas
    user.click("Snap to grid")
    user.hold(canvas, point(user, 1))
    user.move(canvas, at(user, 1.1, 0.9))
    assert user.scene.places[1] == (1, 1)
    user.move(canvas, point(user, 2))
    assert "4 of 8" in user.headline
    assert len(user.lab.gallery.survey.possible) == 4
    user.release(canvas, point(user, 2))
    assert user.scene.labeling == before.labeling
    user.press("Ctrl+Z")
    assert user.scene.points == before.points
    user.press("Ctrl+Shift+Z")
    assert user.scene.places[1] == user.scene.places[2]


def test_removing_down_to_one_point_and_none(user):
    places = user.scene.places
    user.click(user.lab.canvas, point(user, 1), RIGHT)
    assert user.scene.places == (places[0], places[2])
    user.move(user.lab.canvas, point(user, 0))
    user.press("Del")
    assert (user.scene.places, user.headline) == ((places[2],), "Shattered: all 2 labelings are possible")
    user.click("Clear")
    assert user.headline.startswith("No points")


def test_deleting_the_point_being_dragged_ends_the_drag(user):
    canvas = user.lab.canvas
    places = user.scene.places
    user.hold(canvas, point(user, 2))
    user.move(canvas, at(user, 1, 1))
    user.press("Del")
    user.move(canvas, at(user, 2, 2))
    user.release(canvas, at(user, 2, 2))
    assert user.scene.places == places[:2]


def test_zoom_keeps_the_spot_under_the_mouse_and_pan_follows_it(user):
    canvas = user.lab.canvas
    before = user.scene
    spot = at(user, 2, 2)
    span = canvas.view.span
    user.scroll(canvas, 2, spot)
    assert canvas.view.span < span
    assert (at(user, 2, 2) - spot).manhattanLength() < 2
    user.drag(canvas, spot, spot + QPointF(-80, 50))
    assert (at(user, 2, 2) - spot - QPointF(-80, 50)).manhattanLength() < 3
    user.click("Fit view")
    assert (canvas.view.span, user.scene) == (span, before)


def test_by_keyboard_alone(user):
    user.press("A", "F", "Right", "Right", "Shift+Up")
    assert user.scene.points[3] == Point((Decimal("0.4"), Decimal("0.51")), False)
    assert "14 of 16" in user.headline
    user.press("N", "Del")
    assert (len(user.scene.points), user.scene.places[0]) == (3, (0, 3))
    view = user.lab.canvas.view
    user.press("+", "Ctrl+Right")
    assert user.lab.canvas.view.span < view.span
    assert user.lab.canvas.view.x > view.x


def test_typed_coordinates_are_exact(user):
    user.click("Clear")
    for row, cells in enumerate([("0.1", "0.3"), ("0.2", "0,6", "-"), ("0.3", ".9")]):
        for column, text in enumerate(cells):
            user.fill_cell(user.lab.table, row, column, text)
    assert "6 of 8" in user.headline
    assert "B lies on segment AC" in user.detail
    user.fill_cell(user.lab.table, 1, 1, "0.6000000000000000001")
    assert user.headline.startswith("Shattered")


def test_a_bad_coordinate_is_explained_and_changes_nothing(user):
    before = user.scene
    user.fill_cell(user.lab.table, 3, 0, "four")
    assert (user.scene, user.notice) == (before, "“four” is not a number.")
    user.fill_cell(user.lab.table, 3, 1, "2")
    assert user.scene == before  # half a point is no point


def test_the_line_by_hand_slides_turns_and_swaps(user):
    canvas = user.lab.canvas
    user.choose("Hypothesis", "by hand")
    assert user.lab.exhibit.verdict.mistakes == (0, 1, 2)
    user.click("Swap its + and − sides")
    assert user.detail.startswith("Your line gets every point right")
    assert (colour_at(user, 1.5, -3.5), colour_at(user, 1.5, 3.5)) == tuple(
        QColor(theme.colours.tint(positive)) for positive in (True, False)
    )
    user.drag(canvas, at(user, 0.5, 0.1), at(user, 0.5, -1.5))
    assert user.detail.startswith("Your line gets C wrong")
    right = user.scene.handles[0]
    user.drag(canvas, at(user, *right), at(user, right[0], 1))
    assert user.lab.exhibit.verdict.mistakes == ()
    user.choose("Hypothesis", "Find")
    assert "widest separator" in user.detail


def test_the_proof_is_drawn_where_the_hulls_meet(user):
    user.example("crossing")
    assert "segment AC crosses segment BD" in user.detail
    assert colour_at(user, -1.5, 0.875) == QColor(theme.colours.plus)  # on segment AC


def test_the_gallery_loads_filters_and_takes_keys(user):
    user.example("crossing")
    gallery = user.lab.gallery
    user.click(gallery, gallery.cells()[1].center())
    assert user.scene.labeling == (True, True, True, False)
    user.choose("Gallery", "impossible")
    assert (len(gallery.cells()), gallery.current) == (2, None)
    user.click(gallery, gallery.cells()[1].center())
    assert user.scene.labeling == (False, True, False, True)
    gallery.setFocus()
    user.press("Left")
    assert user.scene.labeling == (True, False, True, False)


def test_showing_all_in_turn_visits_each_labeling_and_is_one_undo(user):
    before = user.scene
    seen = []
    user.lab.edited.connect(lambda: seen.append(user.scene.labeling))
    user.click("Show all in turn")
    while user.lab.playback.playing:
        user.lab.playback.advance(0.1)
    assert seen == user.lab.survey.labelings
    user.press("Ctrl+Z")
    assert user.scene == before


def test_deleting_a_point_while_the_gallery_plays(user):
    user.example("Eight")
    user.press("]", "]", "]", "Space")
    user.click(user.lab.canvas, point(user, 0), RIGHT)
    assert (user.lab.playback.playing, user.lab.playback.length) == (True, 128)
    user.qtbot.waitUntil(lambda: not user.lab.playback.playing, timeout=30_000)
    assert user.scene.labeling == (False,) * 7


def test_twelve_points_page_through_every_labeling(user):
    user.lab.load(parabola(12))
    user.settle()
    gallery = user.lab.gallery
    user.click("Next page")
    user.scroll(gallery, -1)
    assert min(gallery.cells()) == 2 * gallery.page_size
    user.click(user.lab.labelings.pager.overview, user.lab.labelings.pager.overview.rect().topRight())
    assert max(gallery.cells()) == 4095
    assert "134 of 4,096" in user.headline


def test_many_points_are_sampled_and_counted_exactly_behind_a_live_window(user):
    user.lab.load(parabola(500))
    assert user.headline.startswith("Counting")
    user.lab.edit(lambda scene: scene.removing(0))  # supersedes that count
    user.settle()
    assert f"{499 * 498 + 2:,} of 2⁴⁹⁹" in user.headline
    assert "random sample" in user.lab.gallery.accessibleDescription()


def test_the_verdict_follows_the_labels_while_the_count_goes_on(user):
    user.lab.load(parabola(500))
    user.lab.edit(lambda scene: scene.flipping(1).flipping(3))
    assert user.headline.startswith("Counting")
    assert user.detail.startswith("No line realises this labeling")
    assert user.lab.survey is None


def test_a_saved_scene_has_no_cursor(user):
    user.press("Right", "Right")
    assert user.lab.playback.moment.round > 0
    assert user.lab.snapshot().cursor == 0
