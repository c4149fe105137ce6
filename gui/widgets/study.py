"""Panes that need work of their own beyond the run, and the plot of a sweep."""

from typing import Generic, TypeVar

import numpy as np
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from engine.arrays import Floats
from engine.jobs import Job, Result
from engine.words import rounded
from gui.theme import theme
from gui.widgets.curves import round_ticks
from gui.widgets.panes import Pane
from gui.widgets.plot import Label, Plot, Series, Trail

Trace = TypeVar("Trace")


class Study(Pane, Generic[Trace, Result]):
    """Its job starts when it is shown a new trace, and is dropped when its pane is left."""

    def __init__(self, *widgets: QWidget) -> None:
        super().__init__(*widgets)
        self.result: Result | None = None
        self._trace: Trace | None = None
        self._question: object = None
        self._t = 0

    def question(self, trace: Trace) -> object:
        """What its job depends on."""
        return trace

    def job(self, trace: Trace) -> Job[Result]:
        raise NotImplementedError

    def redraw(self, trace: Trace, t: int, result: Result | None) -> None:
        raise NotImplementedError

    def show_round(self, trace: Trace, t: int) -> None:
        self._trace, self._t = trace, t
        if self.question(trace) != self._question:
            self._question, self.result = self.question(trace), None
            self.tasks.start(self.job(trace), self.take)
            if not self.tasks.busy:  # so it has been drawn already
                return
        self.take(self.result)

    def take(self, result: Result | None) -> None:
        self.result = result
        if self._trace is not None:
            self.redraw(self._trace, self._t, result)

    def hideEvent(self, event: QHideEvent) -> None:
        if self.tasks.busy and self.isHidden():
            self.tasks.cancel()
            self._question = None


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
        place, colours, (name, values) = np.asarray if symbol == "β" else np.log10, theme.colours, curve
        xs, low, top = (
            place(rates),
            min(0, values.min()),
            1.2 * max(1, values.max(), 0 if bounds is None else 1.3 * bounds.min()),
        )
        every = slice(1, None, len(rates) // 4)
        across = [(float(x), rounded(rate, 2)) for x, rate in zip(xs[every], rates[every], strict=True)]
        self.set_axes(
            xs[-1], low, top, round_ticks(low, top), (xs[0], across, symbol + " (log scale)" * (symbol != "β"))
        )
        trails, marks = [Trail(name, xs, values, colours.accent)], []
        if bounds is not None:
            trails.insert(0, Trail("bound", xs[bounds <= top], bounds[bounds <= top], colours.muted, "dashed"))
        if best is not None:
            trails.insert(0, Trail("best expert", xs[[0, -1]], [best, best], colours.nth(2)))
        if tuned is not None:
            x = float(np.clip(place(tuned), xs[0], xs[-1]))
            words = Label(x, top * 0.9, f"tuned: {rounded(tuned, 2)}", colours.wrong, above=True)
            marks.append((Series([x, x], [low, top * 0.9], colours.wrong, "thin"), words))
        self.show_trails(trails, with_values=False, extra=marks)
