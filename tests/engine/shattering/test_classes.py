"""One suite for every hypothesis class, a user's own among them."""

from decimal import Decimal
from fractions import Fraction
from itertools import combinations, product

import numpy as np
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from engine.core import limits
from engine.core.errors import InputError
from engine.core.jobs import finish
from engine.geometry.evidence import BothWays, HullsMeet, NoAttributeSplits, Trapped
from engine.geometry.points import Point, PointSet, as_labeling
from engine.geometry.shapes import Extent, Hypothesis, Patch
from engine.shattering import narration
from engine.shattering.classes import class_named
from engine.shattering.sauer_sum import sauer
from engine.shattering.scene import ShatterScene
from engine.shattering.survey import tally
from engine.shattering.verdict import judge
from tests.engine.shattering.brute_force import in_hull
from tests.engine.shattering.registering import registered
from tests.engine.shattering.variety import EVERY, USUAL, a_few_for, crowded_for, each_of

DRAGGABLE = [hypotheses for hypotheses in EVERY if hypotheses.can_be_dragged and hypotheses is hypotheses.plain]


def is_possible(hypotheses, places, labeling):
    return isinstance(hypotheses.judge(PointSet(places), tuple(labeling)), Hypothesis)


def check_evidence(hypotheses, places, labeling, evidence):
    assert evidence.explain()
    if isinstance(evidence, NoAttributeSplits):
        assert len(evidence.conflicts) == hypotheses.dimensions
        for axis, conflict in enumerate(evidence.conflicts):
            check_evidence(class_named(hypotheses.name, 1), [(at[axis],) for at in places], labeling, conflict)
        return
    if isinstance(evidence, BothWays):
        check_evidence(hypotheses.plain, places, labeling, evidence.first)
        check_evidence(hypotheses.plain, places, [not label for label in labeling], evidence.second)
    assert all(labeling[i] for i in evidence.plus)
    assert not any(labeling[i] for i in evidence.minus)
    members = (*evidence.plus, *evidence.minus)
    assert not is_possible(hypotheses, [places[i] for i in members], [labeling[i] for i in members])
    if hypotheses.vc_dimension and not isinstance(evidence, BothWays):
        assert len(members) <= max(6, hypotheses.vc_dimension + 1)
    if isinstance(evidence, HullsMeet):
        assert in_hull(evidence.where, [places[i] for i in evidence.plus])
        assert in_hull(evidence.where, [places[i] for i in evidence.minus])
    if isinstance(evidence, Trapped):
        held = [evidence.example.label(tuple(map(Fraction, at))) for at in places]
        assert all(held[i] for i in evidence.plus)
        assert any(held[i] for i in evidence.minus)


@each_of(EVERY)
@settings(max_examples=15)
@given(st.data())
def test_counts_witnesses_and_evidence_agree(hypotheses, data):
    places = data.draw(a_few_for(hypotheses))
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
@settings(max_examples=25)
@given(st.data())
def test_the_upper_bound_argument_refutes_any_set(hypotheses, data):
    places = data.draw(crowded_for(hypotheses, hypotheses.vc_dimension + 1))
    argument = hypotheses.argue(PointSet(places))
    check_evidence(hypotheses, places, argument.labeling, argument.evidence)
    if hypotheses.cases:
        assert argument.case in [case.argument.case for case in hypotheses.cases]


@each_of([hypotheses for hypotheses in EVERY if hypotheses.vc_is_known])
def test_the_apps_points_are_shattered_up_to_the_vc_dimension(hypotheses):
    for size in range(1, max(limits.CLAIM, hypotheses.vc_dimension or 0) + 1):
        places = hypotheses.arrangement(size)
        hypotheses.check_places(places)
        is_shattered = hypotheses.shatters(PointSet(places))
        assert len(places) == size
        assert is_shattered == (size <= (hypotheses.vc_dimension or limits.CLAIM))


@each_of(EVERY)
def test_growth_is_reached_and_obeys_sauer(hypotheses):
    for m in (1, 2, 5, 9):
        rows = np.random.default_rng(m).integers(-(10**9), 10**9, (m, hypotheses.dimensions)).tolist()
        sets = [PointSet(hypotheses.arrangement(m))] + ([] if hypotheses.takes_bits else [PointSet(rows)])
        most = max(finish(hypotheses.count(points)) for points in sets if not hypotheses.why_uncounted(points))
        assert most <= sauer(m, hypotheses.vc_dimension or m)
        if formula := hypotheses.growth(m):
            assert most == formula if hypotheses.growth_is_exact else most <= formula


@each_of([each for each in USUAL if each.most_counted < each.most_judged])
def test_past_the_counted_size_the_verdicts_still_come(hypotheses):
    size = hypotheses.most_judged
    places = [[Decimal(i**power) for power in range(1, hypotheses.dimensions + 1)] for i in range(1, size + 1)]
    labels = [i < 0.45 * size for i in range(size)]
    if hypotheses.takes_bits:
        places = hypotheses.arrangement(size)
        labels = [bool(place[0]) for place in places]
    with registered(type(hypotheses)):
        scene = ShatterScene(tuple(map(Point, map(tuple, places), labels)), hypotheses.name, hypotheses.dimensions)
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
        handles = hypotheses.first_handles(places)
        assert all(a != b for a, b in combinations(handles, 2))
        middle = float(centre)
        reach = max(abs(middle) / 1e6, 1000 * float(gap), 10)
        extent = Extent(middle - reach, middle + reach, middle - reach, middle + reach, reach / 200)
        for each in (handles, hypotheses.after_action(handles)):
            assert all(isinstance(patch, Patch) for patch in hypotheses.from_handles(each).region(extent))


@each_of(DRAGGABLE)
@settings(max_examples=30)
@given(st.data())
def test_no_labeling_that_the_user_can_draw_is_called_impossible(hypotheses, data):
    places = data.draw(a_few_for(hypotheses))
    count = len(hypotheses.handle_layout)
    between_points = st.tuples(*[st.integers(-8, 12).map(lambda n: Decimal(n) / 20)] * hypotheses.dimensions)
    handles = tuple(data.draw(st.lists(between_points, min_size=count, max_size=count, unique=True)))
    try:
        drawn = hypotheses.from_handles(hypotheses.after_action(handles) if data.draw(st.booleans()) else handles)
    except InputError:
        reject()
    labels = {at: drawn.label(tuple(map(Fraction, at))) for at in places}
    off_the_boundary = [at for at in places if labels[at] is not None]
    assert is_possible(hypotheses, off_the_boundary, [labels[at] for at in off_the_boundary])
