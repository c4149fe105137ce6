"""The growth function, the bounds on it, and the counts on the user's own points."""

import math
from bisect import bisect_right
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from engine.core.jobs import Job, share
from engine.geometry.points import shared_point_set
from engine.shattering.classes import CLASSES, usual_class
from engine.shattering.hypothesis_class import HypothesisClass
from engine.shattering.sauer_sum import sauer
from engine.shattering.scene import ShatterScene

CurveKind: TypeAlias = Literal["all", "class", "sauer", "polynomial", "own", "other"]

_SHORTEST_AXIS = 16
_MOST_DOUBLINGS = 20  # of 2ᵐ on show, unless a polynomial needs more room
_EVERY_PREFIX = 40  # past this, only some prefixes are counted


class GrowthCurve(NamedTuple):
    kind: CurveKind
    name: str
    sizes: list[int]
    exponents: list[float]  # log₁₀ of the number of labelings

    def below(self, top: float) -> tuple[list[int], list[float]]:
        """The part that fits on an axis up to this exponent."""
        count = bisect_right(self.exponents, top)
        return self.sizes[:count], self.exponents[:count]


@dataclass(frozen=True)
class GrowthChart:
    end: int
    top: float  # the largest exponent worth showing
    break_point: int | None  # the smallest m at which no set is shattered
    curves: list[GrowthCurve]


def growth_question(scene: ShatterScene) -> object:
    """The part of a scene that its chart depends on."""
    return scene.hypotheses, scene.places, _other_classes(scene)


def formulas(scene: ShatterScene) -> GrowthChart:
    """Every curve but the user's own."""
    hypotheses = scene.hypotheses
    vc = hypotheses.vc_dimension
    end = max(_SHORTEST_AXIS, _points_counted(scene), 3 * (vc or 0))
    sizes = list(range(1, end + 1))
    doubling = GrowthCurve("all", "2ᵐ", sizes, [m * math.log10(2) for m in sizes])

    curves = [class_curve("other", other.label, other, sizes) for other in _other_classes(scene)]
    if curves:
        curves.append(class_curve("class", hypotheses.label, hypotheses, sizes))
    else:
        curves = _curves_of_one_class(hypotheses, sizes)

    heights = [curve.exponents[-1] for curve in curves]
    of_polynomials = [height for height in heights if height < doubling.exponents[-1] - 1e-9]
    top = max([min(end, _MOST_DOUBLINGS) * math.log10(2), *of_polynomials])
    break_point = None if vc is None else vc + 1
    return GrowthChart(end, top, break_point, [doubling, *curves])


def growth(scene: ShatterScene) -> Job[GrowthChart]:
    chart = formulas(scene)
    most = _points_counted(scene)
    if most == 0:
        return chart
    spread = np.linspace(0, most, 9).astype(int).tolist()
    sizes = sorted({*range(min(most, _EVERY_PREFIX) + 1), *spread} - {0})
    points = shared_point_set(scene.places)
    exponents = []
    for done, m in enumerate(sizes):
        counting = scene.hypotheses.count(points.only(range(m)))
        count = yield from share(counting, done / len(sizes), 1 / len(sizes))
        exponents.append(math.log10(count))
    return replace(chart, curves=[*chart.curves, GrowthCurve("own", "your points", sizes, exponents)])


def _points_counted(scene: ShatterScene) -> int:
    """The first few can be counted even where all of them cannot."""
    hypotheses = scene.hypotheses
    points = shared_point_set(scene.places)
    most = min(len(points), hypotheses.most_counted)
    while most and hypotheses.why_uncounted(points.only(range(most))):
        most -= 1
    return most


def _other_classes(scene: ShatterScene) -> list[HypothesisClass]:
    ticked = [usual_class(kind, scene) for key, kind in CLASSES.items() if key in scene.overlay]
    return [other for other in ticked if other.vc_is_known and other is not scene.hypotheses]


def _curves_of_one_class(hypotheses: HypothesisClass, sizes: list[int]) -> list[GrowthCurve]:
    vc = hypotheses.vc_dimension
    curves = []
    if vc:
        large = sizes[vc - 1 :]  # the bound needs m ≥ d
        curves.append(GrowthCurve("polynomial", "(em/d)ᵈ", large, [vc * math.log10(math.e * m / vc) for m in large]))
        curves.append(GrowthCurve("sauer", "Sauer’s sum", sizes, [math.log10(sauer(m, vc)) for m in sizes]))
    if hypotheses.growth(1) is not None:
        curves.append(class_curve("class", "Π(m)", hypotheses, sizes))
    return curves


def class_curve(kind: CurveKind, name: str, hypotheses: HypothesisClass, sizes: list[int]) -> GrowthCurve:
    """A class with no formula stands in with Sauer's sum."""
    values = [hypotheses.growth(m) or sauer(m, hypotheses.vc_dimension or m) for m in sizes]
    is_exact = hypotheses.growth_is_exact and hypotheses.growth(1) is not None
    return GrowthCurve(kind, name if is_exact else f"{name} ≤", sizes, [math.log10(value) for value in values])
