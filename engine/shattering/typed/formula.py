"""A formula as a tree of operations."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import NamedTuple, TypeAlias, TypeVar

Value = TypeVar("Value")

COORDINATES = {1: ("x",), 2: ("x1", "x2")}  # by the dimensions
COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")
LOGIC = ("and", "or", "not")


class Operation(NamedTuple):
    name: str  # such as "+", "sin", "<=" or "and"
    parts: tuple["Branch", ...] = ()


# A text is the name of a coordinate or of a parameter.
Branch: TypeAlias = Operation | Fraction | str


class TypedFormula(NamedTuple):
    """True just where a point is +."""

    text: str
    condition: Operation
    dimensions: int
    parameters: tuple[str, ...]


def is_condition(branch: Branch) -> bool:
    """Its value is true or false, and not a number."""
    return isinstance(branch, Operation) and branch.name in COMPARISONS + LOGIC


def worked_out(branch: Branch, operations: Mapping[str, Callable[..., Value]], values: Mapping[str, Value]) -> Value:
    """In any kind of arithmetic. Its operation "number" makes one of its own values from a fraction."""
    if isinstance(branch, Fraction):
        return operations["number"](branch)
    if isinstance(branch, str):
        return values[branch]
    parts = [worked_out(part, operations, values) for part in branch.parts]
    return operations[branch.name](*parts)
