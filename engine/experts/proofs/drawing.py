"""Exponentiated Gradient: ln W from above, by Hoeffding's lemma, and from below."""

import dataclasses
import math

import numpy as np

from engine.core.chance import Purpose, uniform
from engine.core.jobs import Job, share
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
from engine.declarations.proofs.proof import Assumption, Proof, ProofCase, ProofLine
from engine.declarations.proofs.sides import Sides, compared, compared_by_logs
from engine.experts.playing import drawn, play
from engine.experts.proofs.squeezing import Squeeze, choosing
from engine.experts.rounds import Advice, Rounds
from engine.experts.rules.exponentiated_gradient import ExponentiatedGradient
from engine.experts.run import ExpertsRun
from engine.experts.scene import ExpertsScene
from engine.experts.trace import ExpertsTrace
from engine.text.words import counted, percent, rounded

_LARGE_LOSS = 4

DRAW_IS_UNSEEN = droppable("unseen", "the losses are set without sight of the draw", "Let the draw be seen")
LOSSES_ARE_SMALL = droppable("losses", "each loss is from 0 to 1", f"Multiply the losses by {_LARGE_LOSS}")

_LINES = (
    ProofLine(
        "a draw loses the weighted mean",
        r"E[\text{loss}] = \bar\ell",
        "In one round, expert i is drawn with chance pᵢ and loses ℓᵢ. On average that costs the sum of the pᵢ ℓᵢ.",
        needs=(DRAW_IS_UNSEEN,),
    ),
    ProofLine(
        "a costly round shrinks the total weight",
        r"W_{\text{after}}/W_{\text{before}} \le e^{-\eta\bar\ell + \eta^2/8}",
        "Expert i has the share pᵢ of W, and that is multiplied by exp(−ηℓᵢ). So the share left is Σ pᵢ exp(−ηℓᵢ). "
        "Hoeffding’s lemma puts it under this ceiling.",
        needs=(LOSSES_ARE_SMALL,),
        is_on_trust=True,
    ),
    ProofLine(
        "the total weight is under a ceiling",
        r"\ln W \le \ln N - \eta L + \eta^2 T/8",
        "W starts at N, and each round multiplies it by at most line 2’s ceiling. Take ln, and the T exponents add up. "
        "L is the sum of the rounds’ weighted means.",
        rests_on=(2,),
    ),
    ProofLine(
        "the best expert holds it up",
        r"-\eta L^* \le \ln W",
        "The best expert’s weight is exp(−ηL*), and it is part of the total.",
    ),
    ProofLine(
        "so the expected loss stays near L*",
        r"E[\text{total loss}] \le L^* + \frac{\ln N}{\eta} + \frac{\eta T}{8}",
        "The left of line 4 is at most the right of line 3. Move ηL and ηL* across, and divide by η. By line 1, L is "
        "the expected loss of the whole run.",
        rests_on=(1, 3, 4),
    ),
)


class DrawCase(ProofCase):
    """Multiplying the losses has the effect of multiplying η, so its run has the usual losses and that larger rate."""

    def __init__(self, run: ExpertsRun, eta: float, scale: int, is_seen: bool) -> None:
        self._run = run
        self._eta = eta
        self._scale = scale
        self._is_seen = is_seen
        times = np.arange(run.rounds + 1)
        self._squeeze = Squeeze(run, math.log(run.experts) - eta * scale * run.loss + eta**2 * times / 8)
        self.constants = f"N = {run.experts:,} and η = {rounded(eta)}."

    def breaches(self) -> dict[Assumption, str]:
        found = {}
        if self._is_seen:
            found[DRAW_IS_UNSEEN] = "Whoever is drawn is made to lose"
        if self._scale > 1:
            found[LOSSES_ARE_SMALL] = f"A loss can now be {self._scale}"
        return found

    def sides(self, t: int) -> list[Sides | None]:
        run = self._run
        squeeze = self._squeeze
        best = self._scale * run.best[t]
        expected = self._scale * (t if self._is_seen else run.loss[t])
        bound = best + math.log(run.experts) / self._eta + self._eta * t / 8
        after = f"After T = {counted(t, 'round')}, L* = {rounded(best)}."
        return [
            self._of_the_draw(t) if t else None,
            self._of_the_lemma(t),
            compared(squeeze.total[t], "≤", squeeze.ceiling[t], after, size=1 + self._eta * t),
            compared(squeeze.floor[t], "≤", squeeze.total[t], after, size=1),
            compared(expected, "≤", bound, after),
        ]

    def figure(self, line: int, t: int) -> ProofFigure:
        if line == 1:
            return self._chances(max(t, 1))
        if line == 2:
            return self._lemma(self._squeeze.telling_round(range(1, t + 1)) or 1)
        names = ("line 3’s ceiling", "total W", "best expert")
        return self._squeeze.chart(names, t, lights_ceiling=line != 4, lights_floor=line != 3)

    def _of_the_draw(self, t: int) -> Sides:
        played = self._run.round(t)
        weighted_mean = self._scale * float(played.chances @ played.losses)
        expected = self._scale * (1 if self._is_seen else played.loss)
        return compared(expected, "=", weighted_mean, f"This line’s numbers are for round {t:,}.", size=t)

    def _of_the_lemma(self, t: int) -> Sides | None:
        when = self._squeeze.telling_round(range(1, t + 1))
        if when is None:
            return None
        share_left, allowed = (each[when] - each[when - 1] for each in (self._squeeze.total, self._squeeze.ceiling))
        return compared_by_logs(share_left, allowed, f"This line’s numbers are for round {when:,}.")

    def _chances(self, t: int) -> ProofRows:
        played = self._run.round(t)
        rows = []
        for expert in sorted(np.argsort(-played.chances, kind="stable")[:MOST_ROWS].tolist()):
            chance = float(played.chances[expert])
            loss = self._scale * played.losses[expert]
            note = f"{percent(chance)} × loss {rounded(loss)}"
            rows.append(FigureRow(played.data.names[expert], note, bar=(0, chance), role="bad" if loss else "own"))
        legend = f"The {MOST_ROWS} likeliest experts." if self._run.experts > MOST_ROWS else ""
        return ProofRows(f"Round {t:,}: the chance of drawing each expert", rows, legend)

    def _lemma(self, t: int) -> ProofChart:
        played = self._run.round(t)
        losses = self._scale * played.losses
        rates = spread_between(0, max(2 * self._eta, 3))
        values, which = np.unique(losses, return_inverse=True)
        with np.errstate(divide="ignore"):  # a chance may be 0
            log_chances = np.log(np.bincount(which, played.chances))
        log_share = np.logaddexp.reduce(log_chances - rates[:, None] * values, axis=1)
        log_ceiling = -rates * float(played.chances @ losses) + rates**2 / 8
        in_reach = log_ceiling <= 1
        curves = [
            ProofCurve("ceiling", rates[in_reach], np.exp(log_ceiling[in_reach]), "bound"),
            ProofCurve("share left", rates, np.exp(log_share), "own"),
        ]
        return ProofChart(f"Round {t:,}: the two sides, for any η", "η", curves, FigureMark(self._eta, "our η"))


def _work_out(scene: ExpertsScene, trace: ExpertsTrace) -> Job[ProofCase]:
    run = trace.run
    assert isinstance(run.rule, ExponentiatedGradient)
    eta = run.rule.eta
    scale = _LARGE_LOSS if is_dropped(LOSSES_ARE_SMALL, scene) else 1
    is_seen = is_dropped(DRAW_IS_UNSEEN, scene)
    if scene.dropped:
        data = run.data
        if is_seen:
            data = yield from share(_against_each_draw(data, eta * scale, scene.seed), 0, 0.8)
        rule = ExponentiatedGradient(data.experts, data.length, eta * scale)
        run = yield from share(play(rule, data, scene.seed), 0.8, 0.2)
    return DrawCase(run, eta, scale, is_seen)


def _against_each_draw(data: Rounds, eta: float, seed: int) -> Job[Rounds]:
    """In each round, the expert who is drawn is wrong, and no other is."""
    rule = ExponentiatedGradient(data.experts, data.length, eta)
    draws = uniform(seed, Purpose.DRAW, np.arange(data.length))
    are_wrong = np.zeros((data.length, data.experts), dtype=bool)
    for t in range(data.length):
        are_wrong[t, drawn(rule.weights()[None], draws[t : t + 1])] = True
        rule.update(are_wrong[t].astype(float))
        yield t / data.length
    return dataclasses.replace(data, table=Advice(said=are_wrong, outcomes=np.zeros(data.length, dtype=bool)))


EXPONENTIATED_GRADIENT = Proof[ExpertsScene](
    ExponentiatedGradient.name,
    ExponentiatedGradient.title,
    _LINES,
    fits=lambda scene: scene.algorithm == ExponentiatedGradient.name,
    setting_up=choosing(ExponentiatedGradient),
    work_out=_work_out,
)
