"""The bound that a newcomer wrote, for the tests of the engine and of the window."""

from contextlib import contextmanager

from engine.bounds.formulas import BOUNDS
from tests.fixtures.own.bound import MarginBound

BUILT_IN_AND_OWN = [*BOUNDS.values(), MarginBound]


@contextmanager
def registered(bound):
    BOUNDS.register(bound)
    try:
        yield bound
    finally:
        BOUNDS.remove(bound.name)
