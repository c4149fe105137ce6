"""No deterministic rule can do well against two experts who always disagree."""

import numpy as np
from msgspec.structs import replace

from engine.core.arrays import running_total
from engine.core.jobs import Job, share
from engine.declarations.bindings import Binding
from engine.declarations.controls import SwitchControl
from engine.declarations.proofs.breaking import droppable, is_dropped
from engine.declarations.proofs.figures import ProofChart, ProofCurve, spread_up_to
from engine.declarations.proofs.proof import Assumption, Proof, ProofCase, ProofLine
from engine.declarations.proofs.sides import Sides, compared
from engine.experts.playing import play
from engine.experts.rounds import Rounds
from engine.experts.rules.exponentiated_gradient import ExponentiatedGradient
from engine.experts.rules.weighted_majority import WeightedMajority
from engine.experts.run import ExpertsRun
from engine.experts.scene import ExpertsScene
from engine.experts.sources.adversaries import CONTRARIAN, contradicting
from engine.experts.trace import ExpertsTrace
from engine.text.words import counted


def _drawing_lots(scene: ExpertsScene, wanted: bool) -> ExpertsScene:
    return replace(scene, algorithm=ExponentiatedGradient.name if wanted else WeightedMajority.name)


_DRAWS_LOTS = Binding[ExpertsScene](lambda scene: scene.chosen_rule.is_random, _drawing_lots)
IS_DETERMINISTIC = Assumption(
    "the rule is deterministic", SwitchControl("break.deterministic", "Let the rule draw lots", _DRAWS_LOTS)
)
EXPERTS_DISAGREE = droppable("disagreement", "the two always disagree", "Make both experts say up")

_LINES = (
    ProofLine(
        "the rule is wrong in every round",
        r"M = T",
        "The adversary runs the same rule on the same past, and so knows its prediction. It picks the other outcome.",
        needs=(IS_DETERMINISTIC,),
    ),
    ProofLine(
        "the two experts share the mistakes",
        r"L_1 + L_2 = T",
        "One says up and one says down, so in each round exactly one is wrong. L₁ and L₂ count their mistakes.",
        needs=(EXPERTS_DISAGREE,),
    ),
    ProofLine(
        "so the better one makes at most half",
        r"L^* \le T/2",
        "Of two numbers that add up to T, the smaller is at most T/2.",
        rests_on=(2,),
    ),
    ProofLine(
        "the regret grows in step with the rounds",
        r"T/2 \le M - L^*",
        "Subtract line 3 from line 1. Nothing else about the rule was used, so this holds for every deterministic "
        "rule.",
        rests_on=(1, 3),
    ),
)


class ForeseenCase(ProofCase):
    def __init__(self, run: ExpertsRun, do_agree: bool) -> None:
        self._run = run
        self._do_agree = do_agree
        self._of_experts = [running_total(losses) for losses in run.data.losses(0, run.rounds).T]
        if run.rule.is_random:
            self.constants = "M is now the exact expected number of mistakes."

    def breaches(self) -> dict[Assumption, str]:
        found = {}
        if self._run.rule.is_random:
            found[IS_DETERMINISTIC] = "The rule draws at random"
        if self._do_agree:
            found[EXPERTS_DISAGREE] = "Both experts say up"
        return found

    def sides(self, t: int) -> list[Sides | None]:
        run = self._run
        t = min(t, run.rounds)
        after = f"After T = {counted(t, 'round')} of {run.rule.title}."
        return [
            compared(run.loss[t], "=", t, after),
            compared(sum(totals[t] for totals in self._of_experts), "=", t, after),
            compared(run.best[t], "≤", t / 2, after),
            compared(t / 2, "≤", run.loss[t] - run.best[t], after),
        ]

    def figure(self, line: int, t: int) -> ProofChart:
        run = self._run
        times = spread_up_to(min(t, run.rounds))
        first, second = self._of_experts
        curves = [
            ProofCurve("T/2", times, times / 2, "bound", line > 2),
            ProofCurve("L₁", times, first[times], "best", line > 1),
            ProofCurve("L₂", times, second[times], "bad", line > 1),
            ProofCurve("the rule’s M", times, run.loss[times], "own", line in (1, 4)),
        ]
        return ProofChart("Mistakes", "round", curves, rounds=run.rounds)


def _work_out(scene: ExpertsScene, trace: ExpertsTrace) -> Job[ProofCase]:
    if not is_dropped(EXPERTS_DISAGREE, scene):
        return ForeseenCase(trace.run, do_agree=False)
    both_up = np.array([True, True])
    advice = yield from share(contradicting(scene.rule(2, scene.rounds), both_up, scene.rounds), 0, 0.5)
    data = Rounds(("Always up", "Also up"), advice)
    run = yield from share(play(scene.rule(2, scene.rounds), data, scene.seed), 0.5, 0.5)
    return ForeseenCase(run, do_agree=True)


NO_DETERMINISTIC_RULE = Proof[ExpertsScene](
    "deterministic",
    "No deterministic rule",
    _LINES,
    fits=lambda scene: scene.chosen_source is CONTRARIAN and scene.role != "adversary",
    setting_up=lambda scene: replace(scene.with_source(CONTRARIAN.name), algorithm=WeightedMajority.name, role="watch"),
    work_out=_work_out,
)
