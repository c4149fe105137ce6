"""The regret of following the leader, when the lead changes in every round."""

from decimal import Decimal

from engine.core.jobs import finish
from engine.course.lesson import Step
from engine.course.practice.dice import Dice
from engine.course.practice.forms import END, EXACT, number_problem
from engine.course.practice.kind import ProblemKind
from engine.course.practice.kinds.online.losses import loss_table, written_losses
from engine.course.practice.writing import paragraphs
from engine.experts import trace
from engine.experts.rules.follow_the_leader import FollowTheLeader
from engine.experts.scene import ExpertsScene
from engine.formats.scenes import Snapshot


def pose(dice: Dice) -> Step:
    rounds = dice.pick([10, 20, 30, 40, 50, 100]) + dice.between(0, 1)
    blow = Decimal(dice.pick(["1", "1", "0.8", "0.6"]))
    head_start = Decimal(dice.between(1, 5)) / 10  # less than a blow, so that each blow changes the lead
    nothing = Decimal(0)
    first = (head_start, nothing)
    even = (nothing, blow)
    odd = (blow, nothing)
    rows = [first] + [odd if number % 2 else even for number in range(2, rounds + 1)]

    scene = ExpertsScene(FollowTheLeader.name, "table", losses=loss_table(rows), panels=("loss",))
    run = finish(trace.run(scene)).run
    loss = float(run.loss[rounds])
    regret = float(run.regret[rounds])
    total_a, total_b = run.totals(rounds).tolist()
    return number_problem(
        paragraphs(
            "A deterministic rule always follows the leader: the expert with the least total loss before the round. "
            "On a tie it follows A.",
            written_losses(["1", "2, 4, 6, …", "3, 5, 7, …"], [first, even, odd]),
            f"What is its regret after ${rounds}$ rounds?",
        ),
        round(regret, 1),
        precision=EXACT,
        slips=[
            (round(loss, 1), "That is the rule’s total loss. Subtract the best expert’s."),
            (round(loss - max(total_a, total_b), 1), "That compares it with the expert who has the *larger* total."),
            (round(regret - float(head_start), 1), "The first round counts too: it is a tie, so the rule follows A."),
            (round(-regret, 1), "Regret is the rule’s loss minus the best expert’s, in that order."),
        ],
        hint="Play the first four rounds by hand. Whom does the rule follow in each, and what does that expert lose?",
        solution=paragraphs(
            f"It follows A, and loses ${head_start}$. From then on, the leader is always the one about to lose. "
            rf"So the rule loses ${head_start} + {rounds - 1} \times {blow} = {loss:g}$.",
            f"A loses ${total_a:g}$ in all, and B ${total_b:g}$. "
            f"The regret is ${loss:g} - {min(total_a, total_b):g} = {regret:g}$.",
        ),
        seen=Snapshot(scene, END),
    )


KIND = ProblemKind("leader-regret", "Follow the leader", 12, pose)
