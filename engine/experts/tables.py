"""The user's own data, as a scene keeps it."""

import dataclasses
from datetime import date
from decimal import Decimal
from functools import reduce
from itertools import pairwise
from typing import ClassVar, Self

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from engine.core import limits
from engine.core.arrays import Bools
from engine.core.errors import InputError
from engine.core.jobs import Job, mapped, share
from engine.experts.rounds import LOSS_PARTS, Advice, Rounds, numbered_experts
from engine.experts.sources.market import market
from engine.text import unit_columns
from engine.text.decimals import checked
from engine.text.words import counted

_LONGEST_WORD = 12


class AdviceTable(Struct, frozen=True, forbid_unknown_fields=True):
    """Each string has a + or a - for every round."""

    slot: ClassVar[str] = "table"  # the scene's field for it
    has_advice: ClassVar[bool] = True
    may_have_perfect_expert: ClassVar[bool] = True

    title: str
    names: tuple[str, ...]
    advice: tuple[str, ...]
    outcomes: str
    dates: tuple[str, ...] = ()
    awake: tuple[str, ...] = ()  # like the advice, if the experts may sleep
    words: tuple[str, str] = ("up", "down")  # for + and −

    def __post_init__(self) -> None:
        _check_shape(self.names, [len(each) for each in self.advice], len(self.outcomes), self.dates)
        if not all(map(_has_only_signs, (*self.advice, self.outcomes))):
            raise InputError("Advice and outcomes are written with + and - only.")
        _check_awake(self.awake, len(self.names), len(self.outcomes))
        if not all(0 < len(word) <= _LONGEST_WORD for word in self.words) or len(set(self.words)) < 2:
            raise InputError(f"The words for + and − must differ, and have 1 to {_LONGEST_WORD} letters.")

    def rounds(self) -> Job[Rounds]:
        said = yield from _side_by_side(self.advice)
        awake = (yield from _side_by_side(self.awake)) if self.awake else None
        return Rounds(self.names, Advice(said, truths(self.outcomes)), self.words, self.dates, awake=awake)

    def describe(self) -> str:
        return f"{self.title}: advice from {len(self.names):,} experts, for {counted(len(self.outcomes), 'round')}."

    def resized(self, experts: int, rounds: int) -> Self:
        """For a typed grid. New cells are +."""
        limits.require_between("The number of experts in a typed grid", experts, 2, limits.GRID_EXPERTS)
        limits.require_between("The number of rounds in a typed grid", rounds, 1, limits.GRID_ROUNDS)

        def fitted(column: str) -> str:
            return column.ljust(rounds, "+")[:rounds]

        columns = [*self.advice, *[""] * experts][:experts]
        return type(self)(self.title, numbered_experts(experts), tuple(map(fitted, columns)), fitted(self.outcomes))

    def setting(self, row: int, column: int, positive: bool) -> Self:
        """The outcomes are the last column."""
        columns = [*self.advice, self.outcomes]
        old = columns[column]
        columns[column] = old[:row] + sign_of(positive) + old[row + 1 :]
        return replace(self, advice=tuple(columns[:-1]), outcomes=columns[-1])


class LossTable(Struct, frozen=True, forbid_unknown_fields=True):
    """Each string has an expert's loss in every round, with spaces between."""

    slot: ClassVar[str] = "losses"
    has_advice: ClassVar[bool] = False
    may_have_perfect_expert: ClassVar[bool] = False

    title: str
    names: tuple[str, ...]
    losses: tuple[str, ...]
    dates: tuple[str, ...] = ()
    awake: tuple[str, ...] = ()  # a + or a - for every round, if the experts may sleep

    def __post_init__(self) -> None:
        rounds = unit_columns.length(self.losses)
        _check_shape(self.names, [rounds] * len(self.losses), rounds, self.dates)
        unit_columns.check(self.names, self.losses)
        _check_awake(self.awake, len(self.names), rounds)

    def rounds(self) -> Job[Rounds]:
        losses = yield from unit_columns.parsed(self.losses)
        losses *= LOSS_PARTS
        awake = (yield from _side_by_side(self.awake)) if self.awake else None
        return Rounds(self.names, np.rint(losses, out=losses), dates=self.dates, awake=awake)

    def describe(self) -> str:
        rounds = counted(unit_columns.length(self.losses), "round")
        return f"{self.title}: the losses of {len(self.names):,} experts, for {rounds}."


class PriceTable(Struct, frozen=True, forbid_unknown_fields=True):
    slot: ClassVar[str] = "prices"
    has_advice: ClassVar[bool] = True
    may_have_perfect_expert: ClassVar[bool] = False
    awake: ClassVar[tuple[str, ...]] = ()  # its rules never sleep

    title: str
    dates: tuple[date, ...]
    closes: tuple[Decimal, ...]

    def __post_init__(self) -> None:
        limits.require_between("The number of days", len(self.dates), 2, limits.EXPERT_ROUNDS)
        for close in self.closes:
            checked(close)
        if len(self.closes) != len(self.dates):
            raise InputError("Every day needs a price.")
        if any(earlier >= later for earlier, later in pairwise(self.dates)):
            raise InputError("The days must be in order, each once.")

    def rounds(self) -> Job[Rounds]:
        closes = yield from share(mapped(float, self.closes), 0, 0.5)
        dates = yield from share(mapped(str, self.dates[1:]), 0.5, 0.5)
        return dataclasses.replace(market(self.dates, np.array(closes)), dates=tuple(dates))

    def describe(self) -> str:
        rules = "“Trend 5” expects the last 5 days’ move to go on, and “Revert 5” to turn. MA is a moving average."
        return f"{self.title}: prices from {self.dates[0]} to {self.dates[-1]}. {rules}"


OwnTable = AdviceTable | LossTable | PriceTable


def sign_of(positive: bool) -> str:
    """As files write it."""
    return "+" if positive else "-"


def signs(positives: Bools) -> str:
    return np.where(positives, b"+", b"-").tobytes().decode()


def truths(text: str) -> Bools:
    return np.equal(np.frombuffer(text.encode(), dtype=np.uint8), ord("+"))


def check_size(experts: int, rounds: int) -> None:
    limits.require_between("The number of experts", experts, 2, limits.EXPERTS)
    limits.require_between("The number of rounds", rounds, 1, limits.EXPERT_ROUNDS)
    limits.require_at_most("Experts × rounds", experts * rounds, limits.ADVICE_CELLS)


def _side_by_side(columns: tuple[str, ...]) -> Job[Bools]:
    table = np.empty((len(columns[0]), len(columns)), dtype=bool)
    for expert, column in enumerate(columns):
        table[:, expert] = truths(column)
        yield expert / len(columns)
    return table


def _check_awake(awake: tuple[str, ...], experts: int, rounds: int) -> None:
    if not awake:
        return
    if list(map(len, awake)) != [rounds] * experts or not all(map(_has_only_signs, awake)):
        raise InputError("Who is awake is written with a + or a - for every expert in every round.")
    if not reduce(np.logical_or, map(truths, awake)).all():
        raise InputError("In every round, some expert must be awake.")


def _has_only_signs(text: str) -> bool:
    return text.isascii() and not text.encode().translate(None, delete=b"+-")


def _check_shape(names: tuple[str, ...], lengths: list[int], rounds: int, dates: tuple[str, ...]) -> None:
    check_size(len(names), rounds)
    if lengths != [rounds] * len(names) or len(dates) not in (0, rounds):
        raise InputError("Every expert needs a name, and an entry for every round.")
