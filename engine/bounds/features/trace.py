"""A fit for each number of features, with its errors and its bound."""

from collections.abc import Callable
from typing import NamedTuple

from engine.bounds.features.classifiers import FEATURES, draw_sample, logistic_regression, training_error, true_error
from engine.bounds.formulas.vc import VapnikBound
from engine.bounds.scene import BoundsScene
from engine.bounds.view import no_report
from engine.core.jobs import Job, share

DIMENSIONS = (2, 3, 5, 7, 10, 15, 20, 30, 50, 70, 100, 150, 200, 300, 500, 700, FEATURES)
BOUND = VapnikBound

_DRAWING_SHARE = 0.25  # of the work
_FITTING_SHARE = (1 - _DRAWING_SHARE) / len(DIMENSIONS)


class LinearFit(NamedTuple):
    d: int
    train: float
    term: float | None  # None where m is below the VC dimension
    true: float

    @property
    def vc(self) -> int:
        return self.d + 1

    @property
    def bound(self) -> float | None:
        return None if self.term is None else self.train + self.term


class FeaturesTrace(NamedTuple):
    fits: tuple[LinearFit, ...] = ()  # so far
    length: int = len(DIMENSIONS)
    awaits_move: bool = False

    @property
    def is_complete(self) -> bool:
        return len(self.fits) == self.length

    @property
    def few(self) -> LinearFit:
        return self.fits[0]

    @property
    def many(self) -> LinearFit:
        return self.fits[-1]

    @property
    def best(self) -> LinearFit:
        return min(self.fits, key=lambda fit: fit.true)

    def fit_at(self, t: int) -> LinearFit | None:
        """The one on show at position t, if it is known yet. At 0, that is the best."""
        if t == 0:
            return self.best if self.is_complete else None
        return self.fits[t - 1] if t <= len(self.fits) else None

    def compared_at(self, t: int) -> list[LinearFit]:
        """The fit on show, between those with the fewest and the most features."""
        wanted = (DIMENSIONS[0], DIMENSIONS[-1])
        on_show = self.fit_at(t)
        return [fit for fit in self.fits if fit.d in wanted or fit is on_show]


def fit_features(scene: BoundsScene, report: Callable[[FeaturesTrace], None] = no_report) -> Job[FeaturesTrace]:
    m = scene.features.m
    table, labels = yield from share(draw_sample(m, scene.seed), 0, _DRAWING_SHARE)
    trace = FeaturesTrace()
    for done, d in enumerate(DIMENSIONS):
        seen = table[: d + 1]
        progress = _DRAWING_SHARE + done * _FITTING_SHARE
        weights = yield from share(logistic_regression(seen, labels), progress, _FITTING_SHARE)
        bound = BOUND(vc=d + 1)
        term = bound.epsilon(m, scene.log_delta) if m >= bound.fewest_examples() else None
        fit = LinearFit(d, training_error(weights, seen, labels), term, true_error(weights))
        trace = FeaturesTrace((*trace.fits, fit))
        report(trace)
    return trace
