"""What is shared by the classes whose points are rows of 0s and 1s."""

from abc import abstractmethod
from collections.abc import Sequence
from decimal import Decimal

from engine.core import limits
from engine.core.errors import InputError
from engine.geometry.points import Coordinates, PointSet
from engine.geometry.shapes import Extent, Hypothesis, Opposite, Patch
from engine.shattering.by_hand import OwnValues
from engine.shattering.hypothesis_class import ClassGroup, HypothesisClass
from engine.text.decimals import shown
from engine.text.words import attribute_name, letter, listed, quoted


class BitFormula(Hypothesis):
    """It is written, and not drawn."""

    @abstractmethod
    def __str__(self) -> str: ...

    @abstractmethod
    def uses(self) -> dict[int, bool]:
        """The attributes in it. Each is False if it is negated."""

    def region(self, extent: Extent) -> list[Patch]:
        return []


class OnBits(HypothesisClass):
    """By hand, the values are the attributes in the formula: "1" for one as it is, and "0" for one that is negated."""

    spaces = range(1, limits.BITS + 1)
    usual_dimensions = 3
    group = ClassGroup.BITS
    vc_formula = "n"
    has_attributes = True
    takes_bits = True
    takes_values = True
    how_to_adjust = "click the headings of the bits that it should use"
    settings: Sequence[str] = ("1",)  # that an attribute can have in a formula

    @property
    def label(self) -> str:
        return f"{self.title}, n = {self.dimensions}"

    def check_places(self, places: Sequence[Coordinates]) -> None:
        for index, place in enumerate(places):
            for value in place:
                if value not in (0, 1):
                    raise InputError(f"{self.title} take only 0s and 1s, but point {letter(index)} has {shown(value)}.")

    def describe(self, found: Hypothesis) -> str:
        if not attributes_in(found):
            return f"This labeling is possible, with the {self.noun} that is {written(found)}."
        return f"This labeling is possible, with the {self.noun} {found}."

    def values_of(self, hypothesis: Hypothesis) -> OwnValues:
        assert isinstance(hypothesis, BitFormula)
        return {_key(axis): str(int(is_plain)) for axis, is_plain in hypothesis.uses().items()}

    def cycled(self, values: OwnValues, axis: int) -> dict[str, str]:
        """After a click on one attribute: it goes through its settings, and then out of the formula."""
        in_turn = [None, *self.settings, None]
        following = in_turn[in_turn.index(values.get(_key(axis))) + 1]
        others = {key: value for key, value in values.items() if key != _key(axis)}
        return others if following is None else others | {_key(axis): following}

    def used_in(self, values: OwnValues) -> dict[int, bool]:
        axes = {_key(axis): axis for axis in range(self.dimensions)}
        for key, value in values.items():
            if key not in axes or value not in self.settings:
                allowed = f"x1 to {_key(self.dimensions - 1)}, each {listed(self.settings, joiner='or')}"
                raise InputError(f"A {self.noun} takes {allowed}, and not {quoted(f'{key} = {value}')}.")
        return {axis: values[key] == "1" for key, axis in axes.items() if key in values}

    def rows_of(self, numbers: Sequence[int], size: int) -> list[Coordinates]:
        """These in binary, then the other rows in order, and then the same again."""
        others = [number for number in range(min(2**self.dimensions, size + len(numbers))) if number not in numbers]
        rows = [*numbers, *others]
        return [tuple(Decimal(rows[n % len(rows)] >> axis & 1) for axis in range(self.dimensions)) for n in range(size)]


def written(hypothesis: Hypothesis) -> str:
    """Such as x₁ ∧ ¬x₂. One that looks at no attribute is in words."""
    if not attributes_in(hypothesis):
        return "always +" if hypothesis.label(()) else "always −"
    return f"¬({hypothesis.other})" if isinstance(hypothesis, Opposite) else str(hypothesis)


def attributes_in(hypothesis: Hypothesis | None) -> dict[int, bool]:
    """Each is False if it is negated."""
    if isinstance(hypothesis, Opposite):
        return attributes_in(hypothesis.other)
    return hypothesis.uses() if isinstance(hypothesis, BitFormula) else {}


def ones_of(points: PointSet, axis: int) -> int:
    """The mask of the points that have this attribute."""
    return sum(bit << i for i, bit in enumerate(points.axis(axis)))


def bit_name(axis: int) -> str:
    """x₁ even if it is the only one."""
    return attribute_name(axis, 2)


def _key(axis: int) -> str:
    return f"x{axis + 1}"
