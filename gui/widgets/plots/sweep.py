"""How an algorithm does as one of its parameters varies."""

import numpy as np

from engine.declarations.panels import SWEEP
from engine.declarations.parameters import Sweep
from engine.text.words import rounded
from gui.style.theme import theme
from gui.widgets.plots.labels import Label
from gui.widgets.plots.plot import Plot
from gui.widgets.plots.series import Series, Trail
from gui.widgets.plots.ticks import Ticks, log_ticks, round_ticks

_MOST_TICKS = 5


class SweepPlot(Plot):
    def __init__(self) -> None:
        super().__init__(SWEEP)

    def show_nothing(self) -> None:
        self.set_title(SWEEP.title)
        super().show_nothing()

    def show_sweep(self, sweep: Sweep, curve_name: str) -> None:
        lowest_bound = 0 if sweep.bounds is None else np.nanmin(sweep.bounds)
        low = min(0, sweep.results.min())
        top = 1.2 * max(1, sweep.results.max(), 1.3 * lowest_bound)
        self._set_sweep_axes(sweep, low, top)
        trails = _trails(sweep, curve_name, top)
        self.show_trails(trails, with_values=False, extra=_tuned_mark(sweep, low, top * 0.9))

    def _set_sweep_axes(self, sweep: Sweep, low: float, top: float) -> None:
        xs = sweep.along_axis(sweep.values)
        name = f"{sweep.symbol} (log scale)" if sweep.is_logarithmic else sweep.symbol
        self.set_axes(xs[-1], low, top, round_ticks(low, top), (xs[0], _value_ticks(sweep), name))


def _value_ticks(sweep: Sweep) -> Ticks:
    """At round values or, if the sweep is too short for two of them, at its ends."""
    start, end = sweep.along_axis(sweep.values[[0, -1]]).tolist()
    if sweep.is_logarithmic and end - start >= 2:
        return log_ticks(start, end, _MOST_TICKS)
    if not sweep.is_logarithmic and end > start:
        return round_ticks(start, end, _MOST_TICKS, is_whole=False)
    return [(start, rounded(sweep.values[0], 2)), (end, rounded(sweep.values[-1], 2))]


def _trails(sweep: Sweep, curve_name: str, top: float) -> list[Trail]:
    colours = theme.colours
    xs = sweep.along_axis(sweep.values)
    trails = []
    if sweep.best is not None:
        trails.append(Trail("best expert", [xs[0], xs[-1]], [sweep.best, sweep.best], colours.target))
    if sweep.bounds is not None:
        fits = sweep.bounds <= top
        trails.append(Trail("bound", xs[fits], sweep.bounds[fits], colours.muted, "dashed"))
    trails.append(Trail(curve_name, xs, sweep.results, colours.accent))
    return trails


def _tuned_mark(sweep: Sweep, low: float, high: float) -> list[tuple[Series, Label]]:
    """An upright line at the tuned value, if there is one."""
    if sweep.tuned is None:
        return []
    colour = theme.colours.wrong
    xs = sweep.along_axis(sweep.values)
    x = float(np.clip(sweep.along_axis(sweep.tuned), xs[0], xs[-1]))
    line = Series([x, x], [low, high], colour, "thin")
    label = Label(x, high, f"tuned: {rounded(sweep.tuned, 2)}", colour, above=True)
    return [(line, label)]
