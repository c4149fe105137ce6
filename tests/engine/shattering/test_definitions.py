"""Each built-in class against its definition."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.geometry.points import PointSet
from engine.geometry.shapes import Hypothesis
from engine.shattering.classes import class_named
from tests.engine.shattering.brute_force import in_hull, linearly, up_to_six

briefly = settings(max_examples=25)


def check(hypotheses, is_possible, data):
    places = data.draw(up_to_six(hypotheses.dimensions))
    points = PointSet(places)
    for labeling in product((False, True), repeat=len(places)):
        assert isinstance(hypotheses.judge(points, labeling), Hypothesis) == is_possible(places, labeling)


def having(wanted, places, labeling):
    return [at for at, label in zip(places, labeling, strict=True) if label == wanted]


def by_a_box(places, labeling):
    positives = having(True, places, labeling)

    def is_beyond(at, axis):
        return all(plus[axis] < at[axis] for plus in positives) or all(plus[axis] > at[axis] for plus in positives)

    return all(any(is_beyond(at, axis) for axis in range(len(at))) for at in having(False, places, labeling))


@pytest.mark.parametrize("dimensions", [1, 2, 3, 4])
@briefly
@given(st.data())
def test_half_spaces(dimensions, data):
    check(class_named("half-spaces", dimensions), linearly, data)


@pytest.mark.parametrize("attributes", [2, 4])
@briefly
@given(st.data())
def test_stumps(attributes, data):
    def by_a_stump(places, labeling):
        return any(linearly([(at[axis],) for at in places], labeling) for axis in range(attributes))

    check(class_named("stumps", attributes), by_a_stump, data)


@briefly
@given(st.data())
def test_rays(data):
    def by_a_ray(places, labeling):
        return linearly(places, labeling, extra=[(1, 0)])

    check(class_named("rays", 1), by_a_ray, data)


@briefly
@given(st.data())
def test_discs(data):
    def by_a_disc(places, labeling):
        return linearly([(x, y, x * x + y * y) for x, y in places], labeling, extra=[(0, 0, -1, 0)])

    check(class_named("discs", 2), by_a_disc, data)


@briefly
@given(st.data())
def test_convex_sets(data):
    def by_a_convex_set(places, labeling):
        positives = having(True, places, labeling)
        return not any(in_hull(at, positives) for at in having(False, places, labeling))

    check(class_named("convex-sets", 2), by_a_convex_set, data)


@briefly
@given(st.data())
def test_intervals(data):
    check(class_named("intervals", 1), by_a_box, data)


@briefly
@given(st.data())
def test_rectangles(data):
    check(class_named("rectangles", 2), by_a_box, data)


def test_the_vc_dimension_of_stumps():
    assert [class_named("stumps", n).vc_dimension for n in (1, 2, 3, 4, 5, 9, 10)] == [2, 3, 4, 4, 5, 5, 6]
