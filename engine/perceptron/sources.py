"""Where the points come from: the user, a simulated sample with a known margin, or the Palmer penguins."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from decimal import Decimal
from functools import cache, lru_cache
from typing import ClassVar

import numpy as np

from engine.core.chance import Purpose, uniform
from engine.core.penguins import measured_penguins
from engine.declarations.registry import Registry
from engine.geometry.points import Point
from engine.perceptron.target import HUNDREDTHS, MARGINS, draw_sample
from engine.text.words import counted

_NOISE = 0.1
_FRESH_POINTS = 500
_BILL = ("bill_length_mm", "bill_depth_mm")
_MEASUREMENTS = (*_BILL, "flipper_length_mm", "body_mass_g")


@dataclass(frozen=True)
class PointSource(ABC):
    """It is given those settings of a scene that a source may use."""

    name: ClassVar[str]
    title: ClassVar[str]
    controls: ClassVar[tuple[str, ...]]  # the ids of those that the sidebar offers with it
    wants_bias: ClassVar[bool | None] = None  # when it is chosen; None leaves the bias as it is
    is_users_own: ClassVar[bool] = False
    brings_test: ClassVar[bool] = False

    own: tuple[Point, ...]
    about_own: str
    size: int
    margin: Decimal
    seed: int
    own_names: tuple[str, ...] = ()
    own_test: tuple[Point, ...] = ()

    @abstractmethod
    def points(self) -> tuple[Point, ...]: ...

    @abstractmethod
    def describe(self) -> str: ...

    def names(self) -> tuple[str, ...]:
        """Of the coordinates, if they have any but x₁, x₂, …"""
        return ()

    def dimensions(self) -> int:
        """Without making the points, since every scene asks."""
        return len(self.names()) or 2

    def test_points(self) -> tuple[Point, ...]:
        """Others, to measure an error on."""
        return ()


class OwnPoints(PointSource):
    name = "own"
    title = "My own points"
    controls = ("rescaling.kind", "snap", "own", "dimensions")
    is_users_own = True

    def points(self) -> tuple[Point, ...]:
        return self.own

    def describe(self) -> str:
        tested = f"With {counted(len(self.own_test), 'test point')}." if self.own_test else ""
        return f"{self.about_own} {tested}".strip()

    def names(self) -> tuple[str, ...]:
        return self.own_names

    def dimensions(self) -> int:
        return len(self.own[0].at) if self.own else super().dimensions()

    def test_points(self) -> tuple[Point, ...]:
        return self.own_test


class SimulatedPoints(PointSource):
    name = "sample"
    title = "A random sample"
    controls = ("margin", "size", "seed")
    wants_bias = False  # the target passes through the origin

    def points(self) -> tuple[Point, ...]:
        return _simulated(self.size, self.margin, self.seed)

    def describe(self) -> str:
        return "Simulated, outside the margin of a line through the origin."


class NoisyPoints(PointSource):
    name = "noisy"
    title = "A noisy sample"
    controls = ("size", "seed")
    brings_test = True
    wants_bias = False

    def points(self) -> tuple[Point, ...]:
        return _noisy(self.size, self.seed, 0)

    def test_points(self) -> tuple[Point, ...]:
        return _noisy(_FRESH_POINTS, self.seed, 1)

    def describe(self) -> str:
        return f"Simulated: a line through the origin labels them, and each label is flipped with chance {_NOISE}."


class Penguins(PointSource):
    rival: ClassVar[str]  # the species that is labeled −
    controls = ("rescaling.kind",)
    wants_bias = True  # they are far from the origin

    def points(self) -> tuple[Point, ...]:
        return _penguins(self.rival, _BILL)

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


class MeasuredPenguins(ChinstrapPenguins):
    name = "measurements"
    title = "Penguins in 4-D"
    brings_test = True

    def points(self) -> tuple[Point, ...]:
        return _penguins(self.rival, _MEASUREMENTS)[::2]

    def test_points(self) -> tuple[Point, ...]:
        return _penguins(self.rival, _MEASUREMENTS)[1::2]

    def names(self) -> tuple[str, ...]:
        return "bill length", "bill depth", "flipper", "mass"

    def describe(self) -> str:
        return "Palmer penguins (Gorman, Horst and Hill). + is Adelie, − Chinstrap. Every second one is for the test."


POINT_SOURCES = Registry[type[PointSource]](
    "source of points",
    PointSource,
    [OwnPoints, SimulatedPoints, NoisyPoints, GentooPenguins, ChinstrapPenguins, MeasuredPenguins],
)


@lru_cache(maxsize=4)
def _simulated(size: int, margin: Decimal, seed: int, number: int = 0) -> tuple[Point, ...]:
    places, labels = draw_sample(size, margin, seed, number)
    points = []
    for place, label in zip(places.tolist(), labels.tolist(), strict=True):
        at = tuple(Decimal(value) / HUNDREDTHS for value in place)
        points.append(Point(at, label > 0))
    return tuple(points)


@lru_cache(maxsize=4)
def _noisy(size: int, seed: int, number: int) -> tuple[Point, ...]:
    clean = _simulated(size, MARGINS[0], seed, number)
    flips = uniform(seed, Purpose.LABELING, np.arange(len(clean)), number) < _NOISE
    return tuple(Point(point.at, point.positive != flip) for point, flip in zip(clean, flips.tolist(), strict=True))


@cache
def _penguins(rival: str, columns: tuple[str, ...]) -> tuple[Point, ...]:
    points = []
    for row in measured_penguins():
        if row["species"] in ("Adelie", rival):
            at = tuple(Decimal(row[column]) for column in columns)
            points.append(Point(at, row["species"] == "Adelie"))
    return tuple(points)
