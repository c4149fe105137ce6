"""Will it rain in Seattle tomorrow? Real weather, from NOAA."""

from functools import cache

import numpy as np

import resources
from engine.core.jobs import instantly
from engine.experts.rounds import Advice, Rounds
from engine.experts.sources.history import average, earlier
from engine.experts.sources.source import AdviceSource


@cache
def seattle() -> Rounds:
    path = resources.FOLDER / "data" / "seattle-weather.csv"
    return forecasts(np.genfromtxt(path, delimiter=",", names=True, dtype=None, encoding="utf-8"))


def forecasts(days: np.ndarray) -> Rounds:
    """A day is rainy if it has any precipitation. Each expert knows the days before it, and its month."""
    today = days[:-1]
    rainy = days["precipitation"] > 0
    rained = rainy[:-1].astype(float)
    dates = tuple(day.replace("/", "-") for day in days["date"][1:])
    experts = {
        "Always rain": np.ones(len(today), dtype=bool),
        "Never rain": np.zeros(len(today), dtype=bool),
        "Like today": rained > 0,
        "Unlike today": rained == 0,
        "Like last 3 days": average(rained, 3) > 0.5,
        "Like last week": average(rained, 7) > 0.5,
        "Like last year": earlier(rained, 364) > 0,
        "October to March": np.array([not 4 <= int(day[5:7]) <= 9 for day in dates]),
        "If cold": today["temp_max"] < 15,
        "If windy": today["wind"] > 3.5,
        "If overcast": today["temp_max"] - today["temp_min"] < 7,  # cloud evens out day and night
        "If cooling": today["temp_max"] < earlier(today["temp_max"], 1),
    }
    advice = Advice(np.column_stack(list(experts.values())), rainy[1:])
    return Rounds(tuple(experts), advice, words=("rain", "dry"), dates=dates)


SEATTLE = AdviceSource(
    "seattle",
    "Rain in Seattle",
    "Real weather, 2012–2015 (NOAA). Here some rules of thumb do know something.",
    lambda request: instantly(seattle()),
    uses=(),
)
