"""Occam's razor: a hypothesis with a short code is one of few, so its training error can be trusted."""

import math
from typing import ClassVar

from engine.bounds.counting import TreeCount, lecture_tree_bits, tree_code_bits
from engine.bounds.formulas.bound import TailBound
from engine.bounds.quantities import ATTRIBUTES, BITS, LEAVES


class OccamBound(TailBound):
    name = "occam"
    title = "Occam’s razor"
    source = "Hoeffding and Kraft’s inequality"
    conditions = (
        "For a hypothesis written in a prefix-free code, which is fixed before the m independent examples are drawn."
    )
    latex = r"\sqrt{\frac{\text{bits}(h)\,\ln 2 + \ln(1/\delta)}{2m}}"
    filled = "√(({bits}·ln 2 + ln(1/{delta})) / (2·{m}))"
    needs = (BITS,)

    def __init__(self, bits: float) -> None:
        self.bits = bits

    def capacity(self, m: int) -> float:
        return self.bits * math.log(2)


class TreeBound(TailBound):
    """Occam's razor, with the bits of a decision tree."""

    needs = (LEAVES, ATTRIBUTES)
    tree_count: ClassVar[TreeCount]

    def __init__(self, leaves: int, attributes: int) -> None:
        self.bits = self.tree_count.bits(leaves, attributes)

    def capacity(self, m: int) -> float:
        return self.bits * math.log(2)


class LectureTreeBound(TreeBound):
    name = "tree"
    title = "Tree, rough count"
    source = "an estimate, not proven"
    conditions = (
        "For k leaves and n binary attributes. It is no proven bound: from k = 4 on, these lengths break Kraft’s "
        "inequality, so no prefix-free code has them."
    )
    latex = r"\sqrt{\frac{(2k + (k-1)\log_2 n)\,\ln 2 + \ln(1/\delta)}{2m}}"
    filled = "√(((2·{leaves} + ({leaves} − 1) log₂ {attributes}) ln 2 + ln(1/{delta})) / (2·{m}))"
    is_proven = False
    tree_count = TreeCount(
        "A rough count",
        lecture_tree_bits,
        aside="a rough count gives",
        caveat="No real code is as short as the rough count, so this sum is no proven bound.",
    )


class TreeCodeBound(TreeBound):
    name = "tree-code"
    title = "Tree, real code"
    source = "Occam’s razor with a real code"
    conditions = (
        "For a tree of k leaves on n binary attributes, and m independent examples. The code spends 2k − 1 bits on "
        "the shape, k on the labels, and the rest on attributes."
    )
    latex = r"\sqrt{\frac{(3k - 1 + (k-1)\,\text{⌈}\log_2 n\text{⌉})\,\ln 2 + \ln(1/\delta)}{2m}}"
    filled = "√(((3·{leaves} − 1 + ({leaves} − 1)⌈log₂ {attributes}⌉) ln 2 + ln(1/{delta})) / (2·{m}))"
    tree_count = TreeCount("The real code’s bits", tree_code_bits)
