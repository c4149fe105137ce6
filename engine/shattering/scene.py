"""What the user has set up in the Shatter lab."""

from collections.abc import Callable, Iterable
from contextlib import suppress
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
from engine.geometry.shapes import Hypothesis, Opposite
from engine.shattering.by_hand import Handles
from engine.shattering.classes import (
    CLASSES,
    USUAL_CLASS,
    WIDEST_CLASS,
    ClassKind,
    chosen_class,
    dimensions_by_name,
    kind_named,
)
from engine.shattering.hypothesis_class import HypothesisClass
from engine.shattering.scoreboard import Record
from engine.shattering.typed.parsing import parse_formula
from engine.text.words import counted

GalleryFilter: TypeAlias = Literal["all", "impossible", "possible"]
ShatterPane: TypeAlias = Literal["gallery", "table", "lift", "why", "growth", "game", "proof"]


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
    either_sign: bool | UnsetType = UNSET
    formula: str | UnsetType = UNSET  # of the typed class; it is kept while another is in use
    sought: int | UnsetType = UNSET  # the size of shattered set to search for
    own_values: dict[str, str] | UnsetType = UNSET  # the user's own hypothesis, where it has no handles
    own_is_opposite: bool | UnsetType = UNSET
    own_labels_points: bool | UnsetType = UNSET
    fixed_places: bool | UnsetType = UNSET  # only the labels can change

    def __post_init__(self) -> None:
        limits.require_at_most("The number of points", len(self.points), limits.POINTS)
        widest = max((len(point.at) for point in self.points), default=0)
        limits.require_at_most("The number of coordinates", widest, limits.ATTRIBUTES)
        kind_named(self.hypothesis_class, self.dimensions)
        check_settings(self, CLASSES.values())
        hypotheses = self.hypotheses
        if any(len(point.at) < self.dimensions for point in self.points):
            raise InputError(f"Every point needs {self.dimensions} coordinates.")
        hypotheses.check_places(self.places)
        if self.formula:
            parse_formula(self.formula)
        if self.sought is not UNSET:
            limits.require_between("The number of points to shatter", self.sought, 1, limits.CLAIM)
        if self.handles is not None:
            if self.own_values is not UNSET:
                raise InputError("A hypothesis by hand has handles or values, and not both.")
            if not self.is_flat or any(len(Point(at).at) != self.dimensions for at in self.handles):
                raise InputError("Handles need as many coordinates as the points, which is 1 or 2.")
        self.own_hypothesis()
        if self.pane == "game" and self.is_flat and not hypotheses.can_be_set_by_hand:
            raise InputError(f"There is no game pane, since a {hypotheses.noun} cannot be drawn by hand.")
        if not has_pane(hypotheses, self.pane):
            in_dimensions = f"in {counted(self.dimensions, 'dimension')}"
            raise InputError(f"There is no {self.pane} pane {in_dimensions} for the class {self.hypothesis_class}.")
        for key in self.overlay:
            look_up_loadable("class to compare", key, CLASSES)

    @classmethod
    def of_table(cls, points: tuple[Point, ...], dimensions: int, current: Scene) -> Self:
        """With the class in use if it fits the table, else the most general one that does."""
        taken = dimensions_by_name()
        if isinstance(current, ShatterScene) and dimensions in taken[current.hypothesis_class]:
            with suppress(InputError):  # the class may need bits, or a formula in other coordinates
                return cls(
                    points,
                    current.hypothesis_class,
                    dimensions,
                    parameters=current.parameters,
                    either_sign=current.either_sign,
                    formula=current.formula,
                )
        return cls(points, USUAL_CLASS if dimensions in taken[USUAL_CLASS] else WIDEST_CLASS, dimensions)

    @property
    def hypotheses(self) -> HypothesisClass:
        return chosen_class(self, self.formula)

    @property
    def kind(self) -> ClassKind:
        return kind_named(self.hypothesis_class, self.dimensions)

    @property
    def places(self) -> tuple[Coordinates, ...]:
        return tuple(point.at[: self.dimensions] for point in self.points)

    @property
    def labeling(self) -> Labeling:
        return tuple(point.positive for point in self.points)

    @property
    def is_flat(self) -> bool:
        """The points can be shown on the canvas as they are."""
        return self.dimensions <= 2 and not self.kind.takes_bits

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

    # The user's own hypothesis

    @property
    def is_by_hand(self) -> bool:
        return self.handles is not None or self.own_values is not UNSET

    def own_hypothesis(self) -> Hypothesis | None:
        hypotheses = self.hypotheses
        if self.handles is not None:
            own = hypotheses.from_handles(self.handles)
        elif self.own_values is not UNSET:
            own = hypotheses.from_values(self.own_values)
        else:
            return None
        return Opposite(own) if self.own_is_opposite and hypotheses is not hypotheses.plain else own

    def by_hand(self, wanted: bool) -> Self:
        hypotheses = self.hypotheses
        bare = replace(self, handles=None, own_values=UNSET, own_is_opposite=UNSET, own_labels_points=UNSET)
        if wanted and hypotheses.can_be_dragged:
            return replace(bare, handles=hypotheses.first_handles(self.places))
        if wanted and hypotheses.takes_values:
            return replace(bare, own_values=hypotheses.first_values(self.places))
        return bare

    # The class

    def with_class(self, name: str, dimensions: int) -> Self:
        """The points stay, with 0 for coordinates that they lack. If it cannot take them, it places its own."""
        either_sign = self.either_sign if name == self.hypothesis_class else UNSET
        emptied = replace(self.by_hand(False), points=(), pane="gallery")
        changed = replace(emptied, hypothesis_class=name, dimensions=dimensions, either_sign=either_sign)
        hypotheses = changed.hypotheses
        if hypotheses is self.hypotheses:
            return self
        try:
            changed = replace(changed, points=tuple(_padded(point, dimensions) for point in self.points))
        except InputError:
            changed = changed.placing(hypotheses.arrangement(hypotheses.vc_dimension or hypotheses.points_to_show))
        return self._restarted_as(changed)

    def with_formula(self, text: str) -> Self:
        """Its coordinates decide the dimensions."""
        formula = parse_formula(text)
        points = tuple(_padded(point, formula.dimensions) for point in self.points)
        return self.with_parameters(
            lambda bare: replace(bare, formula=formula.text, dimensions=formula.dimensions, points=points)
        )

    def with_parameters(self, change: Callable[[Self], Self]) -> Self:
        """Other values make another class, which may need other handles."""
        changed = change(replace(self.by_hand(False), pane="gallery"))
        if changed.hypotheses is self.hypotheses:
            return change(self)
        return self._restarted_as(changed)

    def _restarted_as(self, changed: Self) -> Self:
        """A hypothesis by hand and a round of the game both belong to one class."""
        is_by_hand = self.is_by_hand and self.pane != "game"
        pane = self.pane if has_pane(changed.hypotheses, self.pane) else "gallery"
        return replace(changed.by_hand(is_by_hand), pane=pane, game=Game(self.game.claim))

    # The scoreboard

    @property
    def record(self) -> Record:
        """Of the class in use."""
        hypotheses = self.hypotheses
        for record in self.records:
            if record.hypotheses is hypotheses:
                return record
        parameters = values_of(self, self.kind)
        return Record(self.hypothesis_class, self.dimensions, parameters=parameters, either_sign=self.either_sign)

    @property
    def other_records(self) -> list[Record]:
        hypotheses = self.hypotheses
        return [record for record in self.records if record.hypotheses is not hypotheses]

    def given(self) -> object:
        return self.places if self.fixed_places else None

    def setup(self, is_played: bool = False) -> Self:
        """The scoreboard outlasts any scene, and playback goes through the labelings."""
        points = tuple(Point(place) for place in self.places) if is_played else self.points
        game = self.game if self.pane == "game" else Game()
        return replace(self.unstaged(), points=points, game=game, records=())

    def with_record(self, record: Record) -> Self:
        return replace(self, records=(record, *self.other_records))


def has_pane(hypotheses: HypothesisClass, pane: ShatterPane) -> bool:
    """The game needs a hypothesis to set, and all but the gallery need more than a search can know."""
    if hypotheses.is_searched:
        return pane == "gallery"
    if pane == "game":
        return hypotheses.can_be_set_by_hand
    if pane == "table":
        return hypotheses.dimensions > 2 or hypotheses.takes_bits
    if pane == "lift":
        return hypotheses.can_be_lifted
    return True


def _padded(point: Point, dimensions: int) -> Point:
    zeros = (Decimal(0),) * (dimensions - len(point.at))
    return Point(point.at + zeros, point.positive)
