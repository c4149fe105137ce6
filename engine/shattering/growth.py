"""The growth function, the bounds on it, and the counts on the user's own points."""

import math
from bisect import bisect_right
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

import numpy as np

from engine.core.jobs import Job, share
from engine.geometry.points import PointSet
from engine.shattering.classes import usual_dimensions
from engine.shattering.hypothesis_class import HypothesisClass
from engine.shattering.scene import COMPARABLE, ShatterScene

_SHORTEST_AXIS = 16
_EVERY_PREFIX = 40  # past this, only some prefixes are counted


class Curve(NamedTuple):
    kind: Literal["all", "class", "sauer", "polynomial", "own", "other"]
    name: str
    sizes: list[int]
    exponents: list[float]  # log₁₀ of the number of labelings

    def below(self, top: float) -> tuple[list[int], list[float]]:
        """The part that fits on an axis up to this exponent."""
        count = bisect_right(self.exponents, top)
        return self.sizes[:count], self.exponents[:count]


@dataclass(frozen=True)
class Growth:
    end: int
    top: float  # the largest exponent worth showing
    break_point: int | None  # the smallest m at which no set is shattered
    curves: list[Curve]


def sauer(m: int, vc: int) -> int:
    """No class of this VC dimension has more labelings of m points."""
    return sum(math.comb(m, i) for i in range(vc + 1))


def formulas(scene: ShatterScene) -> Growth:
    """Every curve but the user's own."""
    hypotheses = scene.hypotheses
    vc = scene.hypotheses.vc_dimension
    end = max(_SHORTEST_AXIS, min(len(scene.points), hypotheses.most_counted), 3 * (vc or 0))
    sizes = list(range(1, end + 1))
    curves = [Curve("all", "2ᵐ", sizes, [m * math.log10(2) for m in sizes])]

    others = [kind(usual_dimensions(kind)) for key, kind in COMPARABLE.items() if key in scene.overlay]
    others = [other for other in others if (other.name, other.dimensions) != (hypotheses.name, hypotheses.dimensions)]
    curves += [_class_curve("other", other.label, other, sizes) for other in others]
    if others:
        curves.append(_class_curve("class", hypotheses.label, hypotheses, sizes))
    else:
        if vc is not None:
            large = sizes[vc - 1 :]  # the bound needs m ≥ d
            curves.append(Curve("polynomial", "(em/d)ᵈ", large, [vc * math.log10(math.e * m / vc) for m in large]))
            curves.append(Curve("sauer", "Sauer’s sum", sizes, [math.log10(sauer(m, vc)) for m in sizes]))
        if hypotheses.growth(1) is not None:
            curves.append(_class_curve("class", "Π(m)", hypotheses, sizes))

    polynomials = [curve.exponents[-1] for curve in curves if curve.exponents[-1] < curves[0].exponents[-1] - 1e-9]
    return Growth(end, max([min(end, 20) * math.log10(2), *polynomials]), None if vc is None else vc + 1, curves)


def growth(scene: ShatterScene) -> Job[Growth]:
    result = formulas(scene)
    counted = min(len(scene.points), scene.hypotheses.most_counted)
    spread = np.linspace(0, counted, 9).astype(int).tolist()
    sizes = sorted({*range(min(counted, _EVERY_PREFIX) + 1), *spread} - {0})
    exponents = []
    for done, m in enumerate(sizes):
        count = yield from share(scene.hypotheses.count(PointSet(scene.places[:m])), done / len(sizes), 1 / len(sizes))
        exponents.append(math.log10(count))
    return replace(result, curves=[*result.curves, Curve("own", "your points", sizes, exponents)]) if sizes else result


def _class_curve(kind: Literal["class", "other"], name: str, hypotheses: HypothesisClass, sizes: list[int]) -> Curve:
    """A class with no formula stands in with Sauer's sum."""
    values = [hypotheses.growth(m) or sauer(m, hypotheses.vc_dimension or m) for m in sizes]
    is_exact = hypotheses.growth_is_exact and hypotheses.growth(1) is not None
    return Curve(kind, name if is_exact else f"{name} ≤", sizes, [math.log10(value) for value in values])
