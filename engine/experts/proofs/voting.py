"""Halving and Weighted Majority: each mistake costs a fixed share of the total weight."""

import dataclasses
import math

import numpy as np

from engine.core.arrays import Bools, Floats
from engine.core.jobs import Job
from engine.declarations.proofs.breaking import droppable, is_dropped
from engine.declarations.proofs.figures import MOST_ROWS, FigureMark, FigureRow, ProofFigure, ProofRows
from engine.declarations.proofs.proof import Assumption, Proof, ProofCase, ProofLine
from engine.declarations.proofs.sides import ROUNDING, Sides, compared, compared_by_logs, number_from_log
from engine.experts.playing import play
from engine.experts.proofs.squeezing import Squeeze, choosing
from engine.experts.rounds import Advice, Rounds
from engine.experts.rules.halving import Halving
from engine.experts.rules.rule import Rule
from engine.experts.rules.weighted_majority import WeightedMajority
from engine.experts.run import ExpertsRun
from engine.experts.scene import ExpertsScene
from engine.experts.trace import ExpertsTrace
from engine.text.words import counted, quoted, rounded

_ROUND_OF_THE_SLIP = 3

FOLLOWS_VOTE = droppable("vote", "it follows the vote", "Copy just one expert")
HAS_PERFECT_EXPERT = droppable("perfect", "one expert is never wrong", "Let the perfect one slip")

_HALVING_LINES = (
    ProofLine(
        "a mistake removes at least half",
        r"S_{\text{after}} \le S_{\text{before}}/2",
        "This is for a round with a mistake. Halving is wrong only when at least half of its survivors are wrong. All "
        "of those are then dropped.",
        needs=(FOLLOWS_VOTE,),
    ),
    ProofLine(
        "M mistakes halve them M times",
        r"S \le N/2^M",
        "There are N at the start. Each mistake halves them or more, and no other round adds any.",
        rests_on=(1,),
    ),
    ProofLine(
        "the perfect expert stays",
        r"1 \le S",
        "Only an expert who is wrong gets dropped.",
        needs=(HAS_PERFECT_EXPERT,),
    ),
    ProofLine(
        "so the mistakes must stop",
        r"M \le \log_2 N",
        "Lines 3 and 2 give 1 ≤ N/2ᴹ, which is 2ᴹ ≤ N. Take log₂ of both sides.",
        rests_on=(2, 3),
    ),
)

_MAJORITY_LINES = (
    ProofLine(
        "a mistake shrinks the total weight",
        r"W_{\text{after}} \le \frac{1+\beta}{2}\,W_{\text{before}}",
        "In a mistake, at least half of the weight was wrong, and is multiplied by β. At most ½ + β/2 of it is left.",
        needs=(FOLLOWS_VOTE,),
    ),
    ProofLine(
        "M mistakes shrink it M times",
        r"W \le N\left(\frac{1+\beta}{2}\right)^M",
        "The N weights start at 1. Each mistake shrinks their total as in line 1, and no round raises it.",
        rests_on=(1,),
    ),
    ProofLine(
        "the best expert keeps some weight",
        r"\beta^{L^*} \le W",
        "The best expert’s weight was multiplied by β just L* times, and it is part of the total.",
    ),
    ProofLine(
        "the floor is under the ceiling",
        r"L^*\ln\beta \le \ln N + M\ln\frac{1+\beta}{2}",
        "The left of line 3 is at most the right of line 2. Take ln of both. That turns the product into a sum, and "
        "brings each power down in front.",
        rests_on=(2, 3),
    ),
    ProofLine(
        "so M cannot run far ahead of L*",
        r"M \le \frac{L^*\ln(1/\beta) + \ln N}{\ln(2/(1+\beta))}",
        "Swap the terms with M and L* to the other sides, and use −ln x = ln(1/x). Then divide by the positive number "
        "beside M.",
        rests_on=(4,),
    ),
)


class Copycat(Rule):
    """It keeps the weights of another rule, but says whatever the first of the heaviest experts says."""

    is_random = False
    is_voter = True

    def __init__(self, rule: Rule) -> None:
        self._rule = rule

    def weights(self) -> Floats:
        return np.asarray(self._rule.weights())

    def update(self, losses: Floats) -> None:
        self._rule.update(losses)

    def weights_from_totals(self, totals: Floats) -> Floats:
        return self._rule.weights_from_totals(totals)

    def votes_from_totals(self, totals: Floats, weights: Floats, advice: Bools) -> Bools:
        return advice[np.arange(len(advice)), weights.argmax(axis=1)]


class VoteCase(ProofCase):
    def __init__(self, run: ExpertsRun, breaches: dict[Assumption, str]) -> None:
        rule = run.rule
        self._run = run
        self._breaches = breaches
        self._is_halving = rule.needs_perfect_expert
        self._log_factor = math.log((1 + getattr(rule, "beta", 0)) / 2)
        self._squeeze = Squeeze(run, math.log(run.experts) + run.loss * self._log_factor)
        self._mistake_rounds = (np.flatnonzero(np.diff(run.loss)) + 1).tolist()
        self.constants = f"N = {run.experts:,}."
        if isinstance(rule, WeightedMajority):
            self.constants = f"N = {run.experts:,} and β = {rounded(rule.beta, 4)}."

    def breaches(self) -> dict[Assumption, str]:
        return self._breaches

    def sides(self, t: int) -> list[Sides | None]:
        run = self._run
        t = min(t, run.rounds)
        total = self._squeeze.total
        mistakes = int(run.loss[t])
        best = 0 if self._is_halving else int(run.best[t])
        after = f"After {counted(t, 'round')}, M = {mistakes:,}."
        if not self._is_halving:
            after = f"After {counted(t, 'round')}, M = {mistakes:,} and L* = {best:,}."

        shrinking = None
        if when := self._squeeze.telling_round(self._mistake_rounds[:mistakes]):
            allowed = total[when - 1] + self._log_factor
            shrinking = compared_by_logs(
                total[when], allowed, f"This line’s numbers are for the mistake in round {when:,}."
            )
        floor = self._squeeze.floor[t]
        ceiling = self._squeeze.ceiling[t]
        in_logarithms = [] if self._is_halving else [compared(floor, "≤", ceiling, after, size=1)]
        return [
            shrinking,
            compared_by_logs(total[t], ceiling, after),
            compared_by_logs(floor, total[t], after),
            *in_logarithms,
            compared(mistakes, "≤", run.rule.bound(best, t) or 0, after),
        ]

    def figure(self, line: int, t: int) -> ProofFigure:
        t = min(t, self._run.rounds)
        if line == 1:
            return self._shares_left(t)
        names = ("N/2ᴹ", "survivors S", "one") if self._is_halving else ("line 2’s ceiling", "total W", "best expert")
        return self._squeeze.chart(names, t, lights_ceiling=line != 3, lights_floor=line != 2)

    def _shares_left(self, t: int) -> ProofRows:
        total = self._squeeze.total
        allowed = math.exp(self._log_factor)
        rows = []
        for when in self._mistake_rounds[: int(self._run.loss[t])][:MOST_ROWS]:
            share = math.exp(total[when] - total[when - 1])
            change = f"{number_from_log(total[when - 1])} → {number_from_log(total[when])}"
            is_too_much = share > allowed + ROUNDING
            rows.append(FigureRow(f"round {when:,}", change, bar=(0, share), role="bad" if is_too_much else "own"))
        what = "survivors" if self._is_halving else "weight"
        legend = f"A row for each of the first {MOST_ROWS} mistakes." if len(rows) == MOST_ROWS else ""
        title = f"The share of the {what} left by each mistake" if rows else "There has been no mistake yet"
        return ProofRows(title, rows, legend, limit=FigureMark(allowed, f"at most {rounded(allowed, 4)}"))


def _work_out(scene: ExpertsScene, trace: ExpertsTrace) -> Job[ProofCase]:
    run = trace.run
    data = run.data
    breaches = {}
    if run.rule.needs_perfect_expert:
        perfect = np.flatnonzero(run.totals(trace.length) == 0).tolist()
        if not perfect:
            breaches[HAS_PERFECT_EXPERT] = "No expert is perfect"
        elif is_dropped(HAS_PERFECT_EXPERT, scene):
            when = min(_ROUND_OF_THE_SLIP, data.length)
            data = _with_slips(data, perfect, when)
            who = quoted(data.names[perfect[0]]) if len(perfect) == 1 else "Each perfect expert"
            breaches[HAS_PERFECT_EXPERT] = f"{who} slips in round {when}"

    rule = run.rule
    if is_dropped(FOLLOWS_VOTE, scene):
        rule = Copycat(rule)
        breaches[FOLLOWS_VOTE] = "It copies one expert"
    if scene.dropped:
        replayed = yield from play(rule, data, scene.seed)
        run = dataclasses.replace(replayed, rule=run.rule)
    return VoteCase(run, breaches)


def _with_slips(data: Rounds, experts: list[int], when: int) -> Rounds:
    assert data.advice
    said = data.advice.said.copy()
    said[when - 1, experts] = not data.advice.outcomes[when - 1]
    return dataclasses.replace(data, table=Advice(said, data.advice.outcomes))


def _proof_of(rule: type[Rule], lines: tuple[ProofLine, ...]) -> Proof[ExpertsScene]:
    return Proof(rule.name, rule.title, lines, lambda scene: scene.algorithm == rule.name, choosing(rule), _work_out)


HALVING = _proof_of(Halving, _HALVING_LINES)
WEIGHTED_MAJORITY = _proof_of(WeightedMajority, _MAJORITY_LINES)
