"""Dates, as sites and spreadsheets write them."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime
from itertools import pairwise

from engine.core.jobs import Job, batches, mapped, share

# A month's name becomes its number in brackets first, since strptime would want it in the language of the computer.
_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_MONTH_NAME = re.compile(rf"[-/ ]?\b({'|'.join(_MONTHS)})(uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\b\.?[-/, ]*")
_FORMATS = (
    *("%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%Y%m%d", "%Y-%m", "%Y%m"),
    *("%d.%m.%Y", "%d.%m.%y"),
    *("%m/%d/%Y", "%d/%m/%Y", "%m-%d-%Y", "%d-%m-%Y"),
    *("%m/%d/%y", "%d/%m/%y", "%m-%d-%y", "%d-%m-%y"),
    *("%d[%m]%Y", "%d[%m]%y", "[%m]%d, %Y", "[%m]%d %Y", "[%m]%d, %y", "%Y[%m]%d", "[%m]%Y"),
)
_TIME_OF_DAY = re.compile(r"[t ]\d{1,2}:\d\d.*")
_SHAPE = re.compile(r"\d{1,4}([-/.])\d{1,2}\1\d{1,4}|\d{4}-\d\d|\d+\[\d+\]\d*|\[\d+\]\d[\d, ]*")
_DATES_PER_SLICE = 500
_LATEST_YEAR = 2049  # that two digits can stand for, as in spreadsheets


def looks_like_date(cell: str) -> bool:
    return _SHAPE.fullmatch(_simplified(cell)) is not None


def readings(cells: Sequence[str]) -> Job[list[list[date]]]:
    """For each format, the dates as far down as it can read them."""
    texts = yield from share(mapped(_simplified, cells), 0, 0)
    attempts = []
    for date_format in _FORMATS:
        days = yield from _read_while_possible(texts, date_format)
        attempts.append(days)
    return attempts


def _simplified(cell: str) -> str:
    text = _TIME_OF_DAY.sub("", cell.casefold())
    return _MONTH_NAME.sub(lambda name: f"[{_MONTHS.index(name[1]) + 1}]", text)


def _read_while_possible(texts: list[str], date_format: str) -> Job[list[date]]:
    days = []
    with suppress(ValueError):
        for done, batch in batches(texts, _DATES_PER_SLICE):
            yield done
            for text in batch:
                days.append(datetime.strptime(text, date_format).date())
    if days and "%y" in date_format:
        return _within_one_century(days)
    return days


def _within_one_century(days: list[date]) -> list[date]:
    """Years of two digits go round in a circle. The table ends where the longest stretch of unused years begins."""
    years = sorted({day.year % 100 for day in days})
    neighbours = pairwise([*years, years[0] + 100])
    last_digits, _ = max(neighbours, key=lambda pair: pair[1] - pair[0])
    last_year = _year_ending_in(last_digits, _LATEST_YEAR)
    moved = []
    with suppress(ValueError):  # 1900 had no 29 February
        for day in days:
            moved.append(day.replace(year=_year_ending_in(day.year % 100, last_year)))
    return moved


def _year_ending_in(digits: int, at_most: int) -> int:
    return at_most - (at_most - digits) % 100
