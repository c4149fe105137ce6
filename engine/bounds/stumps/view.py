"""The best stump's panels, controls and facts."""

from collections.abc import Callable
from typing import Literal

from msgspec.structs import replace

from engine.bounds.dials import FAILURE, SEED, count_dial
from engine.bounds.scene import BoundsScene
from engine.bounds.settings import MOST_PENGUINS
from engine.bounds.stumps import narration, penguins
from engine.bounds.stumps.trace import StumpsTrace, fit_stumps
from engine.bounds.view import SIMPLE_FITS, BoundsView
from engine.core.jobs import Job
from engine.declarations.bindings import Binding
from engine.declarations.controls import ButtonControl, MenuControl, RemarkControl, Sheet, TableWanted
from engine.declarations.facts import Fact, FactGroup, whole_trace
from engine.declarations.panels import Panel, Rank, Tab
from engine.text.words import Story, rounded

ROWS = Panel("stump-rows", "The rows, along the stump’s column")
COLUMNS = Panel("stump-columns", "The least training error on each column", Rank.ASIDE)

_SOURCES = {"penguins": "Penguins", "own": "A table of your own"}
_FACTS: list[Fact[StumpsTrace]] = [
    Fact("column", int, "The best stump’s column, from 1 among those in use.", lambda trace: trace.best.column + 1),
    Fact("threshold", float, "Its threshold; none if it gives all rows one label.", lambda trace: trace.best.threshold),
    Fact("plus_above", bool, "Whether it says + from the threshold up.", lambda trace: trace.best.is_plus_above),
    Fact("train", float, "Its training error.", lambda trace: trace.train_error(trace.best)),
    Fact("test", float, "Its test error; none without a test table.", lambda trace: trace.test_error(trace.best)),
]


def _is_own(scene: BoundsScene) -> bool:
    return scene.stumps.source == "own"


def _is_built_in(scene: BoundsScene) -> bool:
    return not _is_own(scene)


OPEN_TEST = ButtonControl[BoundsScene]("open-test-table", "Open a test table…", when=_is_own, is_primary=True)


class StumpsView(BoundsView[StumpsTrace]):
    tab = Tab("stumps", "The best stump", [ROWS, COLUMNS], group=SIMPLE_FITS)
    facts = FactGroup(fit_stumps, _FACTS, take=whole_trace)

    def controls(self) -> Sheet[BoundsScene]:
        return [
            MenuControl("stumps.source", "Rows", _SOURCES, Binding(lambda scene: scene.stumps.source, _with_source)),
            replace(count_dial("stumps.m", "Examples m", 1, MOST_PENGUINS), when=_is_built_in),
            RemarkControl("about-stumps", "About the rows", narration.about),
            OPEN_TEST,
            FAILURE,
            replace(SEED, when=_is_built_in),
        ]

    def question(self, scene: BoundsScene) -> object:
        return scene.stumps, scene.delta, scene.seed

    def length(self, scene: BoundsScene) -> int:
        table = scene.stumps.table
        return len(table.names) if table and _is_own(scene) else penguins.COLUMNS

    def run(self, scene: BoundsScene, report: Callable[[StumpsTrace], None]) -> Job[StumpsTrace]:
        return fit_stumps(scene)

    def story(self, scene: BoundsScene, trace: StumpsTrace, t: int) -> Story:
        return narration.story(trace, t)

    def unit(self, scene: BoundsScene) -> str:
        return "column"

    def outcome(self, scene: BoundsScene, trace: StumpsTrace) -> str:
        test = trace.test_error(trace.best)
        train = f"training error {rounded(trace.train_error(trace.best))}"
        return train if test is None else f"{train}, test {rounded(test)}"


def _with_source(scene: BoundsScene, source: Literal["penguins", "own"]) -> BoundsScene:
    if source == "own" and not scene.stumps.table:
        raise TableWanted("Open a table first.")
    return replace(scene, stumps=replace(scene.stumps, source=source))
