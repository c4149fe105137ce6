"""VC ≤ Littlestone ≤ Halving's worst case ≤ log₂|H|, each with its evidence."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from engine.core.jobs import Job, share
from engine.perceptron.modes.finite.search import MistakeSearch
from engine.perceptron.modes.finite.table import ClassTable, VersionSpace, first_of
from engine.shattering.sauer_sum import sauer

_SUBSETS_PER_SLICE = 2048


class LabeledPoint(NamedTuple):
    point: int
    label: bool


class MistakeTree(NamedTuple):
    """Level by level. From place i, a − leads to place 2i of the next level, and a + to place 2i + 1."""

    levels: list[list[int]]  # of points
    leaves: list[int]  # for each path, the row of a hypothesis that agrees with it


@dataclass(frozen=True, eq=False)
class ClassAnalysis:
    search: MistakeSearch
    growth: list[int]  # Π(1) … Π(points)
    shattered: list[int]  # a largest such set of points
    tree: MistakeTree
    halving_mistakes: int
    halving_sequence: list[LabeledPoint]

    @property
    def table(self) -> ClassTable:
        return self.search.table

    @property
    def vc(self) -> int:
        return len(self.shattered)

    @property
    def littlestone(self) -> int:
        return len(self.tree.levels)

    @property
    def log_size(self) -> float:
        return math.log2(self.table.size)

    @property
    def sauer_sums(self) -> list[int]:
        return [sauer(m, self.vc) for m in range(1, self.table.points + 1)]

    @property
    def all_labelings(self) -> list[int]:
        return [2**m for m in range(1, self.table.points + 1)]


def analyse(table: ClassTable) -> Job[ClassAnalysis]:
    search = MistakeSearch(table)
    growth, shattered = yield from share(_growth(table), 0, 0.1)
    tree = yield from _tree(search)
    worst = yield from search.against_halving(table.everyone)
    sequence = yield from _halving_sequence(search)
    return ClassAnalysis(search, growth, shattered, tree, worst.mistakes, sequence)


def _growth(table: ClassTable) -> Job[tuple[list[int], list[int]]]:
    """Count the labelings on every set of points. A set, like a row, is a whole number with a bit for each point."""
    rows = np.array([int(row[::-1], 2) for row in table.rows], np.uint16)
    subsets = np.arange(2**table.points).astype(np.uint16)
    counts = np.zeros(len(subsets), np.int64)
    for start in range(0, len(subsets), _SUBSETS_PER_SLICE):
        some = slice(start, start + _SUBSETS_PER_SLICE)
        labelings = np.sort(subsets[some, None] & rows, axis=1)
        counts[some] = 1 + np.count_nonzero(np.diff(labelings, axis=1), axis=1)
        yield start / len(subsets)

    sizes = np.bitwise_count(subsets).astype(np.int64)
    growth = [int(counts[sizes == m].max()) for m in range(1, table.points + 1)]
    largest = int(np.where(counts == 2**sizes, sizes, 0).argmax())
    return growth, [point for point in range(table.points) if largest >> point & 1]


def _tree(search: MistakeSearch) -> Job[MistakeTree]:
    table = search.table
    spaces: list[VersionSpace] = [table.everyone]
    levels = []
    for _ in range((yield from search.littlestone(table.everyone)).mistakes):
        divisions = []
        for space in spaces:
            divisions.append(table.divided(space, (yield from search.littlestone(space)).point))
        levels.append([division.point for division in divisions])
        spaces = [side for division in divisions for side in (division.minus, division.plus)]
    return MistakeTree(levels, list(map(first_of, spaces)))


def _halving_sequence(search: MistakeSearch) -> Job[list[LabeledPoint]]:
    space = search.table.everyone
    sequence = []
    while (attack := (yield from search.against_halving(space))).mistakes:
        sequence.append(LabeledPoint(attack.point, attack.label))
        space = search.table.divided(space, attack.point).side(attack.label)
    return sequence
