"""How a round is put into words, for each way of choosing: by a draw, or by a vote."""

from abc import ABC, abstractmethod
from typing import NamedTuple

import numpy as np

from engine.experts.rounds import PlayedRound
from engine.experts.rules.close_votes import TOO_CLOSE
from engine.text.words import Story, agree, counted, percent, rounded


class WithoutBound(NamedTuple):
    """What to say in each place where a bound would go."""

    in_story: str
    to_adversary: str
    on_plot: str
    in_report: str


NONE_IS_GIVEN = WithoutBound(
    "No bound is given for it.",
    "No bound is given for you to break.",
    "no bound is given",
    "No bound is given.",
)
NONE_HOLDS = WithoutBound(
    "There is no bound.",
    "It has no bound to break.",
    "this rule has no bound",
    "No bound applies.",
)


class RuleNarrator(ABC):
    tally_title: str
    without_bound = NONE_IS_GIVEN

    def __init__(self, title: str, update_number: str = "") -> None:
        """`update_number` stands beside the rule's last step, as in “η = 0.3”."""
        self.title = title
        self.update_number = update_number

    @abstractmethod
    def numbers(self, played: PlayedRound) -> tuple[str, str, str]:
        """For each of the rule's three steps."""

    @abstractmethod
    def prediction(self, played: PlayedRound) -> Story: ...

    def revelation(self, played: PlayedRound) -> Story:
        if played.outcome is None:
            return Story(followed_and_lost(played), "")
        word = played.data.word
        headline = f"the outcome is {word(played.outcome)}, so {self.title} was {right_or_wrong(played)}"
        return Story(headline, f"{self.those_wrong(played)} said {word(not played.outcome)}.")

    @abstractmethod
    def update(self, played: PlayedRound) -> str: ...

    def those_wrong(self, played: PlayedRound) -> str:
        return f"{played.losses.sum():,.0f} of the {counted(len(played.losses), 'expert')}"

    def sides(self, played: PlayedRound) -> tuple[str, str]:
        """How much says +, and how much says −."""
        return percent(played.share_of(True)), percent(played.share_of(False))

    def standing(self, share: float) -> str:
        """Of an expert with this share of the weight."""
        return f"{percent(share)} of the weight"

    def restarts(self, t: int) -> list[int]:
        """The rounds up to t after which the rule forgot all that it knew."""
        return []

    def promise(self, experts: int) -> str | None:
        """What can be said before the first round."""
        return None

    def summary(self, played: PlayedRound, score: str) -> str | None:
        """In place of the usual comparison with the best expert. `score` says what the rule has lost."""
        return None

    def last_words(self, played: PlayedRound) -> Story | None:
        """If this round leaves it unable to go on."""
        return None


class DrawNarrator(RuleNarrator):
    tally_title = "The odds"

    def numbers(self, played: PlayedRound) -> tuple[str, str, str]:
        largest = f"the largest is {percent(played.chances.max())}"
        drawn = f"{played.followed_name}, who lost {rounded(played.sampled_loss)}"
        return largest, drawn, self.last_number(played)

    def last_number(self, played: PlayedRound) -> str:
        return self.update_number

    def prediction(self, played: PlayedRound) -> Story:
        if played.advice is None:
            headline = _who_is_likeliest(played)
        else:
            headline = f"the draw will say {played.data.word(True)} with probability {percent(played.share_of_plus)}"
        return Story(headline, "Whoever sets the outcome may see these odds, but never the draw.")

    def revelation(self, played: PlayedRound) -> Story:
        detail = f"Before the draw, a loss of {_expected(played)} was to be expected."
        if played.has_bound:
            detail += " The bound concerns that, not the draw."
        if played.outcome is None:
            return Story(followed_and_lost(played), detail)
        outcome = played.data.word(played.outcome)
        return Story(f"the outcome is {outcome}, and the expert drawn was {right_or_wrong(played)}", detail)

    def update(self, played: PlayedRound) -> str:
        return f"the draw lost {rounded(played.sampled_loss)}, and {_expected(played)} was expected"


class VoteNarrator(RuleNarrator):
    tally_title = "The vote"

    def numbers(self, played: PlayedRound) -> tuple[str, str, str]:
        heavier = played.share_of(played.prediction)
        return f"{played.predicted_word}, with {percent(heavier)}", what_was_seen(played), self.update_number

    def prediction(self, played: PlayedRound) -> Story:
        share = played.share_of(played.prediction)
        headline = f"{percent(share)} of the weight says {played.predicted_word}, and wins the vote"
        if abs(share - 0.5) < TOO_CLOSE:
            headline = f"the vote is 50.0% to 50.0%, and {self.title} says {played.predicted_word}"
        return Story(
            headline,
            f"{self.title} follows the heavier side. An exact tie predicts {played.data.word(True)}.",
        )

    def update(self, played: PlayedRound) -> str:
        wrong = int(played.losses.sum())
        shrinking = f"{counted(wrong, 'weight')} {agree(wrong, 'shrinks', 'shrink')}"
        return f"{self.title} was {right_or_wrong(played)}, and {shrinking}"


def right_or_wrong(played: PlayedRound) -> str:
    return "wrong" if played.sampled_loss else "right"


def followed_and_lost(played: PlayedRound) -> str:
    return f"it followed {played.followed_name}, who lost {rounded(played.sampled_loss)}"


def what_was_seen(played: PlayedRound) -> str:
    if played.outcome is None:
        return f"it lost {rounded(played.sampled_loss)}"
    return played.data.word(played.outcome)


def _who_is_likeliest(played: PlayedRound) -> str:
    chances = played.chances
    level = int(np.isclose(chances, chances.max(), rtol=1e-12, atol=0).sum())
    if level > 1:
        return f"{level:,} experts are likeliest, at {percent(chances.max())} each"
    return f"{played.data.names[chances.argmax()]} is likeliest, at {percent(chances.max())}"


def _expected(played: PlayedRound) -> str:
    """Only what is certain is called 0.00 or 1.00."""
    losses = played.losses[played.drawn_by > 0]
    if played.loss < 0.005 and losses.any():
        return "under 0.01"
    if played.loss >= 0.995 and losses.min() < 1:
        return "over 0.99"
    return f"{played.loss:.2f}"
