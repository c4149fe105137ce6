"""Many random targets, learned side by side. Each true error is an exact area of the square [−1, 1]².

A boundary is a row of weights (w₁, w₂, bias).
"""

from dataclasses import dataclass
from decimal import Decimal

import numpy as np

from engine.bounds.formulas.vc import BlumerBound
from engine.core.arrays import Floats, Frozen, Integers
from engine.core.chance import Purpose, draw_from, streams
from engine.core.jobs import Job, share
from engine.perceptron.modes.targets.sizes import check_size
from engine.text.expressions import log_of

VC_DIMENSION = 3  # of half-planes

_POINTS_AT_ONCE = 500_000
_POINTS_IN_A_STRETCH = 500_000  # that are looked at before the finished runs are set aside
_LONGEST_STRETCH = 100  # steps
_TINY = 1e-300


@dataclass(frozen=True, eq=False)
class TargetRuns(Frozen):
    m: int
    delta: Decimal
    updates: Integers
    disagreements: Floats

    @property
    def mean_updates(self) -> float:
        return float(self.updates.mean())

    @property
    def median_updates(self) -> float:
        return float(np.median(self.updates))

    @property
    def mean_disagreement(self) -> float:
        return float(self.disagreements.mean())

    @property
    def bad_disagreement(self) -> float:
        """No more than a share δ of these runs do worse."""
        return float(np.quantile(self.disagreements, 1 - float(self.delta), method="higher"))

    @property
    def blumer(self) -> float:
        return BlumerBound(vc=VC_DIMENSION).epsilon(self.m, log_of(self.delta))


def try_targets(m: int, runs: int, seed: int, delta: Decimal, most_updates: int | None = None) -> Job[TargetRuns]:
    check_size(m, runs)
    at_once = _POINTS_AT_ONCE // m
    updates = []
    errors = []
    for first in range(0, runs, at_once):
        numbers = np.arange(first, min(first + at_once, runs))
        targets, points = draw_problems(m, seed, numbers)
        learning = learn_together(signed_by(targets, points), seed, numbers, most_updates)
        weights, counts = yield from share(learning, first / runs, len(numbers) / runs)
        updates.append(counts)
        errors.append(disagreements(weights, targets))
    return TargetRuns(m, delta, np.concatenate(updates), np.concatenate(errors))


def draw_problems(m: int, seed: int, numbers: Integers) -> tuple[Floats, Floats]:
    """For each run, its target and its points. The points are runs × (x₁, x₂, 1) × m."""
    positions = np.arange(2 * (m + 2)).reshape(-1, 2).T
    places = 2 * draw_from(streams(seed, Purpose.PLACE, numbers)[:, None, None], positions) - 1
    lifted = np.concatenate([places, np.ones((len(numbers), 1, m + 2))], axis=1)
    through_first_two = np.cross(lifted[:, :, 0], lifted[:, :, 1])
    return through_first_two, lifted[:, :, 2:]


def signed_by(targets: Floats, points: Floats) -> Floats:
    """Each y·x."""
    return points * np.where(targets[:, None, :] @ points > 0, 1.0, -1.0)


def learn_together(
    signed: Floats, seed: int, numbers: Integers, most_updates: int | None = None, picks: list[int] | None = None
) -> Job[tuple[Floats, Integers]]:
    """Each run updates on a random wrong point until there is none. Returns its weights, and its updates.

    `picks` collects the points that a single run updates on.
    """
    runs = len(signed)
    weights = np.zeros((runs, 3))
    updates = np.zeros(runs, np.int64)
    going = np.arange(runs)
    sources = streams(seed, Purpose.MISTAKE, numbers)
    done = 0
    while len(going) and done != most_updates:
        steps = 1 + min(_LONGEST_STRETCH, _POINTS_IN_A_STRETCH // signed[:, 0].size)
        stop = done + steps if most_updates is None else min(done + steps, most_updates)
        draws = draw_from(sources[going], np.arange(done, stop)[:, None])
        weights[going], made = _stretch(signed, weights[going], draws, picks)
        updates[going] += made
        is_going = made == len(draws)
        if not is_going.all():
            going = going[is_going]
            signed = signed[is_going]
        done = stop
        yield 1 - len(going) / runs
    return weights, updates


def _stretch(signed: Floats, weights: Floats, draws: Floats, picks: list[int] | None) -> tuple[Floats, Integers]:
    """A few steps of the runs that are still going, with a row of draws for each step."""
    runs, _, m = signed.shape
    rows = np.arange(runs)
    edges = m * np.arange(runs + 1)
    made = np.zeros(runs, np.int64)
    for draw in draws:
        wrong = (weights[:, None, :] @ signed <= 0).ravel().nonzero()[0]  # of all the runs, one after another
        if len(wrong) == 0:
            break
        starts = wrong.searchsorted(edges)
        counts = starts[1:] - starts[:-1]
        chosen = wrong.take(starts[:-1] + (draw * counts).astype(np.int64), mode="clip") % m
        is_learning = counts > 0
        np.add(weights, signed[rows, :, chosen], out=weights, where=is_learning[:, None])
        made += is_learning
        if picks is not None:
            picks.append(int(chosen[0]))
    return weights, made


def disagreements(weights: Floats, targets: Floats) -> Floats:
    """The share of the square that each pair of boundaries labels differently.

    Cut the square into upright strips, wherever a line meets the top, the bottom or the other line. Within a strip,
    the height of the disagreement changes evenly, so its middle gives the area exactly.
    """
    with np.errstate(all="ignore"):
        crossing = np.cross(weights, targets)
        cuts = [crossing[:, 0] / crossing[:, 2], np.full(len(weights), -1), np.full(len(weights), 1)]
        cuts += [-(line[:, 2] + edge * line[:, 1]) / line[:, 0] for line in (weights, targets) for edge in (-1, 1)]
        xs = np.sort(np.nan_to_num(cuts).clip(-1, 1), axis=0)
        middles = (xs[1:] + xs[:-1]) / 2
        between = abs(_heights(weights, middles) - _heights(targets, middles))
    face_alike = (weights[:, 1] >= 0) == (targets[:, 1] >= 0)
    return (np.where(face_alike, between, 2 - between) * np.diff(xs, axis=0)).sum(axis=0) / 4


def _heights(lines: Floats, xs: Floats) -> Floats:
    upward = np.where(lines[:, 1] == 0, _TINY, lines[:, 1])
    return (-(lines[:, 0] * xs + lines[:, 2]) / upward).clip(-1, 1)
