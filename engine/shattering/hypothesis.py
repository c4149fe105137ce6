"""What the lab, the gallery and the command line need from a class of hypotheses."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from fractions import Fraction

from engine.jobs import Job
from engine.shattering.evidence import HullsMeet
from engine.shattering.points import Coordinates, Labeling, PointSet


class Hypothesis(ABC):
    @abstractmethod
    def label(self, point: Sequence[Fraction]) -> bool | None:
        """None for a point on a boundary that belongs to neither side."""

    def mistakes(self, points: PointSet, labeling: Labeling) -> list[int]:
        return [i for i, wanted in enumerate(labeling) if self.label(points.exact(i)) is not wanted]


class HypothesisClass(ABC):
    name: str  # on the command line and in scenes
    title: str
    noun: str  # one hypothesis, as the user sees it
    vc_dimension: int

    @abstractmethod
    def judge(self, points: PointSet, labeling: Labeling) -> Hypothesis | HullsMeet:
        """A hypothesis that realises the labeling, or the evidence that none does."""

    @abstractmethod
    def count(self, points: PointSet) -> Job[int]:
        """How many labelings are realised."""

    @abstractmethod
    def dichotomies(self, points: PointSet) -> Iterator[Labeling]:
        """Each labeling that is realised, once."""

    @abstractmethod
    def from_handles(self, handles: Sequence[Coordinates]) -> Hypothesis:
        """The hypothesis that the user has dragged into place."""

    @abstractmethod
    def first_handles(self, low: Sequence[float], high: Sequence[float]) -> list[tuple[float, ...]]:
        """Where the handles start, in a view with these corners."""
