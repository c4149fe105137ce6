"""How a round is put into words, for each way of choosing: by a draw, or by a vote."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from engine.experts.rounds import PlayedRound
from engine.text.words import Story, agree, counted, percent, rounded


class WithoutBound(NamedTuple):
    """What to say in each place where a bound would go."""

    in_story: str
    to_adversary: str
    on_plot: str
    on_proof: str
    in_report: str


NONE_IS_GIVEN = WithoutBound(
    "No bound is given for it.",
    "No bound is given for you to break.",
    "no bound is given",
    "no proof is given",
    "No bound is given.",
)
NONE_HOLDS = WithoutBound(
    "There is no bound.",
    "It has no bound to break.",
    "this rule has no bound",
    "no bound, so no proof",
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
        return percent(played.share_of_plus), percent(1 - played.share_of_plus)

    def standing(self, share: float) -> str:
        """Of an expert with this share of the weight."""
        return f"{percent(share)} of the weight"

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
        return largest, drawn, self.update_number

    def prediction(self, played: PlayedRound) -> Story:
        if played.advice is None:
            likeliest = played.data.names[played.chances.argmax()]
            headline = f"{likeliest} is likeliest, at {percent(played.chances.max())}"
        else:
            headline = f"the draw will say {played.data.word(True)} with probability {percent(played.share_of_plus)}"
        return Story(headline, "Whoever sets the outcome may see these odds, but never the draw.")

    def revelation(self, played: PlayedRound) -> Story:
        detail = f"Before the draw, a loss of {played.loss:.2f} was to be expected."
        if played.has_bound:
            detail += " The bound concerns that, not the draw."
        if played.outcome is None:
            return Story(followed_and_lost(played), detail)
        outcome = played.data.word(played.outcome)
        return Story(f"the outcome is {outcome}, and the expert drawn was {right_or_wrong(played)}", detail)

    def update(self, played: PlayedRound) -> str:
        return f"the draw lost {rounded(played.sampled_loss)}, and {played.loss:.2f} was expected"


class VoteNarrator(RuleNarrator):
    tally_title = "The vote"

    def numbers(self, played: PlayedRound) -> tuple[str, str, str]:
        heavier = max(played.share_of_plus, 1 - played.share_of_plus)
        return f"{played.predicted_word}, with {percent(heavier)}", what_was_seen(played), self.update_number

    def prediction(self, played: PlayedRound) -> Story:
        share = played.share_of_plus if played.prediction else 1 - played.share_of_plus
        return Story(
            f"{percent(share)} of the weight says {played.predicted_word}, and wins the vote",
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
