"""What the lab, the game and the command line need from a class of hypotheses."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import ClassVar, NamedTuple

from engine.core import limits
from engine.core.errors import InputError
from engine.core.jobs import Job, finish
from engine.geometry.evidence import Evidence
from engine.geometry.points import Coordinates, Labeling, PointSet, as_labeling
from engine.geometry.shapes import Hypothesis
from engine.text.words import counted

Handles = tuple[Coordinates, ...]


class Argument(NamedTuple):
    """Why these VC + 1 points, like any others, are not shattered."""

    labeling: Labeling
    evidence: Evidence
    case: str = ""


class HypothesisClass(ABC):
    name: ClassVar[str]  # on the command line and in scenes
    key_suffix: ClassVar[str] = ""
    title: ClassVar[str]
    noun: ClassVar[str]  # one hypothesis, as the user sees it
    spaces: ClassVar[range]  # the dimensions that it works in
    most_counted: ClassVar[int] = limits.POINTS
    growth_formula: ClassVar[str] = ""
    growth_is_exact: ClassVar[bool] = True
    # Where the handles start, from 0 to 1 across the points; and what else can be done to them.
    handle_layout: ClassVar[Sequence[tuple[float, ...]]] = ()
    handle_action: ClassVar[str] = ""
    points_with_handle: ClassVar[bool] = False  # the second handle only shows which side is +

    def __init__(self, dimensions: int) -> None:
        self.dimensions = dimensions

    @classmethod
    def key(cls) -> str:
        """Tells apart the classes that share a name. Scenes store it."""
        return cls.name + cls.key_suffix

    @property
    def label(self) -> str:
        """Short, and with the dimension where that can vary."""
        return self.title

    @property
    @abstractmethod
    def vc_dimension(self) -> int | None:
        """None is infinite."""

    @property
    @abstractmethod
    def upper_bound(self) -> str:
        """In words, why no larger set is shattered."""

    @abstractmethod
    def growth(self, m: int) -> int | None:
        """The most labelings of any m ≥ 1 points, or a bound on it; None if there is no formula."""

    @abstractmethod
    def judge(self, points: PointSet, labeling: Labeling) -> Hypothesis | Evidence:
        """A hypothesis that realises the labeling, or the evidence that none does."""

    @abstractmethod
    def realised(self, points: PointSet) -> Job[Iterable[int]]:
        """The mask of each possible labeling, once. For at most `most_counted` points."""

    def count(self, points: PointSet) -> Job[int]:
        masks = yield from self.realised(points)
        return sum(1 for _ in masks)

    def shatters(self, points: PointSet) -> bool:
        """For any number of points."""
        could = self.vc_dimension is None or len(points) <= self.vc_dimension
        return could and finish(self.count(points)) == 1 << len(points)

    def argue(self, points: PointSet) -> Argument:
        """Given VC + 1 points. Unless a class knows better, search for an impossible labeling."""
        possible = set(finish(self.realised(points)))
        mask = next(mask for mask in range(1 << len(points)) if mask not in possible)
        return self.refuting(points, as_labeling(mask, len(points)))

    def refuting(self, points: PointSet, labeling: Labeling, case: str = "") -> Argument:
        evidence = self.judge(points, labeling)
        assert not isinstance(evidence, Hypothesis)
        return Argument(labeling, evidence, case)

    @property
    def can_be_dragged(self) -> bool:
        return self.dimensions <= 2

    def from_handles(self, handles: Handles) -> Hypothesis:
        """The hypothesis that the user has dragged into place."""
        raise InputError(f"A {self.noun} cannot be drawn by hand in {self.dimensions} dimensions.")

    def after_action(self, handles: Handles) -> Handles:
        return handles

    def require_handles(self, handles: Handles, count: int) -> PointSet:
        if len(handles) != count:
            raise InputError(f"A {self.noun} needs {counted(count, 'handle')}, not {len(handles)}.")
        return PointSet(handles)


def mirrored(handles: Handles) -> Handles:
    """Point the second handle the other way from the first."""
    anchor, tip = handles
    return anchor, tuple(Decimal(2) * a - t for a, t in zip(anchor, tip, strict=True))
