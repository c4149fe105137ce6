"""What the problems on voting share: a small table of advice, and a rule's votes on it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.core.arrays import Bools, Floats
from engine.course.practice.writing import table
from engine.experts.rules.rule import Rule
from engine.experts.tables import AdviceTable, sign_of
from engine.text.words import letter


class AdviceRound(NamedTuple):
    """True is up."""

    said: Sequence[bool]
    outcome: bool

    @property
    def wrong(self) -> Bools:
        return np.not_equal(self.said, self.outcome)


class TakenVote(NamedTuple):
    advice: AdviceRound
    weights: Floats  # those that it was taken with, relative to the largest
    prediction: bool

    @property
    def is_mistake(self) -> bool:
        return self.prediction != self.advice.outcome

    @property
    def heads_disagree(self) -> bool:
        """Whether a plain count of all the experts would predict otherwise."""
        said = self.advice.said
        return (2 * sum(said) >= len(said)) != self.prediction


def votes_of(rule: Rule, rounds: Sequence[AdviceRound]) -> list[TakenVote]:
    votes = []
    for each in rounds:
        votes.append(TakenVote(each, np.array(rule.weights()), rule.majority_vote(np.array(each.said))))
        rule.update(each.wrong.astype(float))
    return votes


def names_of(count: int) -> tuple[str, ...]:
    return tuple(map(letter, range(count)))


def sign(is_up: bool) -> str:
    return "+" if is_up else "−"


def written_advice(rounds: Sequence[AdviceRound]) -> str:
    names = names_of(len(rounds[0].said))
    rows = [[number, *map(sign, each.said), sign(each.outcome)] for number, each in enumerate(rounds, start=1)]
    return table(["Round", *names, "Outcome"], rows)


def advice_table(rounds: Sequence[AdviceRound]) -> AdviceTable:
    """For the lab."""
    by_expert = zip(*(each.said for each in rounds), strict=True)
    advice = tuple("".join(map(sign_of, said)) for said in by_expert)
    outcomes = "".join(sign_of(each.outcome) for each in rounds)
    return AdviceTable("This problem", names_of(len(advice)), advice, outcomes)
