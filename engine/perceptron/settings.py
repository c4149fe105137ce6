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
from engine.perceptron.comparator import Comparator
from engine.perceptron.keeping import KeptKind
from engine.perceptron.panels import BOUND_TAB, ERRORS_TAB, SHORTFALL_TAB
from engine.perceptron.rescaling import Rescaling, RescalingKind
from engine.perceptron.sample import ExactSample, FeatureKind
from engine.perceptron.schedule import PointOrder, Schedule
from engine.perceptron.sources import POINT_SOURCES, OwnPoints, PointSource
from engine.perceptron.tables import BitSettings, FiniteSettings
from engine.text.words import attribute_name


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
    lines: int = 256  # these four are for Halving
    rounds: int = 100
    by_click: bool = False
    delta: Decimal = Decimal("0.05")
    names: tuple[str, ...] = ()  # of the own points' coordinates
    label_words: tuple[str, ...] = ()  # if they are from a table: its heading for the labels, and its words for + and −
    test: tuple[Point, ...] = ()  # that go with the own points
    features: FeatureKind = "linear"
    random_mistake: bool = False  # in place of passes, shuffled or not
    updates: int = 0  # the most that it makes, or 0 for no limit
    keep: KeptKind = "last"
    runs: int = 200
    more_tabs: bool = False
    columns: tuple[int, ...] = ()  # the two that a side view shows, from 1; with none, it is edge on
    comparator: Comparator = Comparator()
    bits: BitSettings = BitSettings()
    finite: FiniteSettings = FiniteSettings()

    @property
    def order(self) -> PointOrder:
        if self.random_mistake:
            return "random-mistake"
        return "shuffled" if self.shuffled else "file"

    @property
    def schedule(self) -> Schedule:
        passes = 1 if self.one_pass else self.pass_limit
        return Schedule(self.order, passes, self.updates or None, self.seed, self.normalise)

    @property
    def has_more_tabs(self) -> bool:
        """Those for points that may have no separator. The opening screen does without them."""
        return self.more_tabs or self.pane in (SHORTFALL_TAB.id, ERRORS_TAB.id)

    @property
    def point_source(self) -> PointSource:
        return self._source_of(source_called(self.source))

    def _source_of(self, kind: type[PointSource]) -> PointSource:
        return kind(self.own, self.about, self.size, self.margin, self.seed, self.names, self.test)

    @property
    def source_dimensions(self) -> int:
        return self.point_source.dimensions()

    @property
    def coordinate_names(self) -> tuple[str, ...]:
        dimensions = self.source_dimensions
        return self.point_source.names() or tuple(attribute_name(axis, dimensions) for axis in range(dimensions))

    def rescaled_points(self) -> tuple[Point, ...]:
        """Those of the source."""
        return _rescaled(self.point_source.points(), self.rescaling)

    def rescaled_test(self) -> tuple[Point, ...]:
        return _rescaled(self.point_source.test_points(), self.rescaling)

    def sample_of(self, points: tuple[Point, ...]) -> ExactSample:
        """As the perceptron gets them."""
        places = [point.at for point in points]
        labeling = [point.positive for point in points]
        return ExactSample.of(places, labeling, self.bias, self.features, self.source_dimensions)

    def describe_points(self) -> str:
        return f"{self.point_source.describe()} {self.rescaling.describe()}".strip()

    def with_order(self, order: PointOrder) -> Self:
        return replace(self, shuffled=order == "shuffled", random_mistake=order == "random-mistake")

    def showing(self, pane: str) -> Self:
        """Tabs do not go away because another is chosen."""
        return replace(self, pane=pane, more_tabs=self.has_more_tabs)

    def with_more_tabs(self, wanted: bool) -> Self:
        return replace(self, more_tabs=wanted, pane=self.pane if wanted else BOUND_TAB.id)

    def with_mode(self, mode: str) -> Self:
        if mode == self.mode:
            return self
        size = min(self.size, limits.TARGET_EXAMPLES) if mode == "targets" else self.size
        return replace(self.without_moves(), mode=mode, by_click=False, pane=BOUND_TAB.id, size=size)

    def without_moves(self) -> Self:
        return replace(self, moves=(), bits=replace(self.bits, moves=()), finite=replace(self.finite, moves=()))

    def with_source(self, source: str) -> Self:
        if source == self.source:
            return self
        wants_bias = source_called(source).wants_bias
        bias = self.bias if wants_bias is None else wants_bias
        more_tabs = self.more_tabs or source_called(source).brings_test
        return replace(self, source=source, bias=bias, rescaling=Rescaling(), columns=(), more_tabs=more_tabs)

    def with_rescaling(self, kind: RescalingKind) -> Self:
        places = [point.at for point in self.point_source.points()]
        return replace(self, rescaling=Rescaling.fitted(kind, places, self.source_dimensions))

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
        words = self.label_words if source.is_users_own else ()
        names = source.names() if own or self.source_dimensions == 2 else self.coordinate_names
        return replace(
            self, source=OwnPoints.name, about=about, own=own, names=names, label_words=words, test=source.test_points()
        )


SettingsType = TypeVar("SettingsType", bound=PerceptronSettings)


def source_called(name: str) -> type[PointSource]:
    return look_up(POINT_SOURCES.what, name, POINT_SOURCES)


def _rescaled(points: tuple[Point, ...], rescaling: Rescaling) -> tuple[Point, ...]:
    return _each_rescaled(points, rescaling) if rescaling.is_in_use else points


@lru_cache(maxsize=4)
def _each_rescaled(points: tuple[Point, ...], rescaling: Rescaling) -> tuple[Point, ...]:
    return tuple(Point(rescaling.apply(point.at), point.positive) for point in points)
