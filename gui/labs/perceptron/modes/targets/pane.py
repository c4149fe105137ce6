"""Many random targets at each m: the true error beside Blumer's bound, and the updates."""

import numpy as np

from engine.core.jobs import Job
from engine.declarations.panels import BOUND_LAYER
from engine.perceptron.modes.targets.experiment import TargetRuns
from engine.perceptron.modes.targets.study import runs_at, sizes_for, targets_story, try_sizes
from engine.perceptron.modes.targets.trace import TargetTrace
from engine.perceptron.panels import DISAGREEMENT_PLOT, UPDATES_PLOT
from engine.perceptron.settings import PerceptronSettings
from engine.text.words import percent, rounded
from gui.style.theme import theme
from gui.widgets.panes.study import Study
from gui.widgets.plots.plot import Plot
from gui.widgets.plots.series import Series, Trail
from gui.widgets.plots.ticks import log_ticks

_LEAST_ERROR = 1e-6


class TargetsPane(Study[TargetTrace, list[TargetRuns]]):
    """All axes are logarithmic."""

    def __init__(self) -> None:
        self.errors = Plot(DISAGREEMENT_PLOT)
        self.updates = Plot(UPDATES_PLOT)
        self._drawn_for: object = None
        super().__init__(self.errors, self.updates)

    def job(self, trace: TargetTrace) -> Job[list[TargetRuns]]:
        return try_sizes(trace.scene, self.tasks.report)

    def redraw(self, trace: TargetTrace, t: int, result: list[TargetRuns] | None) -> None:
        """Once the run on the board has begun, the headline is about that."""
        self.tell(targets_story(trace.scene, result or ()) if t == 0 else None)
        wanted = (result, theme.name, self.errors.hidden_layers)
        if wanted == self._drawn_for:
            return
        self._drawn_for = wanted
        if result:
            self._show_means(runs_at(trace.scene.size, result))
            self._show_errors(trace.scene, result)
            self._show_updates(trace.scene, result)
        else:
            self.errors.show_nothing()
            self.updates.show_nothing()

    def _show_means(self, here: TargetRuns | None) -> None:
        """They stay on show while the headline follows one run."""
        errors = f"mean at m = {here.m:,}: {percent(here.mean_disagreement)} · " if here else ""
        updates = f"mean at m = {here.m:,}: {rounded(here.mean_updates)} · " if here else ""
        self.errors.set_title(DISAGREEMENT_PLOT.title, f"{errors}log scales")
        self.updates.set_title(UPDATES_PLOT.title, f"{updates}log scales")

    def _show_errors(self, scene: PerceptronSettings, results: list[TargetRuns]) -> None:
        colours = theme.colours
        share = f"{rounded(100 * float(1 - scene.delta), 6)}% of runs"
        curves = [
            ("mean", [each.mean_disagreement for each in results], colours.accent),
            (share, [each.bad_disagreement for each in results], colours.observed),
        ]
        trails = [
            _trail(name, results, np.maximum(values, _LEAST_ERROR).tolist(), colour) for name, values, colour in curves
        ]
        if self.errors.shows(BOUND_LAYER):
            bound = _trail("Blumer’s bound", results, [each.blumer for each in results], colours.muted)
            trails.append(bound._replace(style="dashed"))
        _show(self.errors, scene, trails)

    def _show_updates(self, scene: PerceptronSettings, results: list[TargetRuns]) -> None:
        colours = theme.colours
        mean = _trail("mean", results, [each.mean_updates for each in results], colours.accent)
        median = _trail("median", results, [each.median_updates for each in results], colours.observed)
        _show(self.updates, scene, [mean, median])


def _trail(name: str, results: list[TargetRuns], values: list[float], colour: str) -> Trail:
    return Trail(name, np.log10([each.m for each in results]), np.log10(values), colour)


def _show(plot: Plot, scene: PerceptronSettings, trails: list[Trail]) -> None:
    sizes = sizes_for(scene)
    xs = np.log10(sizes).tolist()
    low = float(np.floor(min(np.min(trail.ys) for trail in trails)))
    high = max(low + 1, *(float(np.max(trail.ys)) + 0.15 for trail in trails))
    ticks = [(x, f"{m:,}") for x, m in zip(xs, sizes, strict=True)]
    plot.set_axes(xs[-1], low, high, log_ticks(low, high), (xs[0], ticks, "examples m"))
    here = xs[sizes.index(scene.size)]
    plot.show_trails(
        trails, with_values=False, extra=[(Series([here] * 2, [low, high], theme.colours.outline, "thin"), None)]
    )
