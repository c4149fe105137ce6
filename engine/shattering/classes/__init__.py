"""Every hypothesis class. An entry here appears in the lab, the command line and the shared tests."""

from functools import cache
from operator import methodcaller
from typing import Any, Protocol, TypeAlias

from msgspec import UnsetType

from engine.core.errors import InputError
from engine.declarations.registry import Registry, look_up_loadable
from engine.declarations.settings import HasParameters, arguments
from engine.shattering.classes.boxes import Boxes, Rectangles
from engine.shattering.classes.centred import CentredBalls, Rings
from engine.shattering.classes.conjunctions import Conjunctions, MonotoneConjunctions
from engine.shattering.classes.convex_sets import ConvexSets
from engine.shattering.classes.discs import Balls, Discs
from engine.shattering.classes.either_sign import EitherSign
from engine.shattering.classes.half_planes import HalfPlanes
from engine.shattering.classes.half_spaces import HalfSpaces
from engine.shattering.classes.intervals import Intervals
from engine.shattering.classes.line_polynomials import LinePolynomials
from engine.shattering.classes.origin_half_spaces import OriginHalfSpaces
from engine.shattering.classes.parities import Parities
from engine.shattering.classes.plane_polynomials import PlanePolynomials
from engine.shattering.classes.polygons import Polygons
from engine.shattering.classes.sine import Sines
from engine.shattering.classes.squares import Squares
from engine.shattering.classes.thresholds import HalfLines, Rays, Stumps
from engine.shattering.classes.typed import TypedClass
from engine.shattering.hypothesis_class import HypothesisClass
from engine.text.words import counted

ClassKind: TypeAlias = type[HypothesisClass]  # before it has its dimensions and its parameters

_BUILT_IN = (
    *(Rays, HalfLines, Intervals, LinePolynomials, Sines),
    *(Stumps, HalfPlanes, Discs, Squares, Rectangles, Polygons, PlanePolynomials, ConvexSets),
    *(HalfSpaces, OriginHalfSpaces, Balls, Boxes, CentredBalls, Rings),
    *(MonotoneConjunctions, Conjunctions, Parities),
    TypedClass,
)
CLASSES = Registry[ClassKind]("hypothesis class", HypothesisClass, _BUILT_IN, key=methodcaller("key"))

USUAL_CLASS = HalfSpaces.name
WIDEST_CLASS = Stumps.name  # it takes as many coordinates as a point can have


class ClassChoice(HasParameters, Protocol):
    """A scene, or a line of its scoreboard."""

    @property
    def hypothesis_class(self) -> str: ...

    @property
    def dimensions(self) -> int: ...

    @property
    def either_sign(self) -> bool | UnsetType: ...


def dimensions_by_name() -> dict[str, list[int]]:
    """Several classes may share a name, as half-spaces do on a line, in the plane and beyond."""
    dimensions: dict[str, list[int]] = {}
    for kind in CLASSES.values():
        dimensions.setdefault(kind.name, []).extend(kind.spaces)
    return dimensions


def dimensions_of(name: str) -> list[int]:
    return look_up_loadable(CLASSES.what, name, dimensions_by_name())


def kind_named(name: str, dimensions: int) -> ClassKind:
    for kind in CLASSES.values():
        if kind.name == name and dimensions in kind.spaces:
            return kind
    taken = dimensions_of(name)
    needed = counted(taken[0], "coordinate") if len(taken) == 1 else f"{min(taken)} to {max(taken)} coordinates"
    raise InputError(f"The class {name} takes points with {needed}, not {dimensions}.")


def class_named(name: str, dimensions: int, settings: HasParameters | None = None) -> HypothesisClass:
    """With no `settings`, its parameters have their defaults."""
    kind = kind_named(name, dimensions)
    if settings is None:
        return _built(kind, dimensions, **{parameter.name: parameter.value(None) for parameter in kind.parameters})
    return _built(kind, dimensions, **arguments(settings, kind))


def chosen_class(choice: ClassChoice, formula: str | UnsetType = "") -> HypothesisClass:
    """“Either sign” adds nothing to a class that has each hypothesis's opposite already."""
    if formula and choice.hypothesis_class == TypedClass.name:
        plain = _built(kind_named(TypedClass.name, choice.dimensions), choice.dimensions, formula=formula)
    else:
        plain = class_named(choice.hypothesis_class, choice.dimensions, choice)
    return _with_either_sign(plain) if choice.either_sign and not plain.is_symmetric else plain


def usual_class(kind: ClassKind, settings: HasParameters | None = None) -> HypothesisClass:
    return class_named(kind.name, usual_dimensions(kind), settings)


def usual_dimensions(kind: ClassKind) -> int:
    return kind.usual_dimensions if kind.usual_dimensions in kind.spaces else kind.spaces[0]


@cache
def _built(kind: ClassKind, dimensions: int, /, **values: Any) -> HypothesisClass:
    """Only once, so that `is` tells whether two scenes have the same class."""
    return kind(dimensions, **values)


_with_either_sign = cache(EitherSign)
