"""Growing a decision tree greedily, one leaf at a time."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from engine.bounds.trees.decision_trees import Route, Split, Tree
from engine.core.arrays import Bools, Floats


class GrownTree(NamedTuple):
    tree: Tree
    newest: Route | None  # the split that was just added

    def is_new(self, route: Route) -> bool:
        """Whether this node is the newest split or one of its leaves."""
        return self.newest is not None and route[: len(self.newest)] == self.newest


class _Leaf:
    """The examples that reach a leaf, and the best way to split them."""

    def __init__(self, examples: Bools, labels: Bools) -> None:
        self.examples = examples
        self.labels = labels
        self.majority = bool(2 * labels.sum() >= len(labels))
        gains = _gains(examples, labels)
        self.attribute = int(gains.argmax())
        self.gain = float(gains.max())
        self.priority = self.gain, self.attribute  # between leaves that gain as much, the later attribute wins

    def side(self, answer: bool) -> "_Leaf":
        goes_there = self.examples[:, self.attribute] == answer
        return _Leaf(self.examples[goes_there], self.labels[goes_there])


def grow(examples: Bools, labels: Bools) -> Iterator[GrownTree]:
    """One leaf more each time: always the split that gains the most information, until no leaf can be split."""
    root = _Leaf(examples, labels)
    leaves: dict[Route, _Leaf] = {(): root}
    tree: Tree = root.majority
    yield GrownTree(tree, None)
    while True:
        route = max(leaves, key=lambda each: leaves[each].priority)
        best = leaves.pop(route)
        if best.gain < 0:
            return
        no = best.side(False)
        yes = best.side(True)
        leaves[*route, False] = no
        leaves[*route, True] = yes
        tree = _grafted(tree, route, Split(best.attribute, no.majority, yes.majority))
        yield GrownTree(tree, route)


def _gains(examples: Bools, labels: Bools) -> Floats:
    """Of a split on each attribute. It is negative if there is nothing to split."""
    size = float(len(labels))
    plus = float(labels.sum())
    yes = examples.sum(axis=0).astype(float)
    yes_plus = examples[labels].sum(axis=0).astype(float)
    gains = _entropy(plus, size) - _entropy(yes_plus, yes) - _entropy(plus - yes_plus, size - yes)
    is_pure = plus in (0, size)
    is_one_sided = (yes == 0) | (yes == size)
    return np.where(is_pure | is_one_sided, -1, gains.round(9))


def _entropy(plus: Floats | float, size: Floats | float) -> Floats:
    """Summed over the examples."""
    return _n_log_n(size) - _n_log_n(plus) - _n_log_n(size - plus)


def _n_log_n(n: Floats | float) -> Floats:
    return n * np.log(np.maximum(n, 1))


def _grafted(tree: Tree, route: Route, branch: Tree) -> Tree:
    if not route:
        return branch
    assert isinstance(tree, Split)
    if route[0]:
        return tree._replace(yes=_grafted(tree.yes, route[1:], branch))
    return tree._replace(no=_grafted(tree.no, route[1:], branch))
