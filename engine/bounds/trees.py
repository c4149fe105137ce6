"""Decision trees on binary attributes: growing them, their exact errors, and their code."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from engine.bounds.counting import attribute_bits
from engine.core.arrays import Bools, Floats

Path: TypeAlias = tuple[bool, ...]  # the answers that lead from the root to a node


class Split(NamedTuple):
    attribute: int
    no: "Tree"
    yes: "Tree"


Tree: TypeAlias = Split | bool


class Word(NamedTuple):
    """The bits that one node adds to one part of the code."""

    part: Literal["shape", "labels", "attributes"]
    bits: str
    path: Path


class Stage(NamedTuple):
    tree: Tree
    newest: Path | None  # the split that was just added


def walk(tree: Tree, path: Path = ()) -> Iterator[tuple[Path, Tree]]:
    """Each node, then its “no” side, then its “yes” side."""
    yield path, tree
    if isinstance(tree, Split):
        yield from walk(tree.no, (*path, False))
        yield from walk(tree.yes, (*path, True))


def predict(tree: Tree, examples: Bools) -> Bools:
    if not isinstance(tree, Split):
        return np.full(len(examples), tree)
    return np.where(examples[:, tree.attribute], predict(tree.yes, examples), predict(tree.no, examples))


def disagreement(tree: Tree, other: Tree, known: dict[int, bool] | None = None) -> float:
    """The chance that two trees differ when every attribute is a fair coin, given those that are `known`."""
    known = known or {}
    if not isinstance(tree, Split):
        return disagreement(other, tree, known) if isinstance(other, Split) else float(tree != other)
    answers = [known[tree.attribute]] if tree.attribute in known else [False, True]
    parts = [disagreement(tree.yes if a else tree.no, other, known | {tree.attribute: a}) for a in answers]
    return sum(parts) / len(parts)


def encode(tree: Tree, attributes: int) -> list[Word]:
    """The shape, 1 for a split and 0 for a leaf, shows where it ends and how long the other parts are."""
    nodes = list(walk(tree))
    width = attribute_bits(attributes)
    return [
        *(Word("shape", "01"[isinstance(node, Split)], path) for path, node in nodes),
        *(Word("labels", "01"[node], path) for path, node in nodes if not isinstance(node, Split)),
        *(Word("attributes", f"{node.attribute:0{width}b}", path) for path, node in nodes if isinstance(node, Split)),
    ]


def grow(examples: Bools, labels: Bools) -> Iterator[Stage]:
    """One leaf more each time: always the split that gains the most information, until no leaf can be split."""
    tree: Tree = _majority(labels)
    rows: dict[Path, np.ndarray] = {(): np.arange(len(labels))}
    offers: dict[Path, tuple[float, int]] = {(): _best_split(examples, labels)}
    yield Stage(tree, None)
    while offers[path := max(offers, key=offers.__getitem__)][0] >= 0:
        attribute = offers.pop(path)[1]
        here = rows.pop(path)
        leaves = []
        for answer in (False, True):
            side = rows[*path, answer] = here[examples[here, attribute] == answer]
            offers[*path, answer] = _best_split(examples[side], labels[side])
            leaves.append(_majority(labels[side]))
        tree = _grafted(tree, path, Split(attribute, *leaves))
        yield Stage(tree, path)


def _majority(labels: Bools) -> bool:
    return bool(2 * labels.sum() >= len(labels))


def _best_split(examples: Bools, labels: Bools) -> tuple[float, int]:
    """The gain, which is negative if there is nothing to split, and the attribute."""
    size = np.array([len(labels)], float)
    plus = np.array([labels.sum()], float)
    yes = examples.sum(axis=0).astype(float)
    yes_plus = examples[labels].sum(axis=0).astype(float)
    gains = (_entropy(plus, size) - _entropy(yes_plus, yes) - _entropy(plus - yes_plus, size - yes)).round(9)
    gains[(yes == 0) | (yes == size) | (plus == 0) | (plus == size)] = -1
    return float(gains.max()), int(gains.argmax())


def _entropy(plus: Floats, size: Floats) -> Floats:
    """Summed over the examples."""
    whole, one, other = (n * np.log(np.maximum(n, 1)) for n in (size, plus, size - plus))
    return whole - one - other


def _grafted(tree: Tree, path: Path, branch: Tree) -> Tree:
    if not path:
        return branch
    assert isinstance(tree, Split)
    if path[0]:
        return tree._replace(yes=_grafted(tree.yes, path[1:], branch))
    return tree._replace(no=_grafted(tree.no, path[1:], branch))
