"""Where the points come from: the user, a simulated sample with a known margin, or the Palmer penguins."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from decimal import Decimal
from functools import cache, lru_cache
from typing import ClassVar

from engine.core.penguins import measured_penguins
from engine.declarations.registry import Registry
from engine.geometry.points import Point
from engine.perceptron.target import HUNDREDTHS, draw_sample


@dataclass(frozen=True)
class PointSource(ABC):
    """It is given those settings of a scene that a source may use."""

    name: ClassVar[str]
    title: ClassVar[str]
    controls: ClassVar[tuple[str, ...]]  # the ids of those that the sidebar offers with it
    wants_bias: ClassVar[bool | None] = None  # when it is chosen; None leaves the bias as it is
    is_users_own: ClassVar[bool] = False

    own: tuple[Point, ...]
    about_own: str
    size: int
    margin: Decimal
    seed: int

    @abstractmethod
    def points(self) -> tuple[Point, ...]: ...

    @abstractmethod
    def describe(self) -> str: ...


class OwnPoints(PointSource):
    name = "own"
    title = "My own points"
    controls = ("rescaling.kind", "snap", "own")
    is_users_own = True

    def points(self) -> tuple[Point, ...]:
        return self.own

    def describe(self) -> str:
        return self.about_own


class SimulatedPoints(PointSource):
    name = "sample"
    title = "A random sample"
    controls = ("margin", "size", "seed")
    wants_bias = False  # the target passes through the origin

    def points(self) -> tuple[Point, ...]:
        return _simulated(self.size, self.margin, self.seed)

    def describe(self) -> str:
        return "Simulated, outside the margin of a line through the origin."


class Penguins(PointSource):
    rival: ClassVar[str]  # the species that is labeled −
    controls = ("rescaling.kind",)
    wants_bias = True  # they are far from the origin

    def points(self) -> tuple[Point, ...]:
        return _penguins(self.rival)

    def describe(self) -> str:
        return "Palmer penguins (Gorman, Horst and Hill): bill length x₁ and depth x₂, in mm. + is Adelie."


class GentooPenguins(Penguins):
    name = "gentoo"
    title = "Adelie against Gentoo"
    rival = "Gentoo"


class ChinstrapPenguins(Penguins):
    name = "chinstrap"
    title = "Adelie against Chinstrap"
    rival = "Chinstrap"


POINT_SOURCES = Registry[type[PointSource]](
    "source of points", PointSource, [OwnPoints, SimulatedPoints, GentooPenguins, ChinstrapPenguins]
)


@lru_cache(maxsize=4)
def _simulated(size: int, margin: Decimal, seed: int) -> tuple[Point, ...]:
    places, labels = draw_sample(size, margin, seed)
    points = []
    for place, label in zip(places.tolist(), labels.tolist(), strict=True):
        at = tuple(Decimal(value) / HUNDREDTHS for value in place)
        points.append(Point(at, label > 0))
    return tuple(points)


@cache
def _penguins(rival: str) -> tuple[Point, ...]:
    points = []
    for row in measured_penguins():
        if row["species"] in ("Adelie", rival):
            at = Decimal(row["bill_length_mm"]), Decimal(row["bill_depth_mm"])
            points.append(Point(at, row["species"] == "Adelie"))
    return tuple(points)
