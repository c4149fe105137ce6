"""What the user has set up in the Shatter lab."""

from collections.abc import Iterable
from decimal import Decimal
from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from engine.core import limits
from engine.core.errors import InputError
from engine.declarations.registry import look_up
from engine.declarations.scene import Scene
from engine.geometry.points import Coordinates, Labeling, Point
from engine.shattering.arrangements import first_handles
from engine.shattering.classes import CLASSES, class_named
from engine.shattering.hypothesis_class import Handles, HypothesisClass
from engine.shattering.scoreboard import Record
from engine.text.words import counted

Showing = Literal["all", "impossible", "possible"]
Pane = Literal["gallery", "table", "why", "growth", "game"]

COMPARABLE = {each.key(): each for each in CLASSES}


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
    hypothesis_class: str = "half-spaces"
    dimensions: int = 2
    handles: Handles | None = None  # the user's own hypothesis; None has one found
    snap: bool = False
    gallery: Showing = "all"
    pane: Pane = "gallery"
    overlay: tuple[str, ...] = ()  # other classes on the growth plot
    game: Game = Game()
    records: tuple[Record, ...] = ()

    def __post_init__(self) -> None:
        limits.require_at_most("The number of points", len(self.points), limits.POINTS)
        hypotheses = self.hypotheses
        if any(len(point.at) < self.dimensions for point in self.points):
            raise InputError(f"Every point needs {self.dimensions} coordinates.")
        if self.handles is not None:
            if not hypotheses.can_be_dragged or any(len(Point(at).at) != self.dimensions for at in self.handles):
                raise InputError("Handles need as many coordinates as the points, which is 1 or 2.")
            hypotheses.from_handles(self.handles)
        if self.pane == absent_pane(self.dimensions):
            raise InputError(f"There is no {self.pane} pane in {counted(self.dimensions, 'dimension')}.")
        for key in self.overlay:
            look_up("class to compare", key, COMPARABLE)

    @property
    def hypotheses(self) -> HypothesisClass:
        return class_named(self.hypothesis_class, self.dimensions)

    @property
    def places(self) -> tuple[Coordinates, ...]:
        return tuple(point.at[: self.dimensions] for point in self.points)

    @property
    def labeling(self) -> Labeling:
        return tuple(point.positive for point in self.points)

    def adding(self, at: Coordinates, positive: bool = True) -> Self:
        return replace(self, points=(*self.points, Point(at, positive)))

    def removing(self, index: int) -> Self:
        return self._splicing(index)

    def moving(self, index: int, at: Coordinates) -> Self:
        point = self.points[index]
        return self._splicing(index, Point(at + point.at[len(at) :], point.positive))

    def flipping(self, index: int) -> Self:
        return self._splicing(index, Point(self.points[index].at, not self.points[index].positive))

    def labeled(self, labeling: Labeling) -> Self:
        pairs = zip(self.points, labeling, strict=True)
        return replace(self, points=tuple(p if p.positive == label else Point(p.at, label) for p, label in pairs))

    def placing(self, places: Iterable[Coordinates]) -> Self:
        return replace(self, points=tuple(map(Point, places)))

    def by_hand(self, wanted: bool) -> Self:
        can = wanted and self.hypotheses.can_be_dragged
        return replace(self, handles=first_handles(self.hypotheses, self.places) if can else None)

    def with_class(self, name: str, dimensions: int) -> Self:
        """The points stay. Coordinates that they lack are 0."""
        if class_named(name, dimensions) is self.hypotheses:
            return self
        points = tuple(Point(p.at + (Decimal(0),) * (dimensions - len(p.at)), p.positive) for p in self.points)
        pane = "gallery" if self.pane == absent_pane(dimensions) else self.pane
        scene = replace(self, points=points, hypothesis_class=name, dimensions=dimensions, handles=None, pane=pane)
        return replace(scene.by_hand(self.handles is not None and self.pane != "game"), game=Game(self.game.claim))

    def _splicing(self, index: int, *points: Point) -> Self:
        return replace(self, points=(*self.points[:index], *points, *self.points[index + 1 :]))


def absent_pane(dimensions: int) -> Pane:
    """The game needs a hypothesis to drag, and only many coordinates need a table of their own."""
    return "table" if dimensions <= 2 else "game"
