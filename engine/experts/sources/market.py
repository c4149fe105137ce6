"""Will it close higher tomorrow? Rules of thumb are the experts."""

from collections.abc import Sequence
from datetime import date

import numpy as np

from engine.core.arrays import Bools, Floats
from engine.core.chance import Purpose, positions, uniform
from engine.experts.rounds import Advice, Rounds
from engine.experts.sources.history import average, earlier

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


def market(dates: Sequence[date], closes: Floats, is_real: bool = True) -> Rounds:
    rules = rules_of_thumb(dates, closes)
    advice = Advice(np.column_stack(list(rules.values())), closes[1:] > closes[:-1])
    return Rounds(tuple(rules), advice, dates=tuple(map(str, dates[1:])) if is_real else (), prices=closes)


def simulated_market(rounds: int, seed: int) -> Rounds:
    """A random walk with a slight upward drift, so there is no pattern to find."""
    shocks = uniform(seed, Purpose.OUTCOME, positions(0, rounds, 3)).sum(axis=1) - 1.5
    closes = 100 * np.exp(np.concatenate([[0], np.cumsum(0.0003 + 0.02 * shocks)]))
    return market(
        np.busday_offset(np.array(["2001-01-01"], "datetime64[D]"), np.arange(rounds + 1)).tolist(),
        closes,
        is_real=False,
    )
