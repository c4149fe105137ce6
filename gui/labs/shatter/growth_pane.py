"""The growth function on a logarithmic axis."""

from itertools import cycle

from PySide6.QtWidgets import QSizePolicy

from engine.shattering import narration, panels
from engine.shattering.exhibit import Exhibit
from engine.shattering.ghosts import pinned_curve
from engine.shattering.growth import CurveKind, GrowthChart, formulas, growth, growth_question
from gui.session.tasks import Computation
from gui.style.theme import theme
from gui.widgets.cards.texts import Note
from gui.widgets.controls.declared import TicksView
from gui.widgets.panes.tabbed import Pane
from gui.widgets.plots.labels import Label
from gui.widgets.plots.plot import Plot
from gui.widgets.plots.series import Series, Style
from gui.widgets.plots.ticks import log_ticks

# Of the theme's series: not the colours that resemble those of the class in use and of the user's points.
_FOR_OTHER_CLASSES = (1, 2, 4, 6, 5)
_LAYERS = {"sauer": panels.SAUER_LAYER, "polynomial": panels.POLYNOMIAL_LAYER}


class GrowthPane(Pane):
    def __init__(self) -> None:
        self.plot = Plot(panels.GROWTH_PLOT, across="points m")
        self.others = TicksView(panels.OVERLAY)
        self.others.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.note = Note(panels.GROWTH_NOTE, height=100)
        super().__init__(self.plot, self.others, self.note)
        self.tasks = Computation[GrowthChart](self, self._show_chart)
        self._chart: GrowthChart | None = None
        self._hypotheses: object = None

    def show_exhibit(self, exhibit: Exhibit) -> None:
        scene = exhibit.scene
        self._hypotheses = scene.hypotheses
        self.tell(narration.growth_story(scene))
        self.note.say(narration.growth_lesson(scene))
        is_new = self.tasks.ask(growth_question(scene), lambda: growth(scene))
        if is_new and self.tasks.busy:  # meanwhile, show the formulas without the stale counts
            self._show_chart(formulas(scene))
        elif not is_new:
            self.show_again()

    def show_again(self) -> None:
        if self._chart:
            self._show_chart(self._chart)

    def _show_chart(self, chart: GrowthChart) -> None:
        self._chart = chart
        top = chart.top * 1.08
        looks = _looks()
        other_colours = cycle(theme.colours.series[i] for i in _FOR_OTHER_CLASSES)
        series = []
        labels = []
        for curve in chart.curves:
            if curve.kind in _LAYERS and not self.plot.shows(_LAYERS[curve.kind]):
                continue
            colour, style = looks.get(curve.kind) or (next(other_colours), "solid")
            xs, ys = curve.below(top)
            series.append(Series(xs, ys, colour, style))
            labels.append(Label(xs[-1], ys[-1], curve.name, colour, at_end=xs[-1] == chart.end))
        for ghost in self.plot.ghosts:
            if ghost.scene.hypotheses is not self._hypotheses:
                curve = pinned_curve(ghost, chart.end)
                xs, ys = curve.below(top)
                colour = theme.colours.ghost(ghost.number)
                series.append(Series(xs, ys, colour, "ghost"))
                labels.append(Label(xs[-1], ys[-1], curve.name, colour, at_end=xs[-1] == chart.end))

        if chart.break_point:
            m = chart.break_point
            series.append(Series([m, m], [0, top * 0.8], theme.colours.accent, "dashed"))
            labels.append(Label(m, top * 0.8, f"break point {m}", theme.colours.accent, above=True))
        self.plot.set_axes(chart.end, 0, top, log_ticks(0, top))
        self.plot.show_series(series, labels)


def _looks() -> dict[CurveKind, tuple[str, Style]]:
    colours = theme.colours
    return {
        "all": (colours.text, "dashed"),
        "polynomial": (colours.muted, "dashed"),
        "sauer": (colours.target, "dashed"),
        "class": (colours.accent, "solid"),
        "own": (colours.wrong, "dots"),
    }
