"""The razor's panels, controls and facts."""

from collections.abc import Callable
from decimal import Decimal

from engine.bounds.dials import FAILURE, SEED, examples_slider
from engine.bounds.formulas import BOUNDS
from engine.bounds.quantities import round_numbers
from engine.bounds.scene import BoundsScene
from engine.bounds.trees import narration
from engine.bounds.trees.occam import Razor, apply_razor
from engine.bounds.trees.trace import MOST_LEAVES, TreesTrace, grow_trees
from engine.bounds.view import BOUNDS_AT_WORK, BoundsView
from engine.core import limits
from engine.core.jobs import Job
from engine.declarations.bindings import attribute, decimal
from engine.declarations.controls import (
    CountControl,
    MenuControl,
    RemarkControl,
    Sheet,
    SliderControl,
    TextControl,
    folded,
)
from engine.declarations.facts import Fact, FactGroup, LabRun
from engine.declarations.panels import Layer, Panel, Rank, Tab
from engine.text.decimals import shown
from engine.text.words import Story, rounded

TREE = Panel("tree", "The tree")
CODE = Panel("tree-bits", "Its code", Rank.ASIDE)
PENALTY_LAYER = Layer("penalty", "The penalty, and the tree that it chooses")
PLOT = Panel("trees-plot", "Errors", layers=(PENALTY_LAYER,))
BOUND_CARD = Panel("trees-bound", "The bound", Rank.ASIDE)

_PLOTS = {"errors": "Errors", "costs": "The cost of a tree"}

_FACTS: list[Fact[Razor]] = [
    Fact(
        "chosen_leaves",
        int,
        "The number of leaves at which training error plus weighted penalty is lowest.",
        lambda razor: razor.chosen,
    ),
    Fact(
        "chosen_error",
        float,
        "The true error of the tree that the razor chooses.",
        lambda razor: razor.trace.true_error(razor.chosen),
    ),
    Fact(
        "best_leaves",
        int,
        "The number of leaves of the grown tree with the lowest true error.",
        lambda razor: razor.trace.best,
    ),
    Fact(
        "best_error",
        float,
        "The lowest true error of any grown tree.",
        lambda razor: razor.trace.true_error(razor.trace.best),
    ),
]


def _grow_and_choose(scene: BoundsScene) -> Job[Razor]:
    trace = yield from grow_trees(scene.trees, scene.seed)
    return apply_razor(scene, trace)


def _choose_among_grown(scene: BoundsScene, run: LabRun) -> Razor | None:
    return apply_razor(scene, run.trace) if run.is_whole else None


class TreesView(BoundsView[TreesTrace]):
    tab = Tab("trees", "Occam’s razor", [PLOT, TREE, CODE, BOUND_CARD], group=BOUNDS_AT_WORK)
    facts = FactGroup(_grow_and_choose, _FACTS, take=_choose_among_grown)

    def controls(self) -> Sheet[BoundsScene]:
        weights = [Decimal(0), *round_numbers(0.01, 10)]
        counts = {name: count.title for name, count in BOUNDS.tree_counts().items()}
        return [
            RemarkControl("about-trees", "About the experiment", narration.about),
            examples_slider("trees.m", limits.FITTED_EXAMPLES),
            SliderControl("trees.weight", "Penalty’s weight", weights, shown, attribute("trees.weight")),
            MenuControl("trees.plot", "Plot", _PLOTS, attribute("trees.plot")),
            *folded(
                MenuControl("trees.count", "Penalty", counts, attribute("trees.count")),
                (
                    CountControl("trees.attributes", "Attributes n", attribute("trees.attributes")),
                    TextControl("trees.noise", "Label noise", decimal("trees.noise")),
                ),
            ),
            FAILURE,
            SEED,
        ]

    def question(self, scene: BoundsScene) -> object:
        return scene.trees.m, scene.trees.attributes, scene.trees.noise, scene.seed

    def length(self, scene: BoundsScene) -> int:
        return MOST_LEAVES

    def run(self, scene: BoundsScene, report: Callable[[TreesTrace], None]) -> Job[TreesTrace]:
        return grow_trees(scene.trees, scene.seed)

    def story(self, scene: BoundsScene, trace: TreesTrace, t: int) -> Story:
        razor = apply_razor(scene, trace)
        if scene.trees.plot == "costs":
            return narration.cost_story(scene.trees, razor.leaves_at(t))
        return narration.razor_story(scene.trees, razor)

    def unit(self, scene: BoundsScene) -> str:
        return "tree"

    def outcome(self, scene: BoundsScene, trace: TreesTrace) -> str:
        chosen = apply_razor(scene, trace).chosen
        return f"chooses k = {chosen}, true error {rounded(trace.true_error(chosen))}"

    def waiting_story(self, scene: BoundsScene) -> Story:
        return Story("Growing the tree…", "")
