"""How an algorithm does as one of its parameters varies."""

import numpy as np

from engine.core.arrays import Floats
from engine.text.words import rounded
from gui.style.theme import theme
from gui.widgets.plots.curves import round_ticks
from gui.widgets.plots.plot import Label, Plot, Series, Trail


class SweepPlot(Plot):
    def __init__(self) -> None:
        super().__init__("Against the rate", margin=104)

    def show_nothing(self) -> None:
        self.set_title("Against the rate")
        super().show_nothing()

    def show_sweep(
        self,
        symbol: str,
        rates: Floats,
        curve: tuple[str, Floats],
        bounds: Floats | None,
        tuned: float | None,
        best: float | None = None,
    ) -> None:
        """β is on a plain axis, and every other rate on a logarithmic one."""
        place = np.asarray if symbol == "β" else np.log10
        colours = theme.colours
        name, values = curve
        xs = place(rates)
        low = min(0, values.min())
        top = 1.2 * max(1, values.max(), 0 if bounds is None else 1.3 * bounds.min())
        every = slice(1, None, len(rates) // 4)
        across = [(float(x), rounded(rate, 2)) for x, rate in zip(xs[every], rates[every], strict=True)]
        self.set_axes(
            xs[-1], low, top, round_ticks(low, top), (xs[0], across, symbol + " (log scale)" * (symbol != "β"))
        )
        trails = [Trail(name, xs, values, colours.accent)]
        marks = []
        if bounds is not None:
            trails.insert(0, Trail("bound", xs[bounds <= top], bounds[bounds <= top], colours.muted, "dashed"))
        if best is not None:
            trails.insert(0, Trail("best expert", xs[[0, -1]], [best, best], colours.nth(2)))
        if tuned is not None:
            x = float(np.clip(place(tuned), xs[0], xs[-1]))
            words = Label(x, top * 0.9, f"tuned: {rounded(tuned, 2)}", colours.wrong, above=True)
            marks.append((Series([x, x], [low, top * 0.9], colours.wrong, "thin"), words))
        self.show_trails(trails, with_values=False, extra=marks)
