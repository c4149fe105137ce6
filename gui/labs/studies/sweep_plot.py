"""How an algorithm does as one number varies."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from engine.core.arrays import Floats
from engine.studies import panels
from engine.studies.sweep import Sweep, shown_slope
from engine.text.words import counted, rounded
from gui.style.theme import theme
from gui.widgets.plots.labels import Label
from gui.widgets.plots.plot import Plot
from gui.widgets.plots.series import Series, Trail, area_between
from gui.widgets.plots.ticks import Ticks, log_ticks, round_ticks

_MOST_TICKS = 5
_ROOM_FOR_A_BOUND = 12  # one this many times the results would squash them flat


class _Scales(NamedTuple):
    """From values to places on the axes. A value that has no place becomes NaN."""

    across: Callable[[ArrayLike], Floats]
    up: Callable[[ArrayLike], Floats]

    def curve(self, xs: ArrayLike, ys: ArrayLike) -> tuple[Floats, Floats]:
        places = self.across(xs)
        heights = self.up(ys)
        exists = ~np.isnan(places + heights)
        return places[exists], heights[exists]


class SweepPlot(Plot):
    def __init__(self) -> None:
        super().__init__(panels.SWEEP)

    def show_nothing(self) -> None:
        self.set_title(panels.SWEEP.title)
        super().show_nothing()

    def show_sweep(self, sweep: Sweep, is_log_log: bool) -> None:
        is_logarithmic = is_log_log or sweep.dimension.is_logarithmic
        scales = _Scales(_logarithms if is_logarithmic else _as_they_are, _logarithms if is_log_log else _as_they_are)
        xs, ys = scales.curve(sweep.values, sweep.results)
        if not len(xs):
            self.show_nothing()
            return
        _, bounds = scales.curve(sweep.values, sweep.bounds)
        low, top = _log_range(ys, bounds) if is_log_log else _plain_range(sweep, bounds)
        whole_axis = scales.across(sweep.dimension.values)
        start = float(np.nanmin(whole_axis))
        end = float(np.nanmax(whole_axis))
        name = f"{sweep.dimension.symbol} (log scale)" if is_logarithmic else sweep.dimension.symbol
        across = (start, _ticks(start, end, is_logarithmic), name)
        self.set_axes(end, low, top, _ticks(low, top, is_log_log), across)
        remark = f"mean of {counted(sweep.count, 'run')}" if sweep.count > 1 else "one run"
        if sweep.count > 1 and not is_log_log:
            remark += " · shaded: 5% to 95%"
        self.set_title(f"Final {sweep.yardstick.title.lower()}", f"{remark} · log scale" if is_log_log else remark)

        colours = theme.colours
        trails = _bound_trails(sweep, scales, top)
        trails.append(Trail("mean" if sweep.count > 1 else sweep.yardstick.name, xs, ys, colours.accent))
        extra: list[tuple[Series | None, Label | None]] = [(Series(xs, ys, colours.accent, "dots"), None)]
        if sweep.count > 1 and not is_log_log:
            extra.append((_band(sweep, scales, top), None))
        late = sweep.slopes[1] if is_log_log and sweep.is_whole else None
        if late:
            line = scales.curve(late.ends, late.heights)
            trails.append(Trail(f"slope {shown_slope(late)}", *line, colours.observed, "thin"))
        if sweep.tuned is not None:
            x = float(np.clip(scales.across(sweep.tuned), start, end))
            height = low + 0.9 * (top - low)
            label = Label(x, height, f"tuned: {rounded(sweep.tuned, 2)}", colours.wrong, above=True)
            extra.append((Series([x, x], [low, height], colours.wrong, "thin"), label))
        self.show_trails(trails, with_values=False, extra=extra)


def _as_they_are(values: ArrayLike) -> Floats:
    return np.asarray(values, dtype=float)


def _logarithms(values: ArrayLike) -> Floats:
    numbers = _as_they_are(values)
    return np.log10(np.where(numbers > 0, numbers, np.nan))


def _plain_range(sweep: Sweep, bounds: Floats) -> tuple[float, float]:
    if sweep.yardstick.unit == "%":
        return 0, 105
    highest = max(1, np.nanmax(sweep.results))
    lowest = min(0, np.nanmin(sweep.results), np.nanmin(sweep.band))
    wanted = bounds.max(initial=0) if sweep.dimension.is_size else 1.3 * bounds.min(initial=np.inf)
    for_bound = wanted if wanted <= _ROOM_FOR_A_BOUND * (highest - lowest) else 0
    return float(lowest), 1.2 * float(max(highest, min(np.nanmax(sweep.band), 2 * highest), for_bound))


def _log_range(results: Floats, bounds: Floats) -> tuple[float, float]:
    near = bounds[bounds < results.max() + np.log10(_ROOM_FOR_A_BOUND)]
    return float(results.min()) - 0.15, float(max(results.max(), near.max(initial=-np.inf))) + 0.25


def _ticks(start: float, end: float, is_logarithmic: bool) -> Ticks:
    """At round values or, on a short log scale, at 1, 2 and 5 times a power of ten."""
    if not is_logarithmic:
        return round_ticks(start, max(end, start + 1e-9), _MOST_TICKS, is_whole=False)
    if end - start >= 2:
        return log_ticks(start, end, _MOST_TICKS)
    values = np.outer(10.0 ** np.arange(np.floor(start), np.ceil(end) + 1), (1, 2, 5)).ravel().tolist()
    ticks = [(float(np.log10(value)), rounded(value)) for value in values]
    return [tick for tick in ticks if start - 1e-9 <= tick[0] <= end + 1e-9] or [(start, rounded(10**start, 2))]


def _bound_trails(sweep: Sweep, scales: _Scales, top: float) -> list[Trail]:
    xs, ys = scales.curve(sweep.values, sweep.bounds)
    fits = ys <= top
    if not fits.any():
        return []
    return [Trail("bound", xs[fits], ys[fits], theme.colours.muted, "dashed" if fits.sum() > 1 else "squares")]


def _band(sweep: Sweep, scales: _Scales, top: float) -> Series:
    xs, lower = scales.curve(sweep.values, sweep.band[0])
    _, upper = scales.curve(sweep.values, sweep.band[1])
    return area_between(xs, lower.clip(max=top), upper.clip(max=top), theme.colours.accent)
