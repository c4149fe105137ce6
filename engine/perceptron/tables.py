"""The settings of the modes that work on a table of 0s and 1s. A row is kept as text, such as "0110"."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from engine.core import limits
from engine.core.errors import InputError
from engine.text.decimals import plain
from engine.text.words import attribute_name, counted, letter, quoted

BitSource = Literal["simulated", "own", "adversary"]

_BITS = re.compile("[01]+")
_LABELED_BITS = re.compile("[01]+[+-]")
_MOVE = re.compile(r"\d{1,2}[+-]", re.ASCII)
_BETWEEN_ROWS = re.compile(r"[,;\n]")
_AS_BITS = str.maketrans("+-", "10")
_LONGEST_NAME = 100
_LONGEST_ABOUT = 300


class BitSettings(Struct, frozen=True, forbid_unknown_fields=True):
    """For Find-S and Winnow."""

    source: BitSource = "simulated"
    attributes: int = 12  # n, unless the rows are the user's own
    relevant: int = 2  # k, of the simulated target
    rounds: int = 60
    rows: tuple[str, ...] = ("1011+", "0110-", "1001+", "0011-", "1101+")  # the user's own, each with its label
    names: tuple[str, ...] = ()
    about: str = ""
    moves: tuple[str, ...] = ()  # the adversary's rows, which the target labels

    def __post_init__(self) -> None:
        limits.require_between("The number of bits", self.attributes, 1, limits.BIT_ATTRIBUTES)
        limits.require_between("The number of relevant bits", self.relevant, 0, limits.RELEVANT_BITS)
        limits.require_between("The number of rounds", self.rounds, 1, limits.POINTS)
        if self.relevant > self.attributes:
            raise InputError(f"The target cannot use {self.relevant} bits of only {self.attributes}.")
        limits.require_between("The number of rows", len(self.rows), 1, limits.POINTS)
        limits.require_at_most("The number of bits", len(self.rows[0]) - 1, limits.BIT_ATTRIBUTES)
        _check_rows(self.rows, _LABELED_BITS, len(self.rows[0]), "0s and 1s and then + or −, as in 0110+")
        limits.require_at_most("The number of rounds", len(self.moves), limits.POINTS)
        if self.source == "adversary":
            limits.require_at_most("The number of bits to click", self.attributes, limits.CLICKED_BITS)
        _check_rows(self.moves, _BITS, self.attributes, "0s and 1s")
        _check_words(self.names, len(self.rows[0]) - 1, self.about)

    @property
    def width(self) -> int:
        return len(self.rows[0]) - 1 if self.source == "own" else self.attributes

    @property
    def bit_names(self) -> Sequence[str]:
        if self.source == "own" and self.names:
            return self.names
        return [attribute_name(axis, 2) for axis in range(self.width)]

    def with_source(self, source: BitSource) -> Self:
        attributes = min(self.attributes, limits.CLICKED_BITS) if source == "adversary" else self.attributes
        return replace(self, source=source, attributes=attributes, moves=())

    def with_attributes(self, n: int) -> Self:
        return replace(self, attributes=n, relevant=min(self.relevant, max(n, 0)), moves=())

    @property
    def can_be_typed(self) -> bool:
        return len(self.rows) * len(self.rows[0]) <= limits.TYPED_CELLS

    def typed(self) -> str:
        return ", ".join(self.rows).replace("-", "−")

    def with_typed(self, text: str) -> Self:
        rows = _typed_rows(text)
        if rows == self.rows:
            return self
        keeps_names = bool(rows) and len(rows[0]) == len(self.rows[0])
        return replace(self, rows=rows, names=self.names if keeps_names else (), about="")


class FiniteSettings(Struct, frozen=True, forbid_unknown_fields=True):
    """A class as a table: a row for each hypothesis, and a column for each point."""

    rows: tuple[str, ...] = tuple("0" * zeros + "1" * (7 - zeros) for zeros in range(8))  # thresholds
    names: tuple[str, ...] = ()  # of the points
    about: str = ""
    role: Literal["watching", "adversary", "learner"] = "watching"  # the user's
    learner: Literal["consistent", "halving", "optimal"] = "halving"  # that the adversary plays against
    moves: tuple[str, ...] = ()  # such as "3+": a point, from 1, and the user's label or prediction for it

    def __post_init__(self) -> None:
        limits.require_between("The number of hypotheses", len(self.rows), 1, limits.CLASS_HYPOTHESES)
        limits.require_at_most("The number of points", self.width, limits.CLASS_POINTS)
        _check_rows(self.rows, _BITS, self.width, "0s and 1s, or + and −")
        _check_words(self.names, self.width, self.about)
        limits.require_at_most("The number of moves", len(self.moves), limits.CLASS_POINTS)
        if not all(_MOVE.fullmatch(move) and 1 <= int(move[:-1]) <= self.width for move in self.moves):
            raise InputError(f"A move is a point from 1 to {self.width}, and then + or -.")

    @property
    def width(self) -> int:
        return len(self.rows[0])

    def labeled_points(self) -> list[tuple[int, bool]]:
        """The adversary's moves, with the points counted from 0."""
        return [(int(move[:-1]) - 1, move.endswith("+")) for move in self.moves if self.role == "adversary"]

    def with_move(self, point: int, label: bool) -> Self:
        return replace(self, moves=(*self.moves, f"{point + 1}{written_sign(label)}"))

    @property
    def point_names(self) -> Sequence[str]:
        return self.names or [letter(point) for point in range(self.width)]

    def typed(self) -> str:
        return ", ".join(self.rows)

    def with_typed(self, text: str) -> Self:
        rows = tuple(row.translate(_AS_BITS) for row in _typed_rows(text))
        if rows == self.rows:
            return self
        keeps_names = bool(rows) and len(rows[0]) == self.width
        return self.with_rows(rows, self.names if keeps_names else ())

    def with_rows(self, rows: Iterable[str], names: Sequence[str] = (), about: str = "") -> Self:
        return replace(self, rows=tuple(rows), names=tuple(names), about=about, moves=())

    def flipping(self, row: int, point: int) -> Self:
        old = self.rows[row]
        new = old[:point] + "10"[int(old[point])] + old[point + 1 :]
        return self.with_rows([*self.rows[:row], new, *self.rows[row + 1 :]], self.names)


def written_bits(bits: Iterable[object]) -> str:
    return "".join("1" if bit else "0" for bit in bits)


def written_sign(positive: bool) -> str:
    return "+" if positive else "-"


def _typed_rows(text: str) -> tuple[str, ...]:
    """Commas or line ends part the rows, and spaces mean nothing."""
    rows = ("".join(row.split()) for row in _BETWEEN_ROWS.split(plain(text)))
    return tuple(filter(None, rows))


def _check_rows(rows: Sequence[str], pattern: re.Pattern[str], length: int, wanted: str) -> None:
    for number, row in enumerate(rows, 1):
        if not pattern.fullmatch(row):
            raise InputError(f"Row {number}, {quoted(row)}, must be {wanted}. Put commas between the rows.")
        if len(row) != length:
            raise InputError(f"Row {number}, {quoted(row)}, must have {counted(length, 'character')}, like the first.")


def _check_words(names: Sequence[str], width: int, about: str) -> None:
    if names and len(names) != width:
        raise InputError("Each column needs one name.")
    limits.require_at_most("The length of a name", max(map(len, names), default=0), _LONGEST_NAME)
    limits.require_at_most("The number of characters about the table", len(about), _LONGEST_ABOUT)


def short_names(names: Iterable[str]) -> tuple[str, ...]:
    """As a scene can hold them."""
    return tuple(name[:_LONGEST_NAME] for name in names)
