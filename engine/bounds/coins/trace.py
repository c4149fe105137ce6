"""Coins that have been flipped."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.bounds.coins.piles import Pile, columns_for, pile_of
from engine.bounds.coins.tails import Tails, tails_of
from engine.bounds.repeats import draws, repeated
from engine.bounds.scene import BoundsScene
from engine.bounds.view import no_report
from engine.core.arrays import Bools, Floats, Integers
from engine.core.chance import Purpose, uniform
from engine.core.jobs import Job

FIRST, RANDOM, LUCKIEST = PICKS = range(3)  # the three coins that are compared


@dataclass(frozen=True, eq=False)
class CoinsTrace:
    """Playback goes through the coins or, if there is only one, through its flips."""

    tails: Tails
    seed: int

    awaits_move = False

    @property
    def is_one_coin(self) -> bool:
        return self.tails.coins == 1

    @property
    def length(self) -> int:
        return self.tails.flips if self.is_one_coin else self.tails.coins

    @cached_property
    def heads(self) -> Integers:
        """Of each coin."""
        return self.tails.law.heads(_draws_of_round(0, self.tails, self.seed))

    def landed(self, t: int) -> int:
        """The coins that have had all their flips."""
        return t // self.length if self.is_one_coin else t

    def flips_at(self, t: int) -> Bools:
        """Those of the coin in hand, so far. True is heads."""
        if self.is_one_coin:
            return self._flips_of_first[:t]
        return self._flips_of(t - 1) if t else np.zeros(0, bool)

    def share_at(self, t: int) -> float | None:
        """Of heads, for the coin in hand."""
        if t == 0:
            return None
        return float(self.flips_at(t).mean() if self.is_one_coin else self.heads[t - 1] / self.tails.flips)

    def strays(self, t: int) -> int:
        """The coins in either tail."""
        heads = self.heads[: self.landed(t)]
        return int(((heads <= self.tails.at_most) | (heads >= self.tails.at_least)).sum())

    def pile(self, t: int) -> Pile:
        tails = self.tails
        return pile_of(self.heads, self.landed(t), tails.coins, tails.law.chances, columns_for(tails))

    @cached_property
    def _flips_of_first(self) -> Bools:
        return self._flips_of(0)

    def _flips_of(self, coin: int) -> Bools:
        """Given its number of heads, every order of the flips is as likely as any other."""
        turns = uniform(self.seed, Purpose.ORDER, np.arange(self.tails.flips), coin)
        heads = self.heads[coin]
        return turns <= np.partition(turns, heads - 1)[heads - 1] if heads else turns < 0


@dataclass(frozen=True, eq=False)
class LuckiestTrace:
    """In each round all the coins are flipped afresh."""

    tails: Tails
    seed: int
    length: int
    heads: Integers  # rounds so far × PICKS

    awaits_move = False

    def played(self, t: int) -> int:
        return min(t, len(self.heads))

    def in_tail(self, pick: int, t: int) -> int:
        """The rounds in which that coin fell in the low tail."""
        return int((self.heads[:t, pick] <= self.tails.at_most).sum())

    def pile_of_round(self, t: int) -> Pile:
        played = self.played(t)
        tails = self.tails
        in_order = np.sort(_draws_of_round(max(0, played - 1), tails, self.seed))  # which are far quicker to look up
        landed = tails.coins if played else 0
        return pile_of(tails.law.heads(in_order), landed, tails.coins, tails.law.chances, columns_for(tails))

    def pile_of_pick(self, pick: int, t: int) -> Pile:
        return pile_of(self.heads[:, pick], t, self.length, self._chances[pick], columns_for(self.tails))

    @cached_property
    def _chances(self) -> list[Floats]:
        law = self.tails.law
        return [law.chances, law.chances, law.chances_of_lowest(self.tails.coins)]


def _draws_of_round(number: int, tails: Tails, seed: int) -> Floats:
    return draws(seed, Purpose.OUTCOME, np.array([number]), tails.coins)[0]


def flip_coins(scene: BoundsScene) -> CoinsTrace:
    return CoinsTrace(tails_of(scene.coins), scene.seed)


def flip_rounds(scene: BoundsScene, report: Callable[[LuckiestTrace], None] = no_report) -> Job[LuckiestTrace]:
    tails = tails_of(scene.coins)
    rounds = scene.coins.rounds

    def picked_draws(numbers: Integers) -> Floats:
        of_all = draws(scene.seed, Purpose.OUTCOME, numbers, tails.coins)
        at_random = (draws(scene.seed, Purpose.DRAW, numbers, 1) * tails.coins).astype(int)
        return np.column_stack([of_all[:, 0], np.take_along_axis(of_all, at_random, axis=1), of_all.min(axis=1)])

    def trace(picked: Floats) -> LuckiestTrace:
        return LuckiestTrace(tails, scene.seed, rounds, tails.law.heads(picked))

    return repeated(picked_draws, rounds, tails.coins, trace, report)
