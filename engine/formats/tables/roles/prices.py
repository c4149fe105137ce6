"""Daily prices, as Yahoo, Nasdaq, Stooq and FRED export them."""

from itertools import pairwise

from engine.core import limits
from engine.core.errors import InputError
from engine.core.jobs import Job
from engine.experts.tables import PriceTable
from engine.formats.reading import Reading
from engine.formats.tables.columns.table import Column, Table
from engine.formats.tables.columns.values import NumberReader, dates_in
from engine.formats.tables.roles.names import names_the_rows, words_in
from engine.formats.tables.roles.plan import Plan
from engine.text.words import listed, quoted

# In each list, the first name that is there counts.
_DATE_NAMES = ("date", "observation_date", "day", "time", "timestamp")
_CLOSE_NAMES = ("close", "close/last", "price", "adj close", "closing price", "last", "settle")


class UnclearPrice(InputError):
    """Several columns could hold the prices, so the user must choose."""


def looks_like_prices(table: Table) -> bool:
    dates = _date_column(table)
    return dates is not None and (len(table.columns) == 2 or bool(_closes(table, dates)))


def plan_prices(table: Table, title: str) -> Plan:
    """The prices get no role unless it is clear which they are."""
    dates = _date_column(table) or table.columns[0]
    roles = {dates: "date"}
    candidates = _closes(table, dates) or _numeric(table, dates)
    if len(candidates) == 1:
        roles[candidates[0]] = "price"
    return Plan(table, title, "prices", roles)


def read_prices(plan: Plan) -> Job[tuple[PriceTable, Reading]]:
    limits.require_at_most("The number of days", len(plan.table.lines), limits.EXPERT_ROUNDS)
    table = yield from plan.table.complete([plan.required("date"), _price_column(plan)])
    when, close = table.columns
    dates = yield from dates_in(table, when)
    closes = yield from NumberReader(table).of(close)
    rows = sorted(zip(dates, table.lines, closes, strict=True))
    yield 1
    for (day, line, _), (next_day, next_line, _) in pairwise(rows):
        if day == next_day:
            raise InputError(f"Lines {line} and {next_line} are both for {day}. There must be one price a day.")
    days = tuple(day for day, _, _ in rows)
    prices = tuple(price for _, _, price in rows)
    if any(price <= 0 for price in prices):
        table = table.warning(f"{quoted(close.name)} falls to 0 or below. It was read as prices, not as returns.")
    yield 1
    return PriceTable(plan.title, days, prices), plan.reading({"date": [when.name], "close": [close.name]}, table)


def _price_column(plan: Plan) -> Column:
    if price := plan.optional("price"):
        return price
    dates = plan.required("date")
    candidates = _closes(plan.table, dates) or _numeric(plan.table, dates)
    if not candidates:
        raise InputError("No column is headed “Close” or “Price”, and no other column holds numbers.")
    names = listed((column.name for column in candidates), joiner="or")
    raise UnclearPrice(f"One column must be the price, and it could be {names}.")


def _date_column(table: Table) -> Column | None:
    for name in _DATE_NAMES:
        for column in table.columns:
            if _plain_name(column) == name:
                return column
    return next((column for column in table.columns if column.has_dates), None)


def _closes(table: Table, dates: Column) -> list[Column]:
    """Such as “Close”, “Close (USD)” or “AAPL.Close”. There may be one for each ticker."""
    others = [column for column in table.columns if column is not dates]
    for name in _CLOSE_NAMES:
        if exactly := [column for column in others if _plain_name(column) == name]:
            return exactly[:1]
        if with_details := [column for column in others if _plain_name(column).startswith(f"{name} (")]:
            return with_details
    return [column for column in others if _says_close(column)]


def _says_close(column: Column) -> bool:
    before, _, _ = column.name.casefold().partition("close")
    return "adj" not in before and "close" in words_in(column.name)


def _plain_name(column: Column) -> str:
    return column.name.casefold().strip("<>* ")


def _numeric(table: Table, dates: Column) -> list[Column]:
    others = [column for column in table.columns if column is not dates]
    return [column for column in others if column.has_numbers and not names_the_rows(column, table)]
