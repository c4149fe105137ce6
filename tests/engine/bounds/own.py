"""The bound that a newcomer wrote, for the tests of the engine and of the window."""

from functools import partial

from engine.bounds.formulas import BOUNDS
from tests.fixtures.own.bound import MarginBound
from tests.own import registered_in

BUILT_IN_AND_OWN = [*BOUNDS.values(), MarginBound]

registered = partial(registered_in, BOUNDS)
