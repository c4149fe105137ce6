"""What an algorithm plays against: advice and outcomes, or plain losses."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from engine.core.arrays import Bools, Floats, Frozen, Integers

# Losses are whole numbers of parts, so that totals are exact and ties are true ties.
LOSS_PLACES = 10
LOSS_PARTS = 10**LOSS_PLACES


def numbered_experts(count: int) -> tuple[str, ...]:
    return tuple(f"h{number}" for number in range(1, count + 1))


class Advice(NamedTuple):
    said: Bools  # rounds × experts; True is +
    outcomes: Bools

    def between(self, start: int, stop: int) -> "Advice":
        return Advice(self.said[start:stop], self.outcomes[start:stop])


@dataclass(frozen=True, eq=False)
class Rounds(Frozen):
    names: tuple[str, ...]
    table: Advice | Floats  # losses are rounds × experts, in parts
    words: tuple[str, str] = ("up", "down")  # for + and −
    dates: tuple[str, ...] = ()
    prices: Floats | None = None  # before the first round, then after each
    points: Floats | None = None  # what the experts see in each round, if they are learners
    awake: Bools | None = None  # rounds × experts, if they may sleep

    @property
    def advice(self) -> Advice | None:
        return self.table if isinstance(self.table, Advice) else None

    @property
    def experts(self) -> int:
        return len(self.names)

    @property
    def length(self) -> int:
        return len(self.table.outcomes if isinstance(self.table, Advice) else self.table)

    @property
    def parts(self) -> int:
        return 1 if self.advice else LOSS_PARTS

    def losses(self, start: int, stop: int) -> Floats:
        """Rounds × experts, in whole parts. A sleeper loses nothing."""
        if isinstance(self.table, Advice):
            wrong: Bools = self.table.said[start:stop] != self.table.outcomes[start:stop, None]
            losses = wrong.astype(float)
        else:
            losses = self.table[start:stop]
        return losses if self.awake is None else losses * self.awake[start:stop]

    def losses_of(self, expert: int) -> Floats:
        """In each round, in whole parts."""
        if isinstance(self.table, Advice):
            return np.not_equal(self.table.said[:, expert], self.table.outcomes).astype(float)
        return self.table[:, expert]

    def seen(self, start: int, stop: int) -> Floats:
        """The losses as a rule gets them: from 0 to 1, or NaN for a sleeper."""
        losses = self.losses(start, stop) / self.parts
        return losses if self.awake is None else np.where(self.awake[start:stop], losses, np.nan)

    def word(self, positive: bool) -> str:
        plus, minus = self.words
        return plus if positive else minus

    def saying(self, amount: str, positive: bool) -> str:
        """“4 up”, but “4 for 1”."""
        word = self.word(positive)
        return f"{amount} {word}" if word.isalpha() else f"{amount} for {word}"


@dataclass(frozen=True)
class PlayedRound(Frozen):
    """One round of a run. What concerns advice is None on a table of losses."""

    data: Rounds
    number: int  # from 1
    before: Floats  # the weights, relative to the largest
    drawn_by: Floats  # the same, among those who are awake
    after: Floats
    losses: Floats
    followed: int | None  # None for a vote
    loss: float  # expected, for a random rule
    sampled_loss: float
    advice: Bools | None
    outcome: bool | None
    totals: Floats  # each expert's loss, with this round's
    has_bound: bool

    @property
    def chances(self) -> Floats:
        return self.drawn_by / self.drawn_by.sum()

    @property
    def asleep(self) -> Bools:
        awake = self.data.awake
        return np.zeros(self.data.experts, dtype=bool) if awake is None else ~awake[self.number - 1]

    @property
    def share_of_plus(self) -> float:
        return self.share_of(True)

    @property
    def leaders(self) -> Integers:
        """After it. Totals are exact, so a tie is a true one."""
        return np.flatnonzero(self.totals == self.totals.min())

    @property
    def leader(self) -> str:
        return self.data.names[self.leaders[0]]

    @property
    def prediction(self) -> bool:
        return self.outcome != bool(self.sampled_loss)

    @property
    def predicted_word(self) -> str:
        return self.data.word(self.prediction)

    @property
    def followed_name(self) -> str:
        return "" if self.followed is None else self.data.names[self.followed]

    def share_of(self, side: bool) -> float:
        """Of the weight. It is 1 only if the other side has none at all."""
        ours = float(self.drawn_by[self.advice == side].sum())
        theirs = float(self.drawn_by[self.advice != side].sum())
        if theirs == 0:
            return 1.0
        return min(ours / (ours + theirs), math.nextafter(1, 0))
