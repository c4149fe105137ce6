"""The size of a finite class, from a description of it."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from msgspec import Struct

from engine.core import limits
from engine.core.errors import InputError
from engine.text.expressions import parse_expression
from engine.text.words import counted

DescriptionName = Literal["number", "conjunctions", "functions", "boxes", "triangles", "weights"]

_LARGEST = 10**6  # of any number in a description
_MOST_FUNCTION_ATTRIBUTES = 40  # past which 2^(2^n) is beyond an expression's limit


class Described(Struct, frozen=True, forbid_unknown_fields=True):
    kind: DescriptionName = "number"  # which stands for no description: |H| is typed
    attributes: int = 10
    grid: int = 100  # values along each axis
    dimensions: int = 2
    weights: int = 10
    bits: int = 32

    def __post_init__(self) -> None:
        limits.require_between("The number of attributes", self.attributes, 1, _LARGEST)
        limits.require_between("The number of values on an axis", self.grid, 2, _LARGEST)
        limits.require_between("The number of axes", self.dimensions, 1, _LARGEST)
        limits.require_between("The number of weights", self.weights, 1, 10**9)
        limits.require_between("The number of bits in a weight", self.bits, 1, 1024)
        if self.kind == "functions" and self.attributes > _MOST_FUNCTION_ATTRIBUTES:
            raise InputError(f"Boolean functions can be counted on at most {_MOST_FUNCTION_ATTRIBUTES} attributes.")

    def count(self) -> "ClassCount | None":
        description = DESCRIPTIONS.get(self.kind)
        return description.work_out(self) if description else None


class ClassCount(NamedTuple):
    expression: str  # as it could be typed
    reason: str
    is_exact: bool = True  # or else some hypotheses are counted twice, which keeps a bound true

    @property
    def equation(self) -> str:
        value = parse_expression(self.expression)
        start = f"|H| {'=' if self.is_exact else '≤'} {self.expression}"
        if value < 10**15:
            return f"{start} = {int(value):,}"
        return f"{start} ≈ {value:.2e}".replace("e+", " × 10^")


class ClassDescription(NamedTuple):
    title: str
    fields: tuple[str, ...]  # of `Described`
    work_out: Callable[[Described], ClassCount]


def typed_count(expression: str) -> ClassCount | None:
    """Of one whose size cannot be seen at a glance."""
    if "!" not in expression and "c" not in expression.casefold():
        return None
    return ClassCount(expression, "C(n,k) is the number of ways to pick k things from n, and n! is 1·2·…·n.")


def _conjunctions(described: Described) -> ClassCount:
    return ClassCount(
        f"3^{described.attributes}",
        "A conjunction wants each attribute true, wants it false, or ignores it: 3 choices each. "
        "Some books add 1, for the rule that is never +.",
    )


def _functions(described: Described) -> ClassCount:
    n = described.attributes
    return ClassCount(f"2^(2^{n})", f"There are 2^{n} possible inputs, and a function gives each of them + or −.")


def _boxes(described: Described) -> ClassCount:
    n = described.grid
    return ClassCount(
        f"C({n + 1},2)^{described.dimensions}",
        f"On each axis, a box has two ends a ≤ b among {n:,} values. That is {n:,}·{n + 1:,}/2 choices for each axis.",
    )


def _triangles(described: Described) -> ClassCount:
    n = described.grid
    return ClassCount(
        f"C({n * n},3)",
        f"A triangle is 3 corners among the {n:,} × {n:,} points. Three in a line make none, but counting too many "
        "keeps a bound true.",
        is_exact=False,
    )


def _weights(described: Described) -> ClassCount:
    bits = described.weights * described.bits
    return ClassCount(
        f"2^({described.weights}*{described.bits})",
        f"A hypothesis is stored in {counted(bits, 'bit')}. Two settings may classify alike, but counting too many "
        "keeps a bound true.",
        is_exact=False,
    )


DESCRIPTIONS: dict[str, ClassDescription] = {
    "conjunctions": ClassDescription("Conjunctions", ("attributes",), _conjunctions),
    "functions": ClassDescription("All Boolean functions", ("attributes",), _functions),
    "boxes": ClassDescription("Boxes on a grid", ("grid", "dimensions"), _boxes),
    "triangles": ClassDescription("Triangles on a grid", ("grid",), _triangles),
    "weights": ClassDescription("Weights of b bits", ("weights", "bits"), _weights),
}
