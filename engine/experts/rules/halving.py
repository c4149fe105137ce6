import math

import numpy as np

from engine.core.arrays import Floats
from engine.experts.rounds import PlayedRound
from engine.experts.rules.narrators import NONE_HOLDS, RuleNarrator, VoteNarrator, right_or_wrong, what_was_seen
from engine.experts.rules.rule import Rule
from engine.experts.rules.weighted_majority import WeightedMajority
from engine.text.words import Story, agree, counted, quoted, rounded


class Halving(Rule):
    """Follow the majority of the experts who have never been wrong.

    A mistake means that at least half of them were wrong, so with a perfect expert among N there can
    be at most log₂ N mistakes. The rule is Barzdin and Freivalds's (1972); the name is Littlestone's.

    >>> rule = Halving(experts=3, rounds=10)
    >>> rule.update(np.array([0.0, 0.0, 1.0]))
    >>> rule.majority_vote(np.array([True, False, False]))  # a tie predicts +
    True
    """

    name = "halving"
    title = "Halving"
    idea = "Halving follows the majority of those never yet wrong."
    steps = ("predict the survivors’ majority", "see the outcome", "drop those that were wrong")
    bound_formula = "log₂ N"
    is_random = False
    is_voter = True
    needs_perfect_expert = True
    special_case_of = WeightedMajority  # with β = 0

    def __init__(self, experts: int, rounds: int) -> None:
        self.experts = experts
        self.survives = np.ones(experts, dtype=bool)

    def weights(self) -> Floats:
        return self.survives.astype(float)

    def update(self, losses: Floats) -> None:
        self.survives[losses > 0] = False

    def bound(self, best: float, t: int) -> float | None:
        return math.log2(self.experts) if best == 0 else None

    def narrator(self) -> RuleNarrator:
        return HalvingNarrator(self.title)

    def weights_from_totals(self, totals: Floats) -> Floats:
        return np.equal(totals, 0).astype(float)


class HalvingNarrator(VoteNarrator):
    """It counts heads, where other votes are told in shares of the weight."""

    without_bound = NONE_HOLDS._replace(on_plot="no bound: nobody is perfect")

    def numbers(self, played: PlayedRound) -> tuple[str, str, str]:
        fewer, more = sorted(_heads(played))
        survivors = f"{played.before.sum():,.0f} → {played.after.sum():,.0f}"
        return f"{played.predicted_word}, {more:,} to {fewer:,}", what_was_seen(played), survivors

    def prediction(self, played: PlayedRound) -> Story:
        word = played.data.word
        plus, minus = _heads(played)
        vote = f"{played.data.saying(f'{plus:,}', True)}, {played.data.saying(f'{minus:,}', False)}"
        reason = f"A tied vote predicts {word(True)}." if plus == minus else "Only experts never yet wrong may vote."
        return Story(f"the vote is {vote}, so Halving says {played.predicted_word}", reason)

    def update(self, played: PlayedRound) -> str:
        voters = int(played.before.sum())
        dropped = voters - int(played.after.sum())
        result = "nobody new drops out"
        if dropped:
            result = f"{dropped:,} of the {voters:,} survivors {agree(dropped, 'drops', 'drop')} out"
        return f"Halving was {right_or_wrong(played)}, and {result}"

    def those_wrong(self, played: PlayedRound) -> str:
        losses = played.losses[played.before > 0]
        return f"{losses.sum():,.0f} of the {counted(len(losses), 'expert')} still in"

    def sides(self, played: PlayedRound) -> tuple[str, str]:
        plus, minus = _heads(played)
        return f"{plus:,}", f"{minus:,}"

    def standing(self, share: float) -> str:
        return super().standing(share) if share else "out"

    def promise(self, experts: int) -> str:
        return f"If one is perfect, it makes at most {_log_of(experts)} mistakes."

    def summary(self, played: PlayedRound, score: str) -> str:
        return f"{_lesson_of(played)} {score}; with a perfect expert it makes at most {_log_of(played.data.experts)}."

    def last_words(self, played: PlayedRound) -> Story | None:
        if played.after.any():
            return None
        return Story(
            "every expert has now been wrong, so Halving stops",
            "The version space, the set of experts never yet wrong, is empty, so nobody is left to vote. "
            "The bound of log₂ N mistakes assumed a perfect expert, and does not apply.",
        )


def _heads(played: PlayedRound) -> tuple[int, int]:
    """For +, and for −."""
    plus = int(played.before[played.advice].sum())
    return plus, int(played.before.sum()) - plus


def _lesson_of(played: PlayedRound) -> str:
    if played.loss:
        return "Every mistake removes at least half."
    if played.after.sum() == 1:
        return f"Only {quoted(played.leader)} has never been wrong."
    if played.after.sum() == played.before.sum():
        return "Every survivor was right."
    return "Wrong experts go even when the majority is right."


def _log_of(experts: int) -> str:
    bound = math.log2(experts)
    equals = "=" if bound.is_integer() else "≈"
    return f"log₂ {experts:,} {equals} {rounded(bound, 4)}"
