"""Who comes first, with ties kept as ties."""

import math
from collections.abc import Mapping
from typing import TypeVar

from engine.text.words import agree, listed, rounded

Name = TypeVar("Name")


def least(values: Mapping[Name, float]) -> list[Name]:
    """The names of the least. Sums that differ only by rounding are equal."""
    lowest = min(values.values())
    return [name for name, value in values.items() if math.isclose(value, lowest, rel_tol=1e-9, abs_tol=1e-9)]


def has_the_least(what: str, values: Mapping[str, float]) -> str:
    """Such as “A and B have the least loss: 3”."""
    return _winners(least(values), "least", what, values)


def has_the_most(what: str, values: Mapping[str, float]) -> str:
    return _winners(least({name: -value for name, value in values.items()}), "largest", what, values)


def _winners(names: list[str], extreme: str, what: str, values: Mapping[str, float]) -> str:
    value = rounded(values[names[0]])
    if len(values) == 1:
        return f"the {what} of {names[0]} is {value}"
    if len(names) == len(values):
        return f"all have the same {what}: {value}"
    return f"{listed(names, 3)} {agree(len(names), 'has', 'have')} the {extreme} {what}: {value}"
