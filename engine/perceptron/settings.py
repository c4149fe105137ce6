"""The fields of the Perceptron lab's scene, and the changes that mean the same in every mode.

The modes read these settings. The scene, which checks itself by the rules of its mode, is built on both.
"""

from decimal import Decimal
from functools import lru_cache
from typing import Self, TypeVar

from msgspec.structs import replace

from engine.core import limits
from engine.declarations.registry import look_up
from engine.declarations.scene import Scene
from engine.geometry.points import Coordinates, Point
from engine.perceptron.panels import BOUND_TAB
from engine.perceptron.rescaling import Rescaling, RescalingKind
from engine.perceptron.sources import POINT_SOURCES, OwnPoints, PointSource


class PerceptronSettings(Scene, frozen=True):
    mode: str = "perceptron"
    source: str = OwnPoints.name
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
    pane: str = BOUND_TAB.id
    moves: tuple[Coordinates, ...] = ()  # the points that the user has placed against the perceptron or Halving
    lines: int = 256  # the rest is for Halving
    rounds: int = 100
    by_click: bool = False
    delta: Decimal = Decimal("0.05")

    @property
    def most_passes(self) -> int:
        return 1 if self.one_pass else self.pass_limit

    @property
    def point_source(self) -> PointSource:
        return source_called(self.source)(self.own, self.about, self.size, self.margin, self.seed)

    def rescaled_points(self) -> tuple[Point, ...]:
        """Those of the source."""
        points = self.point_source.points()
        return _rescaled(points, self.rescaling) if self.rescaling.is_in_use else points

    def describe_points(self) -> str:
        return f"{self.point_source.describe()} {self.rescaling.describe()}".strip()

    def with_mode(self, mode: str) -> Self:
        if mode == self.mode:
            return self
        return replace(self, mode=mode, moves=(), by_click=False, pane=BOUND_TAB.id)

    def with_source(self, source: str) -> Self:
        if source == self.source:
            return self
        wants_bias = source_called(source).wants_bias
        bias = self.bias if wants_bias is None else wants_bias
        return replace(self, source=source, bias=bias, rescaling=Rescaling())

    def with_rescaling(self, kind: RescalingKind) -> Self:
        places = [point.at for point in self.point_source.points()]
        return replace(self, rescaling=Rescaling.fitted(kind, places))

    def adding(self, at: Coordinates, positive: bool = True) -> Self:
        count = len(self.point_source.points())
        return self._splicing(count, Point(self.rescaling.undo(at), positive))

    def removing(self, index: int) -> Self:
        return self._splicing(index)

    def moving(self, index: int, at: Coordinates) -> Self:
        point = self.point_source.points()[index]
        return self._splicing(index, Point(self.rescaling.undo(at), point.positive))

    def flipping(self, index: int) -> Self:
        point = self.point_source.points()[index]
        return self._splicing(index, Point(point.at, not point.positive))

    def _splicing(self, index: int, *replacements: Point) -> Self:
        """Edited points are the user's own, wherever they came from."""
        source = self.point_source
        points = source.points()
        own = (*points[:index], *replacements, *points[index + 1 :])
        about = self.about if source.is_users_own else ""
        return replace(self, source=OwnPoints.name, about=about, own=own)


SettingsType = TypeVar("SettingsType", bound=PerceptronSettings)


def source_called(name: str) -> type[PointSource]:
    return look_up(POINT_SOURCES.what, name, POINT_SOURCES)


@lru_cache(maxsize=2)
def _rescaled(points: tuple[Point, ...], rescaling: Rescaling) -> tuple[Point, ...]:
    return tuple(Point(rescaling.apply(point.at), point.positive) for point in points)
