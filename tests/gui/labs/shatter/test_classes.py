"""The other classes, more dimensions, the argument and the growth function."""

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor

from engine.shattering.classes import CLASSES, usual_class
from engine.shattering.classes.origin_half_spaces import OriginHalfSpaces
from gui.style.theme import theme
from tests.engine.shattering.registering import KINDS, registered

LAB = "shatter"


def can_be_dragged(kind):
    with registered(kind):
        return usual_class(kind).can_be_dragged


@pytest.fixture(params=list(filter(can_be_dragged, KINDS)), ids=lambda kind: kind.key())
def draggable(request):
    with registered(request.param) as kind:
        yield kind


def handle(user, index):
    return user.lab.canvas.spot_pixels()[len(user.scene.points) + index]


def test_changing_class_keeps_the_points(user):
    before = user.scene
    for kind in CLASSES.values():
        user.choose("Hypothesis class", kind.title)
        assert isinstance(user.scene.hypotheses, kind)
        if "cannot take your points" in user.notice:
            assert kind.takes_bits or kind is OriginHalfSpaces
            user.press("Ctrl+Z")
    user.choose("Hypothesis class", "Half-planes")
    assert (user.scene.places, user.scene.labeling) == (before.places, before.labeling)


def test_the_shading_agrees_with_the_hypothesis_as_it_is_dragged(draggable, user):
    user.choose("Hypothesis class", draggable.title)
    user.choose("Hypothesis", "by hand")
    user.click("Clear")
    canvas = user.lab.canvas
    before = user.scene.handles
    last = handle(user, len(before) - 1)
    user.drag(canvas, last, last + QPointF(60, -25))
    assert user.scene.handles != before
    user.press("Esc")
    image = canvas.grab().toImage()
    seen = set()
    tints = {QColor(theme.colours.tint(label)).rgb(): label for label in (True, False)}
    for x in range(40, canvas.width() - 40, 23):
        for y in range(40, canvas.height() - 40, 23):
            shade = image.pixel(x, y)
            if shade in tints:
                place = canvas.view.to_plane(QPointF(x + 0.5, y + 0.5))
                assert user.lab.exhibit.verdict.hypothesis.label(place) is tints[shade]
                seen.add(tints[shade])
    assert seen == {True, False}


def test_a_disc_slides_by_its_rim(user):
    user.choose("Hypothesis class", "Discs")
    user.choose("Hypothesis", "by hand")
    before = user.lab.exhibit.verdict.hypothesis
    rim = handle(user, 0) * 2 - handle(user, 1)
    user.drag(user.lab.canvas, rim, rim + QPointF(-40, 0))
    after = user.lab.exhibit.verdict.hypothesis
    assert after.radius_squared == before.radius_squared
    assert after.centre[0] < before.centre[0]


def test_a_number_line_takes_clicks_and_drags(user):
    user.example("Two points: not shattered")
    canvas = user.lab.canvas
    user.click("Snap to grid")
    user.click(canvas, canvas.view.to_pixel((1,)) + QPointF(0, -120))
    user.drag(canvas, canvas.spot_pixels()[0], canvas.view.to_pixel((2.5,)) + QPointF(0, 50))
    assert user.scene.places == ((2.5,), (2,), (1,))
    assert "every ray that holds C also holds B" in user.detail


def test_stumps_take_attributes_from_a_table(user, tmp_path):
    (tmp_path / "t.csv").write_text("a,b,c,label\n0,0,0,1\n1,1,1,0\n2,2,2,1\n")
    user.choose("Hypothesis class", "stumps")
    user.open(tmp_path / "t.csv")
    assert "on x₃, B is between A and C" in user.detail
    assert "6 labelings here" in user.lab.labelings.note.words
    assert "2mn = 18" in user.lab.labelings.note.words


def test_the_why_view_names_the_case_live(user):
    user.example("crossing")
    user.click("Snap to grid")
    user.open_pane("why")
    canvas = user.lab.canvas
    cases = []
    user.fill_cell(user.lab.table, 2, 1, "-2")
    user.hold(canvas, canvas.spot_pixels()[3])
    for place in ((-2, -4), (1, 1), (0, 0), (-3, 2)):
        user.move(canvas, canvas.view.to_pixel(place))
        cases.append(user.headline.split(": ")[1])
    assert cases == ["convex position", "one inside", "three on a line", "two coinciding"]
    assert user.lab.panes["why"].cases.current == "two coinciding"


def test_flipping_a_label_leaves_the_argument_for_the_gallery(user):
    user.open_pane("why")
    assert "Add 1 more point" in user.detail
    user.click("Place 4 points for me")
    user.click(user.lab.canvas, user.lab.canvas.spot_pixels()[0])
    assert (user.scene.pane, user.scene.labeling) == ("gallery", (False, False, True, False))


def test_d_plus_one_points_get_weights_and_d_plus_two_a_radon_split(user):
    user.fill("Dimensions d", "4")
    user.click("Build d + 1 shattered points")
    for flipped in (0, 1, 3):
        user.click(user.lab.space, user.lab.space.point_pixels()[flipped])
    assert user.headline == "Shattered: all 32 labelings are possible"
    assert "w = (2, 2, 2, 2) and b = −1" in user.detail
    user.open_pane("table")
    for column in range(4):
        user.fill_cell(user.lab.wide_table, 5, column, "1")
    user.open_pane("why")
    assert (
        "B, C, D and E against A and F. In both hulls: the point (1/4, 1/4, 1/4, 1/4)"
        in user.lab.panes["why"].conclusion.words
    )


def test_three_dimensions_turn_by_mouse_and_key(user):
    user.example("tetrahedron")
    space = user.lab.space
    scene = user.scene
    before = space.pixels(scene.places)
    user.drag(space, QPointF(30, 30), QPointF(130, 60))
    turned = space.pixels(scene.places)
    user.press("Left")
    assert before != turned != space.pixels(scene.places)
    assert user.scene == scene
    user.click("Look along the plane")
    a, b, c = space.pixels([(0.5, 0, 0), (0, 0, 0.5), (0.5, 1, 0)])  # three points of the plane
    assert (b - a).x() * (c - a).y() == pytest.approx((b - a).y() * (c - a).x())


def test_classes_can_be_overlaid_on_the_growth_plot(user):
    user.open_pane("growth")
    plot = user.lab.panes["growth"].plot
    assert plot.accessibleDescription() == "2ᵐ; (em/d)ᵈ; Sauer’s sum; Π(m); your points; break point 4"
    user.pick(user.lab.panes["growth"].others.ticks.menu(), "Convex")
    user.pick(user.lab.panes["growth"].others.ticks.menu(), "Rectangles")
    assert "Rectangles ≤; Convex sets; Half-planes" in plot.accessibleDescription()
