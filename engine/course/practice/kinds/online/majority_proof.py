"""The proof of Weighted Majority's bound, for given numbers."""

from msgspec.structs import replace

from engine.course.lesson import Step
from engine.course.practice.dice import Dice
from engine.course.practice.forms import END, TrueLine, ordering_problem
from engine.course.practice.kind import ProblemKind
from engine.course.practice.kinds.online.majority_case import MajorityCase
from engine.course.practice.writing import tex
from engine.formats.scenes import Snapshot


def pose(dice: Dice) -> Step:
    case = MajorityCase.thrown(dice)
    experts, beta, best = case
    bound = tex(case.bound)
    floor = f"{beta}^{{{best}}}"
    ceiling = rf"{experts} \times {case.kept}^M"
    lines = [
        TrueLine(f"In a mistake, at least half of the weight is multiplied by ${beta}$."),
        TrueLine(rf"Each mistake multiplies $W$ by at most ${case.kept}$.", rests_on=(1,)),
        TrueLine(rf"$W$ starts at ${experts}$ and never grows, so $W \le {ceiling}$.", rests_on=(2,)),
        TrueLine(rf"The best expert’s weight is part of the total, so $W \ge {floor}$."),
        TrueLine(rf"The floor is under the ceiling: ${floor} \le {ceiling}$.", rests_on=(3, 4)),
        TrueLine(rf"Take $\ln$ of both sides, and solve: $M \le {bound}$.", rests_on=(5,)),
    ]
    false_lines = {
        f"In every round, at least half of the weight is multiplied by ${beta}$.": "All the experts may be right.",
        f"In a mistake, exactly half of the weight is multiplied by ${beta}$.": "It can be more than half.",
        f"Each mistake multiplies $W$ by at most ${beta}$.": "The experts who were right keep all their weight.",
        r"The best expert’s weight never shrinks, so $W \ge 1$.": f"It shrinks in each of its ${best}$ mistakes.",
        rf"$W$ starts at $1$ and never grows, so $W \le {case.kept}^M$.": (
            f"Each weight starts at 1, so their total starts at ${experts}$."
        ),
    }
    return ordering_problem(
        dice,
        rf"{case.words} Write $M$ for the rule’s mistakes, and $W$ for the total weight. Prove that $M \le {bound}$.",
        lines,
        false_lines,
        hint="Squeeze $W$: find what one mistake does to it, what all of them do, and what holds it up.",
        solution="The mistakes push $W$ down, and the best expert holds it up. Either side can come first.",
        about_lab="The lab shows a run with these numbers. It calls the limit on $W$ line 2.",
        seen=Snapshot(replace(case.scene(), pane="proof", panels=("squeeze",), lit_line=5), END),
    )


KIND = ProblemKind("majority-proof", "Prove Weighted Majority’s bound", 11, pose)
