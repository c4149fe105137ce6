"""Classes and shapes that the lab has never heard of."""

from fractions import Fraction

import numpy as np
import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPixmap

from engine.declarations import own_code
from engine.geometry.evidence import Clash
from engine.geometry.shapes import Box, ClosedCurve, Extent, Hypothesis
from engine.shattering.classes import CLASSES
from engine.shattering.hypothesis_class import HypothesisClass
from engine.shattering.subject import SHATTERING
from gui.widgets.canvas import figures, proofs
from gui.widgets.canvas.tags import Tags
from gui.widgets.canvas.viewport import Viewport
from tests.engine.shattering.registering import registered
from tests.fixtures.own.hypothesis_class import IntervalUnions
from tests.gui.labs.shatter.test_game import flip, scoreboard

VIEW = Viewport(QRectF(0, 0, 300, 200))


class AboveParabola(Hypothesis):
    def label(self, point):
        x, y = point
        return y > x * x / 4

    def region(self, extent: Extent):
        curve = [(x, min(x * x / 4, extent.top)) for x in np.linspace(extent.left, extent.right, 200)]
        return [ClosedCurve([*curve, (extent.right, extent.top), (extent.left, extent.top)])]


class AllOrNothing(HypothesisClass):
    """The least that a class must say."""

    name = "all-or-nothing"
    title = "All or nothing"
    noun = "constant"
    spaces = range(2, 5)
    vc_dimension = 1
    upper_bound = "Two points cannot have different labels."

    def judge(self, points, labeling):
        positives, negatives = points.split(labeling)
        if positives and negatives:
            return Clash((positives[0],), (negatives[0],), "a constant gives one label only")
        far = Fraction(10**40)
        low = -far if positives else far
        return Box((low,) * self.dimensions, (far,) * self.dimensions)


@pytest.fixture
def own_classes():
    with registered(IntervalUnions), registered(AllOrNothing):
        yield


@pytest.fixture
def user(own_classes, start):
    user = start("shatter")
    user.choose("Hypothesis class", IntervalUnions.title)
    return user


def visit_every_tab(user):
    visited = SHATTERING.tabs_offered(user.scene)
    for pane in visited:
        user.open_pane(pane)
        assert user.scene.pane == pane
        assert not user.picture().isNull()
        assert not user.notice
    return visited


def test_every_tab_opens_and_every_declared_part_has_its_widget(user):
    assert visit_every_tab(user) == ["gallery", "why", "proof", "growth", "game"]
    user.choose("Hypothesis class", "in d-D")
    user.open_pane("table")
    user.example("XOR, lifted")
    assert SHATTERING.ids() <= set(user.part_ids())


def test_the_parameter_has_a_field_that_changes_the_class(user):
    user.open_pane("why")
    user.click("Place 5 points for me")
    assert user.detail == "Here, the − points part the + points into over 2 groups."
    user.open_pane("gallery")
    assert "31 of 32" in user.headline
    assert user.control("Intervals k").placeholderText() == "2"
    user.fill("Intervals k", "3")
    assert user.headline == "Shattered: all 32 labelings are possible"
    user.fill("Intervals k", "9")
    assert "at most 4" in user.notice
    user.choose("Hypothesis class", "Rays")
    assert "interval-unions.pieces" not in [name for name, view in user.lab.sidebar.views.items() if view.isVisible()]


def test_the_game_keeps_a_score_for_each_value_of_the_parameter(user):
    user.click("Play the shattering game")
    for move in ("Challenge me", "Give up", "Next labeling", "Give up", "Next labeling", "Give up", "Finish"):
        user.click(move)
    assert scoreboard(user) == "Unions, k = 2: VC ≥ 3: your 3 points"
    user.fill("Intervals k", "1")
    user.click("Swap roles: the app places them")
    flip(user, 1)
    user.click("This one is impossible")
    assert (
        scoreboard(user) == "Unions, k = 1: 1 failed set, which proves no limit; Unions, k = 2: VC ≥ 3: your 3 points"
    )


def test_every_class_can_be_on_the_growth_plot_at_once(user):
    user.choose("Hypothesis class", "Discs")
    user.open_pane("growth")
    pane = user.lab.panes["growth"]
    for action in pane.others.ticks.menu().actions():
        action.trigger()
    assert user.scene.overlay == tuple(key for key, kind in CLASSES.items() if not kind.is_searched)
    assert "Unions, k = 2; All or nothing ≤; Discs" in pane.plot.accessibleDescription()


def test_a_class_with_no_handles_has_no_game_and_works_in_more_dimensions(user):
    user.click("Play the shattering game")
    user.choose("Hypothesis class", AllOrNothing.title)
    assert visit_every_tab(user) == ["gallery", "why", "proof", "growth"]
    for dimensions in ("3", "4"):
        user.fill("Dimensions d", dimensions)
        assert visit_every_tab(user) == ["gallery", "table", "why", "proof", "growth"]
    user.open_pane("gallery")
    assert "2 of 8" in user.headline


def test_a_fault_in_a_users_class_is_told_with_its_line(user, monkeypatch):
    monkeypatch.setattr(own_code, "LOADED_FILES", {__file__})
    monkeypatch.setattr(IntervalUnions, "judge", lambda *_: 1 / 0)
    user.open_pane("game")
    assert user.headline == "This labeling cannot be judged"
    assert user.detail.startswith("test_own_class.py, line")


def test_a_curved_shape_is_drawn_where_it_is_plus(qapp):
    shape = AboveParabola()
    path = figures.outline(VIEW, shape)
    for x in range(5, 300, 20):
        for y in range(5, 200, 20):
            pixel = QPointF(x, y)
            assert path.contains(pixel) == shape.label(VIEW.to_plane(pixel))


def test_what_cannot_be_drawn_fails_loudly(qapp, monkeypatch):
    class Undrawn(Hypothesis):
        def label(self, point):
            return True

    with pytest.raises(TypeError, match="region"):
        Undrawn()
    monkeypatch.setattr(AboveParabola, "region", lambda *_: ["a blob"])
    with pytest.raises(AssertionError, match="a blob"):
        figures.outline(VIEW, AboveParabola())
    pixmap = QPixmap(300, 200)
    with QPainter(pixmap) as painter:
        with pytest.raises(AssertionError, match="a hunch"):
            proofs.draw_beneath(painter, VIEW, "a hunch", [])
        with pytest.raises(AssertionError, match="a hunch"):
            proofs.draw_above(painter, Tags(painter, VIEW.rect), VIEW, "a hunch", [])
