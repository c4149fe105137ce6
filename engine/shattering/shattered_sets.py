"""Shattered sets, which are all that a search can show about a VC dimension."""

from collections.abc import Collection
from decimal import Decimal

import numpy as np

from engine.core.arrays import Bools
from engine.core.chance import Purpose, positions, uniform
from engine.core.jobs import Job, share
from engine.geometry.points import Coordinates, PointSet
from engine.shattering.classes.typed import TypedClass
from engine.shattering.hypothesis_class import HypothesisClass
from engine.shattering.typed.trials import TrialMaker

_STEPS = tuple(map(Decimal, ("0.1", "0.05", "0.01", "1", "0.1", "10", "0.001", "0.02")))  # of the grids that are tried
_REACH = 50  # steps, to either side of 0
_PLACES = 120
_HYPOTHESES = 2048
_SWEEPS = 4


def largest_shattered_part(masks: Collection[int], size: int) -> Job[list[int]]:
    """The most points on which these masks give every labeling. Any part of such a set is one too."""
    if len(masks) == 2**size:
        return list(range(size))
    rows = np.array(list(masks), dtype=np.int64)
    largest: list[int] = []
    to_extend = [largest]
    while to_extend:
        members = to_extend.pop()
        largest = max(largest, members, key=len)
        for point in range(members[-1] + 1 if members else 0, size):
            if len(members) + size - point > len(largest):
                kept = sum(1 << i for i in (*members, point))
                if np.count_nonzero(np.bincount(rows & kept)) == 2 ** (len(members) + 1):
                    to_extend.append([*members, point])
        yield 1
    return largest


def find_shattered_set(hypotheses: HypothesisClass, size: int) -> Job[list[Coordinates] | None]:
    """On grids of several scales, choose promising points, and then search for all of their labelings."""
    for attempt, step in enumerate(_STEPS):
        start = attempt / len(_STEPS)
        draws = uniform(attempt, Purpose.PLACE, positions(0, _PLACES, hypotheses.dimensions))
        stops = np.unique(np.rint((2 * draws - 1) * _REACH).astype(int), axis=0).tolist()
        grid = [tuple(stop * step for stop in place) for place in stops]
        chosen = yield from share(_most_varied(_labels_on(grid, hypotheses), size), start, 0)
        places = [grid[column] for column in sorted(chosen)]
        found = yield from share(hypotheses.search(PointSet(places)), start, 1 / len(_STEPS))
        if len(found) == 2**size:
            return places
    return None


def _labels_on(grid: list[Coordinates], hypotheses: HypothesisClass) -> Bools:
    """A row for each of many hypotheses, and a column for each place."""
    assert isinstance(hypotheses.plain, TypedClass)
    trials = TrialMaker(hypotheses.plain.formula, np.array(grid, dtype=float))
    labels = trials.leeways(trials.at_random(_HYPOTHESES)) > 0
    return labels if hypotheses is hypotheses.plain else np.concatenate([labels, ~labels])


def _most_varied(labels: Bools, size: int) -> Job[list[int]]:
    """Each place in turn gives way to the one that best splits the labelings of the others."""
    chosen: list[int] = []
    for _ in range(_SWEEPS * size):
        others = chosen[1:] if len(chosen) == size else chosen
        masks = labels[:, others] @ 2 ** np.arange(len(others))
        merits = np.zeros(labels.shape[1])
        for mask in np.unique(masks):
            alike = labels[masks == mask]
            plus = alike.sum(axis=0)
            rarer = np.minimum(plus, len(alike) - plus)
            merits += np.log(rarer + 0.01)  # so that a labeling which never comes up costs most
        merits[others] = -np.inf
        chosen = [*others, int(merits.argmax())]
        yield 0
    return chosen
