"""Occam's razor: the tree and its code, beside its errors."""

from engine.bounds import narration, occam
from engine.bounds.formulas import BOUNDS
from engine.bounds.occam import MOST_LEAVES, Growth, Razor
from engine.bounds.scene import BoundsScene
from engine.bounds.trees import encode
from engine.core.jobs import Job
from engine.text.words import Story
from gui.labs.bounds.bound_card import BoundCard
from gui.labs.bounds.tree_pictures import CodePicture, TreePicture
from gui.labs.bounds.view import View
from gui.style.theme import theme
from gui.widgets.plots.curves import round_ticks
from gui.widgets.plots.plot import Label, Plot, Series, Trail

_COSTS_UP_TO = 100


class TreesView(View[Growth]):
    unit = "tree"

    def __init__(self) -> None:
        self.tree = TreePicture()
        self.code = CodePicture()
        self.plot = Plot("Errors", across="leaves k", margin=124)
        self.card = BoundCard(height=104)
        super().__init__([self.tree, self.code], [self.plot, self.card])
        self.results = [self.tree, self.code, self.plot]

    def length(self, scene: BoundsScene) -> int:
        return MOST_LEAVES

    def question(self, scene: BoundsScene) -> object:
        return scene.trees.m, scene.trees.attributes, scene.trees.noise, scene.seed

    def job(self, scene: BoundsScene) -> Job[Growth]:
        return occam.run(scene.trees, scene.seed)

    def redraw(self, scene: BoundsScene, t: int, result: Growth | None) -> None:
        self.card.show_bound(BOUNDS[scene.trees.count])
        if result is None:
            self.told.emit(Story("Growing the tree…", ""))
            return
        razor = occam.razor(scene, result)
        k = min(t, len(result.stages)) or razor.chosen
        stage = result.stages[k - 1]
        self.tree.show_stage(stage, narration.tree_title(result, k))
        self.code.show_code(encode(stage.tree, scene.trees.attributes), stage.newest, narration.code_title(scene, k))
        if scene.trees.plot == "costs":
            self.told.emit(narration.cost_story(scene, k))
            self._draw_costs(scene, k)
        else:
            self.told.emit(narration.razor_story(scene, result, razor))
            self._draw_errors(result, razor, k)

    def _draw_errors(self, growth: Growth, razor: Razor, k: int) -> None:
        colours = theme.colours
        ks = razor.leaves
        top = 1.2 * max(0.5, float(razor.total.max()))
        self.plot.set_title("Errors, by size of tree")
        self.plot.set_axes(MOST_LEAVES, 0, top, round_ticks(0, top, 5, is_whole=False))
        trails = [
            Trail("penalty", ks, razor.penalty, colours.muted, "dashed"),
            Trail("training error", ks, growth.train, colours.nth(2)),
            Trail("train + penalty", ks, razor.total, colours.accent),
            Trail("true error", ks, growth.true, colours.minus),
        ]
        marks = [
            Label(razor.chosen, razor.total[razor.chosen - 1], f"chosen: {razor.chosen}", colours.accent),
            Label(growth.best, growth.true[growth.best - 1], f"really best: {growth.best}", colours.minus),
        ]
        dots = [
            (Series([mark.x], [mark.y], mark.colour, "dots"), mark._replace(x=mark.x - 1, y=mark.y + lift * top))
            for mark, lift in zip(marks, (0.2, -0.09), strict=True)
        ]
        here = Series([k, k], [0, top], colours.outline, "thin")
        self.plot.show_trails(trails, with_values=False, extra=[(here, None), *dots])

    def _draw_costs(self, scene: BoundsScene, k: int) -> None:
        colours = theme.colours
        counts, by_leaves, by_attributes = occam.costs(scene.trees, k, _COSTS_UP_TO)
        top = 1.05 * max(by_leaves[-1], by_attributes[-1])
        self.plot.set_title("Bits in the code", f"the other stays at k = {k} or n = {scene.trees.attributes}")
        self.plot.set_axes(
            _COSTS_UP_TO, 0, top, round_ticks(0, top), (0, round_ticks(0, _COSTS_UP_TO), "leaves k, or attributes n")
        )
        trails = [
            Trail("more leaves", counts, by_leaves, colours.accent),
            Trail("more attributes", counts, by_attributes, colours.nth(2)),
        ]
        self.plot.show_trails(trails, with_values=False)
