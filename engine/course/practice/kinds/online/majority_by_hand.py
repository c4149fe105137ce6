"""Weighted Majority's weights and mistakes after each of three rounds."""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import compress, product

from engine.course.lesson import Step
from engine.course.practice.dice import Dice
from engine.course.practice.forms import END, EXACT, Value, WorkedRound, hand_run_problem
from engine.course.practice.kind import ProblemKind
from engine.course.practice.kinds.online.advice import (
    AdviceRound,
    TakenVote,
    advice_table,
    sign,
    votes_of,
    written_advice,
)
from engine.course.practice.writing import paragraphs, table, tex
from engine.experts.rules.weighted_majority import WeightedMajority
from engine.experts.scene import ExpertsScene
from engine.formats.scenes import Snapshot

_EXPERTS = 3
_ROUNDS = 3
_SPLIT_ADVICE = [said for said in product([True, False], repeat=_EXPERTS) if len(set(said)) == 2]


def pose(dice: Dice) -> Step:
    beta = Decimal(dice.pick(["0.5", "0.5", "0.4", "0.2"]))
    votes = _votes(dice, beta)
    advice = [vote.advice for vote in votes]
    weights = [Decimal(1)] * _EXPERTS  # the rule keeps only their ratios
    mistakes = 0
    rounds = []
    working = []
    for number, vote in enumerate(votes, start=1):
        before = weights
        weights = _shrunk(before, vote.advice.wrong.tolist(), beta)
        mistakes += vote.is_mistake
        slips = _slips(vote, before, weights, mistakes, beta)
        rounds.append(WorkedRound(f"After round {number}", (*weights, mistakes), slips))
        working.append([number, sign(vote.prediction), *map(tex, weights), mistakes])

    scene = ExpertsScene(WeightedMajority.name, "table", table=advice_table(advice), beta=beta, pane="table")
    return hand_run_problem(
        paragraphs(
            rf"Weighted Majority has $\beta = {beta}$, and every weight starts at 1. A tied vote counts as +.",
            written_advice(advice),
            "After each round, give the three weights, and the number of mistakes that the rule has made.",
        ),
        ["Weight of A", "Weight of B", "Weight of C", "Mistakes so far"],
        rounds,
        precision=EXACT,
        hint=r"Vote with the weights from before the round. Then multiply each wrong expert’s weight by $\beta$.",
        solution=paragraphs(
            table(["Round", "Says", "A", "B", "C", "Mistakes"], working),
            "These are the weights *after* each round.",
        ),
        about_lab="The lab lists them one row lower, where they vote.",
        seen=Snapshot(scene.staged(panels=("ledger",), hidden_layers=("tab-controls",)), END),
    )


def _votes(dice: Dice, beta: Decimal) -> list[TakenVote]:
    """The rule is both right and wrong, and at some time one expert outvotes the other two."""
    while True:
        advice = [AdviceRound(said, dice.flip()) for said in dice.several(_SPLIT_ADVICE, _ROUNDS)]
        votes = votes_of(WeightedMajority(_EXPERTS, _ROUNDS, Fraction(beta)), advice)
        has_both_cases = len({vote.is_mistake for vote in votes}) == 2
        if has_both_cases and any(vote.heads_disagree for vote in votes):
            return votes


def _shrunk(weights: Sequence[Decimal], whose: Sequence[bool], beta: Decimal) -> list[Decimal]:
    return [weight * beta if shrinks else weight for weight, shrinks in zip(weights, whose, strict=True)]


def _slips(
    vote: TakenVote, before: list[Decimal], after: list[Decimal], mistakes: int, beta: Decimal
) -> list[tuple[Sequence[Value], str]]:
    for_plus = sum(compress(before, vote.advice.said))
    for_minus = sum(before) - for_plus
    tally = f"${tex(for_plus)}$ for +, and ${tex(for_minus)}$ for −"
    tie = " A tie counts as +." if for_plus == for_minus else ""
    miscounted = mistakes - 1 if vote.is_mistake else mistakes + 1
    right_ones_shrunk = _shrunk(before, (~vote.advice.wrong).tolist(), beta)
    return [
        ((*after, miscounted), f"The vote goes by the weights from before the round: {tally}.{tie}"),
        ((*before, mistakes), "A wrong expert’s weight shrinks in every round, whether or not the rule was right."),
        ((*right_ones_shrunk, mistakes), "Shrink the weights of those who disagree with the *outcome*."),
        ((*after, int(vote.is_mistake)), "Count the mistakes of the earlier rounds too."),
    ]


KIND = ProblemKind("majority-by-hand", "Run Weighted Majority", 11, pose)
