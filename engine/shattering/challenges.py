"""The labelings that the app asks for in the game."""

import math
from functools import lru_cache, partial
from itertools import combinations

from engine.core.jobs import finish
from engine.geometry.points import Coordinates, Labeling, PointSet, as_labeling
from engine.shattering.hypothesis_class import HypothesisClass

_MOST_ASKED = 3


@lru_cache(maxsize=8)
def challenges(hypotheses: HypothesisClass, places: tuple[Coordinates, ...]) -> list[Labeling]:
    """An impossible labeling if there is one. Otherwise the hardest few."""
    size = len(places)
    total = 2**size
    hardness = partial(_hardness, places)
    possible = set(finish(hypotheses.realised(PointSet(places))))
    impossible = [as_labeling(mask, size) for mask in range(total) if mask not in possible]
    if impossible:
        return [max(impossible, key=hardness)]
    # Of a labeling and its opposite, ask only for the one with more + points.
    all_plus = total - 1
    masks = [max(mask, mask ^ all_plus, key=int.bit_count) for mask in range(total // 2)]
    labelings = [as_labeling(mask, size) for mask in masks]
    return sorted(labelings, key=hardness, reverse=True)[:_MOST_ASKED]


def _hardness(places: tuple[Coordinates, ...], labeling: Labeling) -> float:
    """High where close points have opposite labels."""
    opposite = [(i, j) for i, j in combinations(range(len(places)), 2) if labeling[i] != labeling[j]]
    return sum(1 / (math.dist(places[i], places[j]) or 1) for i, j in opposite)
