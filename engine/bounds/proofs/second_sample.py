"""A sketch of the VC bound, on rays whose labels are fair coins, so that every true error is ½.

Moving a ray's end past each point in turn makes its mistakes a random walk S. If M is the walk's maximum, the largest
gap is (2M − S) / 2m. So is the largest difference between two samples, with a walk of twice the steps. Pitman (1975)
gives the law of 2M − S, which makes every chance here exact.
"""

import math
from decimal import Decimal
from fractions import Fraction

import numpy as np

from engine.bounds.coins.binomial import Binomial
from engine.bounds.proofs.small_class import ARE_INDEPENDENT
from engine.bounds.scene import BoundsScene
from engine.core.arrays import Floats
from engine.declarations.proofs.breaking import droppable, is_dropped
from engine.declarations.proofs.figures import (
    MOST_ROWS,
    FigureMark,
    FigureRow,
    ProofChart,
    ProofCurve,
    ProofFigure,
    ProofRows,
    spread_between,
)
from engine.declarations.proofs.proof import Assumption, ProofCase, ProofLine
from engine.declarations.proofs.sides import Sides, compared_by_logs, number_from_log
from engine.text.decimals import shown

_HALF = Decimal("0.5")
_LN_10 = math.log(10)
_MOST_CELLS = 30
_SPREADS_SHOWN = 3  # times 1/√m, to either side
_LAST_EXPONENT = 16  # of mε²/8, on the chart

HAS_FEW_LABELINGS = droppable("growth", "the class is rays", "Allow every labeling")

VC_LINES = (
    ProofLine(
        "a second sample stands in for the true error",
        r"P(\text{some } h \text{ misleads}) \le 2\,P(\text{some } h \text{ differs})",
        "If h misleads, its second error is usually near its true error, so it differs at least half of the time. "
        "(That needs mε² ≥ 2.) So differing is at least half as likely as misleading.",
        is_on_trust=True,
    ),
    ProofLine(
        "on two samples, few hypotheses are distinct",
        r"\text{labelings} \le 2m + 1",
        "Fix the 2m points. Whether h differs depends only on how it labels them, so one h for each labeling is "
        "enough. There are at most Π(2m), which for rays is 2m + 1.",
        needs=(HAS_FEW_LABELINGS,),
    ),
    ProofLine(
        "one labeling seldom differs",
        r"P(h \text{ differs}) \le e^{-m\varepsilon^2/8}",
        "Only the deal is left to chance. The error on all 2m points is halfway between those of the two piles. So if "
        "h differs, the second is more than ε/4 above it. Hoeffding’s inequality holds for deals too: exp(−2m(ε/4)²).",
        needs=(ARE_INDEPENDENT,),
        is_on_trust=True,
    ),
    ProofLine(
        "the count of labelings takes the place of |H|",
        r"P(\text{some } h \text{ misleads}) \le 2\,(2m+1)\,e^{-m\varepsilon^2/8}",
        "Use the union bound over the labelings of line 2, with line 3 for each. Then double it, by line 1. For "
        "another class, put its own Π(2m) in the place of 2m + 1.",
        rests_on=(1, 2, 3),
    ),
)


def log_walk_above(steps: int, height: Fraction) -> float:
    """The chance that 2M − S exceeds this height."""
    heights = np.arange(steps % 2, steps + 1, 2)
    heights = heights[heights > math.floor(height)]
    log_paths = Binomial(steps + 1, _HALF).log_chances[(steps - heights) // 2]
    return _log_sum(np.log(2 * (heights + 1.0) ** 2 / (steps + 1)) + log_paths)


def log_deals(m: int) -> Floats:
    """Of 2m points, m are mistakes. The chance of each number of those in a random half."""
    return 2 * Binomial(m, _HALF).log_chances - Binomial(2 * m, _HALF).log_chances[m]


def _log_sum(log_chances: Floats) -> float:
    return min(0.0, float(np.logaddexp.reduce(log_chances, initial=-math.inf)))


class SecondSampleCase(ProofCase):
    def __init__(self, scene: BoundsScene) -> None:
        m = scene.proving.m
        epsilon = Fraction(scene.proving.epsilon)
        self._m = m
        self._epsilon = float(epsilon)
        self._are_copies = is_dropped(ARE_INDEPENDENT, scene)
        self._is_any_labeling = is_dropped(HAS_FEW_LABELINGS, scene)
        self._draws = 1 if self._are_copies else m  # the examples that really differ, in one sample

        self._log_misleads = log_walk_above(self._draws, 2 * self._draws * epsilon)
        self._log_differs = log_walk_above(2 * self._draws, self._draws * epsilon)
        self._log_labelings = math.log(2 * self._draws + 1)
        if self._is_any_labeling:  # one hypothesis gets the first sample right, and the second wrong
            self._log_misleads = 0.0 if epsilon < _HALF else -math.inf
            self._log_differs = 0.0
            self._log_labelings = 2 * self._draws * math.log(2)

        self._log_deals = log_deals(self._draws)
        least_difference = math.floor(self._draws * epsilon / 2) + 1  # in mistakes
        self._log_one_differs = _log_sum(self._log_deals[self._differences >= least_difference])
        hypotheses = "Every labeling" if self._is_any_labeling else "Rays"
        self.constants = (
            f"{hypotheses}, on simulated points whose labels are coin flips; "
            f"m = {m:,} and ε = {shown(scene.proving.epsilon)}. Every chance is exact."
        )

    @property
    def _differences(self) -> Floats:
        """In mistakes between the two piles, for each deal."""
        return 2.0 * np.arange(self._draws + 1) - self._draws

    def breaches(self) -> dict[Assumption, str]:
        found = {}
        if self._is_any_labeling:
            found[HAS_FEW_LABELINGS] = "The class now has every labeling"
        if self._are_copies:
            found[ARE_INDEPENDENT] = "Each sample is copies of one example"
        return found

    def sides(self, t: int) -> list[Sides | None]:
        log_growth = math.log(2 * self._m + 1)
        log_one = -self._m * self._epsilon**2 / 8
        return [
            compared_by_logs(self._log_misleads, math.log(2) + self._log_differs),
            compared_by_logs(self._log_labelings, log_growth),
            compared_by_logs(self._log_one_differs, log_one, "This h is wrong on half of the 2m points."),
            compared_by_logs(self._log_misleads, math.log(2) + log_growth + log_one),
        ]

    def figure(self, line: int, t: int) -> ProofFigure:
        return (self._two_chances, self._labelings, self._deals, self._bound)[line - 1]()

    def _two_chances(self) -> ProofRows:
        events = {"some h misleads": self._log_misleads, "some h differs": self._log_differs}
        rows = [FigureRow(name, number_from_log(log), bar=(0, math.exp(log))) for name, log in events.items()]
        twice = FigureMark(2 * math.exp(self._log_differs), "2 × P(differs)")
        legend = "Some h can also differ by plain luck, without misleading. That only makes the right side larger."
        return ProofRows("The two chances", rows, legend, limit=twice, full=0)

    def _labelings(self) -> ProofRows:
        size = 2 * self._draws
        count = 2**size if self._is_any_labeling else size + 1
        shown_count = min(count, MOST_ROWS)
        numbers = [index * (count - 1) // (shown_count - 1) for index in range(shown_count)]
        rows = []
        for number in numbers:
            if self._is_any_labeling:
                cells = f"{number:0{size}b}".replace("1", "+").replace("0", "-")
            else:
                cells = ("+" * number).rjust(size, "-")
            rows.append(FigureRow("", cells=cells[-_MOST_CELLS:] if self._is_any_labeling else cells))
        legend = "A row is a labeling of the points of both samples. In a bar, thin is − and thick is +."
        if count > shown_count:
            legend += f" Only {shown_count} are shown"
            legend += f", on {_MOST_CELLS} points." if self._is_any_labeling and size > _MOST_CELLS else "."
        return ProofRows(f"{number_from_log(self._log_labelings)} labelings of {size:,} different points", rows, legend)

    def _deals(self) -> ProofChart:
        """Each difference is a spike of its own, since none between them can occur."""
        differences = self._differences / self._draws
        is_shown = abs(differences) <= max(self._epsilon, _SPREADS_SHOWN / math.sqrt(self._draws))
        spikes = (np.exp(self._log_deals[is_shown])[:, None] * [0.0, 1.0, 0.0]).ravel()
        curve = ProofCurve("chance", differences[is_shown].repeat(3), spikes, "own")
        across = "error on the second sample − error on the first"
        mark = FigureMark(self._epsilon / 2, "past ε/2, it differs")
        return ProofChart("One labeling, over every deal", across, [curve], mark)

    def _bound(self) -> ProofChart:
        sizes = spread_between(1, max(self._m, 8 * _LAST_EXPONENT / self._epsilon**2))
        growth = np.log10(2 * (2 * sizes + 1))
        decay = -sizes * self._epsilon**2 / 8 / _LN_10
        curves = [
            ProofCurve("2 (2m + 1)", sizes, growth, "bad"),
            ProofCurve("their product", sizes, growth + decay, "own"),
            ProofCurve("exp(−mε²/8)", sizes, decay, "bound"),
        ]
        mark = FigureMark(self._m, "our m")
        return ProofChart("The exponential wins in the end", "examples m", curves, mark, is_logarithmic=True)
