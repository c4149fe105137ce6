"""Why a labeling is impossible: a few points that already conflict."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from msgspec import Struct

from engine.geometry.points import Exact, Labeling
from engine.geometry.shapes import Hypothesis
from engine.text.words import attribute_name, letter, listed


class HullsMeet(Struct, frozen=True):
    """`where` lies in the hull of the `plus` points and in the hull of the `minus` points."""

    plus: tuple[int, ...]
    minus: tuple[int, ...]
    where: Exact

    def explain(self) -> str:
        few, many = sorted((self.plus, self.minus), key=len)
        match len(few), len(many):
            case 1, 1:
                return f"{_shape(few)} and {_shape(many)} are the same point, and one point cannot have two labels"
            case 1, 2:
                return f"{_shape(few)} lies on segment {_shape(many)}, so it is on whichever side both ends are"
            case 1, 3:
                return f"{_shape(few)} is inside triangle {_shape(many)}, so it is on whichever side its corners are"
            case 2, 2:
                return f"segment {_shape(few)} crosses segment {_shape(many)}, so the crossing would be on both sides"
            case _:
                hulls = f"the hull of {point_names(few)} meets the hull of {point_names(many)}"
                return f"{hulls} at a point that would be on both sides"


class Trapped(Struct, frozen=True):
    """Every hypothesis that holds the `plus` points also holds one of the `minus` points, as `example` does."""

    noun: str
    plus: tuple[int, ...]
    minus: tuple[int, ...]
    example: Hypothesis

    def explain(self) -> str:
        return f"every {self.noun} that holds {point_names(self.plus)} also holds {point_names(self.minus, 'or')}"


class NoAttributeSplits(Struct, frozen=True):
    """A conflict among the values of each attribute."""

    conflicts: tuple[HullsMeet, ...]

    def explain(self) -> str:
        reasons = [self.reason(axis) for axis in range(min(3, len(self.conflicts)))]
        if len(self.conflicts) > len(reasons):
            reasons.append("and likewise on every other attribute")
        return "; ".join(reasons)

    def reason(self, axis: int) -> str:
        few, many = sorted((self.conflicts[axis].plus, self.conflicts[axis].minus), key=len)
        relation = "ties with" if len(many) == 1 else "is between"
        return f"on {attribute_name(axis, len(self.conflicts))}, {point_names(few)} {relation} {point_names(many)}"


class Segment(NamedTuple):
    """A line that helps to see some evidence, in the colour of one label."""

    start: Exact
    end: Exact
    positive: bool


class Clash(Struct, frozen=True):
    """Points that cannot have these labels together, for any other reason. The window rings them."""

    plus: tuple[int, ...]
    minus: tuple[int, ...]
    reason: str  # it follows "No … realises this labeling: "
    segments: Sequence[Segment] = ()
    rings_plus: bool = True  # not if the segments already show those

    def explain(self) -> str:
        return self.reason


class BothWays(Struct, frozen=True):
    """Against a class with either sign. The `second` is about the labeling with every sign swapped."""

    first: HullsMeet | Trapped | Clash
    second: HullsMeet | Trapped | Clash

    @property
    def plus(self) -> tuple[int, ...]:
        return tuple(sorted({*self.first.plus, *self.second.minus}))

    @property
    def minus(self) -> tuple[int, ...]:
        return tuple(sorted({*self.first.minus, *self.second.plus}))

    def explain(self) -> str:
        return f"with + inside, {self.first.explain()}; with − inside, {self.second.explain()}"


Evidence: TypeAlias = HullsMeet | Trapped | NoAttributeSplits | Clash | BothWays


def clash_among(members: Sequence[int], labeling: Labeling, reason: str, segments: Sequence[Segment] = ()) -> Clash:
    positives = tuple(i for i in sorted(members) if labeling[i])
    negatives = tuple(i for i in sorted(members) if not labeling[i])
    return Clash(positives, negatives, reason, segments)


def coinciding(plus: int, minus: int) -> Clash:
    both = point_names(sorted((plus, minus)))
    return Clash((plus,), (minus,), f"{both} are the same point, and one point cannot have two labels")


def point_names(points: Sequence[int], joiner: str = "and", most: int = 14) -> str:
    return listed(map(letter, points), most, joiner)


def _shape(corners: Sequence[int]) -> str:
    """Such as ABC, or Y–Z–AA where names are longer than one letter."""
    joiner = "" if max(corners) < 26 else "–"
    return joiner.join(map(letter, corners))
