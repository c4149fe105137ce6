"""The classes that the shared tests run over: each kind, and each in other sizes, dimensions and signs."""

from decimal import Decimal

import pytest
from hypothesis import strategies as st
from msgspec import UNSET

from engine.shattering.classes import usual_dimensions
from engine.shattering.classes.origin_half_spaces import OriginHalfSpaces
from engine.shattering.scene import ShatterScene
from tests.engine.shattering.brute_force import crowded
from tests.engine.shattering.registering import KINDS, registered


def built(kind, dimensions, size=None, either_sign=UNSET):
    parameters = {f"{kind.key()}.size": Decimal(size)} if size else UNSET
    with registered(kind):
        return ShatterScene((), kind.name, dimensions, parameters=parameters, either_sign=either_sign).hypotheses


def each_of(classes):
    return pytest.mark.parametrize("hypotheses", classes, ids=lambda each: f"{each.label} in {each.dimensions}-D")


def _in_other_forms(kind, either_sign):
    usual = usual_dimensions(kind)
    yield from (built(kind, dimensions, None, either_sign) for dimensions in (1, usual, 4) if dimensions in kind.spaces)
    for parameter in kind.parameters:
        if parameter.name == "size":
            yield from (built(kind, usual, size, either_sign) for size in (1, 2, 3, 4))


EXACT_KINDS = [kind for kind in KINDS if not kind.is_searched]
USUAL = [built(kind, usual_dimensions(kind)) for kind in EXACT_KINDS]
ONE_SIGN = list(dict.fromkeys(each for kind in EXACT_KINDS for each in _in_other_forms(kind, UNSET)))
EVERY = list(dict.fromkeys([*ONE_SIGN, *(each for kind in EXACT_KINDS for each in _in_other_forms(kind, True))]))


def crowded_for(hypotheses, size):
    """Points that it can take, on a grid so small that they coincide, line up and share circles."""
    dimensions = hypotheses.dimensions
    if hypotheses.takes_bits:
        values = st.integers(0, 1).map(Decimal)
    elif dimensions == 1:
        values = st.integers(-3, 5).map(lambda n: Decimal(n) / 10)
    elif hypotheses.is_about_origin:
        values = st.integers(-2, 2).map(lambda n: Decimal(n) / 10)
    else:
        return crowded(dimensions, size)
    place = st.tuples(*[values] * dimensions)
    if isinstance(hypotheses.plain, OriginHalfSpaces):
        place = place.filter(any)
    return st.tuples(*[place] * size)


def a_few_for(hypotheses, most=6):
    """Large sets come up more often."""
    sizes = st.integers(0, most).flatmap(lambda least: st.integers(least, most))
    return sizes.flatmap(lambda size: crowded_for(hypotheses, size))
