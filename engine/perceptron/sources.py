"""Points that the user need not place: the Palmer penguins, and simulated samples with a known margin."""

import csv
from decimal import Decimal
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

import resources
from engine.core.arrays import Integers
from engine.core.chance import Purpose, positions, uniform
from engine.geometry.points import Coordinates, Point

# Simulated samples, and the adversary's points, lie within this radius and are labeled by this unit vector.
RADIUS = 5
TARGET = (Decimal("0.6"), Decimal("0.8"))
MARGINS = tuple(map(Decimal, ("0.05", "0.07", "0.1", "0.15", "0.2", "0.3", "0.5", "0.7", "1", "1.5", "2")))
HUNDREDTHS = 100

_PENGUINS = "Palmer penguins (Gorman, Horst and Hill): bill length x₁ and depth x₂, in mm. + is Adelie."


class Source(NamedTuple):
    title: str
    about: str = ""


SOURCES = {
    "own": Source("My own points"),
    "sample": Source("A random sample", "Simulated, outside the margin of a line through the origin."),
    "gentoo": Source("Adelie against Gentoo", _PENGUINS),
    "chinstrap": Source("Adelie against Chinstrap", _PENGUINS),
}


@cache
def penguins(rival: str) -> tuple[Point, ...]:
    with (resources.FOLDER / "data" / "penguins.csv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file) if row["species"].lower() in ("adelie", rival)]
    return tuple(
        Point((Decimal(row["bill_length_mm"]), Decimal(row["bill_depth_mm"])), row["species"] == "Adelie")
        for row in rows
        if row["bill_length_mm"] != "NA"
    )


def height(at: Coordinates) -> Decimal:
    """The signed distance from the target's boundary."""
    return TARGET[0] * at[0] + TARGET[1] * at[1]


def draw_sample(size: int, margin: Decimal, seed: int, number: int = 0) -> tuple[Integers, Integers]:
    """Points in hundredths, evenly spread over the disc outside the margin, and their labels."""
    reach = RADIUS * HUNDREDTHS
    normal = np.array([int(10 * value) for value in TARGET])
    draws = uniform(seed, Purpose.PLACE, positions(0, 4 * size + 200, 2), number)
    points = np.rint((2 * draws - 1) * reach).astype(np.int64)
    heights = points @ normal
    kept = np.flatnonzero(((points**2).sum(axis=1) <= reach**2) & (abs(heights) >= float(margin * 10 * HUNDREDTHS)))
    return points[kept[:size]], np.sign(heights[kept[:size]])


@lru_cache(maxsize=4)
def sample_points(size: int, margin: Decimal, seed: int) -> tuple[Point, ...]:
    points, labels = draw_sample(size, margin, seed)
    return tuple(
        Point(tuple(Decimal(value) / HUNDREDTHS for value in point), label > 0)
        for point, label in zip(points.tolist(), labels.tolist(), strict=True)
    )
