"""Occam's razor: grow a tree on noisy examples, and let the length of its code say where to stop."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

import numpy as np

from engine.bounds.counting import lecture_tree_bits, tree_code_bits
from engine.bounds.formulas import BOUNDS, Complexity
from engine.bounds.scene import BoundsScene, Trees
from engine.bounds.trees import Split, Stage, disagreement, grow, predict
from engine.core.arrays import Bools, Floats, Frozen, Integers
from engine.core.chance import Purpose, positions, uniform
from engine.core.jobs import Job

MOST_LEAVES = 50
TARGET = Split(0, Split(3, False, Split(4, False, True)), Split(1, Split(2, False, True), True))
TARGET_IN_WORDS = "if x₁ then (x₂ or x₃), else (x₄ and x₅)"


@dataclass(frozen=True, eq=False)
class Growth(Frozen):
    """Element k − 1 is about the tree with k leaves."""

    stages: list[Stage]
    train: Floats
    true: Floats

    @property
    def best(self) -> int:
        """The number of leaves with the lowest true error."""
        return int(self.true.round(12).argmin()) + 1


class Razor(NamedTuple):
    leaves: Integers
    penalty: Floats  # with its weight
    total: Floats

    @property
    def chosen(self) -> int:
        return int(self.total.argmin()) + 1


def sample(settings: Trees, seed: int) -> tuple[Bools, Bools]:
    examples = uniform(seed, Purpose.PLACE, positions(0, settings.m, settings.attributes)) < 0.5
    flipped = uniform(seed, Purpose.OUTCOME, np.arange(settings.m)) < float(settings.noise)
    return examples, predict(TARGET, examples) != flipped


def run(settings: Trees, seed: int) -> Job[Growth]:
    examples, labels = sample(settings, seed)
    noise = float(settings.noise)
    stages = []
    train = []
    true = []
    for stage in islice(grow(examples, labels), MOST_LEAVES):
        stages.append(stage)
        train.append((predict(stage.tree, examples) != labels).mean())
        true.append(noise + (1 - 2 * noise) * disagreement(stage.tree, TARGET))
        yield len(stages) / MOST_LEAVES
    return Growth(stages, np.array(train), np.array(true))


def razor(scene: BoundsScene, growth: Growth) -> Razor:
    settings = scene.trees
    leaves = np.arange(1, len(growth.stages) + 1)
    sizes = (Complexity(leaves=k, attributes=settings.attributes) for k in leaves.tolist())
    epsilons = np.array([BOUNDS[settings.count].epsilon(size, settings.m, scene.log_delta) for size in sizes])
    return Razor(leaves, float(settings.weight) * epsilons, growth.train + float(settings.weight) * epsilons)


def bit_count(settings: Trees) -> Callable[[int, int], float]:
    """Of leaves and attributes."""
    return tree_code_bits if settings.count == "tree-code" else lecture_tree_bits


def costs(settings: Trees, leaves: int, most: int) -> tuple[list[int], list[float], list[float]]:
    """For each n up to `most`: the bits with n leaves, and the bits with n attributes."""
    counts = list(range(1, most + 1))
    bits = bit_count(settings)
    return counts, [bits(n, settings.attributes) for n in counts], [bits(leaves, n) for n in counts]
