"""How the lab shows what a learner thinks, and puts a pull into words.

A narrator works from each arm's number of pulls and total credit, so any round can be shown without playing up to it.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from engine.core.arrays import Floats
from engine.text.words import agree, counted, listed

NO_ESTIMATES = "Only EXP3 divides by the chance of a pull. Choose any form of it to see its estimates."

_ROUNDING = 1e-10  # ten rewards of 0.7 need not average exactly what nine do


@dataclass(frozen=True)
class Belief:
    """What an algorithm thinks of each arm."""

    title: str
    values: Floats
    labels: list[str]
    chances: Floats | None = None  # if the arm is drawn by lot
    exploration: float = 0.0  # the part of every value that is there regardless
    bonuses: Floats | None = None  # the half-width of a confidence interval
    posteriors: Floats | None = None  # arms × a grid on [0, 1], each peaking at 1


class Pull(NamedTuple):
    arm: int
    name: str
    draw: float
    reward: float
    credit: float
    pulls: int  # of this arm, with this one
    credits: float  # likewise
    before: Belief
    after: Belief


class Working(NamedTuple):
    """A number for each arm, in the table of a run. It is NaN where there is none."""

    symbol: str  # empty if it is only for a saved table
    name: str
    values: Floats
    are_logarithms: bool = False


class LearnerNarrator:
    """This much is true of any learner: it shows the averages that the learner has seen."""

    shares_title = "Share of the pulls so far"
    why_no_bound = "no bound is drawn for this algorithm"
    estimated = ""  # what the credits are estimates of, if anything
    is_unbiased = True
    about_spread = ""  # beside that of its `spread_rival`
    table_key = "n: pulls · avg: average reward"  # to the `workings`
    about_estimates = "The lab cannot see inside this algorithm. Choose any form of EXP3 to see its estimates."

    def __init__(self, idea: str, steps: Sequence[str] = ()) -> None:
        self.idea = idea
        self._steps = steps

    def belief(self, pulls: Floats, credits: Floats) -> Belief:
        return averages("Average reward seen", pulls, credits)

    def chances(self, pulls: Floats, credits: Floats) -> Floats | None:
        """Of each arm being pulled next, if the arm is drawn by lot."""
        return None

    def true_totals(self, rewards: Floats, t: int) -> Floats:
        """Of what is `estimated`, given each arm's true total reward after t rounds."""
        return rewards

    def steps(self, credit: float | None) -> list[str]:
        """The rule in three lines; the last with this round's credit, if it is given."""
        return list(self._steps)

    def outlook(self, belief: Belief, names: Sequence[str], t: int) -> str:
        """Before the pull of round t."""
        return self.idea

    def reason(self, pull: Pull) -> str:
        """Why the learner chose this arm. It is left out of a run by hand, where the user chose."""
        return ""

    def effect(self, pull: Pull) -> str:
        return f"{pull.name} has now had {counted(pull.pulls, 'pull')}, with average {pull.after.values[pull.arm]:.2f}."

    def workings(self, pulls: Floats, credits: Floats) -> list[Working]:
        """What one would keep on paper."""
        return [Working("n", "pulls", pulls), Working("avg", "average", averages_of(pulls, credits))]


def averages_of(pulls: Floats, rewards: Floats) -> Floats:
    """NaN for an arm that has not been pulled."""
    return np.where(pulls > 0, rewards / np.maximum(pulls, 1), np.nan)


def averages(title: str, pulls: Floats, rewards: Floats) -> Belief:
    means = rewards / np.maximum(pulls, 1)
    labels = [f"{mean:.2f}" if count else "?" for mean, count in zip(means.tolist(), pulls.tolist(), strict=True)]
    return Belief(title, means, labels)


def who_leads(belief: Belief, names: Sequence[str]) -> str:
    scores = belief.values if belief.bonuses is None else belief.values + belief.bonuses
    leaders = np.flatnonzero(np.isclose(scores, scores.max(), rtol=_ROUNDING, atol=0)).tolist()
    score = belief.labels[leaders[0]]
    if len(leaders) == len(names):
        return f"All arms are level, at {score}."
    who = listed([names[arm] for arm in leaders], most=4)
    return f"{who} {agree(len(leaders), 'leads', 'share the lead')}, at {score}."
