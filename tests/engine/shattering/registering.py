"""Lets a test add a class for as long as it runs."""

from functools import partial

from engine.shattering.classes import CLASSES
from tests.fixtures.own.hypothesis_class import IntervalUnions
from tests.own import registered_in

# The shared tests run over these.
KINDS = [*CLASSES.values(), IntervalUnions]

registered = partial(registered_in, CLASSES)
