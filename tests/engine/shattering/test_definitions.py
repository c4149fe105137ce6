"""Each built-in class against its definition, by brute force."""

import math
from fractions import Fraction
from functools import lru_cache
from itertools import combinations_with_replacement, product

from hypothesis import given, settings
from hypothesis import strategies as st

from engine.core import limits
from engine.geometry.points import PointSet
from engine.geometry.shapes import Hypothesis
from engine.shattering.classes import CLASSES, class_named
from tests.engine.shattering.brute_force import in_hull, linearly, solvable
from tests.engine.shattering.variety import EVERY, a_few_for, each_of


def every_labeling(places):
    return list(product((False, True), repeat=len(places)))


def having(wanted, places, labeling):
    return [at for at, label in zip(places, labeling, strict=True) if label == wanted]


def squared(at):
    return sum(x * x for x in at)


def passing(test):
    """A definition that says of one labeling whether it is possible."""
    return lambda hypotheses, places: {labeling for labeling in every_labeling(places) if test(places, labeling)}


def by_a_box(places, labeling):
    positives = having(True, places, labeling)

    def is_beyond(at, axis):
        return all(plus[axis] < at[axis] for plus in positives) or all(plus[axis] > at[axis] for plus in positives)

    return all(any(is_beyond(at, axis) for axis in range(len(at))) for at in having(False, places, labeling))


def by_a_stump(places, labeling):
    axes = range(len(places[0])) if places else [0]
    return any(linearly([(at[axis],) for at in places], labeling) for axis in axes)


def by_a_ball(places, labeling):
    curving_down = [(*[0] * len(at), -1, 0) for at in places[:1]]
    return linearly([(*at, squared(at)) for at in places], labeling, extra=curving_down)


def by_a_convex_set(places, labeling):
    positives = having(True, places, labeling)
    return not any(in_hull(at, positives) for at in having(False, places, labeling))


def through_the_origin(places, labeling):
    return solvable([[x if label else -x for x in at] for at, label in zip(places, labeling, strict=True)])


def of_intervals(values, most):
    """Each may be empty."""
    intervals = [(1, 0), *combinations_with_replacement(sorted(set(values)), 2)]
    singles = {tuple(low <= value <= high for value in values) for low, high in intervals}
    return {tuple(map(any, zip(*some, strict=True))) for some in combinations_with_replacement(singles, most)}


def of_centred_balls(hypotheses, places):
    return {tuple(squared(at) <= limit for at in places) for limit in [-1, *map(squared, places)]}


def of_squares(hypotheses, places):
    """The points are tenths from 0 to 3, so quarters of a tenth are fine enough."""
    fortieths = [(int(40 * x), int(40 * y)) for x, y in places]
    squares = product(range(-16, 15), range(-16, 15), range(0, 17, 2))
    return {tuple(a <= x <= a + side and b <= y <= b + side for x, y in fortieths) for a, b, side in squares}


def of_polygons(hypotheses, places):
    halves = passing(linearly)(hypotheses, places)
    common = halves
    for _ in range(hypotheses.size - 1):
        common = {tuple(map(min, first, second)) for first in common for second in halves}
    return common


def of_polynomials(hypotheses, places):
    every_power = product(range(hypotheses.degree + 1), repeat=hypotheses.dimensions)
    terms = [powers for powers in every_power if sum(powers) <= hypotheses.degree]
    lifted = [[math.prod(Fraction(x) ** n for x, n in zip(at, term, strict=True)) for term in terms] for at in places]
    return passing(through_the_origin)(hypotheses, independent_columns(lifted))


def independent_columns(rows):
    """The same rows in as few coordinates as they span, by Gaussian elimination on the columns."""
    kept = []
    for column in zip(*rows, strict=True):
        rest = list(column)
        for other in kept:
            pivot = next(i for i, value in enumerate(other) if value)
            rest = [a - b * rest[pivot] / other[pivot] for a, b in zip(rest, other, strict=True)]
        if any(rest):
            kept.append(rest)
    return list(zip(*kept, strict=True))


def of_sines(hypotheses, places):
    """The points are tenths up to 5, so signs change only where ω is a multiple of 1/6, and repeat after 20."""
    omegas = [Fraction(twelfths, 12) for twelfths in range(240)]
    return {tuple(math.sin(math.pi * omega * Fraction(x)) > 1e-9 for (x,) in places) for omega in omegas}


def of_conjunctions(settings_of_a_bit):
    def labelings(hypotheses, places):
        formulas = product((None, *settings_of_a_bit), repeat=hypotheses.dimensions)
        some = {
            tuple(all(w in (None, x) for w, x in zip(wanted, at, strict=True)) for at in places) for wanted in formulas
        }
        return some | {(False,) * len(places)}

    return labelings


def of_parities(hypotheses, places):
    formulas = product((0, 1), repeat=hypotheses.dimensions)
    return {tuple(sum(map(min, used, at)) % 2 == 1 for at in places) for used in formulas}


DEFINITIONS = {
    "rays": passing(lambda places, labeling: linearly(places, labeling, extra=[(1, 0)])),
    "half-spaces": passing(linearly),
    "intervals": lambda hypotheses, places: of_intervals([x for (x,) in places], hypotheses.size),
    "stumps": passing(by_a_stump),
    "discs": passing(by_a_ball),
    "rectangles": passing(by_a_box),
    "convex-sets": passing(by_a_convex_set),
    "centred-balls": of_centred_balls,
    "rings": lambda hypotheses, places: of_intervals(list(map(squared, places)), 1),
    "squares": of_squares,
    "polygons": of_polygons,
    "origin-half-spaces": passing(through_the_origin),
    "polynomials": of_polynomials,
    "sine": of_sines,
    "monotone-conjunctions": of_conjunctions((1,)),
    "conjunctions": of_conjunctions((0, 1)),
    "parities": of_parities,
}


@lru_cache(maxsize=1000)
def by_definition(hypotheses, places):
    if hypotheses is hypotheses.plain:
        return DEFINITIONS[hypotheses.name](hypotheses, places)
    with_one_sign = by_definition(hypotheses.plain, places)
    return with_one_sign | {tuple(not label for label in labeling) for labeling in with_one_sign}


def test_every_exact_class_has_a_definition_here():
    assert {kind.name for kind in CLASSES.values() if not kind.is_searched} == set(DEFINITIONS)


@each_of([hypotheses for hypotheses in EVERY if hypotheses.plain.name in DEFINITIONS])
@settings(max_examples=12)
@given(st.data())
def test_a_labeling_is_possible_just_when_the_definition_says_so(hypotheses, data):
    places = data.draw(a_few_for(hypotheses))
    points = PointSet(places)
    possible = {each for each in every_labeling(places) if isinstance(hypotheses.judge(points, each), Hypothesis)}
    assert possible == by_definition(hypotheses, places)


def test_the_vc_dimension_of_stumps():
    assert [class_named("stumps", n).vc_dimension for n in (1, 2, 3, 4, 5, 9, 10)] == [2, 3, 4, 4, 5, 5, 6]


def test_stumps_shatter_the_apps_points_with_any_number_of_attributes():
    for n in range(1, limits.ATTRIBUTES + 1):
        stumps = class_named("stumps", n)
        assert stumps.shatters(PointSet(stumps.arrangement(stumps.vc_dimension)))
