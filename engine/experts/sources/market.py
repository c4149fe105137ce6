"""Will it close higher tomorrow? Rules of thumb are the experts."""

from collections.abc import Sequence
from datetime import date

import numpy as np

from engine.core.arrays import Bools, Floats, running_total
from engine.core.chance import Purpose, positions, uniform
from engine.core.jobs import Job, instantly
from engine.experts.rounds import Advice, Rounds
from engine.experts.sources.history import average, earlier
from engine.experts.sources.source import AdviceSource, Request

_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri")


def rules_of_thumb(dates: Sequence[date], closes: Floats) -> dict[str, Bools]:
    """Element t predicts day t + 1. It may know that day's date, but no price after day t."""
    past = closes[:-1]
    tomorrows = dates[1:]
    rules = {"Always up": np.ones(len(past), dtype=bool), "Always down": np.zeros(len(past), dtype=bool)}
    for days in (1, 2, 3, 5, 10, 20, 60, 120, 250):
        rules[f"Trend {days}"] = past > earlier(past, days)
        rules[f"Revert {days}"] = past <= earlier(past, days)
    for days in (5, 10, 20, 50, 200):
        rules[f"Over MA{days}"] = past > average(past, days)
        rules[f"Under MA{days}"] = past <= average(past, days)
    for short, long in ((5, 20), (20, 50), (50, 200)):
        rules[f"MA {short}>{long}"] = average(past, short) > average(past, long)
    weekdays = np.array([day.weekday() for day in tomorrows])
    rules |= {f"{name} down": weekdays != number for number, name in enumerate(_WEEKDAYS)}
    rules["Early month"] = np.array([day.day <= 15 for day in tomorrows])
    rules["Sell in May"] = np.array([not 5 <= day.month <= 10 for day in tomorrows])
    return rules


def market(dates: Sequence[date], closes: Floats) -> Rounds:
    """Its rounds are numbered, not dated."""
    rules = rules_of_thumb(dates, closes)
    went_up = closes[1:] > closes[:-1]
    advice = Advice(np.column_stack(list(rules.values())), went_up)
    return Rounds(tuple(rules), advice, prices=closes)


def simulated_market(request: Request) -> Job[Rounds]:
    """A random walk with a slight upward drift, so there is no pattern to find."""
    shocks = uniform(request.seed, Purpose.OUTCOME, positions(0, request.rounds, 3)).sum(axis=1) - 1.5
    closes = 100 * np.exp(running_total(0.0003 + 0.02 * shocks))
    first_day = np.array(["2001-01-01"], "datetime64[D]")
    weekdays = np.busday_offset(first_day, np.arange(request.rounds + 1)).tolist()
    return instantly(market(weekdays, closes))  # the dates are made up, so they are not shown


MARKET = AdviceSource(
    "market",
    "A simulated market",
    "A simulated random walk. Matching the best rule is worth little if no rule is good.",
    simulated_market,
    uses=("rounds", "seed"),
    usual_rounds=1000,
)
