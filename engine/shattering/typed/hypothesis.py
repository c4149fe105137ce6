"""A formula with a value for each of its parameters."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction

import numpy as np

from engine.core.arrays import Floats
from engine.geometry.fields import positive_part
from engine.geometry.points import Exact
from engine.geometry.shapes import Extent, Hypothesis, Patch
from engine.shattering.typed.exact import truth
from engine.shattering.typed.formula import COORDINATES, TypedFormula
from engine.shattering.typed.leeway import leeway


@dataclass(frozen=True)
class TypedHypothesis(Hypothesis):
    formula: TypedFormula
    values: tuple[Fraction, ...]
    through: Sequence[Sequence[float]] = field(default=(), compare=False)  # points that it must be seen to get right

    def label(self, point: Exact) -> bool | None:
        names = (*COORDINATES[self.formula.dimensions], *self.formula.parameters)
        return truth(self.formula.condition, dict(zip(names, (*point, *self.values), strict=True)))

    def region(self, extent: Extent) -> Sequence[Patch]:
        dimensions = self.formula.dimensions
        return positive_part(self._heights, extent, dimensions, np.array(self.through).reshape(-1, dimensions))

    def _heights(self, place: Sequence[Floats]) -> Floats:
        return leeway(self.formula, place, [np.array(float(value)) for value in self.values])
