"""The learning rate that makes Exponentiated Gradient's bound smallest."""

import math

from engine.course.lesson import Step
from engine.course.practice.dice import Dice
from engine.course.practice.forms import END, number_problem
from engine.course.practice.kind import ProblemKind
from engine.course.practice.writing import paragraphs, tex
from engine.experts.rules.exponentiated_gradient import ExponentiatedGradient, tuned_eta
from engine.experts.scene import ExpertsScene
from engine.formats.scenes import Snapshot


def pose(dice: Dice) -> Step:
    experts = dice.pick([3, 4, 5, 6, 8, 10, 12, 16, 20, 25, 30, 40, 50, 100])
    rounds = dice.pick([100, 200, 400, 500, 800, 1000, 1600, 2000, 4000, 5000])
    eta = tuned_eta(experts, rounds)
    regret = ExponentiatedGradient(experts, rounds, eta).bound(best=0, t=rounds)

    scene = ExpertsScene(ExponentiatedGradient.name, "noisy", experts, rounds, pane="regret")
    return number_problem(
        paragraphs(
            f"Exponentiated Gradient is to play ${tex(rounds)}$ rounds with ${experts}$ experts. "
            "Its expected regret is at most",
            r"$$\frac{\ln N}{\eta} + \frac{\eta T}{8}$$",
            r"Which learning rate $\eta$ makes this bound smallest?",
        ),
        eta,
        precision="1%",
        slips=[
            (eta**2, r"That is $\eta^2$. Take the square root."),
            (regret, r"That is the smallest bound. Give the $\eta$ that reaches it."),
            (math.sqrt(8 * math.log2(experts) / rounds), r"That comes from $\log_2$. This bound has $\ln$."),
            (math.sqrt(8 * math.log10(experts) / rounds), r"That comes from the base 10. This bound has $\ln$."),
            (math.sqrt(math.log(experts) / rounds), "That lacks the 8 of the second term."),
            (1 / eta, r"That is $1/\eta$. A longer game needs a *smaller* rate."),
        ],
        hint=r"The product of the two terms does not depend on $\eta$. So their sum is least when they are equal.",
        solution=paragraphs(
            r"The sum is least when its two terms are equal, which gives $\eta^2 = (8 \ln N)/T$. So",
            rf"$$\eta = \sqrt{{\frac{{8 \ln {experts}}}{{{tex(rounds)}}}}} \approx {tex(eta)}$$",
            f"The bound is then about ${tex(regret)}$.",
        ),
        about_lab="The lab plays this rate on simulated experts.",
        seen=Snapshot(scene.staged(panels=("rule", "regret")), END),
    )


KIND = ProblemKind("gradient-rate", "Tune the learning rate", 12, pose)
