"""Where the probability went, and regret beside its bound."""

from engine.bandits import narration
from engine.bandits.trace import BanditsTrace
from engine.words import letter, rounded
from gui.theme import theme
from gui.widgets.bands import BandsPlot
from gui.widgets.curves import horizon, round_ticks, thinned
from gui.widgets.plot import Label, Plot, Series


class ProbabilityPlot(BandsPlot):
    def __init__(self) -> None:
        super().__init__("Where the probability went")

    def show_round(self, trace: BanditsTrace, t: int) -> None:
        names = [letter(arm) for arm in range(trace.arms)]
        self.show_shares(trace.probabilities, names, t, horizon(t, trace.length), trace.length)


class RegretPlot(Plot):
    def __init__(self) -> None:
        super().__init__("Regret")

    def show_round(self, trace: BanditsTrace, t: int) -> None:
        measure, end = trace.scene.measure, horizon(t, trace.length)
        values = trace.regret if measure == "regret" or trace.pseudo_regret is None else trace.pseudo_regret
        # A bound that says nothing anywhere on the axis would only squash the curve flat.
        is_drawn = not trace.bound_is_vacuous(end)
        low, peak = float(values[: end + 1].min()), float(values[: end + 1].max())
        high = 1.25 * max(peak, trace.bound(end) if is_drawn else 1)
        self.set_axes(end, low, high, round_ticks(low, high))
        self.set_title(f"{measure.capitalize()}, one run", narration.MEANINGS[measure])

        bound = Series([0, end], [trace.bound(0), trace.bound(end)], theme.colours.muted, "dashed")
        regret = Series(*thinned(values[: t + 1], end), theme.colours.accent)
        words = narration.bound(trace, t, is_drawn)
        self.show_series(
            [bound, regret] if is_drawn else [regret],
            [
                Label(end, high / 1.25, words, theme.colours.muted, bold=False, above=True),
                Label(t, values[t], f"EXP3: {rounded(values[t])}", theme.colours.accent),
            ],
        )
