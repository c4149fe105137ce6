import numpy as np

from engine.core.arrays import Floats
from engine.experts.rounds import LOSS_PLACES, PlayedRound
from engine.experts.rules.exponentiated_gradient import ExponentiatedGradient
from engine.experts.rules.narrators import NONE_HOLDS, RuleNarrator, what_was_seen
from engine.experts.rules.rule import Rule
from engine.text.words import Story, rounded


class FollowTheLeader(Rule):
    """Follow the expert with the least loss so far, and the first of them on a tie.

    >>> rule = FollowTheLeader(experts=3, rounds=10)
    >>> rule.update(np.array([0.9, 0.2, 0.2]))
    >>> rule.weights().tolist()
    [0.0, 1.0, 0.0]
    """

    name = "follow-the-leader"
    title = "Follow the Leader"
    short_title = "Leader"
    idea = "Follow the Leader copies the expert with the least loss so far. It has no guarantee."
    steps = ("follow the least loss so far", "see the result", "add the losses to each expert’s total")
    is_random = False
    special_case_of = ExponentiatedGradient  # as η grows without end

    def __init__(self, experts: int, rounds: int) -> None:
        self.totals = np.zeros(experts)

    def weights(self) -> Floats:
        weights = np.zeros_like(self.totals)
        weights[self.totals.argmin()] = 1
        return weights

    def update(self, losses: Floats) -> None:
        self.totals = np.round(self.totals + losses, LOSS_PLACES)  # so that 0.1 + 0.2 ties with 0.3

    def narrator(self) -> RuleNarrator:
        return LeaderNarrator(self.title)

    def weights_from_totals(self, totals: Floats) -> Floats:
        experts = np.arange(totals.shape[1])
        leaders = totals.argmin(axis=1, keepdims=True)
        return np.equal(experts, leaders).astype(float)


class LeaderNarrator(RuleNarrator):
    tally_title = "The leader"
    without_bound = NONE_HOLDS

    def numbers(self, played: PlayedRound) -> tuple[str, str, str]:
        lead = "leads" if len(played.leaders) == 1 else "leads, on a tie"
        return played.followed_name, what_was_seen(played), f"{played.leader} {lead}"

    def prediction(self, played: PlayedRound) -> Story:
        headline = f"the leader is {played.followed_name}"
        if played.advice is not None:
            headline += f", who says {played.predicted_word}"
        return Story(headline, "On a tie, the first expert leads.")

    def update(self, played: PlayedRound) -> str:
        if played.followed not in played.leaders:
            fate = "is overtaken"
        elif len(played.leaders) > 1:
            fate = "shares the lead"
        else:
            fate = "keeps the lead"
        return f"the leader lost {rounded(played.sampled_loss)}, and {fate}"
