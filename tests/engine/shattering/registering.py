"""Lets a test add a class for as long as it runs."""

from contextlib import contextmanager

from engine.shattering.classes import CLASSES
from tests.fixtures.own.hypothesis_class import IntervalUnions

# The shared tests run over these.
KINDS = [*CLASSES.values(), IntervalUnions]


@contextmanager
def registered(kind):
    if kind in CLASSES.values():
        yield kind
        return
    CLASSES.register(kind)
    try:
        yield kind
    finally:
        CLASSES.remove(kind.key())
