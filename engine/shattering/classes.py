"""Every hypothesis class. An entry here appears in the lab, the command line and the shared tests."""

from engine.shattering.half_spaces import HalfSpaces
from engine.shattering.hypothesis import HypothesisClass

CLASSES: dict[str, HypothesisClass] = {entry.name: entry for entry in [HalfSpaces()]}
