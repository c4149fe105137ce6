"""Weighted Majority's bound, from the two sides of its squeeze."""

import math

from engine.course.lesson import Step
from engine.course.practice.dice import Dice
from engine.course.practice.forms import END, number_problem
from engine.course.practice.kind import ProblemKind
from engine.course.practice.kinds.online.majority_case import MajorityCase
from engine.course.practice.writing import paragraphs, tex
from engine.formats.scenes import Snapshot


def pose(dice: Dice) -> Step:
    case = MajorityCase.thrown(dice)
    experts, beta, best = case
    for_best = best * -math.log(beta)
    for_experts = math.log(experts)
    for_each_mistake = -math.log(case.kept)

    return number_problem(
        paragraphs(
            f"{case.words} After $M$ mistakes of the rule, the total weight $W$ is squeezed:",
            r"$$\beta^{L^*} \le W \le N\left(\frac{1+\beta}{2}\right)^M$$",
            "Solve this for $M$. What is the bound on $M$, with its decimals?",
        ),
        case.bound,
        precision="1%",
        slips=[
            (math.floor(case.bound), "That is close. Give the bound itself, with its decimals."),
            (for_best / for_each_mistake, r"That lacks the term $\ln N$."),
            (for_best / for_each_mistake + for_experts, r"Divide the term $\ln N$ too."),
            ((for_best + math.log2(experts)) / for_each_mistake, r"That mixes $\log_2 N$ with $\ln$. Keep one base."),
            ((for_best - for_experts) / for_each_mistake, r"Mind the sign of $\ln N$: more experts cost more."),
            (-case.bound, r"Mind the sign: $\ln$ of a number below 1 is negative."),
            (
                2.41 * (best + math.log2(experts)),
                rf"The factor 2.41 is only for $\beta = 0.5$. Here $\beta = {beta}$.",
            ),
        ],
        hint=r"Take $\ln$ of both ends, which brings each power down in front. Then get $M$ by itself.",
        solution=paragraphs(
            rf"The two ends give ${beta}^{{{best}}} \le {experts} \times {case.kept}^M$. Take $\ln$, and solve:",
            rf"$$M \le \frac{{{best} \ln(1/{beta}) + \ln {experts}}}{{\ln(1/{case.kept})}} "
            rf"\approx {tex(case.bound, 4)}$$",
        ),
        about_lab=f"The lab shows a run with these numbers, in which the rule makes ${2 * best}$ mistakes.",
        seen=Snapshot(case.scene().staged(panels=("loss",)), END),
    )


KIND = ProblemKind("majority-bound", "Solve the squeeze", 11, pose)
