"""What a table is, and what each of its columns is for: guessed first, and then the user's to change."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, Self

from engine.core.errors import InputError
from engine.formats.tables.cells import as_binary, is_number, is_word, spelling
from engine.formats.tables.points import usual_label
from engine.formats.tables.prices import looks_like_prices, price_columns
from engine.formats.tables.rounds import ROUND_NAMES
from engine.formats.tables.table import Column, Reading, Table
from engine.text.words import quoted

Kind = Literal["shatter", "perceptron", "advice", "losses", "prices", "rewards"]

IGNORED = "ignored"


class Shape(NamedTuple):
    title: str
    many: str  # the role that any number of columns may have
    required: tuple[str, ...] = ()  # roles for exactly one column
    optional: tuple[str, ...] = ()

    @property
    def roles(self) -> list[str]:
        return [role for role in (self.many, *self.required, *self.optional, IGNORED) if role]


SHAPES: dict[Kind, Shape] = {
    "shatter": Shape("Points, for the Shatter lab", "coordinate", optional=("label",)),
    "perceptron": Shape("Points, for the Perceptron lab", "coordinate", ("label",)),
    "advice": Shape("Experts’ advice", "expert", ("outcome",), ("round",)),
    "losses": Shape("Experts’ losses", "expert", optional=("round",)),
    "prices": Shape("Daily prices", "", ("date", "price")),
    "rewards": Shape("Rewards of bandit arms", "arm", optional=("round",)),
}


@dataclass(frozen=True)
class Plan:
    table: Table
    title: str
    kind: Kind
    roles: tuple[str, ...]
    positive: str | None = None  # for labels that are not binary
    negative: str | None = None
    rescale: bool = False

    @classmethod
    def guessed(cls, table: Table, title: str, kind: Kind) -> Self:
        return cls(table, title, kind, tuple(_guessed_roles(table, kind)))._with_label_values()

    def having(self, role: str) -> list[Column]:
        return [column for column, own in zip(self.table.columns, self.roles, strict=True) if own == role]

    @property
    def label_values(self) -> list[str]:
        """To choose + and − from, if the labels are not binary."""
        values = {spelling(cell): cell for column in self.having("label") for cell in column.present}
        is_binary = all(as_binary(value) is not None for value in values) and not {"0", "-1"} <= values.keys()
        return [] if is_binary else list(values.values())

    def assigning(self, index: int, role: str) -> Self:
        """A role for one column is taken from whichever had it."""
        is_shared = role in (SHAPES[self.kind].many, IGNORED)
        freed = "expert" if role == "outcome" else IGNORED
        roles = [freed if own == role and not is_shared else own for own in self.roles]
        roles[index] = role
        changed = replace(self, roles=tuple(roles))
        return changed if changed.having("label") == self.having("label") else changed._with_label_values()

    def only(self, role: str) -> Column | None:
        found = self.having(role)
        shape = SHAPES[self.kind]
        if role in shape.required and not found:
            raise InputError(f"Choose “{role}” above one of the columns.")
        return next(iter(found), None)

    def describe(self) -> str:
        """By the columns' own names, whatever the readers call them."""
        return Reading({role: [c.name for c in self.having(role)] for role in SHAPES[self.kind].roles}, []).describe()

    def headed_by_role(self) -> Table:
        """The columns in use, with the headings that the readers go by."""
        shape = SHAPES[self.kind]
        columns = [replace(c, name=quoted(c.name)) if _is_reserved(c) else c for c in self.having(shape.many)]
        for role in (*shape.required, *shape.optional):
            if column := self.only(role):
                is_clear = column.name.casefold() in (ROUND_NAMES if role == "round" else (role,))
                columns.append(column if is_clear else replace(column, name=role))
        return replace(self.table, columns=columns, has_header=True)

    def _with_label_values(self) -> Self:
        positive, negative, *_ = *self.label_values, None, None
        return replace(self, positive=positive, negative=negative)


def guessed_kind(table: Table, lab: str) -> Kind:
    """Whatever its header suggests, and otherwise what the lab on show takes."""
    has_points = table.headed("label", "class", "x")
    if table.headed("outcome"):
        return "advice"
    if lab == "bandits" and not has_points and not table.headed("close"):
        return "rewards"
    if looks_like_prices(table):
        return "prices"
    if lab != "experts" or has_points:
        return "perceptron" if lab == "perceptron" else "shatter"
    players = [column for column in table.columns if column is not _round_column(table)]
    cells = {spelling(cell) for column in players for cell in column.present[:3]}
    is_binary = all(as_binary(cell) is not None for cell in cells)
    if table.headed("date") and not is_binary and not any(cell.startswith("0") for cell in cells):
        return "prices"
    # Under a header with no outcome, 0 and 1 are losses. Other binary words can only be advice.
    return "advice" if is_binary and not (table.has_header and cells <= {"0", "1"}) else "losses"


def _guessed_roles(table: Table, kind: Kind) -> list[str]:
    shape = SHAPES[kind]
    columns = table.columns
    special: dict[Column | None, str] = {}
    if kind == "prices":
        special = dict(zip(price_columns(table), shape.required, strict=True))
        usable = []
    elif shape.many == "coordinate":
        special[usual_label(table) or _likely_label(table, is_needed=kind == "perceptron")] = "label"
        usable = [column for column in columns if column not in special and any(map(is_number, column.present))]
        usable = usable[:2] if kind == "perceptron" else usable
    else:
        special = {_round_column(table): "round"}
        if kind == "advice":
            special[(table.headed("outcome") or columns[-1:])[0]] = "outcome"
        usable = [c for c in columns if c.name.casefold() not in ROUND_NAMES and not all(map(is_word, c.present))]
    roles = dict.fromkeys(usable, shape.many) | special
    return [roles.get(column, IGNORED) for column in columns]


def _likely_label(table: Table, is_needed: bool) -> Column | None:
    """A column of two words. Failing that, if there must be one: a binary last column, a few words, or the last."""
    last = table.columns[-1]
    words = [c for c in table.columns if c.present and not any(map(is_number, c.present))]
    if last in words and len(last.present) == 2:
        return last
    few = (column for column in words if 2 <= len(column.present) <= 5 and len(last.present) > 2)
    return next(few, last) if is_needed else None


def _round_column(table: Table) -> Column | None:
    first = table.columns[0]
    return next(iter(table.headed(*ROUND_NAMES)), first if first.counts_rows else None)


def _is_reserved(column: Column) -> bool:
    return column.name.casefold() in ("outcome", *ROUND_NAMES)
