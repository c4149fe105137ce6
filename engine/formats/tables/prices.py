"""Daily prices, as Yahoo, Stooq and FRED export them."""

import re
from contextlib import suppress
from datetime import date, datetime
from itertools import pairwise

from engine.core import limits
from engine.core.errors import InputError
from engine.experts.tables import PriceTable
from engine.formats.tables.cells import is_number
from engine.formats.tables.table import Column, Reading, Table
from engine.text.words import listed, quoted

_DATE_NAMES = ("date", "observation_date", "day", "time", "timestamp")
_CLOSE_NAMES = ("close", "close/last", "price", "adj close")  # the first that is there
_FORMATS = (
    *("%Y-%m-%d", "%Y/%m/%d", "%Y%m%d", "%d.%m.%Y", "%d.%m.%y"),
    *(f"%{a}{mark}%{b}{mark}%{year}" for year in "Yy" for mark in "/-" for a, b in ("md", "dm")),
    *("%b %d, %Y", "%B %d, %Y", "%d %b %Y", "%d %B %Y", "%d-%b-%Y", "%d-%b-%y"),
)
_TIME_OF_DAY = re.compile(r"[T ]\d{1,2}:\d\d.*")


def looks_like_prices(table: Table) -> bool:
    has_dates = any(_plain_name(column) in _DATE_NAMES for column in table.columns)
    return has_dates and (len(table.columns) == 2 or any(_plain_name(c) in _CLOSE_NAMES for c in table.columns))


def read_prices(table: Table, title: str) -> tuple[PriceTable, Reading]:
    limits.require_at_most("The number of days", len(table.lines), limits.EXPERT_ROUNDS)
    when, close = price_columns(table)
    if close is None:
        names = [column.name for column in _numeric(table, when)]
        found = f"{listed(names)} all hold" if names else "no other column holds"
        raise InputError(f"No column is headed “Close” or “Price”, and {found} numbers.")
    table = table.complete([when, close])
    when, close = table.columns
    days = sorted(zip(_dates(table, when), table.lines, table.numbers(close), strict=True))
    for (day, line, _), (next_day, next_line, _) in pairwise(days):
        if day == next_day:
            raise InputError(f"Lines {line} and {next_line} are both for {day}. There must be one price a day.")
    prices = PriceTable(title, tuple(day for day, _, _ in days), tuple(price for _, _, price in days))
    return prices, Reading({"date": [when.name], "close": [close.name]}, table.warnings)


def price_columns(table: Table) -> tuple[Column, Column | None]:
    """The dates, and the closing prices if it is clear which they are."""
    when = _named(table, _DATE_NAMES) or table.columns[0]
    numeric = _numeric(table, when)
    return when, _named(table, _CLOSE_NAMES) or (numeric[0] if len(numeric) == 1 else None)


def _plain_name(column: Column) -> str:
    return column.name.casefold().strip("<>* ")


def _named(table: Table, names: tuple[str, ...]) -> Column | None:
    return next((column for name in names for column in table.columns if _plain_name(column) == name), None)


def _numeric(table: Table, when: Column) -> list[Column]:
    return [column for column in table.columns if column is not when and any(map(is_number, column.present))]


def _dates(table: Table, column: Column) -> list[date]:
    """One format must read the whole column. If two do, and disagree, the file is ambiguous."""
    texts = [_TIME_OF_DAY.sub("", cell) for cell in column.cells]
    readings = [_read_while_possible(texts, each) for each in _FORMATS]
    complete = [days for days in readings if len(days) == len(texts)]
    if not complete:
        cell = column.cells[max(map(len, readings))]
        raise table.error(column, cell, f"{quoted(cell)} is not a date like the others. Write it as 2024-01-31.")
    for cell, *days in zip(column.cells, *complete, strict=True):
        if len(set(days)) > 1:
            raise table.error(column, cell, f"{quoted(cell)} could have the day or the month first. Write {days[0]}.")
    return complete[0]


def _read_while_possible(texts: list[str], date_format: str) -> list[date]:
    days = []
    with suppress(ValueError):
        for text in texts:
            days.append(datetime.strptime(text, date_format).date())
    return days
