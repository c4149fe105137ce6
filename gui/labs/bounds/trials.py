"""Does it hold? One sample, the gaps of them all, and the gap against m."""

import numpy as np

from engine.bounds.scene import BoundsScene
from engine.bounds.trials import narration
from engine.bounds.trials.trace import SIZES, BoundsBySize, TrialsTrace
from engine.bounds.trials.view import BOUND_CARD, GAPS, GAPS_BY_SIZE, SAMPLE
from engine.bounds.trials.worlds import misuses_bound, world_type
from engine.declarations.pins import Ghost
from gui.labs.bounds.bound_card import BoundCard
from gui.labs.bounds.pane import BoundsPane, position_line, two_columns, vacuous_zone
from gui.labs.bounds.sample_picture import SamplePicture
from gui.style.theme import theme
from gui.widgets.plots.histogram import Histogram, Mark
from gui.widgets.plots.plot import Plot
from gui.widgets.plots.series import Trail, ghost_trail
from gui.widgets.plots.ticks import round_ticks

_SIZE_TICKS = [(np.log10(size), str(size)) for size in (10, 100, 500)]


class TrialsPane(BoundsPane[TrialsTrace]):
    def __init__(self) -> None:
        self.picture = SamplePicture()
        self.card = BoundCard(BOUND_CARD)
        self.histogram = Histogram(GAPS)
        self.plot = Plot(GAPS_BY_SIZE)
        super().__init__(two_columns([self.picture, self.card], [self.histogram, self.plot]))
        self.results = [self.histogram, self.plot]

    def show_waiting(self, scene: BoundsScene) -> None:
        self._show_bound(scene)
        self.picture.show_sample(None)
        self.histogram.show_nothing()
        self.plot.show_nothing()

    def show_round(self, scene: BoundsScene, trace: TrialsTrace, t: int) -> None:
        number = trace.sample_at(t)
        self._show_bound(scene)
        self.picture.show_sample(trace, number)
        self._show_gaps(trace, None if scene.leaves_out(SAMPLE.id) else number, self.pinned(scene))
        self._show_gaps_by_size(trace, self.pinned(scene))

    def _show_bound(self, scene: BoundsScene) -> None:
        self.card.show_bound(world_type(scene.trials).bound_type, remark=narration.remark_on_bound(scene))

    def _show_gaps(self, trace: TrialsTrace, number: int | None, ghosts: list[Ghost]) -> None:
        across = "true error − training error"
        marks = _marks(trace)
        for ghost in ghosts:
            name = f"{ghost.mark} {narration.confidence(ghost.trace)}:"
            marks.append(Mark(name, ghost.trace.needed, theme.colours.ghost(ghost.number)))
        here = None if number is None else trace.gaps[number]
        self.histogram.show_values(trace.gaps, across, marks, here, lattice=1 / trace.settings.m)
        self.histogram.set_title(GAPS.title, "" if here is None else "the dot is the sample on show")

    def _show_gaps_by_size(self, trace: TrialsTrace, ghosts: list[Ghost]) -> None:
        bounds = trace.bounds_by_size()
        needed = trace.needed_by_size
        start = np.log10(bounds.sizes[0])
        end = np.log10(bounds.sizes[-1])
        top = 1.1 * max([bounds.epsilons[0], *needed, *(gap for ghost in ghosts for gap in ghost.trace.needed_by_size)])
        self.plot.set_axes(end, 0, top, round_ticks(0, top, is_whole=False), (start, _SIZE_TICKS, "examples m"))
        trails = _bound_trails(bounds)
        trails += [ghost_trail(ghost, np.log10(SIZES), ghost.trace.needed_by_size) for ghost in ghosts]
        if needed:
            name = f"{narration.confidence(trace)} of gaps"
            trails.append(Trail(name, np.log10(SIZES[: len(needed)]), needed, theme.colours.target))
        extra = [*vacuous_zone(start, end, top), position_line(np.log10(trace.settings.m), top)]
        self.plot.show_trails(trails, with_values=False, extra=extra)


def _marks(trace: TrialsTrace) -> list[Mark]:
    colours = theme.colours
    honest = trace.honest_epsilon
    if honest is not None and misuses_bound(trace.settings):
        return [Mark("for one h:", trace.epsilon, colours.wrong), Mark("union:", honest, colours.muted)]
    return [
        Mark("ε:", trace.epsilon, colours.muted),
        Mark(f"{narration.confidence(trace)}:", trace.needed, colours.target),
    ]


def _bound_trails(bounds: BoundsBySize) -> list[Trail]:
    colours = theme.colours
    xs = np.log10(bounds.sizes)
    if bounds.honest_epsilons is None:
        return [Trail("bound", xs, bounds.epsilons, colours.muted, "dashed")]
    return [
        Trail("union", xs, bounds.honest_epsilons, colours.muted, "dashed"),
        Trail("for one h", xs, bounds.epsilons, colours.wrong, "dashed"),
    ]
