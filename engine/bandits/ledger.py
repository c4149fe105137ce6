"""A bandit run, round by round. Each row has what the algorithm keeps on paper after that round."""

import math

from engine.bandits.learners.narrator import Working
from engine.bandits.trace import BanditsTrace
from engine.text.ledger import Ledger, weight_from_log

_BRIEF_DIGITS = 3
_WHOLE_DIGITS = 10
_BRIEF_ARMS = 12  # a copy has them all


def ledger(trace: BanditsTrace, is_brief: bool = False) -> Ledger:
    """The brief one is for the screen."""
    digits = _BRIEF_DIGITS if is_brief else _WHOLE_DIGITS
    shown = slice(_BRIEF_ARMS if is_brief else None)
    estimated = trace.narrator.estimated

    def workings(t: int) -> list[Working]:
        found = trace.narrator.workings(trace.pulls.after(t), trace.total_credits.after(t))
        return [working for working in found if working.symbol or not is_brief]

    def row(t: int) -> list[str]:
        cells = [str(t), trace.arms.names[trace.score.pulled[t - 1]], _number(trace.score.rewards[t - 1], digits)]
        if estimated:
            cells.append(_number(trace.credits[t - 1], digits))
        for working in workings(t):
            write = weight_from_log if working.are_logarithms else _number
            cells += [write(value, digits) for value in working.values[shown].tolist()]
        return cells

    headings = ["round", "arm", "pays" if is_brief else "reward"]
    if estimated:
        headings.append("est." if is_brief else f"estimated {estimated}")
    for working in workings(0):
        names = trace.arms.names[shown]
        headings += [f"{working.symbol} {name}" if is_brief else f"{name} {working.name}" for name in names]
    return Ledger(headings, row)


def table_key(trace: BanditsTrace) -> str:
    key = f"After each round. {trace.narrator.table_key}"
    if trace.narrator.estimated:
        key += f" · est.: the estimated {trace.narrator.estimated}"
    return key


def _number(value: float, digits: int) -> str:
    """A count is never rounded."""
    if math.isnan(value):
        return ""
    if math.isinf(value):
        return "∞"
    return f"{value:.0f}" if 10**digits <= value < 1e10 else f"{value:.{digits}g}"
