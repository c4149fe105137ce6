"""What a table is, and what each of its columns is for: guessed first, and then the user's to change."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, Self

from engine.core.errors import InputError
from engine.formats.reading import Reading
from engine.formats.tables.cells import is_word
from engine.formats.tables.columns.table import Column, Table
from engine.formats.tables.roles.names import names_the_rows
from engine.text.signs import spelling
from engine.text.words import agree, listed, quoted

TableKind = Literal[
    "shatter",
    "perceptron",
    "perceptron-test",
    "bits",
    "class",
    "stump",
    "stump-test",
    "advice",
    "losses",
    "prices",
    "rewards",
]

IGNORED = "ignored"


class TableShape(NamedTuple):
    title: str
    many: str  # the role that any number of columns may have, if there is one
    required: tuple[str, ...] = ()  # roles for exactly one column
    optional: tuple[str, ...] = ()  # roles for at most one

    @property
    def roles(self) -> list[str]:
        roles = (self.many, *self.required, *self.optional, IGNORED)
        return [role for role in roles if role]


SHAPES: dict[TableKind, TableShape] = {
    "shatter": TableShape("Points, for the Shatter lab", "coordinate", optional=("label",)),
    "perceptron": TableShape("Points, for the Perceptron lab", "coordinate", required=("label",)),
    "perceptron-test": TableShape("Test points, for the perceptron", "coordinate", required=("label",)),
    "bits": TableShape("Rows of bits, for Find-S and Winnow", "coordinate", required=("label",)),
    "class": TableShape("A class, with a row for each hypothesis", "point"),
    "stump": TableShape("Training rows, for the best stump", "coordinate", required=("label",)),
    "stump-test": TableShape("Test rows, for the best stump", "coordinate", required=("label",)),
    "advice": TableShape("Experts’ advice", "expert", required=("outcome",), optional=("round",)),
    "losses": TableShape("Experts’ losses", "expert", optional=("round",)),
    "prices": TableShape("Daily prices", "", required=("date", "price")),
    "rewards": TableShape("Rewards of bandit arms", "arm", optional=("round",)),
}


def needs_label(kind: TableKind) -> bool:
    return "label" in SHAPES[kind].required


@dataclass(frozen=True)
class Plan:
    table: Table
    title: str
    kind: TableKind
    roles: Mapping[Column, str]  # in the order of their use; the other columns are ignored
    doubts: Mapping[Column, str] = field(default_factory=dict)  # about roles that were guessed
    positive: str | None = None  # for labels that are not binary
    negative: str | None = None
    rescale: bool = False
    sleeping: bool = False  # an expert whose cell is missing is asleep

    def role_of(self, column: Column) -> str:
        return self.roles.get(column, IGNORED)

    def having(self, role: str) -> list[Column]:
        if role == IGNORED:
            return [column for column in self.table.columns if column not in self.roles]
        return [column for column, own in self.roles.items() if own == role]

    def names(self, role: str) -> list[str]:
        return [column.name for column in self.having(role)]

    def optional(self, role: str) -> Column | None:
        found = self.having(role)
        return found[0] if found else None

    def required(self, role: str) -> Column:
        column = self.optional(role)
        if column is None:
            raise InputError(f"Choose “{role}” above one of the columns.")
        return column

    @property
    def label_values(self) -> list[str]:
        """To choose + and − from, if the labels are not binary."""
        column = self.optional("label")
        if column is None:
            return []
        spelled = {spelling(cell): cell for cell in column.present}
        has_zero_and_minus_one = "0" in spelled and "-1" in spelled
        if column.is_binary and not has_zero_and_minus_one:
            return []
        return list(spelled.values())

    @property
    def has_silent_experts(self) -> bool:
        """Then rounds are left out, unless they are `sleeping`."""
        return any(column.has_gaps for column in self.having("expert"))

    def with_first_labels(self) -> Self:
        """As + and −, for a start."""
        values = iter(self.label_values)
        positive = next(values, None)
        negative = next(values, None)
        return replace(self, positive=positive, negative=negative)

    def doubting(self, column: Column, doubt: str) -> Self:
        return replace(self, doubts={**self.doubts, column: doubt})

    def assigning(self, column: Column, role: str) -> Self:
        """A role for one column is taken from whichever had it."""
        roles = {each: self.role_of(each) for each in self.table.columns}
        if role not in (SHAPES[self.kind].many, IGNORED):
            instead = "expert" if role == "outcome" else IGNORED
            roles.update(dict.fromkeys(self.having(role), instead))
        roles[column] = role
        in_use = {each: own for each, own in roles.items() if own != IGNORED}
        doubts = {each: doubt for each, doubt in self.doubts.items() if roles[each] == self.role_of(each)}
        changed = replace(self, roles=in_use, doubts=doubts)
        if changed.having("label") == self.having("label"):
            return changed
        return changed.with_first_labels()

    # In words

    def describe(self) -> str:
        return Reading({role: self.names(role) for role in SHAPES[self.kind].roles}, warnings=[]).describe()

    def reading(self, roles: dict[str, list[str]], used: Table) -> Reading:
        """`used` is the part of the table that was read, with the warnings that arose on the way."""
        # Prices use two columns of many, so it is no news that the others are ignored.
        about_ignored = self._why_ignored() if SHAPES[self.kind].many else []
        return Reading(roles, [*used.warnings, *about_ignored, *self.doubts.values()])

    @contextmanager
    def explaining_refusals(self) -> Iterator[None]:
        """What is refused may be only what was left after columns had been ignored."""
        try:
            yield
        except InputError as error:
            raise type(error)(" ".join([str(error), *self._why_ignored()])) from None

    def _why_ignored(self) -> list[str]:
        by_reason: dict[_Reason, list[Column]] = {}
        for column in self.having(IGNORED):
            if reason := _reason_to_ignore(column, self.table):
                by_reason.setdefault(reason, []).append(column)
        sentences = []
        for reason, columns in by_reason.items():
            names = listed(quoted(column.name) for column in columns)
            example = quoted(next(filter(is_word, columns[0].cells), columns[0].cells[0]))
            sentences.append(f"Ignored {names}, which {agree(len(columns), *reason).format(example)}.")
        return sentences


class _Reason(NamedTuple):
    singular: str
    plural: str


def _reason_to_ignore(column: Column, table: Table) -> _Reason | None:
    """None if it could have been used, but others were chosen."""
    if not column.first_few:
        return _Reason("is empty", "are empty")
    if names_the_rows(column, table):
        return _Reason("only names the rows", "only name the rows")
    if column.has_dates or column.name.casefold() == "date":
        return _Reason("holds dates", "hold dates")
    if not column.has_numbers and not column.has_only_answers:
        return _Reason("holds words such as {}", "hold words such as {}")
    return None
