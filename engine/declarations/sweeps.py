"""A sweep in words."""

from engine.declarations.parameters import Sweep
from engine.text.rankings import least
from engine.text.words import rounded


def sweep_headline(sweep: Sweep, what: str) -> str:
    """`what` names its results."""
    results = dict(zip(sweep.values.tolist(), sweep.results.tolist(), strict=True))
    best = least(results)
    lowest = rounded(results[best[0]], 4)
    if len(best) == len(results):
        return f"Every {sweep.symbol} that was tried gives the same {what}: {lowest}"
    if len(best) > 1:
        return f"{len(best)} of the {len(results)} values of {sweep.symbol} tie for the least {what}: {lowest}"
    return f"Of {len(results)} values, {sweep.symbol} = {rounded(best[0])} gives the least {what}: {lowest}"
