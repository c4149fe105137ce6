"""What the user has set up in the Perceptron lab."""

from decimal import Decimal
from functools import lru_cache
from typing import Literal, Self

from msgspec.structs import replace

from engine.core import limits
from engine.core.errors import InputError
from engine.declarations.registry import look_up
from engine.declarations.scene import Scene
from engine.geometry.lines import REACH
from engine.geometry.points import Coordinates, Labeling, Point
from engine.perceptron.rescaling import Kind, Rescaling
from engine.perceptron.sources import MARGINS, RADIUS, SOURCES, height, penguins, sample_points
from engine.shattering.scene import ShatterScene
from engine.text.decimals import checked, require_probability, shown

Mode = Literal["perceptron", "adversary", "halving"]
Pane = Literal["bound", "proof", "orders", "margins", "table"]


class PerceptronScene(Scene, frozen=True, tag="perceptron"):
    mode: Mode = "perceptron"
    source: str = "own"
    own: tuple[Point, ...] = ()  # before rescaling
    about: str = ""  # where they came from
    rescaling: Rescaling = Rescaling()
    size: int = 100  # of a random sample
    margin: Decimal = Decimal("0.5")  # of a random sample, and the one that the adversary must keep
    seed: int = 1
    bias: bool = False
    one_pass: bool = False
    pass_limit: int = limits.USUAL_PASSES
    shuffled: bool = False
    normalise: bool = False
    snap: bool = False
    pane: Pane = "bound"
    moves: tuple[Coordinates, ...] = ()  # the points that the user has placed against the perceptron or Halving
    lines: int = 256  # the rest is for Halving
    rounds: int = 100
    by_click: bool = False
    delta: Decimal = Decimal("0.05")

    def __post_init__(self) -> None:
        look_up("source of points", self.source, SOURCES)
        limits.require_at_most("The number of points", max(len(self.own), len(self.moves)), limits.POINTS)
        if any(len(point.at) != 2 for point in self.own) or any(len(Point(at).at) != 2 for at in self.moves):
            raise InputError("Every point needs 2 coordinates.")
        limits.require_between("The number of points", self.size, 1, limits.POINTS)
        limits.require_at_most("The number of characters about the points", len(self.about), 300)
        limits.require_between("The seed", self.seed, 0, limits.SEED)
        limits.require_between("The pass limit", self.pass_limit, 1, limits.USUAL_PASSES)
        limits.require_between("The number of lines", self.lines, 16, limits.EXPERTS)
        limits.require_between("The number of rounds", self.rounds, 1, limits.POINTS)
        require_probability("δ (delta)", self.delta)
        if checked(self.margin) not in MARGINS:
            raise InputError(f"The margin must be one of {', '.join(map(shown, MARGINS))}.")
        for at in self.moves:
            self._check_move(at)
        if self.rescaling.kind != "none":
            _rescaled(self._raw, self.rescaling)  # it refuses a result with too many digits

    def _check_move(self, at: Coordinates) -> None:
        if self.mode == "halving" and max(map(abs, at)) > REACH:
            raise InputError("Place the point inside the square.")
        if self.mode == "adversary" and at[0] ** 2 + at[1] ** 2 > RADIUS**2:
            raise InputError(f"Place the point inside the circle: it may be at most R = {RADIUS} from the origin.")
        if self.mode == "adversary" and abs(height(at)) < self.margin:
            raise InputError(f"Place the point outside the band: it must keep a margin of γ = {shown(self.margin)}.")

    @property
    def dimensions(self) -> int:
        return 2

    @property
    def points(self) -> tuple[Point, ...]:
        """What the canvas shows, and the perceptron gets."""
        if self.mode == "adversary":
            return tuple(Point(at, height(at) > 0) for at in self.moves)
        return self._raw if self.rescaling.kind == "none" else _rescaled(self._raw, self.rescaling)

    @property
    def places(self) -> tuple[Coordinates, ...]:
        return tuple(point.at for point in self.points)

    @property
    def labeling(self) -> Labeling:
        return tuple(point.positive for point in self.points)

    @property
    def has_bias(self) -> bool:
        return self.bias and self.mode == "perceptron"

    @property
    def takes_moves(self) -> bool:
        return self.mode == "adversary" or (self.mode == "halving" and self.by_click)

    def adding(self, at: Coordinates, positive: bool = True) -> Self:
        return self._splicing(len(self._raw), Point(self.rescaling.undo(at), positive))

    def removing(self, index: int) -> Self:
        return self._splicing(index)

    def moving(self, index: int, at: Coordinates) -> Self:
        return self._splicing(index, Point(self.rescaling.undo(at), self._raw[index].positive))

    def flipping(self, index: int) -> Self:
        return self._splicing(index, Point(self._raw[index].at, not self._raw[index].positive))

    def playing(self, at: Coordinates) -> Self:
        """A click on Halving's random points starts again, with chosen ones."""
        return replace(self, moves=(*(self.moves if self.takes_moves else ()), at), by_click=self.mode == "halving")

    def with_mode(self, mode: Mode) -> Self:
        return self if mode == self.mode else replace(self, mode=mode, moves=(), by_click=False, pane="bound")

    def with_points(self, points: tuple[Point, ...], about: str = "") -> Self:
        return replace(self.with_mode("perceptron"), source="own", own=points, about=about, rescaling=Rescaling())

    def with_source(self, source: str) -> Self:
        """Penguins are far from the origin, and a sample's target passes through it."""
        bias = self.bias if source == "own" else source != "sample"
        return self if source == self.source else replace(self, source=source, bias=bias, rescaling=Rescaling())

    def with_margin(self, margin: Decimal) -> Self:
        return replace(self if self.mode == "adversary" else self.with_source("sample"), margin=margin, moves=())

    def with_rescaling(self, kind: Kind) -> Self:
        return replace(self, rescaling=Rescaling.fitted(kind, [point.at for point in self._raw]))

    def as_shatter_scene(self) -> ShatterScene:
        return ShatterScene(self.points, snap=self.snap)

    @classmethod
    def of_shatter_scene(cls, scene: ShatterScene) -> Self:
        """With a bias, since the Shatter lab's lines need not pass through the origin."""
        return cls(own=tuple(map(Point, scene.places, scene.labeling)), bias=True, snap=scene.snap)

    @property
    def _raw(self) -> tuple[Point, ...]:
        if self.source == "own":
            return self.own
        return sample_points(self.size, self.margin, self.seed) if self.source == "sample" else penguins(self.source)

    def _splicing(self, index: int, *points: Point) -> Self:
        """Edited points are the user's own, wherever they came from."""
        about = self.about if self.source == "own" else ""
        return replace(self, source="own", about=about, own=(*self._raw[:index], *points, *self._raw[index + 1 :]))


@lru_cache(maxsize=2)
def _rescaled(points: tuple[Point, ...], rescaling: Rescaling) -> tuple[Point, ...]:
    return tuple(Point(rescaling.apply(point.at), point.positive) for point in points)
