"""The two sides of a proof's line, as numbers."""

import math
from typing import Literal, NamedTuple

from engine.text.words import chance_from_log, rounded, times_ten

Relation = Literal["≤", "=", "<"]

ROUNDING = 1e-9  # a difference of this share is put down to floating point
_MOST_DIGITS = 12


class Sides(NamedTuple):
    left: str
    relation: Relation
    right: str
    holds: bool
    where: str = ""  # a sentence on what the numbers are about
    is_estimate: bool = False  # the left side, which then cannot refute the line

    @property
    def words(self) -> str:
        return f"{self.left} {self.relation} {self.right}"


def compared(left: float, relation: Relation, right: float, where: str = "", size: float = 0) -> Sides:
    """`size` is that of the terms, if they may have cancelled. Sides that differ are never shown as equal.

    >>> compared(1.0001, "≤", 1)[:4]
    ('1.0001', '≤', '1', False)
    """
    is_close = math.isclose(left, right, rel_tol=ROUNDING, abs_tol=ROUNDING * size)
    holds = {"≤": left < right or is_close, "=": is_close, "<": left < right and not is_close}[relation]
    digits = 3
    while not is_close and digits < _MOST_DIGITS and rounded(left, digits) == rounded(right, digits):
        digits += 1
    return Sides(rounded(left, digits), relation, rounded(right, digits), bool(holds), where)


def compared_by_logs(log_left: float, log_right: float, where: str = "") -> Sides:
    """For ≤, between numbers that may be too small for a float."""
    is_close = math.isclose(log_left, log_right, rel_tol=ROUNDING, abs_tol=ROUNDING)
    return Sides(number_from_log(log_left), "≤", number_from_log(log_right), log_left < log_right or is_close, where)


def number_from_log(log: float) -> str:
    if log < -ROUNDING:
        return chance_from_log(log)
    return rounded(math.exp(log)) if log < 20 else times_ten(log)
