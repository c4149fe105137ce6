"""The proof of Halving's mistake bound, for a given number of experts."""

from engine.course.lesson import Step
from engine.course.practice.dice import Dice
from engine.course.practice.forms import END, TrueLine, ordering_problem
from engine.course.practice.kind import ProblemKind
from engine.experts.scene import ExpertsScene
from engine.formats.scenes import Snapshot


def pose(dice: Dice) -> Step:
    bound = dice.between(3, 9)
    experts = 2**bound
    lines = [
        TrueLine("In a mistake, at least half of the survivors are wrong, and are dropped."),
        TrueLine(f"After $M$ mistakes, $S \\le {experts}/2^M$.", rests_on=(1,)),
        TrueLine(r"The perfect expert is never dropped, so $S \ge 1$."),
        TrueLine(rf"Chain the two limits on $S$: $1 \le {experts}/2^M$, so $2^M \le {experts}$.", rests_on=(2, 3)),
        TrueLine(rf"Take $\log_2$ of both sides: $M \le {bound}$.", rests_on=(4,)),
    ]
    false_lines = {
        "In every round, at least half of the survivors are dropped.": "When all are right, nobody is dropped.",
        "In a mistake, exactly half of the survivors are dropped.": "It can be more than half.",
        f"After $M$ mistakes, $S \\ge {experts}/2^M$.": "A mistake may drop more than half. So $S$ can be smaller.",
        "In the end, the perfect expert is the only survivor.": "Others may stay right for as long as the run lasts.",
    }
    return ordering_problem(
        dice,
        f"One of ${experts}$ experts is perfect. Prove that Halving makes at most ${bound}$ mistakes. "
        "Write $M$ for its mistakes, and $S$ for the number of survivors.",
        lines,
        false_lines,
        hint="Squeeze $S$: one line holds it down, and one holds it up.",
        solution="The mistakes push $S$ down, and the perfect expert holds it up. Either side can come first.",
        seen=Snapshot(ExpertsScene(experts=experts, pane="proof", panels=("squeeze",), lit_line=4), END),
    )


KIND = ProblemKind("halving-proof", "Prove Halving’s bound", 10, pose)
