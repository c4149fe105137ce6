"""What the lab, the game and the command line need from a class of hypotheses."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import ClassVar, NamedTuple, TypeAlias

from engine.core.errors import InputError
from engine.core.jobs import Job, finish
from engine.declarations.parameters import Parameter
from engine.geometry.evidence import Evidence
from engine.geometry.points import Coordinates, Labeling, PointSet, as_labeling
from engine.geometry.shapes import Hypothesis
from engine.shattering.arrangements import well_spread
from engine.text.words import counted

Handles: TypeAlias = tuple[Coordinates, ...]


class Argument(NamedTuple):
    """Why these VC + 1 points, like any others, are not shattered."""

    labeling: Labeling
    evidence: Evidence
    case: str = ""


class WorkedCase(NamedTuple):
    """An example of one of the ways in which VC + 1 points of the plane can lie."""

    places: Sequence[Coordinates]
    argument: Argument


class HypothesisClass(ABC):
    """A class needs its `name`, `title`, `noun`, `spaces`, `vc_dimension`, `upper_bound` and `judge`.

    With `handle_layout` and `from_handles`, the user can also draw a hypothesis by hand and play the game.
    The value of each of its `parameters` reaches `__init__` as a keyword argument, after the dimensions.
    Whatever is not a ClassVar may depend on those.
    """

    name: ClassVar[str]  # on the command line and in scenes
    key_suffix: ClassVar[str] = ""  # for classes that share a name, each in dimensions of its own
    title: ClassVar[str]
    spaces: ClassVar[range]  # the dimensions that it works in
    parameters: ClassVar[Sequence[Parameter]] = ()
    has_attributes: ClassVar[bool] = False  # it looks at coordinates one by one, so they are no space to turn in
    is_linear: ClassVar[bool] = False  # its hypotheses are all the half-spaces
    noun: str  # one hypothesis, as the user sees it

    def __init__(self, dimensions: int) -> None:
        self.dimensions = dimensions

    @classmethod
    def key(cls) -> str:
        """Tells apart the classes that share a name. Scenes store it."""
        return cls.name + cls.key_suffix

    @property
    def label(self) -> str:
        """Short, and with the dimension or the parameters where those can vary."""
        return self.title

    # One labeling

    @abstractmethod
    def judge(self, points: PointSet, labeling: Labeling) -> Hypothesis | Evidence:
        """A hypothesis that realises the labeling, or the evidence that none does. There may be no points."""

    def describe(self, found: Hypothesis) -> str:
        """About a hypothesis that `judge` has found."""
        return f"This labeling is possible: this {self.noun} holds the + points and no others."

    # All the labelings

    most_counted = 12  # points; a class with a quicker `realised` can count more

    def realised(self, points: PointSet) -> Job[Iterable[int]]:
        """The mask of each possible labeling, once. Unless a class knows better, judge every one."""
        total = 2 ** len(points)
        masks = []
        for mask in range(total):
            if isinstance(self.judge(points, as_labeling(mask, len(points))), Hypothesis):
                masks.append(mask)
            yield mask / total
        return masks

    def count(self, points: PointSet) -> Job[int]:
        masks = yield from self.realised(points)
        return sum(1 for _ in masks)

    def shatters(self, points: PointSet) -> bool:
        """For any number of points. A class whose VC dimension is above `most_counted` needs a quicker way."""
        if self.vc_dimension is not None and len(points) > self.vc_dimension:
            return False
        return finish(self.count(points)) == 2 ** len(points)

    def remark_on_count(self, size: int, count: int) -> str:
        """In place of the usual words on what `count` labelings of `size` points prove."""
        return ""

    # The VC dimension

    @property
    @abstractmethod
    def vc_dimension(self) -> int | None:
        """None is infinite."""

    @property
    @abstractmethod
    def upper_bound(self) -> str:
        """In words, why no larger set is shattered."""

    def arrangement(self, size: int) -> list[Coordinates]:
        """The points that the app places. They should be shattered if any set of this size is."""
        return well_spread(size, self.dimensions)

    def argue(self, points: PointSet) -> Argument:
        """Given VC + 1 points. Unless a class knows better, search for an impossible labeling."""
        possible = set(finish(self.realised(points)))
        mask = next(mask for mask in range(2 ** len(points)) if mask not in possible)
        return self.refuting(points, as_labeling(mask, len(points)))

    def refuting(self, points: PointSet, labeling: Labeling) -> Argument:
        evidence = self.judge(points, labeling)
        assert not isinstance(evidence, Hypothesis)
        return Argument(labeling, evidence)

    @property
    def cases(self) -> Sequence[WorkedCase]:
        """For an argument that goes case by case."""
        return ()

    def remark_on_argument(self, argument: Argument) -> str:
        """What the picture of the argument cannot show."""
        return ""

    def remark_on_set(self, points: PointSet) -> str:
        """In place of an argument, where the VC dimension is infinite."""
        if self.shatters(points):
            return "These points are shattered."
        return "These particular points are not shattered, but one good set of each size is enough."

    # The growth function

    growth_is_exact = True

    def growth(self, m: int) -> int | None:
        """The most labelings of any m ≥ 1 points, or a bound on it; None if there is no formula."""
        return None

    @property
    def growth_formula(self) -> str:
        return ""

    # Drawing one by hand

    handle_layout: Sequence[tuple[float, ...]] = ()  # where the handles start, from 0 to 1 across the points
    handle_action = ""  # the caption of a button for `after_action`
    action_swaps_sides = False
    points_with_handle = False  # the second handle only shows which side is +

    @property
    def can_be_dragged(self) -> bool:
        return self.dimensions <= 2 and bool(self.handle_layout)

    def from_handles(self, handles: Handles) -> Hypothesis:
        """The hypothesis that the user has dragged into place."""
        raise InputError(f"A {self.noun} cannot be drawn by hand in {counted(self.dimensions, 'dimension')}.")

    def after_action(self, handles: Handles) -> Handles:
        return handles

    def require_handles(self, handles: Handles, count: int) -> PointSet:
        if len(handles) != count:
            raise InputError(f"A {self.noun} needs {counted(count, 'handle')}, not {len(handles)}.")
        return PointSet(handles)
