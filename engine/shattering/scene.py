"""What the user has set up in the Shatter lab."""

from collections.abc import Callable, Iterable
from decimal import Decimal
from typing import Literal, Self, TypeAlias

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from engine.core import limits
from engine.core.errors import InputError
from engine.declarations.registry import look_up_loadable
from engine.declarations.scene import Scene
from engine.declarations.settings import ParameterValues, check_settings, values_of
from engine.geometry.points import Coordinates, Labeling, Point, shared_point_set
from engine.shattering.arrangements import first_handles
from engine.shattering.classes import CLASSES, USUAL_CLASS, WIDEST_CLASS, class_named, dimensions_by_name, kind_named
from engine.shattering.hypothesis_class import Handles, HypothesisClass
from engine.shattering.scoreboard import Record
from engine.text.words import counted

GalleryFilter: TypeAlias = Literal["all", "impossible", "possible"]
ShatterPane: TypeAlias = Literal["gallery", "table", "why", "growth", "game", "proof"]


class Game(Struct, frozen=True, forbid_unknown_fields=True):
    claim: int = 3  # VC ≥ this
    role: Literal["prove", "hunt"] = "prove"
    stage: Literal["setup", "attempt", "revealed", "over"] = "setup"
    challenge: int = 0

    def __post_init__(self) -> None:
        limits.require_between("The claim", self.claim, 1, limits.CLAIM)
        limits.require_between("The challenge", self.challenge, 0, 2**limits.CLAIM)


class ShatterScene(Scene, frozen=True, tag="shatter"):
    points: tuple[Point, ...] = ()
    hypothesis_class: str = USUAL_CLASS
    dimensions: int = 2
    handles: Handles | None = None  # the user's own hypothesis; None has one found
    snap: bool = False
    gallery: GalleryFilter = "all"
    pane: ShatterPane = "gallery"
    overlay: tuple[str, ...] = ()  # other classes on the growth plot
    game: Game = Game()
    records: tuple[Record, ...] = ()
    parameters: ParameterValues = UNSET
    pins: tuple["ShatterScene", ...] | UnsetType = UNSET

    def __post_init__(self) -> None:
        limits.require_at_most("The number of points", len(self.points), limits.POINTS)
        kind_named(self.hypothesis_class, self.dimensions)
        check_settings(self, CLASSES.values())
        hypotheses = self.hypotheses
        if any(len(point.at) < self.dimensions for point in self.points):
            raise InputError(f"Every point needs {self.dimensions} coordinates.")
        if self.handles is not None:
            if not self.is_flat or any(len(Point(at).at) != self.dimensions for at in self.handles):
                raise InputError("Handles need as many coordinates as the points, which is 1 or 2.")
            hypotheses.from_handles(self.handles)
        if self.pane == "game" and self.is_flat and not hypotheses.can_be_dragged:
            raise InputError(f"There is no game pane, since a {hypotheses.noun} cannot be drawn by hand.")
        if not has_pane(hypotheses, self.pane):
            raise InputError(f"There is no {self.pane} pane in {counted(self.dimensions, 'dimension')}.")
        for key in self.overlay:
            look_up_loadable("class to compare", key, CLASSES)

    @classmethod
    def of_table(cls, points: tuple[Point, ...], dimensions: int, current: Scene) -> Self:
        """With the class in use if it fits the table, else the most general one that does."""
        taken = dimensions_by_name()
        if isinstance(current, ShatterScene) and dimensions in taken[current.hypothesis_class]:
            return cls(points, current.hypothesis_class, dimensions, parameters=current.parameters)
        return cls(points, USUAL_CLASS if dimensions in taken[USUAL_CLASS] else WIDEST_CLASS, dimensions)

    @property
    def hypotheses(self) -> HypothesisClass:
        return class_named(self.hypothesis_class, self.dimensions, self)

    @property
    def places(self) -> tuple[Coordinates, ...]:
        return tuple(point.at[: self.dimensions] for point in self.points)

    @property
    def labeling(self) -> Labeling:
        return tuple(point.positive for point in self.points)

    @property
    def is_flat(self) -> bool:
        """The points can be shown as they are, with no projection."""
        return self.dimensions <= 2

    @property
    def browses(self) -> bool:
        """The user is free to go through the labelings. An argument or the game dictates them."""
        return self.pane not in ("why", "game", "proof")

    def prepare(self) -> None:
        shared_point_set(self.places)

    # The points

    def adding(self, at: Coordinates, positive: bool = True) -> Self:
        return replace(self, points=(*self.points, Point(at, positive)))

    def removing(self, index: int) -> Self:
        return self._splicing(index)

    def moving(self, index: int, at: Coordinates) -> Self:
        point = self.points[index]
        return self._splicing(index, Point(at + point.at[len(at) :], point.positive))

    def flipping(self, index: int) -> Self:
        point = self.points[index]
        return self._splicing(index, Point(point.at, not point.positive))

    def labeled(self, labeling: Labeling) -> Self:
        pairs = zip(self.points, labeling, strict=True)
        points = tuple(point if point.positive == label else Point(point.at, label) for point, label in pairs)
        return replace(self, points=points)

    def placing(self, places: Iterable[Coordinates]) -> Self:
        return replace(self, points=tuple(map(Point, places)))

    def _splicing(self, index: int, *points: Point) -> Self:
        return replace(self, points=(*self.points[:index], *points, *self.points[index + 1 :]))

    # The class

    def by_hand(self, wanted: bool) -> Self:
        if wanted and self.hypotheses.can_be_dragged:
            return replace(self, handles=first_handles(self.hypotheses.handle_layout, self.places, self.dimensions))
        return replace(self, handles=None)

    def with_class(self, name: str, dimensions: int) -> Self:
        """The points stay. Coordinates that they lack are 0."""
        hypotheses = class_named(name, dimensions, self)
        if hypotheses is self.hypotheses:
            return self
        points = tuple(_padded(point, dimensions) for point in self.points)
        pane = self.pane if has_pane(hypotheses, self.pane) else "gallery"
        changed = replace(self, points=points, hypothesis_class=name, dimensions=dimensions, handles=None, pane=pane)
        return self._restarted_as(changed)

    def with_parameters(self, change: Callable[[Self], Self]) -> Self:
        """Other values make another class, which may need other handles."""
        changed = change(replace(self, handles=None))
        if changed.hypotheses is self.hypotheses:
            return replace(changed, handles=self.handles)
        return self._restarted_as(changed)

    def _restarted_as(self, changed: Self) -> Self:
        """A hypothesis by hand and a round of the game both belong to one class."""
        is_by_hand = self.handles is not None and self.pane != "game"
        return replace(changed.by_hand(is_by_hand), game=Game(self.game.claim))

    # The scoreboard

    @property
    def record(self) -> Record:
        """Of the class in use."""
        hypotheses = self.hypotheses
        for record in self.records:
            if record.hypotheses is hypotheses:
                return record
        return Record(self.hypothesis_class, self.dimensions, parameters=values_of(self, hypotheses))

    @property
    def other_records(self) -> list[Record]:
        hypotheses = self.hypotheses
        return [record for record in self.records if record.hypotheses is not hypotheses]

    def setup(self, is_played: bool = False) -> Self:
        """The scoreboard outlasts any scene, and playback goes through the labelings."""
        points = tuple(Point(place) for place in self.places) if is_played else self.points
        game = self.game if self.pane == "game" else Game()
        return replace(self.unstaged(), points=points, game=game, records=())

    def with_record(self, record: Record) -> Self:
        return replace(self, records=(record, *self.other_records))


def has_pane(hypotheses: HypothesisClass, pane: ShatterPane) -> bool:
    """The game needs a hypothesis to drag, and only many coordinates need a table of their own."""
    if pane == "game":
        return hypotheses.can_be_dragged
    if pane == "table":
        return hypotheses.dimensions > 2
    return True


def _padded(point: Point, dimensions: int) -> Point:
    zeros = (Decimal(0),) * (dimensions - len(point.at))
    return Point(point.at + zeros, point.positive)
