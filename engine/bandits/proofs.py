"""Why EXP3 on losses has a small expected regret (Lattimore and Szepesvári, chapter 11).

The proof plays the lab's rewards and draws again, to keep each round's chance and to do without any dropped assumption.
"""

import math
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from engine.bandits.learners.exp3_on_losses import Exp3OnLosses
from engine.bandits.learners.learner import Learner
from engine.bandits.playing import Score, play
from engine.bandits.scene import BanditsScene
from engine.bandits.totals import ArmTotals
from engine.bandits.trace import BanditsTrace
from engine.core.arrays import Floats, Integers, running_total
from engine.core.jobs import Job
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
    spread_up_to,
)
from engine.declarations.proofs.proof import Assumption, Proof, ProofCase, ProofLine
from engine.declarations.proofs.sides import Sides, compared, compared_by_logs
from engine.text.words import counted, rounded

_LARGE_LOSS = 3
_LEAST_CHANCE = 1e-100  # so that an estimate's square is a float
_LARGEST_EXPONENT = 700

DIVIDES = droppable("division", "the loss is divided by its chance", "Leave out the division")
NO_NEGATIVE_LOSS = droppable("sign", "no loss is below 0", "Count a win as loss −1")
NO_LARGE_LOSS = droppable("size", "no loss is above 1", f"Multiply the losses by {_LARGE_LOSS}")

_LINES = (
    ProofLine(
        "each estimate is right on average",
        r"E[\hat\ell_i] = \ell_i",
        "With chance pᵢ the estimate is ℓᵢ/pᵢ, and otherwise it is 0. So its expectation is pᵢ × ℓᵢ/pᵢ.",
        needs=(DIVIDES,),
    ),
    ProofLine(
        "for x ≥ 0, a parabola lies above the exponential",
        r"e^{-x} \le 1 - x + x^2/2",
        "Both start at 1 with the same slope, and the exponential bends less from there on. We use it with x = η × an "
        "estimate, to bound each new weight.",
        needs=(NO_NEGATIVE_LOSS,),
    ),
    ProofLine(
        "a costly round shrinks the total weight",
        r"W_{\text{after}}/W_{\text{before}} \le e^{-\eta\bar\ell + \eta^2 q/2}",
        "The share left is Σ pᵢ exp(−η × estimate i). Put line 2 into each term, and add up. Then use that 1 − z ≤ "
        "exp(−z), for any number z.",
        rests_on=(2,),
    ),
    ProofLine(
        "the total weight is under a ceiling",
        r"\ln W \le \ln K - \eta L + \eta^2 Q/2",
        "W starts at K, and each round multiplies it by at most line 3’s ceiling. Take ln, and the exponents add up.",
        rests_on=(3,),
    ),
    ProofLine(
        "any one arm holds it up",
        r"L - \hat L_i \le \frac{\ln K}{\eta} + \frac{\eta Q}{2}",
        "Arm i’s weight is part of W. So its logarithm, −η × its total of estimates, is at most the right of line 4. "
        "Move ηL across, and divide by η.",
        rests_on=(4,),
    ),
    ProofLine(
        "the squares are small on average",
        r"E[q] \le K",
        "If arm i is pulled, q is pᵢ (ℓᵢ/pᵢ)², which is ℓᵢ²/pᵢ. That happens with chance pᵢ, so on average the arm "
        "adds ℓᵢ². This is at most 1, and there are K arms.",
        needs=(NO_LARGE_LOSS,),
    ),
    ProofLine(
        "so the expected regret is small",
        r"E[\text{regret}] \le \frac{\ln K}{\eta} + \frac{\eta TK}{2}",
        "Take expectations in line 5, for the arm with the least total loss. L is our own loss. By line 1, that arm’s "
        "estimates average its real loss. By line 6, Q averages at most TK.",
        rests_on=(1, 5, 6),
    ),
)


class Accounting(NamedTuple):
    """From a reward to a loss, and from a loss to its estimate."""

    loss_of_nothing: int  # 1 as usual; with 0, a win is a negative loss
    scale: int
    divides: bool

    def losses(self, rewards: Floats) -> Floats:
        return self.scale * (self.loss_of_nothing - rewards)

    def estimates(self, losses: Floats, chances: Floats) -> Floats:
        return losses / chances if self.divides else losses


def _chances(estimated_totals: Floats, eta: float) -> Floats:
    weights = np.exp(eta * (estimated_totals.min() - estimated_totals))
    return np.maximum(weights / weights.sum(), _LEAST_CHANCE)


class Bookkeeper(Learner):
    """EXP3 on losses, under any accounting. It notes the chance of each pull."""

    returns_credit = True

    def __init__(self, arms: int, eta: float, accounting: Accounting) -> None:
        self._eta = eta
        self._accounting = accounting
        self._totals = np.zeros(arms)
        self.chances_of_pulls: list[float] = []

    def choose(self, draw: float) -> int:
        chances = _chances(self._totals, self._eta)
        arm = min(int(chances.cumsum().searchsorted(draw, "right")), len(chances) - 1)
        self.chances_of_pulls.append(float(chances[arm]))
        return arm

    def update(self, arm: int, reward: float) -> float:
        loss = self._accounting.losses(np.array(reward))
        estimate = float(self._accounting.estimates(loss, np.array(self.chances_of_pulls[-1])))
        self._totals[arm] += estimate
        return estimate


class Exp3Case(ProofCase):
    def __init__(
        self, trace: BanditsTrace, eta: float, accounting: Accounting, result: Score, estimates: Floats, chances: Floats
    ) -> None:
        """The last two have an element for each pull."""
        self._trace = trace
        self._eta = eta
        self._accounting = accounting
        self._arms = len(trace.arms)
        self._estimates = estimates
        self._chances_of_pulls = chances
        self._totals = ArmTotals(self._arms, result.pulled, estimates)
        self._means = running_total(chances * estimates)
        self._squares = running_total(chances * estimates**2)
        self._regret = accounting.scale * (result.best - result.winnings)
        self._rounds_with_loss = np.flatnonzero(estimates) + 1
        self.constants = f"K = {self._arms} and η = {rounded(eta)}."

    def breaches(self) -> dict[Assumption, str]:
        found = {}
        if not self._accounting.divides:
            found[DIVIDES] = "The loss is not divided"
        if not self._accounting.loss_of_nothing:
            found[NO_NEGATIVE_LOSS] = "A loss can now be negative"
        if self._accounting.scale > 1:
            found[NO_LARGE_LOSS] = f"The losses are {self._accounting.scale} times as large"
        return found

    def sides(self, t: int) -> list[Sides | None]:
        after = f"After T = {counted(t, 'round')}."
        behind = self._means[t] - self._totals.after(t).min()
        allowed = math.log(self._arms) / self._eta + self._eta * self._squares[t] / 2
        squeeze = compared(behind, "≤", allowed, f"{after} It holds for every arm; this is the closest.", size=t)
        total = compared(self._log_total(t), "≤", float(self._ceilings(np.array(t))), after, size=1 + self._eta * t)
        where = f"{after} The left side is only an estimate, from this one run."
        regret = compared(self._regret[t], "≤", float(self._bounds(np.array(t))), where)._replace(is_estimate=True)
        if t == 0:
            return [None, None, None, total, squeeze, None, regret]

        chances, losses, estimates = self._round(t)
        arm = int((abs(losses) / chances).argmax())
        of_round = f"The numbers are exact, for round {t:,}"
        when = self._telling_round(t)
        x = max(self._eta * self._estimates[when - 1], -_LARGEST_EXPONENT)
        in_round = f"In round {when:,}, x = {rounded(x)}."
        if when != t:
            in_round = f"The last estimate that was not 0 came in round {when:,}, with x = {rounded(x)}."
        log_share, log_ceiling = self._shrinking(when, np.array(x))
        return [
            compared(chances[arm] * estimates[arm], "=", losses[arm], f"{of_round} and arm {self._name(arm)}."),
            compared(math.exp(-x), "≤", 1 - x + x**2 / 2, in_round),
            compared_by_logs(float(log_share), float(log_ceiling), in_round),
            total,
            squeeze,
            compared(float(((chances * estimates) ** 2).sum()), "≤", self._arms, f"{of_round}."),
            regret,
        ]

    def figure(self, line: int, t: int) -> ProofFigure:
        if line in (1, 6):
            return self._arm_by_arm(max(t, 1), are_squared=line == 6)
        if line == 2:
            xs = spread_between(-1.5, 3)
            curves = [
                ProofCurve("1 − x + x²/2", xs, 1 - xs + xs**2 / 2, "bound"),
                ProofCurve("e⁻ˣ", xs, np.exp(-xs), "own"),
            ]
            return ProofChart("The two sides: we need only x ≥ 0", "x", curves, FigureMark(0, "x = 0"))
        if line == 3:
            return self._shrinking_chart(self._telling_round(max(t, 1)))
        return self._squeeze(t, lights_arm=line == 5) if line < 7 else self._regret_chart(t)

    def _name(self, arm: int) -> str:
        return self._trace.arms.names[arm]

    def _round(self, t: int) -> tuple[Floats, Floats, Floats]:
        """For each arm: its chance, its loss, and its estimate if it is the one pulled."""
        chances = _chances(self._totals.after(t - 1), self._eta)
        losses = self._accounting.losses(self._trace.hidden(t))
        return chances, losses, self._accounting.estimates(losses, chances)

    def _telling_round(self, t: int) -> int:
        """The last in which an estimate was not 0, if there is one."""
        count = self._rounds_with_loss.searchsorted(t, "right")
        return int(self._rounds_with_loss[count - 1]) if count else t

    def _shrinking(self, t: int, xs: Floats) -> tuple[Floats, Floats]:
        """The logarithms of line 3's sides, if η times that round's estimate is x."""
        chance = self._chances_of_pulls[t - 1]
        with np.errstate(divide="ignore"):  # the other arms may have no chance left
            log_share = np.logaddexp(np.log1p(-chance), math.log(chance) - xs)
        return log_share, chance * (xs**2 / 2 - xs)

    def _log_total(self, t: int) -> float:
        return float(np.logaddexp.reduce(-self._eta * self._totals.after(t)))

    def _ceilings(self, times: Integers) -> Floats:
        return math.log(self._arms) - self._eta * self._means[times] + self._eta**2 * self._squares[times] / 2

    def _bounds(self, times: Floats) -> Floats:
        return math.log(self._arms) / self._eta + self._eta * times * self._arms / 2

    def _arm_by_arm(self, t: int, are_squared: bool) -> ProofRows:
        chances, losses, estimates = self._round(t)
        averages = chances * estimates
        starts = running_total(averages**2)
        rows = []
        for arm in range(min(self._arms, MOST_ROWS)):
            name = f"{self._name(arm)} loses {rounded(losses[arm])}"
            if are_squared:
                rows.append(FigureRow(name, rounded(averages[arm] ** 2), bar=(starts[arm], averages[arm] ** 2)))
            else:
                note = f"{rounded(chances[arm])} × {rounded(estimates[arm])} = {rounded(averages[arm])}"
                rows.append(FigureRow(name, note, bar=(0, chances[arm])))
        if are_squared:
            limit = FigureMark(self._arms, f"K = {self._arms}")
            legend = "Each bar starts where the one above it ends."
            return ProofRows(f"Round {t:,}: what each arm adds to q, on average", rows, legend, limit=limit)
        return ProofRows(f"Round {t:,}: chance × estimate, if pulled", rows, "A bar is the arm’s chance.")

    def _shrinking_chart(self, t: int) -> ProofChart:
        xs = spread_between(0, 2)
        log_share, log_ceiling = self._shrinking(t, xs)
        curves = [
            ProofCurve("ceiling", xs, log_ceiling, "bound"),
            ProofCurve("ln of the share", xs, log_share, "own"),
        ]
        return ProofChart(f"Round {t:,}: ln of each side, for any estimate", "x = η × the estimate", curves)

    def _squeeze(self, t: int, lights_arm: bool) -> ProofChart:
        times = spread_up_to(t)
        log_weights = -self._eta * np.array([self._totals.after(when) for when in times.tolist()])
        curves = [
            ProofCurve("ceiling", times, self._ceilings(times), "bound"),
            ProofCurve("ln W", times, np.logaddexp.reduce(log_weights, axis=1), "own"),
            ProofCurve("heaviest arm", times, log_weights.max(axis=1), "best", lights_arm),
        ]
        return ProofChart("The logarithm of W, squeezed", "round", curves, rounds=self._trace.length)

    def _regret_chart(self, t: int) -> ProofChart:
        times = spread_up_to(t)
        curves = [
            ProofCurve("bound", times, self._bounds(times.astype(float)), "bound"),
            ProofCurve("this one run", times, self._regret[times], "own"),
        ]
        return ProofChart("Regret, and the bound on its expectation", "round", curves, rounds=self._trace.length)


def _work_out(scene: BanditsScene, trace: BanditsTrace) -> Job[ProofCase]:
    assert isinstance(trace.learner, Exp3OnLosses)
    eta = trace.learner.eta
    accounting = Accounting(
        loss_of_nothing=0 if is_dropped(NO_NEGATIVE_LOSS, scene) else 1,
        scale=_LARGE_LOSS if is_dropped(NO_LARGE_LOSS, scene) else 1,
        divides=not is_dropped(DIVIDES, scene),
    )
    learner = Bookkeeper(len(trace.arms), eta, accounting)
    result, estimates = yield from play(scene, trace.arms, learner)
    return Exp3Case(trace, eta, accounting, result, estimates, np.array(learner.chances_of_pulls))


PROOFS = [
    Proof[BanditsScene](
        Exp3OnLosses.name,
        Exp3OnLosses.title,
        _LINES,
        fits=lambda scene: scene.algorithm == Exp3OnLosses.name and scene.is_simulated,
        setting_up=lambda scene: replace(scene.watched(), algorithm=Exp3OnLosses.name),
        work_out=_work_out,
    )
]
