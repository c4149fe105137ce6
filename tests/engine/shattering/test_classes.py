"""One suite for every hypothesis class, a user's own among them."""

from decimal import Decimal
from fractions import Fraction
from itertools import combinations, product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.core import limits
from engine.core.jobs import finish
from engine.geometry.evidence import HullsMeet, NoAttributeSplits, Trapped
from engine.geometry.points import Point, PointSet, as_labeling
from engine.geometry.shapes import Extent, Hypothesis, Patch
from engine.shattering import narration
from engine.shattering.arrangements import first_handles
from engine.shattering.classes import class_named, usual_dimensions
from engine.shattering.growth import sauer
from engine.shattering.scene import ShatterScene
from engine.shattering.survey import tally
from engine.shattering.verdict import judge
from tests.engine.shattering.brute_force import crowded, in_hull, up_to_six
from tests.engine.shattering.registering import KINDS, registered


def built(kind, dimensions):
    with registered(kind):
        return class_named(kind.name, dimensions)


def each_of(classes):
    return pytest.mark.parametrize("hypotheses", classes, ids=lambda hypotheses: hypotheses.label)


USUAL = [built(kind, usual_dimensions(kind)) for kind in KINDS]
EVERY = USUAL + [built(kind, 4) for kind in KINDS if 4 in kind.spaces]
DRAGGABLE = [hypotheses for hypotheses in USUAL if hypotheses.can_be_dragged]


def is_possible(hypotheses, places, labeling):
    return isinstance(hypotheses.judge(PointSet(places), tuple(labeling)), Hypothesis)


def check_evidence(hypotheses, places, labeling, evidence):
    assert evidence.explain()
    if isinstance(evidence, NoAttributeSplits):
        assert len(evidence.conflicts) == hypotheses.dimensions
        for axis, conflict in enumerate(evidence.conflicts):
            check_evidence(class_named(hypotheses.name, 1), [(at[axis],) for at in places], labeling, conflict)
        return
    assert all(labeling[i] for i in evidence.plus)
    assert not any(labeling[i] for i in evidence.minus)
    members = (*evidence.plus, *evidence.minus)
    assert not is_possible(hypotheses, [places[i] for i in members], [labeling[i] for i in members])
    assert len(members) <= max(5, (hypotheses.vc_dimension or 0) + 1)
    if isinstance(evidence, HullsMeet):
        assert in_hull(evidence.where, [places[i] for i in evidence.plus])
        assert in_hull(evidence.where, [places[i] for i in evidence.minus])
    if isinstance(evidence, Trapped):
        held = [evidence.example.label(tuple(map(Fraction, at))) for at in places]
        assert all(held[i] for i in evidence.plus)
        assert any(held[i] for i in evidence.minus)


@each_of(EVERY)
@settings(max_examples=25)
@given(st.data())
def test_counts_witnesses_and_evidence_agree(hypotheses, data):
    places = data.draw(up_to_six(hypotheses.dimensions))
    points = PointSet(places)
    expected = []
    for labeling in product((False, True), repeat=len(places)):
        answer = hypotheses.judge(points, labeling)
        if isinstance(answer, Hypothesis):
            assert answer.mistakes(points, labeling) == []
            assert hypotheses.describe(answer).startswith("This labeling is possible")
            expected.append(labeling)
        else:
            check_evidence(hypotheses, places, labeling, answer)
    assert sorted(as_labeling(mask, len(places)) for mask in finish(hypotheses.realised(points))) == expected
    assert finish(hypotheses.count(points)) == len(expected)
    assert hypotheses.shatters(points) == (len(expected) == 2 ** len(places))


@each_of([hypotheses for hypotheses in EVERY if hypotheses.vc_dimension])
@given(st.data())
def test_the_upper_bound_argument_refutes_any_set(hypotheses, data):
    places = data.draw(crowded(hypotheses.dimensions, hypotheses.vc_dimension + 1))
    argument = hypotheses.argue(PointSet(places))
    check_evidence(hypotheses, places, argument.labeling, argument.evidence)
    if hypotheses.cases:
        assert argument.case in [case.argument.case for case in hypotheses.cases]


@each_of(USUAL)
def test_the_apps_points_are_shattered_up_to_the_vc_dimension(hypotheses):
    for size in range(1, limits.CLAIM + 1):
        is_shattered = hypotheses.shatters(PointSet(hypotheses.arrangement(size)))
        assert is_shattered == (size <= (hypotheses.vc_dimension or limits.CLAIM))


@each_of(EVERY)
@pytest.mark.parametrize("m", [1, 2, 5, 9, 12])
def test_growth_is_reached_and_obeys_sauer(hypotheses, m):
    rows = np.random.default_rng(m).integers(-(10**9), 10**9, (m, hypotheses.dimensions)).tolist()
    scattered = [tuple(map(Decimal, row)) for row in rows]
    most = max(finish(hypotheses.count(PointSet(places))) for places in (scattered, hypotheses.arrangement(m)))
    assert most <= sauer(m, hypotheses.vc_dimension or m)
    if formula := hypotheses.growth(m):
        assert most == formula if hypotheses.growth_is_exact else most <= formula


@each_of([hypotheses for hypotheses in USUAL if hypotheses.most_counted < limits.POINTS])
def test_past_the_counted_size_the_verdicts_still_come(hypotheses):
    on_a_curve = [[Decimal(i**power) for power in range(1, hypotheses.dimensions + 1)] for i in range(limits.POINTS)]
    points = tuple(Point(tuple(at), positive=i < 900) for i, at in enumerate(on_a_curve))
    with registered(type(hypotheses)):
        scene = ShatterScene(points, hypotheses.name, hypotheses.dimensions)
        result = finish(tally(scene))
        verdict = judge(scene)
    assert result.count is None
    assert result.shattered == (hypotheses.vc_dimension is None)
    assert "no count past" in narration.lesson(result)
    assert verdict.hypothesis.mistakes(result.points, scene.labeling) == []


@each_of(DRAGGABLE)
def test_a_hypothesis_can_be_dragged_from_the_start_wherever_the_points_are(hypotheses):
    for centre, gap in product(("0", "1e20", "-3.5"), ("0", "1e-3", "100")):
        places = [(Decimal(centre) + step * Decimal(gap),) * hypotheses.dimensions for step in (0, 1)]
        handles = first_handles(hypotheses.handle_layout, places, hypotheses.dimensions)
        assert all(a != b for a, b in combinations(handles, 2))
        region = hypotheses.from_handles(hypotheses.after_action(handles)).region(Extent(-1, 1, -1, 1))
        assert region
        assert all(isinstance(patch, Patch) for patch in region)


@each_of(DRAGGABLE)
@given(st.data())
def test_no_labeling_that_the_user_can_draw_is_called_impossible(hypotheses, data):
    places = data.draw(up_to_six(hypotheses.dimensions))
    count = len(hypotheses.handle_layout)
    between_points = st.tuples(*[st.integers(-2, 8).map(lambda n: Decimal(n) / 20)] * hypotheses.dimensions)
    drawn = hypotheses.from_handles(
        tuple(data.draw(st.lists(between_points, min_size=count, max_size=count, unique=True)))
    )
    labels = {at: drawn.label(tuple(map(Fraction, at))) for at in places}
    off_the_boundary = [at for at in places if labels[at] is not None]
    assert is_possible(hypotheses, off_the_boundary, [labels[at] for at in off_the_boundary])
