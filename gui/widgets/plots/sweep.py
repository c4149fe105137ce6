"""How an algorithm does as one of its parameters varies."""

import numpy as np

from engine.declarations.panels import SWEEP
from engine.declarations.parameters import Sweep
from engine.text.words import rounded
from gui.style.theme import theme
from gui.widgets.plots.curves import round_ticks
from gui.widgets.plots.plot import Label, Plot, Series, Trail

_MOST_TICKS = 4


class SweepPlot(Plot):
    def __init__(self) -> None:
        super().__init__(SWEEP, margin=104)

    def show_nothing(self) -> None:
        self.set_title(SWEEP.title)
        super().show_nothing()

    def show_sweep(self, sweep: Sweep, curve_name: str) -> None:
        colours = theme.colours
        xs = sweep.along_axis(sweep.values)
        lowest_bound = 0 if sweep.bounds is None else np.nanmin(sweep.bounds)
        low = min(0, sweep.results.min())
        top = 1.2 * max(1, sweep.results.max(), 1.3 * lowest_bound)
        self._set_sweep_axes(sweep, low, top)

        trails = []
        if sweep.best is not None:
            trails.append(Trail("best expert", xs[[0, -1]], [sweep.best, sweep.best], colours.nth(2)))
        if sweep.bounds is not None:
            fits = sweep.bounds <= top
            trails.append(Trail("bound", xs[fits], sweep.bounds[fits], colours.muted, "dashed"))
        trails.append(Trail(curve_name, xs, sweep.results, colours.accent))
        marks = []
        if sweep.tuned is not None:
            x = float(np.clip(sweep.along_axis(sweep.tuned), xs[0], xs[-1]))
            label = Label(x, top * 0.9, f"tuned: {rounded(sweep.tuned, 2)}", colours.wrong, above=True)
            marks.append((Series([x, x], [low, top * 0.9], colours.wrong, "thin"), label))
        self.show_trails(trails, with_values=False, extra=marks)

    def _set_sweep_axes(self, sweep: Sweep, low: float, top: float) -> None:
        xs = sweep.along_axis(sweep.values)
        marked = range(1, len(xs), max(1, len(xs) // _MOST_TICKS))
        ticks = [(float(xs[i]), rounded(sweep.values[i], 2)) for i in marked]
        name = f"{sweep.symbol} (log scale)" if sweep.is_logarithmic else sweep.symbol
        self.set_axes(xs[-1], low, top, round_ticks(low, top), (xs[0], ticks, name))
