"""Decision trees on binary attributes: what they predict, their exact errors, and their code."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from engine.bounds.counting import attribute_bits
from engine.core.arrays import Bools

Route: TypeAlias = tuple[bool, ...]  # the answers that lead from the root to a node
CodePart: TypeAlias = Literal["shape", "labels", "attributes"]


class Split(NamedTuple):
    attribute: int
    no: "Tree"
    yes: "Tree"

    def side(self, answer: bool) -> "Tree":
        return self.yes if answer else self.no


Tree: TypeAlias = Split | bool  # a leaf is its label


class CodeWord(NamedTuple):
    """The bits that one node adds to one part of the code."""

    part: CodePart
    bits: str
    route: Route


def walk(tree: Tree, route: Route = ()) -> Iterator[tuple[Route, Tree]]:
    """Each node, then its “no” side, then its “yes” side."""
    yield route, tree
    if isinstance(tree, Split):
        yield from walk(tree.no, (*route, False))
        yield from walk(tree.yes, (*route, True))


def predict(tree: Tree, examples: Bools) -> Bools:
    if not isinstance(tree, Split):
        return np.full(len(examples), tree)
    return np.where(examples[:, tree.attribute], predict(tree.yes, examples), predict(tree.no, examples))


def disagreement(tree: Tree, other: Tree, known: dict[int, bool] | None = None) -> float:
    """The chance that two trees differ when every attribute is a fair coin, given those that are `known`."""
    known = known or {}
    if isinstance(tree, Split):
        if tree.attribute in known:
            return disagreement(tree.side(known[tree.attribute]), other, known)
        if_no = disagreement(tree.no, other, known | {tree.attribute: False})
        if_yes = disagreement(tree.yes, other, known | {tree.attribute: True})
        return (if_no + if_yes) / 2
    if isinstance(other, Split):
        return disagreement(other, tree, known)
    return float(tree != other)


def encode(tree: Tree, attributes: int) -> list[CodeWord]:
    """The shape, 1 for a split and 0 for a leaf, shows where it ends and how long the other parts are."""
    width = attribute_bits(attributes)
    shape = []
    labels = []
    questions = []
    for route, node in walk(tree):
        if isinstance(node, Split):
            shape.append(CodeWord("shape", "1", route))
            questions.append(CodeWord("attributes", f"{node.attribute:0{width}b}", route))
        else:
            shape.append(CodeWord("shape", "0", route))
            labels.append(CodeWord("labels", "1" if node else "0", route))
    return shape + labels + questions
