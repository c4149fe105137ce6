"""Halving's survivors and mistakes after each of three rounds."""

from itertools import compress

from engine.course.lesson import Step
from engine.course.practice.dice import Dice
from engine.course.practice.forms import END, EXACT, WorkedRound, hand_run_problem
from engine.course.practice.kind import ProblemKind
from engine.course.practice.kinds.online.advice import (
    AdviceRound,
    TakenVote,
    advice_table,
    names_of,
    sign,
    votes_of,
    written_advice,
)
from engine.course.practice.writing import paragraphs, table
from engine.experts.rules.halving import Halving
from engine.experts.scene import ExpertsScene
from engine.formats.scenes import Snapshot

_EXPERTS = 7
_ROUNDS = 3


def pose(dice: Dice) -> Step:
    votes = _votes(dice)
    advice = [vote.advice for vote in votes]
    mistakes = 0
    rounds = []
    working = []
    for number, vote in enumerate(votes, start=1):
        left = list(compress(names_of(_EXPERTS), vote.weights * ~vote.advice.wrong))
        mistakes += vote.is_mistake
        rounds.append(WorkedRound(f"After round {number}", (len(left), mistakes), _slips(vote, len(left), mistakes)))
        working.append([number, sign(vote.prediction), f"{len(left)}: {' '.join(left)}", mistakes])

    scene = ExpertsScene(source="table", table=advice_table(advice), panels=("board", "survivors"))
    return hand_run_problem(
        paragraphs(
            "Halving gets this advice from the experts A to G. A tied vote counts as +.",
            written_advice(advice),
            "After each round, how many survivors are left, and how many mistakes has Halving made?",
        ),
        ["Survivors", "Mistakes so far"],
        rounds,
        precision=EXACT,
        hint="Only the survivors vote. Then all of them who were wrong are dropped, whether or not Halving was right.",
        solution=table(["Round", "Predicts", "Survivors", "Mistakes"], working),
        seen=Snapshot(scene, END),
    )


def _votes(dice: Dice) -> list[TakenVote]:
    """One expert is perfect. Halving is both right and wrong, and it matters that only the survivors vote."""
    while True:
        perfect = dice.between(0, _EXPERTS - 1)
        rows = [[dice.flip() for _ in range(_EXPERTS)] for _ in range(_ROUNDS)]
        votes = votes_of(Halving(_EXPERTS, _ROUNDS), [AdviceRound(said, said[perfect]) for said in rows])
        has_both_cases = len({vote.is_mistake for vote in votes}) == 2
        ends_with_a_vote = votes[-1].weights.sum() > 1
        if has_both_cases and ends_with_a_vote and any(vote.heads_disagree for vote in votes):
            return votes


def _slips(vote: TakenVote, left: int, mistakes: int) -> list[tuple[tuple[int, int], str]]:
    voters = int(vote.weights.sum())
    for_plus = int(vote.weights @ vote.advice.said)
    miscounted = mistakes - 1 if vote.is_mistake else mistakes + 1
    tie = " A tie counts as +." if 2 * for_plus == voters else ""
    return [
        ((left, miscounted), f"Only the survivors vote: {for_plus} for +, and {voters - for_plus} for −.{tie}"),
        ((voters, mistakes), "A survivor who is wrong is dropped, whether or not Halving was right."),
        ((int((~vote.advice.wrong).sum()), mistakes), "An expert who was dropped stays out, even when right later."),
        ((left, int(vote.is_mistake)), "Count the mistakes of the earlier rounds too."),
    ]


KIND = ProblemKind("halving-by-hand", "Run Halving", 10, pose)
