"""Which of the grown trees the razor chooses. It is quick, so the penalty can change without growing them again."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engine.bounds.quantities import ATTRIBUTES, LEAVES
from engine.bounds.scene import BoundsScene
from engine.bounds.settings import Trees
from engine.bounds.trees.trace import TreesTrace
from engine.core.arrays import Floats


class Razor(NamedTuple):
    trace: TreesTrace
    leaves: list[int]
    penalty: Floats  # with its weight
    total: Floats

    @property
    def chosen(self) -> int:
        """The number of leaves."""
        return int(self.total.argmin()) + 1

    def leaves_at(self, t: int) -> int:
        """Of the tree on show at position t."""
        if t == 0:
            return self.chosen
        return min(t, self.leaves[-1])


class TreeCosts(NamedTuple):
    """For each count n: the bits with n leaves, and the bits with n attributes."""

    counts: list[int]
    by_leaves: list[float]
    by_attributes: list[float]


def apply_razor(scene: BoundsScene, trace: TreesTrace) -> Razor:
    return _razor(scene.trees, scene.log_delta, trace)


@lru_cache(maxsize=4)  # for the run on show and its pins, in every frame
def _razor(settings: Trees, log_delta: float, trace: TreesTrace) -> Razor:
    leaves = list(range(1, len(trace.trees) + 1))
    bounds = [settings.bound.given({LEAVES.name: k, ATTRIBUTES.name: settings.attributes}) for k in leaves]
    epsilons = np.array([bound.checked_epsilon(settings.m, log_delta) for bound in bounds])
    penalty = float(settings.weight) * epsilons
    return Razor(trace, leaves, penalty, trace.train + penalty)


def costs(settings: Trees, leaves: int, most: int) -> TreeCosts:
    counts = list(range(1, most + 1))
    bits = settings.tree_count.bits
    by_leaves = [bits(count, settings.attributes) for count in counts]
    by_attributes = [bits(leaves, count) for count in counts]
    return TreeCosts(counts, by_leaves, by_attributes)
