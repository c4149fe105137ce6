"""Occam's razor: Kraft's inequality lets each hypothesis have its own share of δ."""

import math
from fractions import Fraction

import numpy as np

from engine.bounds.formulas.codes import OccamBound
from engine.bounds.proofs.small_class import ARE_INDEPENDENT, IS_FIXED, SmallClass, log_any, union_sides
from engine.bounds.scene import BoundsScene
from engine.declarations.proofs.breaking import droppable, is_dropped
from engine.declarations.proofs.figures import FigureMark, FigureRow, ProofFigure, ProofRows
from engine.declarations.proofs.proof import Assumption, ProofCase, ProofLine
from engine.declarations.proofs.sides import Sides, compared, compared_by_logs, number_from_log
from engine.text.decimals import shown
from engine.text.words import rounded

_PREFIX_FREE = ("00", "01", "100", "101", "1100", "1101", "11100", "11101", "111100", "111101", "111110")
_SHORTEST = ("0", "1", "00", "01", "10", "11", "000", "001", "010", "011", "100")

IS_PREFIX_FREE = droppable("prefix", "no word begins another", "Use the shortest words")

OCCAM_LINES = (
    ProofLine(
        "the words’ shares add up to at most 1",
        r"\sum 2^{-\text{bits}(h)} \le 1",
        "Start with the stretch from 0 to 1. For each bit, keep the left half for a 0 or the right half for a 1. No "
        "word begins another, so no two pieces overlap. This is Kraft’s inequality.",
        needs=(IS_PREFIX_FREE,),
    ),
    ProofLine(
        "each hypothesis has its own allowance of bad luck",
        r"P(h \text{ misleads}) \le \delta\,2^{-\text{bits}(h)}",
        "The right side is its allowance: δ times its word’s share. Give h the ε that makes Hoeffding’s exp(−2mε²) "
        "equal to that. It misleads if its gap is above its own ε.",
        needs=(ARE_INDEPENDENT, IS_FIXED),
    ),
    ProofLine(
        "the chances add up, at worst",
        r"P(\text{some } h \text{ misleads}) \le \text{their sum}",
        "This is the union bound again. (One whose true error is below its own ε cannot mislead.)",
    ),
    ProofLine(
        "so all of them together cost only δ",
        r"P(\text{some } h \text{ misleads}) \le \delta",
        "By line 2, that sum is at most the sum of the allowances. By line 1, those add up to at most δ. The size of "
        "the class was never used.",
        rests_on=(1, 2, 3),
    ),
)


class OccamCase(ProofCase):
    def __init__(self, scene: BoundsScene) -> None:
        world = SmallClass(scene)
        self._world = world
        self._log_delta = scene.log_delta
        self._is_prefix_free = not is_dropped(IS_PREFIX_FREE, scene)
        self._words = (_PREFIX_FREE if self._is_prefix_free else _SHORTEST)[: len(world.members)]
        self._epsilons = [OccamBound(len(word)).epsilon(world.m, scene.log_delta) for word in self._words]
        self._log_allowances = [scene.log_delta - len(word) * math.log(2) for word in self._words]
        self._log_chances = [
            world.log_chance(member, Fraction(member.true) - Fraction(epsilon), or_equal=False)
            for member, epsilon in zip(world.members, self._epsilons, strict=True)
        ]
        self._closest = int(np.argmax(np.subtract(self._log_chances, self._log_allowances)))  # to its allowance
        self.constants = f"m = {world.m:,} and δ = {shown(scene.delta)}. Every chance is exact."

    def breaches(self) -> dict[Assumption, str]:
        if self._is_prefix_free:
            return self._world.breaches
        return self._world.breaches | {IS_PREFIX_FREE: "The word 0 begins the word 00"}

    def sides(self, t: int) -> list[Sides | None]:
        closest = self._closest
        where = f"This line’s numbers are for {self._world.members[closest].name}."
        return [
            compared(sum(2.0 ** -len(word) for word in self._words), "≤", 1),
            compared_by_logs(self._log_chances[closest], self._log_allowances[closest], where),
            union_sides(self._log_chances),
            compared_by_logs(log_any(self._log_chances), self._log_delta),
        ]

    def figure(self, line: int, t: int) -> ProofFigure:
        if line == 1:
            return self._pieces()
        if line == 2:
            return self._allowances()
        return self._world.union_bars(self._log_chances, "to mislead", self._log_delta if line == 4 else None)

    def _pieces(self) -> ProofRows:
        rows = []
        for member, word in zip(self._world.members, self._words, strict=True):
            parts = 2 ** len(word)
            overlaps = any(other != word and word.startswith(other) for other in self._words)
            piece = (int(word, 2) / parts, 1 / parts)
            rows.append(FigureRow(f"{member.name}: {word}", f"1/{parts}", bar=piece, role="bad" if overlaps else "own"))
        return ProofRows(
            "Each word’s piece of the stretch from 0 to 1", rows, "Left: its word.", limit=FigureMark(1, "1")
        )

    def _allowances(self) -> ProofRows:
        rows = []
        for index, (member, word) in enumerate(zip(self._world.members, self._words, strict=True)):
            epsilon = self._epsilons[index]
            note = f"allowance {number_from_log(self._log_allowances[index])}, ε = {rounded(epsilon)}"
            rows.append(FigureRow(f"{member.name}: {word}", note, bar=(0, epsilon), is_lit=index == self._closest))
        return ProofRows(
            "A longer word has a smaller allowance, and a larger ε", rows, "Left: its word. The bar is its ε.", full=0
        )
