"""Daily prices, as Yahoo, Stooq and FRED export them."""

import re
from contextlib import suppress
from datetime import date, datetime
from itertools import pairwise

from engine.core import limits
from engine.core.errors import InputError
from engine.experts.tables import PriceTable
from engine.formats.tables.table import Column, Reading, Table
from engine.text.words import listed, quoted

_DATE_NAMES = ("date", "observation_date", "day", "time", "timestamp")
_CLOSE_NAMES = ("close", "close/last", "price", "adj close")  # the first that is there
_DATE_FORMATS = (
    "%Y-%m-%d",
    "%Y/%m/%d",
    "%Y%m%d",
    "%d.%m.%Y",
    "%d.%m.%y",
    "%m/%d/%Y",
    "%d/%m/%Y",
    "%m-%d-%Y",
    "%d-%m-%Y",
    "%m/%d/%y",
    "%d/%m/%y",
    "%m-%d-%y",
    "%d-%m-%y",
    "%b %d, %Y",
    "%B %d, %Y",
    "%d %b %Y",
    "%d %B %Y",
    "%d-%b-%Y",
    "%d-%b-%y",
)
_TIME_OF_DAY = re.compile(r"[T ]\d{1,2}:\d\d.*")


def looks_like_prices(table: Table) -> bool:
    if _named(table, _DATE_NAMES) is None:
        return False
    return len(table.columns) == 2 or _named(table, _CLOSE_NAMES) is not None


def read_prices(table: Table, title: str) -> tuple[PriceTable, Reading]:
    limits.require_at_most("The number of days", len(table.lines), limits.EXPERT_ROUNDS)
    table = table.complete(_required_columns(table))
    when, close = table.columns
    rows = sorted(zip(_dates(table, when), table.lines, table.numbers(close), strict=True))
    for (day, line, _), (next_day, next_line, _) in pairwise(rows):
        if day == next_day:
            raise InputError(f"Lines {line} and {next_line} are both for {day}. There must be one price a day.")
    days = tuple(day for day, _, _ in rows)
    prices = tuple(price for _, _, price in rows)
    roles = {"date": [when.name], "close": [close.name]}
    return PriceTable(title, days, prices), Reading(roles, table.warnings)


def price_columns(table: Table) -> tuple[Column, Column | None]:
    """The dates, and the closing prices if it is clear which they are."""
    when = _named(table, _DATE_NAMES) or table.columns[0]
    if close := _named(table, _CLOSE_NAMES):
        return when, close
    numeric = _numeric(table, when)
    if len(numeric) == 1:
        return when, numeric[0]
    return when, None


def _required_columns(table: Table) -> tuple[Column, Column]:
    when, close = price_columns(table)
    if close:
        return when, close
    names = [column.name for column in _numeric(table, when)]
    if names:
        raise InputError(f"No column is headed “Close” or “Price”, and {listed(names)} all hold numbers.")
    raise InputError("No column is headed “Close” or “Price”, and no other column holds numbers.")


def _named(table: Table, names: tuple[str, ...]) -> Column | None:
    headings = [column.name.casefold().strip("<>* ") for column in table.columns]
    for name in names:
        if name in headings:
            return table.columns[headings.index(name)]
    return None


def _numeric(table: Table, when: Column) -> list[Column]:
    return [column for column in table.columns if column is not when and column.has_numbers]


def _dates(table: Table, column: Column) -> list[date]:
    """One format must read the whole column. If two do, and disagree, the file is ambiguous."""
    texts = [_TIME_OF_DAY.sub("", cell) for cell in column.cells]
    attempts = [_read_while_possible(texts, date_format) for date_format in _DATE_FORMATS]
    complete = [attempt for attempt in attempts if len(attempt) == len(texts)]
    if not complete:
        furthest = max(map(len, attempts))
        cell = column.cells[furthest]
        raise table.error(column, cell, f"{quoted(cell)} is not a date like the others. Write it as 2024-01-31.")
    for cell, *meanings in zip(column.cells, *complete, strict=True):
        if len(set(meanings)) > 1:
            problem = f"{quoted(cell)} could have the day or the month first. Write {meanings[0]}."
            raise table.error(column, cell, problem)
    return complete[0]


def _read_while_possible(texts: list[str], date_format: str) -> list[date]:
    days = []
    with suppress(ValueError):
        for text in texts:
            days.append(datetime.strptime(text, date_format).date())
    return days
