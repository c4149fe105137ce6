"""The trees that are grown on one noisy sample, with their errors."""

from dataclasses import dataclass
from itertools import islice

import numpy as np

from engine.bounds.settings import Trees
from engine.bounds.trees.decision_trees import Split, disagreement, predict
from engine.bounds.trees.growing import GrownTree, grow
from engine.core.arrays import Bools, Floats, Frozen
from engine.core.chance import Purpose, positions, uniform
from engine.core.jobs import Job

MOST_LEAVES = 50
TARGET = Split(
    0,
    no=Split(3, no=False, yes=Split(4, no=False, yes=True)),
    yes=Split(1, no=Split(2, no=False, yes=True), yes=True),
)
TARGET_IN_WORDS = "if x₁ then (x₂ or x₃), else (x₄ and x₅)"


@dataclass(frozen=True, eq=False)
class TreesTrace(Frozen):
    """Element k − 1 is about the tree with k leaves."""

    trees: list[GrownTree]
    train: Floats
    true: Floats

    length = MOST_LEAVES
    awaits_move = False

    @property
    def best(self) -> int:
        """The number of leaves with the lowest true error."""
        return int(self.true.round(12).argmin()) + 1

    def true_error(self, leaves: int) -> float:
        return float(self.true[leaves - 1])


def grow_trees(settings: Trees, seed: int) -> Job[TreesTrace]:
    examples, labels = _sample(settings, seed)
    noise = float(settings.noise)
    trees = []
    train = []
    true = []
    for grown in islice(grow(examples, labels), MOST_LEAVES):
        trees.append(grown)
        train.append((predict(grown.tree, examples) != labels).mean())
        true.append(noise + (1 - 2 * noise) * disagreement(grown.tree, TARGET))
        yield len(trees) / MOST_LEAVES
    return TreesTrace(trees, np.array(train), np.array(true))


def _sample(settings: Trees, seed: int) -> tuple[Bools, Bools]:
    examples = uniform(seed, Purpose.PLACE, positions(0, settings.m, settings.attributes)) < 0.5
    is_flipped = uniform(seed, Purpose.OUTCOME, np.arange(settings.m)) < float(settings.noise)
    return examples, predict(TARGET, examples) != is_flipped
