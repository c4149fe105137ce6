"""Every hypothesis class. An entry here appears in the lab, the command line and the shared tests."""

from functools import cache

from engine.core.errors import InputError
from engine.declarations.registry import look_up
from engine.shattering.classes.boxes import Intervals, Rectangles
from engine.shattering.classes.convex_sets import ConvexSets
from engine.shattering.classes.discs import Discs
from engine.shattering.classes.half_planes import HalfPlanes
from engine.shattering.classes.half_spaces import HalfSpaces
from engine.shattering.classes.thresholds import HalfLines, Rays, Stumps
from engine.shattering.hypothesis_class import HypothesisClass
from engine.text.words import counted

CLASSES: tuple[type[HypothesisClass], ...] = (
    Rays,
    HalfLines,
    Intervals,
    Stumps,
    HalfPlanes,
    Discs,
    Rectangles,
    ConvexSets,
    HalfSpaces,
)
# Half-spaces go by one name in every dimension.
BY_NAME = {each.name: [other for other in CLASSES if other.name == each.name] for each in CLASSES}


@cache
def class_named(name: str, dimensions: int) -> HypothesisClass:
    family = look_up("hypothesis class", name, BY_NAME)
    for member in family:
        if dimensions in member.spaces:
            return member(dimensions)
    low = family[0].spaces[0]
    high = family[-1].spaces[-1]
    needed = counted(low, "coordinate") if low == high else f"{low} to {high} coordinates"
    raise InputError(f"The class {name} takes points with {needed}, not {dimensions}.")


def usual_dimensions(kind: type[HypothesisClass]) -> int:
    return 2 if 2 in kind.spaces else kind.spaces[0]
