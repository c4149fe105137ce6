"""The perceptron's run on a sample, with the weights that it keeps and the points that it is tested on."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from msgspec.structs import replace

from engine.core.arrays import Bools
from engine.core.jobs import Job, in_background, share
from engine.geometry.points import Point
from engine.perceptron.comparator import Comparator
from engine.perceptron.errors import ErrorCounter
from engine.perceptron.keeping import KEEPERS, LastWeights
from engine.perceptron.margin import lacks_only_bias, measuring
from engine.perceptron.sample import ExactSample, feature_names
from engine.perceptron.settings import PerceptronSettings
from engine.perceptron.shortfalls import Shortfalls, good_pair, plain_pair
from engine.perceptron.side_view import FlatView, edge_on, on_columns
from engine.perceptron.trace import WeightsTrace

_QUICKLY_SCALED = 50_000  # coordinates


@dataclass(frozen=True, eq=False, kw_only=True)
class PerceptronTrace(WeightsTrace):
    """Its geometry is measured from the points."""

    is_game = False

    kept: LastWeights
    test: ExactSample | None
    found_pair: Comparator | None  # if the scene asks for one

    @property
    def keeps_last(self) -> bool:
        return self.scene.keep == "last"

    @cached_property
    def weight_names(self) -> list[str]:
        return feature_names(self.scene.coordinate_names, self.scene.features, self.has_bias)

    @cached_property
    def training_error(self) -> float | None:
        """Of the weights that are kept at the end."""
        return self._counter.share_wrong(self.kept.direction(self.length)) if self.places else None

    @cached_property
    def test_error(self) -> float | None:
        return ErrorCounter(self.test).share_wrong(self.kept.direction(self.length)) if self.test else None

    def wrong_after(self, t: int) -> Bools:
        """The points that w then gets wrong."""
        return self._counter.wrong(self.run.exact_weights(t))

    @cached_property
    def _counter(self) -> ErrorCounter:
        return ErrorCounter(self.run.sample)


def trace_of(scene: PerceptronSettings) -> Job[PerceptronTrace]:
    points = scene.rescaled_points()
    test_points = scene.rescaled_test()
    sample = yield from _sample_of(scene, points)
    run = yield from share(scene.schedule.play(sample), 0, 0.7)
    kept = yield from share(KEEPERS[scene.keep].of(run), 0.7, 0.1)
    geometry = yield from share(measuring(sample), 0.8, 0)
    needs_bias = yield from share(lacks_only_bias(sample, geometry), 0.8, 0)
    found_pair = None
    if scene.comparator.is_sought:
        found_pair = yield from share(good_pair(run, geometry), 0.8, 0.2)
    test = scene.sample_of(test_points) if test_points else None
    places = [point.at for point in points]
    return PerceptronTrace(scene, places, run, geometry, needs_bias, kept=kept, test=test, found_pair=found_pair)


def _sample_of(scene: PerceptronSettings, points: tuple[Point, ...]) -> Job[ExactSample]:
    if len(points) * scene.source_dimensions <= _QUICKLY_SCALED:
        return scene.sample_of(points)
    return (yield from in_background(lambda: scene.sample_of(points)))


@lru_cache(maxsize=1)
def shortfalls_of(trace: PerceptronTrace, wanted: Comparator) -> Shortfalls:
    """A drag changes the pair, but not the run."""
    radius = trace.geometry.radius
    if wanted.gamma and len(wanted.u) == trace.run.sample.dimensions:
        return Shortfalls(trace.run, radius, wanted)
    usual = trace.found_pair or plain_pair(trace.run, radius)
    if len(wanted.u) != len(usual.u):
        wanted = Comparator(usual.u, wanted.gamma)
    return Shortfalls(trace.run, radius, replace(wanted, gamma=wanted.gamma or usual.gamma))


@lru_cache(maxsize=1)
def side_view_of(trace: PerceptronTrace, columns: tuple[int, ...], shortfalls: Shortfalls | None) -> FlatView:
    """Edge on to the boundary that matters most, unless the user has chosen two columns."""
    sample = trace.run.sample
    names = trace.scene.coordinate_names
    geometry = trace.geometry
    if shortfalls:
        return edge_on(sample, shortfalls.unit.tolist(), "u", shortfalls.gamma)._replace(
            shortfalls=shortfalls.of_points
        )
    if not columns and geometry.separator:
        return edge_on(sample, geometry.separator, "w*", geometry.margin)
    if not columns and any(final := trace.kept.floats(trace.length)):
        title = f"Edge on to the {trace.kept.noun}, at the end"
        return edge_on(sample, final, "w", None)._replace(title=title, across_name="w·x / ‖w‖")
    across, up = (min(column, len(names)) - 1 for column in columns or (1, 2))
    return on_columns(trace.places, sample, names, (across, up))
