"""A proof's picture as curves. Those that the line is not about are faint."""

import numpy as np

from engine.declarations.proofs.figures import ProofChart, ProofCurve
from gui.style.theme import theme
from gui.widgets.plots.labels import Label
from gui.widgets.plots.plot import Plot
from gui.widgets.plots.series import Series, Style, Trail
from gui.widgets.plots.ticks import horizon, log_ticks, round_ticks
from gui.widgets.proofs.rows import colour_of


class ChartPicture(Plot):
    def show_figure(self, chart: ProofChart) -> None:
        xs = np.concatenate([curve.xs for curve in chart.curves])
        ys = np.concatenate([curve.ys for curve in chart.curves])
        start = float(xs.min())
        end = max(1, horizon(int(xs.max()), chart.rounds)) if chart.rounds else float(xs.max())
        lowest = min(float(ys.min()), 0)
        highest = max(float(ys.max()), lowest + 1 if chart.is_logarithmic or ys.max() == lowest else lowest)

        # The axis grows in steps, since rescaling in every frame is slow and hard to read.
        ticks = round_ticks(lowest, highest, 6, is_whole=chart.is_logarithmic, outward=True)
        low = ticks[0][0]
        high = ticks[-1][0]
        margin = (high - low) / 40
        across = (start, round_ticks(start, end, is_whole=bool(chart.rounds)), chart.across)
        self.set_title(chart.title)
        self.set_axes(end, low - margin, high + margin, log_ticks(low, high) if chart.is_logarithmic else ticks, across)

        extra = []
        if mark := chart.mark:
            upright = Series([mark.at, mark.at], [low, high], theme.colours.outline, "thin")
            extra.append((upright, Label(mark.at, high, mark.name, theme.colours.muted)))
        trails = [Trail(each.name, each.xs, each.ys, colour_of(each.role), _style(each)) for each in chart.curves]
        self.show_trails(trails, with_values=False, extra=extra)


def _style(curve: ProofCurve) -> Style:
    if not curve.is_lit:
        return "faint"
    return "dashed" if curve.role == "bound" else "solid"
