"""The bounds for a finite class: one hypothesis seldom misleads, and the union bound pays for the rest."""

import math
from fractions import Fraction

import numpy as np

from engine.bounds.proofs.small_class import ARE_INDEPENDENT, IS_FIXED, SmallClass, log_any, union_sides
from engine.bounds.scene import BoundsScene
from engine.declarations.proofs.figures import FigureMark, ProofChart, ProofCurve, ProofFigure, spread_between
from engine.declarations.proofs.proof import Assumption, ProofCase, ProofLine
from engine.declarations.proofs.sides import Sides, compared_by_logs
from engine.text.decimals import shown

CONSISTENT_LINES = (
    ProofLine(
        "one bad hypothesis seldom fits",
        r"P(\text{one bad } h \text{ fits}) \le (1-\varepsilon)^m",
        "Take one given bad h. It gets each example right with chance below 1 − ε. The m examples are independent, so "
        "the chances multiply.",
        needs=(ARE_INDEPENDENT, IS_FIXED),
    ),
    ProofLine(
        "an exponential is easier to work with",
        r"(1-\varepsilon)^m \le e^{-m\varepsilon}",
        "The line 1 − ε never rises above the curve exp(−ε). Raise both to the power m.",
    ),
    ProofLine(
        "the chances add up, at worst",
        r"P(\text{any bad } h \text{ fits}) \le \text{their sum}",
        "Now ask whether at least one of them fits. This is the union bound. It holds however the hypotheses are "
        "related.",
    ),
    ProofLine(
        "so it is unlikely that any bad one fits",
        r"P(\text{any bad } h \text{ fits}) \le |H|\,e^{-m\varepsilon}",
        "The sum in line 3 has at most |H| terms. By lines 1 and 2, each is at most exp(−mε).",
        rests_on=(1, 2, 3),
    ),
)

AGNOSTIC_LINES = (
    ProofLine(
        "one hypothesis seldom misleads",
        r"P(h \text{ misleads}) \le e^{-2m\varepsilon^2}",
        "It misleads if its gap is above ε. Its mistakes are coin flips, so this is Hoeffding’s inequality, for one "
        "tail.",
        needs=(ARE_INDEPENDENT, IS_FIXED),
        is_on_trust=True,
    ),
    ProofLine(
        "the chances add up, at worst",
        r"P(\text{some } h \text{ misleads}) \le \text{their sum}",
        "This is the union bound. It holds however the hypotheses are related.",
    ),
    ProofLine(
        "so it is unlikely that any misleads",
        r"P(\text{some } h \text{ misleads}) \le |H|\,e^{-2m\varepsilon^2}",
        "The sum in line 2 has |H| terms, and line 1 bounds each of them.",
        rests_on=(1, 2),
    ),
)


class FiniteCase(ProofCase):
    what = ""  # the event whose chance it bounds

    def __init__(self, scene: BoundsScene) -> None:
        self.world = SmallClass(scene)
        self.m = scene.proving.m
        self.epsilon = Fraction(scene.proving.epsilon)
        self.log_size = math.log(len(self.world.members))
        self.log_chances = self.log_chances_of_members()
        self.likeliest = int(np.argmax(self.log_chances))
        size = len(self.world.members)
        self.constants = f"|H| = {size}, m = {self.m:,} and ε = {shown(scene.proving.epsilon)}. Every chance is exact."

    def log_chances_of_members(self) -> list[float]:
        raise NotImplementedError

    def breaches(self) -> dict[Assumption, str]:
        return self.world.breaches

    def of_likeliest(self, log_bound: float) -> Sides:
        log_chance = self.log_chances[self.likeliest]
        where = f"This line’s numbers are for {self.world.members[self.likeliest].name}."
        return compared_by_logs(log_chance, log_bound, where if math.isfinite(log_chance) else "")

    def of_any(self, log_bound: float) -> Sides:
        return compared_by_logs(log_any(self.log_chances), log_bound)


class ConsistentCase(FiniteCase):
    what = "to fit"

    def __init__(self, scene: BoundsScene) -> None:
        super().__init__(scene)
        self.world.bad_above = self.epsilon

    def log_chances_of_members(self) -> list[float]:
        world = self.world
        return [
            world.log_chance(member, Fraction(0), or_equal=True) if member.true > self.epsilon else -math.inf
            for member in world.members
        ]

    def sides(self, t: int) -> list[Sides | None]:
        log_power = self.m * math.log1p(-self.epsilon)
        log_exponential = -self.m * float(self.epsilon)
        return [
            self.of_likeliest(log_power),
            compared_by_logs(log_power, log_exponential),
            union_sides(self.log_chances),
            self.of_any(self.log_size + log_exponential),
        ]

    def figure(self, line: int, t: int) -> ProofFigure:
        if line == 1:
            return self.world.sample_table(self.log_chances, self.likeliest, self.what)
        if line == 2:
            xs = spread_between(0, 1)
            curves = [ProofCurve("exp(−ε)", xs, np.exp(-xs), "bound"), ProofCurve("1 − ε", xs, 1 - xs, "own")]
            return ProofChart(
                "The line and the curve, for any ε", "ε", curves, FigureMark(float(self.epsilon), "our ε")
            )
        log_bound = self.log_size - self.m * float(self.epsilon)
        return self.world.union_bars(self.log_chances, self.what, log_bound if line == 4 else None)


class AgnosticCase(FiniteCase):
    what = "to mislead"

    def log_chances_of_members(self) -> list[float]:
        world = self.world
        return [world.log_chance(each, Fraction(each.true) - self.epsilon, or_equal=False) for each in world.members]

    @property
    def _log_hoeffding(self) -> float:
        return float(-2 * self.m * self.epsilon**2)

    def sides(self, t: int) -> list[Sides | None]:
        return [
            self.of_likeliest(self._log_hoeffding),
            union_sides(self.log_chances),
            self.of_any(self.log_size + self._log_hoeffding),
        ]

    def figure(self, line: int, t: int) -> ProofFigure:
        if line == 1:
            return self.world.sample_table(self.log_chances, self.likeliest, self.what)
        log_bound = self.log_size + self._log_hoeffding
        return self.world.union_bars(self.log_chances, self.what, log_bound if line == 3 else None)
