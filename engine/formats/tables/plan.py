"""What a table is, and what each of its columns is for: guessed first, and then the user's to change."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, Self

from engine.core.errors import InputError
from engine.formats.tables.cells import are_binary, spelling
from engine.formats.tables.points import usual_label
from engine.formats.tables.prices import looks_like_prices, price_columns
from engine.formats.tables.rounds import ROUND_NAMES
from engine.formats.tables.table import Column, Reading, Table
from engine.text.words import quoted

TableKind = Literal["shatter", "perceptron", "advice", "losses", "prices", "rewards"]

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
    "advice": TableShape("Experts’ advice", "expert", required=("outcome",), optional=("round",)),
    "losses": TableShape("Experts’ losses", "expert", optional=("round",)),
    "prices": TableShape("Daily prices", "", required=("date", "price")),
    "rewards": TableShape("Rewards of bandit arms", "arm", optional=("round",)),
}


@dataclass(frozen=True)
class Plan:
    table: Table
    title: str
    kind: TableKind
    roles: tuple[str, ...]
    positive: str | None = None  # for labels that are not binary
    negative: str | None = None
    rescale: bool = False

    @classmethod
    def guessed(cls, table: Table, title: str, kind: TableKind) -> Self:
        plan = cls(table, title, kind, _guessed_roles(table, kind))
        return plan._with_label_values()

    def having(self, role: str) -> list[Column]:
        return [column for column, own in zip(self.table.columns, self.roles, strict=True) if own == role]

    @property
    def label_values(self) -> list[str]:
        """To choose + and − from, if the labels are not binary."""
        spelled = {spelling(cell): cell for column in self.having("label") for cell in column.present}
        has_zero_and_minus_one = "0" in spelled and "-1" in spelled
        if are_binary(spelled) and not has_zero_and_minus_one:
            return []
        return list(spelled.values())

    def assigning(self, index: int, role: str) -> Self:
        """A role for one column is taken from whichever had it."""
        roles = list(self.roles)
        if role not in (SHAPES[self.kind].many, IGNORED):
            instead = "expert" if role == "outcome" else IGNORED
            roles = [instead if own == role else own for own in roles]
        roles[index] = role
        changed = replace(self, roles=tuple(roles))
        if changed.having("label") == self.having("label"):
            return changed
        return changed._with_label_values()

    def only(self, role: str) -> Column | None:
        if found := self.having(role):
            return found[0]
        if role in SHAPES[self.kind].required:
            raise InputError(f"Choose “{role}” above one of the columns.")
        return None

    def describe(self) -> str:
        """By the columns' own names, whatever the readers call them."""
        names = {}
        for role in SHAPES[self.kind].roles:
            names[role] = [column.name for column in self.having(role)]
        return Reading(names, warnings=[]).describe()

    def headed_by_role(self) -> Table:
        """The columns in use, with the headings that the readers go by."""
        shape = SHAPES[self.kind]
        columns = [_without_reserved_name(column) for column in self.having(shape.many)]
        for role in (*shape.required, *shape.optional):
            if column := self.only(role):
                columns.append(_headed_as(role, column))
        return replace(self.table, columns=columns, has_header=True)

    def _with_label_values(self) -> Self:
        values = iter(self.label_values)
        positive = next(values, None)
        negative = next(values, None)
        return replace(self, positive=positive, negative=negative)


def guessed_kind(table: Table, lab: str) -> TableKind:
    """Whatever its header suggests, and otherwise what the lab on show takes."""
    if table.headed("outcome"):
        return "advice"
    has_points = bool(table.headed("label", "class", "x"))
    if lab == "bandits" and not has_points and not table.headed("close"):
        return "rewards"
    if looks_like_prices(table):
        return "prices"
    if lab == "experts" and not has_points:
        return _kind_for_experts(table)
    return "perceptron" if lab == "perceptron" else "shatter"


def _kind_for_experts(table: Table) -> TableKind:
    """Judged by the first few values of each column."""
    round_column = _round_column(table)
    experts = [column for column in table.columns if column is not round_column]
    cells = {spelling(cell) for column in experts for cell in column.present[:3]}
    if are_binary(cells):
        # Under a header with no outcome, 0 and 1 are losses. Other binary words can only be advice.
        return "losses" if table.has_header and cells <= {"0", "1"} else "advice"
    if table.headed("date") and not any(cell.startswith("0") for cell in cells):
        return "prices"
    return "losses"


def _guessed_roles(table: Table, kind: TableKind) -> tuple[str, ...]:
    if kind == "prices":
        roles = _roles_for_prices(table)
    elif kind in ("shatter", "perceptron"):
        roles = _roles_for_points(table, kind)
    else:
        roles = _roles_for_rounds(table, kind)
    return tuple(roles.get(column, IGNORED) for column in table.columns)


def _roles_for_prices(table: Table) -> dict[Column, str]:
    dates, closes = price_columns(table)
    roles = {dates: "date"}
    if closes:
        roles[closes] = "price"
    return roles


def _roles_for_points(table: Table, kind: TableKind) -> dict[Column, str]:
    label = usual_label(table) or _likely_label(table, is_needed=kind == "perceptron")
    coordinates = [column for column in table.columns if column is not label and column.has_numbers]
    if kind == "perceptron":
        coordinates = coordinates[:2]
    roles = dict.fromkeys(coordinates, "coordinate")
    if label:
        roles[label] = "label"
    return roles


def _roles_for_rounds(table: Table, kind: TableKind) -> dict[Column, str]:
    roles = {}
    for column in table.columns:
        if column.name.casefold() not in ROUND_NAMES and not column.has_only_words:
            roles[column] = SHAPES[kind].many
    if round_column := _round_column(table):
        roles[round_column] = "round"
    if kind == "advice":
        outcome = table.first_headed("outcome") or table.columns[-1]
        roles[outcome] = "outcome"
    return roles


def _likely_label(table: Table, is_needed: bool) -> Column | None:
    """A column of two words. Failing that, if there must be one: a binary last column, a few words, or the last."""
    last = table.columns[-1]
    if len(last.present) == 2 and not last.has_numbers:
        return last
    if not is_needed:
        return None
    if len(last.present) > 2:
        for column in table.columns:
            if 2 <= len(column.present) <= 5 and not column.has_numbers:
                return column
    return last


def _round_column(table: Table) -> Column | None:
    if headed := table.first_headed(*ROUND_NAMES):
        return headed
    first = table.columns[0]
    return first if first.counts_rows else None


def _without_reserved_name(column: Column) -> Column:
    """An expert called “outcome” must not be read as the outcome."""
    if column.name.casefold() in ("outcome", *ROUND_NAMES):
        return replace(column, name=quoted(column.name))
    return column


def _headed_as(role: str, column: Column) -> Column:
    headings = ROUND_NAMES if role == "round" else (role,)
    if column.name.casefold() in headings:
        return column
    return replace(column, name=role)
