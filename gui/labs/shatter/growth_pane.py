"""The growth function on a logarithmic axis."""

from itertools import cycle

from msgspec.structs import replace

from engine.shattering import narration
from engine.shattering.classes import usual_dimensions
from engine.shattering.growth import Growth, formulas, growth
from engine.shattering.scene import COMPARABLE, ShatterScene
from gui.style.theme import theme
from gui.widgets.cards.texts import Note
from gui.widgets.controls.inputs import Ticklist
from gui.widgets.panes.tabbed import Pane
from gui.widgets.plots.curves import log_ticks
from gui.widgets.plots.plot import Label, Plot, Series, Style


class GrowthPane(Pane):
    def __init__(self) -> None:
        self.plot = Plot("Labelings, on a log scale", across="points m", margin=132)
        self.note = Note("The growth function", height=100)
        titles = {key: kind(usual_dimensions(kind)).label for key, kind in COMPARABLE.items()}
        self.others = Ticklist("Compare with other classes", titles)
        self.others.ticked.connect(lambda keys: self.edited.emit(lambda scene: replace(scene, overlay=keys)))
        super().__init__(self.plot, self.others, self.note)
        self._growth: Growth | None = None
        self._question: object = None
        theme.changed.connect(self._redraw)

    def show_scene(self, scene: ShatterScene) -> None:
        self.note.say(narration.growth_lesson(scene))
        self.others.show_ticks(scene.overlay)
        question = scene.hypotheses, scene.places, scene.overlay
        if question != self._question:
            self._question = question
            self.tasks.start(growth(scene), self._take)
            if self.tasks.busy:  # meanwhile, show the formulas without the stale counts
                self._take(formulas(scene))

    def _take(self, result: Growth) -> None:
        self._growth = result
        self._redraw()

    def _redraw(self) -> None:
        if (result := self._growth) is None:
            return
        colours = theme.colours
        top = result.top * 1.08
        self.plot.set_axes(result.end, 0, top, log_ticks(0, top))
        # Not the colours that resemble those of the class in use and of the user's points.
        others = cycle(colours.series[i] for i in (0, 1, 2, 4, 6))
        looks: dict[str, tuple[str, Style]] = {
            "all": (colours.text, "dashed"),
            "polynomial": (colours.muted, "dashed"),
            "sauer": (colours.series[2], "dashed"),
            "class": (colours.accent, "solid"),
            "own": (colours.wrong, "dots"),
        }
        series = []
        labels = []
        for curve in result.curves:
            colour, style = looks.get(curve.kind) or (next(others), "solid")
            xs, ys = curve.below(top)
            series.append(Series(xs, ys, colour, style))
            labels.append(Label(xs[-1], ys[-1], curve.name, colour, in_margin=xs[-1] == result.end))
        if result.break_point:
            series.append(Series([result.break_point] * 2, [0, top * 0.8], colours.accent, "dashed"))
            labels.append(
                Label(result.break_point, top * 0.8, f"break point {result.break_point}", colours.accent, above=True)
            )
        self.plot.show_series(series, labels)
