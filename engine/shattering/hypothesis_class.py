"""What the lab, the game and the command line need from a class of hypotheses."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from typing import ClassVar, NamedTuple

from engine.core import limits
from engine.core.jobs import Job, finish
from engine.declarations.parameters import Parameter
from engine.geometry.evidence import Evidence
from engine.geometry.points import Coordinates, Labeling, PointSet, as_labeling
from engine.geometry.shapes import Hypothesis
from engine.shattering.arrangements import well_spread
from engine.shattering.by_hand import Adjustable


class ClassGroup(StrEnum):
    """The parts of the menu, in order."""

    LINE = "On a line"
    PLANE = "In the plane"
    SPACE = "In d dimensions"
    BITS = "On n bits"
    OWN = "Your own"


class Undecided(NamedTuple):
    """Neither a hypothesis nor evidence against one."""

    reason: str  # in whole sentences


class Argument(NamedTuple):
    """Why these VC + 1 points, like any others, are not shattered."""

    labeling: Labeling
    evidence: Evidence
    case: str = ""


class WorkedCase(NamedTuple):
    """An example of one of the ways in which VC + 1 points of the plane can lie."""

    places: Sequence[Coordinates]
    argument: Argument


class WithOpposites(NamedTuple):
    """What is known of a class once each hypothesis's opposite is added."""

    vc_dimension: int
    upper_bound: str
    impossible: Callable[[PointSet], Labeling]  # on any VC + 1 points
    growth: Callable[[int], int]
    growth_formula: str
    count: Callable[[PointSet], int]


class HypothesisClass(Adjustable):
    """A class needs its `name`, `title`, `noun`, `spaces`, `vc_dimension`, `upper_bound` and `judge`.

    With the parts of `Adjustable`, the user can also set a hypothesis by hand and play the game.
    The value of each of its `parameters` reaches `__init__` as a keyword argument, after the dimensions.
    Whatever is not a ClassVar may depend on those.
    """

    name: ClassVar[str]  # on the command line and in scenes
    key_suffix: ClassVar[str] = ""  # for classes that share a name, each in dimensions of its own
    title: ClassVar[str]
    spaces: ClassVar[Sequence[int]]  # the dimensions that it works in
    usual_dimensions: ClassVar[int] = 2  # or else the first of those
    group: ClassVar[ClassGroup] = ClassGroup.OWN
    vc_formula: ClassVar[str] = ""  # for the menu, in terms of its dimensions and parameters
    definition = ""  # below the menu, where the title does not say enough
    parameters: ClassVar[Sequence[Parameter]] = ()
    has_attributes = False  # it looks at coordinates one by one, so they are no space to turn in
    is_linear: ClassVar[bool] = False  # its hypotheses are all the half-spaces
    is_symmetric = False  # it already has each hypothesis's opposite
    is_about_origin = False  # so the origin belongs in every picture
    is_searched = False  # its labelings are looked for, so none is ever known to be impossible
    takes_bits = False
    can_be_lifted = False  # a term of degree 2, as a third coordinate, shows what it adds to half-planes
    shown_flat = "each seen from its own angle"  # how the gallery shows more than two dimensions
    keeps_up_with_a_drag = True  # or else its labelings are counted once the mouse rests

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

    @property
    def plain(self) -> "HypothesisClass":
        """Itself, without the opposites that “either sign” adds."""
        return self

    def check_places(self, places: Sequence[Coordinates]) -> None:
        """Refuse points that it cannot label."""

    # One labeling

    most_judged = limits.POINTS

    @abstractmethod
    def judge(self, points: PointSet, labeling: Labeling) -> Hypothesis | Evidence | Undecided:
        """A hypothesis that realises the labeling, or the evidence that none does. There may be no points."""

    def describe(self, found: Hypothesis) -> str:
        """About a hypothesis that `judge` has found."""
        return f"This labeling is possible: this {self.noun} holds the + points and no others."

    # All the labelings

    most_counted = 12  # points; a class with a quicker `realised` can count more

    def why_uncounted(self, points: PointSet) -> str:
        """Empty if their labelings can be counted."""
        if len(points) <= self.most_counted:
            return ""
        words = f"There is no count past {self.most_counted} points, where it would take too long."
        if len(points) > self.most_judged:
            return f"{words} Verdicts go to {self.most_judged} points."
        return f"{words} The verdicts are still exact."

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

    def shatters(self, points: PointSet) -> bool | None:
        """For any number of points; None is undecided. A class with a large VC dimension needs a quicker way."""
        if self.vc_dimension is not None and len(points) > self.vc_dimension:
            return False
        if self.why_uncounted(points):
            return None
        return finish(self.count(points)) == 2 ** len(points)

    def search(self, points: PointSet, wanted: Labeling | None = None) -> Job[dict[int, Hypothesis]]:
        """If it `is_searched`: a hypothesis for each mask that can be found, or just for the one that is wanted."""
        raise NotImplementedError

    def remark_on_count(self, size: int, count: int) -> str:
        """In place of the usual words on what `count` labelings of `size` points prove."""
        return ""

    # The VC dimension

    vc_is_known = True
    points_to_show = 8  # where it is infinite
    with_opposites: WithOpposites | None = None

    @property
    @abstractmethod
    def vc_dimension(self) -> int | None:
        """None is infinite, or not known."""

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
        assert isinstance(evidence, Evidence)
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
        is_shattered = self.shatters(points)
        if is_shattered is None:
            return "It is undecided whether these points are shattered, but one good set of each size is enough."
        if is_shattered:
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
