"""Occam's razor: the tree and its code, beside its errors."""

from engine.bounds.scene import BoundsScene
from engine.bounds.settings import Trees
from engine.bounds.trees import narration
from engine.bounds.trees.decision_trees import encode
from engine.bounds.trees.occam import Razor, apply_razor, costs
from engine.bounds.trees.trace import MOST_LEAVES, TreesTrace
from engine.bounds.trees.view import BOUND_CARD, PENALTY_LAYER, PLOT
from engine.declarations.pins import Ghost
from gui.labs.bounds.bound_card import BoundCard
from gui.labs.bounds.pane import BoundsPane, LabeledSeries, position_line, two_columns
from gui.labs.bounds.tree_pictures import CodePicture, TreePicture
from gui.style.theme import theme
from gui.widgets.plots.labels import Label
from gui.widgets.plots.plot import Plot
from gui.widgets.plots.series import Series, Trail, ghost_trail
from gui.widgets.plots.ticks import round_ticks

_COSTS_UP_TO = 100


class TreesPane(BoundsPane[TreesTrace]):
    def __init__(self) -> None:
        self.tree = TreePicture()
        self.code = CodePicture()
        self.plot = Plot(PLOT, across="leaves k")
        self.card = BoundCard(BOUND_CARD)
        super().__init__(two_columns([self.tree, self.code], [self.plot, self.card]))
        self.results = [self.tree, self.code, self.plot]

    def show_waiting(self, scene: BoundsScene) -> None:
        self.card.show_bound(scene.trees.bound)

    def show_round(self, scene: BoundsScene, trace: TreesTrace, t: int) -> None:
        settings = scene.trees
        razor = apply_razor(scene, trace)
        k = razor.leaves_at(t)
        grown = trace.trees[k - 1]
        self.card.show_bound(settings.bound)
        self.tree.show_tree(grown, narration.tree_title(trace, k))
        self.code.show_code(grown, encode(grown.tree, settings.attributes), narration.code_title(settings, k))
        if settings.plot == "costs":
            self._show_costs(settings, k)
        else:
            self._show_errors(razor, k, self.pinned(scene))

    def _show_errors(self, razor: Razor, k: int, ghosts: list[Ghost]) -> None:
        colours = theme.colours
        trace = razor.trace
        top = 1.2 * max(0.5, float(razor.total.max()))
        self.plot.set_title("Errors, by size of tree")
        self.plot.set_axes(MOST_LEAVES, 0, top, round_ticks(0, top, 5, is_whole=False))
        train = Trail("training error", razor.leaves, trace.train, colours.target)
        true = Trail("true error", razor.leaves, trace.true, colours.observed)
        best = _marked_tree("really best", trace.best, trace.true_error(trace.best), colours.observed, lift=-0.09 * top)
        if not self.plot.shows(PENALTY_LAYER):
            self.plot.show_trails([train, true], with_values=False, extra=[best])
            return

        penalty = Trail("penalty", razor.leaves, razor.penalty, colours.muted, "dashed")
        trails = [penalty, train, Trail("train + penalty", razor.leaves, razor.total, colours.accent), true]
        for ghost in ghosts:
            pinned = apply_razor(ghost.scene, ghost.trace)
            trail = ghost_trail(ghost, pinned.leaves, pinned.total)
            trails.insert(0, trail._replace(name=f"{ghost.mark} train + penalty"))
        chosen = _marked_tree("chosen", razor.chosen, razor.total[razor.chosen - 1], colours.accent, lift=0.2 * top)
        self.plot.show_trails(trails, with_values=False, extra=[position_line(k, top), chosen, best])

    def _show_costs(self, settings: Trees, k: int) -> None:
        counts, by_leaves, by_attributes = costs(settings, k, _COSTS_UP_TO)
        top = 1.05 * max(by_leaves[-1], by_attributes[-1])
        across = 0, round_ticks(0, _COSTS_UP_TO), "leaves k, or attributes n"
        self.plot.set_title("Bits in the code", f"the other stays at k = {k} or n = {settings.attributes}")
        self.plot.set_axes(_COSTS_UP_TO, 0, top, round_ticks(0, top), across)
        trails = [
            Trail("more leaves", counts, by_leaves, theme.colours.accent),
            Trail("more attributes", counts, by_attributes, theme.colours.target),
        ]
        self.plot.show_trails(trails, with_values=False)


def _marked_tree(name: str, leaves: int, error: float, colour: str, lift: float) -> LabeledSeries:
    """A dot, with its label lifted clear of the curves."""
    return Series([leaves], [error], colour, "dots"), Label(leaves - 1, error + lift, f"{name}: {leaves}", colour)
