"""By how much a formula is true, in floats and for many values at once. It guides the search, and proves nothing."""

from collections.abc import Callable, Sequence

import numpy as np

from engine.core.arrays import Floats
from engine.shattering.typed.formula import COORDINATES, TypedFormula, worked_out


def leeway(formula: TypedFormula, coordinates: Sequence[Floats], parameters: Sequence[Floats]) -> Floats:
    """Above 0 where it is true, below where it is false, and NaN where it has no value. The arrays broadcast."""
    names = (*COORDINATES[formula.dimensions], *formula.parameters)
    arrays = (*coordinates, *parameters)
    with np.errstate(all="ignore"):
        amounts = worked_out(formula.condition, _OPERATIONS, dict(zip(names, arrays, strict=True)))
    return np.broadcast_to(amounts, np.broadcast_shapes(*map(np.shape, arrays)))


def _hair(a: Floats, b: Floats) -> Floats:
    """Floats that are this close may stand for equal numbers."""
    return 1e-14 * (abs(a) + abs(b)) + 1e-200


def _both(a: Floats, b: Floats) -> Floats:
    """One false part settles it, even if the other has no value."""
    least = np.fmin(a, b)
    return np.where(least < 0, least, np.minimum(a, b))


_OPERATIONS: dict[str, Callable[..., Floats]] = {
    "number": lambda value: np.array(float(value)),
    "pi": lambda: np.array(np.pi),
    "+": np.add,
    "-": np.subtract,
    "*": np.multiply,
    "/": lambda a, b: a / np.where(b == 0, np.nan, b),
    "^": lambda a, b: a**b,
    "abs": np.abs,
    "min": np.minimum,
    "max": np.maximum,
    "floor": np.floor,
    "sin": np.sin,
    "cos": np.cos,
    "<": lambda a, b: b - a - _hair(a, b),
    "<=": lambda a, b: b - a + _hair(a, b),
    ">": lambda a, b: a - b - _hair(a, b),
    ">=": lambda a, b: a - b + _hair(a, b),
    "==": lambda a, b: _hair(a, b) - abs(a - b),
    "!=": lambda a, b: abs(a - b) - _hair(a, b),
    "and": _both,
    "or": lambda a, b: -_both(-a, -b),
    "not": np.negative,
}
