"""Numbers to set side by side, as bars."""

from typing import Literal, NamedTuple

from engine.text.words import rounded

GaugeRole = Literal["seen", "true", "best", "bound", "other"]


class Gauge(NamedTuple):
    name: str
    value: float
    words: str  # for the value
    role: GaugeRole


class Gauges(NamedTuple):
    title: str
    rows: list[Gauge]
    full: float = 1  # the value of a bar that reaches the end


def gauge(name: str, value: float, role: GaugeRole) -> Gauge:
    return Gauge(name, value, noting_vacuous(rounded(value), role == "bound" and value >= 1), role)


def noting_vacuous(words: str, is_vacuous: bool) -> str:
    return f"{words} (vacuous)" if is_vacuous else words
