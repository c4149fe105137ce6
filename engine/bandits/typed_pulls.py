"""The pulls of a run by hand, as a scene keeps them and as people type them."""

import re
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from engine.core import limits
from engine.core.errors import InputError
from engine.text.decimals import checked, parse_decimal, shown
from engine.text.words import letter, quoted

_EXAMPLE = "Write each as arm:reward, with a decimal point, as in B:1, A:0.5 or 2:1, 1:0.5."


class TypedPull(NamedTuple):
    arm: int  # from 0
    reward: Decimal


def parse_pulls(text: str, arms: int) -> tuple[TypedPull, ...]:
    """An arm is its letter, or its number from 1.

    >>> written_pulls(parse_pulls("2:1; a : 0.5", arms=2))
    'B:1, A:0.5'
    """
    pieces = re.findall(r"[^\s,;]+", re.sub(r" ?: ?", ":", " ".join(text.split())))
    limits.require_at_most("The number of pulls by hand", len(pieces), limits.TURNS)
    by_name = {name: arm for arm in range(arms) for name in (letter(arm), str(arm + 1))}
    pulls = []
    for number, piece in enumerate(pieces, start=1):
        name, _, reward = piece.partition(":")
        if not name or not reward:
            raise InputError(f"Pull {number}, {quoted(piece)}, is not an arm and a reward. {_EXAMPLE}")
        if name.upper() not in by_name:
            known = f"A to {letter(arms - 1)}, or 1 to {arms}"
            raise InputError(f"Pull {number}: there is no arm {quoted(name)}. The arms are {known}.")
        try:
            pulls.append(TypedPull(by_name[name.upper()], parse_decimal(reward)))
        except InputError as error:
            raise InputError(f"Pull {number}: {error}") from None
    return tuple(pulls)


def written_pulls(pulls: Sequence[TypedPull]) -> str:
    return ", ".join(f"{letter(arm)}:{shown(reward)}" for arm, reward in pulls)


def check_pulls(pulls: Sequence[TypedPull], arms: int) -> None:
    limits.require_at_most("The number of pulls by hand", len(pulls), limits.TURNS)
    for number, (arm, reward) in enumerate(pulls, start=1):
        if not 0 <= arm < arms:
            raise InputError(f"Pull {number} is of arm number {arm + 1:,}, but there are {arms} arms.")
        if not 0 <= checked(reward) <= 1:
            raise InputError(f"Pull {number}: a reward must be between 0 and 1, not {shown(reward)}.")
