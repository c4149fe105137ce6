"""One suite for every hypothesis class, on points crowded enough to coincide, line up and share circles."""

from decimal import Decimal
from fractions import Fraction
from functools import cache
from itertools import combinations, product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.core.jobs import finish
from engine.geometry.evidence import HullsMeet, NoAttributeSplits, Trapped
from engine.geometry.points import PointSet, as_labeling
from engine.geometry.shapes import Hypothesis
from engine.shattering.arrangements import first_handles, well_spread
from engine.shattering.classes import CLASSES, class_named, usual_dimensions
from engine.shattering.growth import sauer

EVERY = [kind(usual_dimensions(kind)) for kind in CLASSES] + [class_named("stumps", 4), class_named("half-spaces", 4)]
every_class = pytest.mark.parametrize("hypotheses", EVERY, ids=lambda each: each.label)


def crowded(hypotheses, least=0, most=6):
    tenths = st.integers(0, 3 if hypotheses.dimensions <= 2 else 2).map(lambda n: Decimal(n) / 10)
    return st.lists(st.tuples(*[tenths] * hypotheses.dimensions), min_size=least, max_size=most)


def solvable(rows):
    """Is there a w with row · w > 0 for every row? By Fourier–Motzkin elimination, unlike the engine."""
    rows = {tuple(map(Fraction, row)) for row in rows}
    while rows and all(any(row) for row in rows):
        up, down = ([[x / abs(row[0]) for x in row[1:]] for row in rows if row[0] * sign > 0] for sign in (1, -1))
        rows = {row[1:] for row in rows if not row[0]} | {
            tuple(map(sum, zip(u, d, strict=True))) for u in up for d in down
        }
    return not rows


def linearly(places, labeling, extra=()):
    return solvable(
        [*([x if label else -x for x in (*at, 1)] for at, label in zip(places, labeling, strict=True)), *extra]
    )


@cache
def by_definition(name, places, labeling):
    plus = [at for at, label in zip(places, labeling, strict=True) if label]
    minus = [at for at, label in zip(places, labeling, strict=True) if not label]
    axes = range(len(places[0]) if places else 1)
    match name:
        case "half-spaces":
            return linearly(places, labeling)
        case "stumps":
            return any(linearly([(at[axis],) for at in places], labeling) for axis in axes)
        case "rays":
            return linearly(places, labeling, extra=[(1, 0)])
        case "discs":
            return linearly([(x, y, x * x + y * y) for x, y in places], labeling, extra=[(0, 0, -1, 0)])
        case "convex-sets":
            return all(linearly([*plus, at], [*[True] * len(plus), False]) for at in minus)
        case "intervals" | "rectangles":
            return all(
                any(all(p[a] < at[a] for p in plus) or all(p[a] > at[a] for p in plus) for a in axes) for at in minus
            )


def in_hull(where, corners):
    return not linearly([*(tuple(map(Fraction, at)) for at in corners), where], [*[True] * len(corners), False])


def check_evidence(hypotheses, places, labeling, evidence):
    if isinstance(evidence, NoAttributeSplits):
        assert len(evidence.conflicts) == hypotheses.dimensions
        for axis, conflict in enumerate(evidence.conflicts):
            check_evidence(class_named("half-spaces", 1), [(at[axis],) for at in places], labeling, conflict)
        return
    members = (*evidence.plus, *evidence.minus)
    assert [labeling[i] for i in members] == [True] * len(evidence.plus) + [False] * len(evidence.minus)
    assert not by_definition(hypotheses.name, tuple(places[i] for i in members), tuple(labeling[i] for i in members))
    assert len(members) <= max(5, hypotheses.dimensions + 2)
    if isinstance(evidence, HullsMeet):
        assert all(in_hull(evidence.where, [places[i] for i in side]) for side in (evidence.plus, evidence.minus))
    if isinstance(evidence, Trapped):
        held = [evidence.example.label(tuple(map(Fraction, places[i]))) for i in members]
        assert all(held[: len(evidence.plus)])
        assert any(held[len(evidence.plus) :])
    assert evidence.explain()


@every_class
@settings(max_examples=25)
@given(st.data())
def test_counts_witnesses_and_evidence_agree_with_brute_force(hypotheses, data):
    places = tuple(data.draw(crowded(hypotheses, least=data.draw(st.integers(0, 6)))))
    points, expected = PointSet(places), []
    for labeling in product((False, True), repeat=len(places)):
        answer = hypotheses.judge(points, labeling)
        assert isinstance(answer, Hypothesis) == by_definition(hypotheses.name, places, labeling)
        if isinstance(answer, Hypothesis):
            assert answer.mistakes(points, labeling) == []
            expected.append(labeling)
        else:
            check_evidence(hypotheses, places, labeling, answer)
    assert sorted(as_labeling(mask, len(places)) for mask in finish(hypotheses.realised(points))) == expected
    assert finish(hypotheses.count(points)) == len(expected)
    assert hypotheses.shatters(points) == (len(expected) == 2 ** len(places))


@pytest.mark.parametrize("hypotheses", [each for each in EVERY if each.vc_dimension], ids=lambda each: each.label)
@given(st.data())
def test_the_upper_bound_argument_refutes_any_set(hypotheses, data):
    size = hypotheses.vc_dimension + 1
    places = tuple(data.draw(crowded(hypotheses, size, size)))
    argument = hypotheses.argue(PointSet(places))
    check_evidence(hypotheses, places, argument.labeling, argument.evidence)


@pytest.mark.parametrize("hypotheses", [e for e in EVERY if e.label != "Stumps, n = 4"], ids=lambda each: each.label)
def test_the_apps_points_are_shattered_up_to_the_vc_dimension(hypotheses):
    for size in range(1, 9):
        is_shattered = hypotheses.shatters(PointSet(well_spread(size, hypotheses.dimensions)))
        assert is_shattered == (size <= (hypotheses.vc_dimension or 8))


@every_class
@pytest.mark.parametrize("m", [1, 2, 5, 9, 12])
def test_growth_is_reached_in_general_position_and_obeys_sauer(hypotheses, m):
    rng = np.random.default_rng(m)
    rows = rng.integers(-(10**9), 10**9, (m, hypotheses.dimensions)).tolist()
    if hypotheses.name == "convex-sets":
        rows = [(x, x * x) for x, _ in rows]
    count = finish(hypotheses.count(PointSet([map(Decimal, row) for row in rows])))
    assert count <= sauer(m, hypotheses.vc_dimension or m)
    if formula := hypotheses.growth(m):
        assert count == formula if hypotheses.growth_is_exact else count <= formula


@pytest.mark.parametrize(("dimensions", "count"), [(2, 14), (3, 104), (4, 1882)])
def test_threshold_functions_on_the_cube_match_oeis_a000609(dimensions, count):
    cube = PointSet(product((Decimal(0), Decimal(1)), repeat=dimensions))
    assert finish(class_named("half-spaces", dimensions).count(cube)) == count


def test_the_vc_dimension_of_stumps():
    assert [class_named("stumps", n).vc_dimension for n in (1, 2, 3, 4, 5, 9, 10)] == [2, 3, 4, 4, 5, 5, 6]


@pytest.mark.parametrize("hypotheses", [each for each in EVERY if each.can_be_dragged], ids=lambda each: each.label)
def test_a_hypothesis_can_be_dragged_from_the_start_wherever_the_points_are(hypotheses):
    for centre, gap in product(("0", "1e20", "-3.5"), ("0", "1e-3", "100")):
        places = [(Decimal(centre) + step * Decimal(gap),) * hypotheses.dimensions for step in (0, 1)]
        handles = first_handles(hypotheses, places)
        assert all(a != b for a, b in combinations(handles, 2))
        assert isinstance(hypotheses.from_handles(hypotheses.after_action(handles)), Hypothesis)
