"""The panes that need more runs: of other algorithms, of other seeds, and at other rates."""

import numpy as np
from msgspec.structs import replace

from engine.bandits import narration
from engine.bandits.many import Runs, many
from engine.bandits.race import Sweep, race, sweep
from engine.bandits.scene import RIVALS
from engine.bandits.trace import BanditsTrace, Score
from engine.core.jobs import Job, instantly
from engine.text.words import counted
from gui.style.theme import theme
from gui.widgets.cards.texts import Note
from gui.widgets.controls.inputs import Ticklist, button, caption
from gui.widgets.panes.study import Study
from gui.widgets.plots.curves import horizon, round_ticks, sampled, thinned
from gui.widgets.plots.histogram import Histogram, Mark
from gui.widgets.plots.plot import Label, Plot, Series, Trail
from gui.widgets.plots.sweep import SweepPlot

_COLOURS = dict(zip(RIVALS, (5, 0, 1, 2, 4, 6), strict=True))


class ComparePane(Study[BanditsTrace, dict[str, Score]]):
    """Regret in a race; but winnings when the user plays, since regret would give the means away."""

    def __init__(self) -> None:
        self.plot = Plot("On the same rewards", margin=170)
        self.rivals = Ticklist("Algorithms in the race", RIVALS)
        self.note = Note("What this shows", height=100)
        super().__init__(self.plot, self.rivals, self.note)
        self.rivals.ticked.connect(lambda names: self.edited.emit(lambda scene: replace(scene, rivals=names)))

    def job(self, trace: BanditsTrace) -> Job[dict[str, Score]]:
        self.rivals.show_ticks(trace.scene.rivals)
        self.note.say(narration.race_lesson(trace.scene))
        return instantly({}) if trace.awaits_move else race(trace)

    def redraw(self, trace: BanditsTrace, t: int, result: dict[str, Score] | None) -> None:
        colours = theme.colours
        is_game = trace.learner is None
        times = sampled(t)
        end = trace.scene.horizon if is_game else horizon(t, trace.length)
        curves = [
            (RIVALS[name], s.winnings if is_game else s.regret, colours.nth(_COLOURS[name]))
            for name, s in (result or {}).items()
        ]
        curves += [("you", trace.score.winnings, colours.wrong)] * is_game
        trails = [Trail(name, *thinned(values[: t + 1], end, bins=60), colour) for name, values, colour in curves]
        if is_game and not trace.awaits_move:
            trails.insert(0, Trail("best arm", times, trace.score.best[times], colours.text, "dashed"))
        seen = np.concatenate(
            [[0, end if is_game else 1], *(values[sampled(min(end, len(values) - 1))] for _, values, _ in curves)]
        )
        low = float(seen.min())
        high = 1.1 * float(seen.max())
        self.plot.set_axes(end, low, high, round_ticks(low, high))
        remark = "the others appear at the end" if trace.awaits_move else "one run, on the same rewards"
        self.plot.set_title("Winnings" if is_game else trace.scene.shown_measure.capitalize(), remark)
        self.plot.show_trails(trails)


class RunsPane(Study[BanditsTrace, Runs]):
    def __init__(self) -> None:
        self.curves = Plot("Many runs", margin=112)
        self.histogram = Histogram("Histogram")
        self.save = button("Save as CSV…", self._save)
        self.remark = caption(wrapped=True)
        super().__init__(self.curves, self.histogram, self.remark, self.save)
        self._fixed: tuple[object, list[Trail], list[tuple[Series, Label | None]]] = None, [], []

    def job(self, trace: BanditsTrace) -> Job[Runs]:
        return many(trace.scene, trace.arms, trace.scene.learner(), trace.scene.runs, self.take)

    def redraw(self, trace: BanditsTrace, t: int, result: Runs | None) -> None:
        self.save.setEnabled(result is not None and not self.tasks.busy)
        if result is None:
            self.curves.show_series([], [])
            self.histogram.show_series([], [])
            return
        if self._fixed[0] != (result, theme.name, theme.scale):
            self._draw_fixed(trace, result)
        _, trails, band = self._fixed
        this_run = Trail(
            "this run", *thinned(trace.score.regret[: t + 1], trace.length, bins=60), theme.colours.minus, "thin"
        )
        self.curves.show_trails([*trails, this_run] if t else trails, extra=band)

    def _save(self) -> None:
        if self.result:
            self.save_wanted.emit(self.result.as_csv())

    def _draw_fixed(self, trace: BanditsTrace, runs: Runs) -> None:
        """All that does not follow the cursor."""
        colours = theme.colours
        measure = trace.scene.shown_measure.capitalize()
        times = runs.times
        lower, upper = runs.band
        trails = [Trail("mean", times, runs.mean, colours.accent)]
        top = max(1, float(upper.max()))
        if runs.bounds is not None:
            top = max(top, min(float(runs.bounds[-1]), 8 * top))
            fits = runs.bounds <= top
            trails += [Trail("bound", times[fits], runs.bounds[fits], colours.muted, "dashed")] if fits[-1] else []
        low = min(0, float(lower.min()))
        self.curves.set_axes(trace.length, low, 1.08 * top, round_ticks(low, 1.08 * top))
        self.curves.set_title(f"{measure}, {counted(runs.regrets.shape[1], 'run')}", "shaded: 5% to 95% of runs")
        band = Series(np.append(times, times[::-1]), np.append(lower, upper[::-1]), colours.accent, "area")
        self._fixed = (runs, theme.name, theme.scale), trails, [(band, None)]

        marks = [Mark("mean", runs.mean[-1], colours.minus)]
        marks += [] if runs.bounds is None else [Mark("bound", runs.bounds[-1], colours.muted)]
        when = f"Final {measure.lower()}" if times[-1] == trace.length else f"At round {times[-1]:,}"
        self.histogram.set_title(f"{when}, by run")
        self.histogram.show_values(runs.regrets[-1], measure.lower(), marks)
        self.remark.setText(narration.spread(runs))


class SweepPane(Study[BanditsTrace, Sweep | None]):
    def __init__(self) -> None:
        self.plot = SweepPlot()
        self.note = Note("The rate", height=104)
        super().__init__(self.plot, self.note)

    def job(self, trace: BanditsTrace) -> Job[Sweep | None]:
        return sweep(trace) if trace.scene.learner().setting else instantly(None)

    def redraw(self, trace: BanditsTrace, t: int, result: Sweep | None) -> None:
        learner = trace.scene.learner()
        measure = trace.scene.shown_measure
        self.note.say(narration.sweep_lesson(learner))
        if result is None:
            self.plot.show_nothing()
            return
        self.plot.set_title(f"Final {measure}", f"mean of {counted(result.runs, 'run')}")
        self.plot.show_sweep(learner.symbol, result.rates, ("mean", result.regrets), result.bounds, result.tuned)
