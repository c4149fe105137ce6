"""The table of every bound: its panels, controls and facts."""

from collections.abc import Callable

from msgspec.structs import replace

from engine.bounds.calculator.controls import UNKNOWN, number_controls
from engine.bounds.calculator.ranking import Ranking, rank, story
from engine.bounds.formulas import BOUNDS
from engine.bounds.formulas.bound import Bound
from engine.bounds.quantities import TRAINING_ERROR, Quantity
from engine.bounds.scene import BoundsScene, Calculator
from engine.bounds.view import THE_BOUNDS, BoundsView
from engine.core.jobs import Job, instantly
from engine.declarations.bindings import Binding
from engine.declarations.controls import MenuControl, Sheet
from engine.declarations.facts import Fact, FactGroup
from engine.declarations.panels import Panel, Tab
from engine.text.words import Story

RANKING = Panel("ranking", "Every bound for these numbers, tightest first")

_FACTS: list[Fact[Ranking]] = [
    Fact("bounds", int, "The number of bounds that apply.", lambda ranking: len(ranking.ranked)),
    Fact("m", int, "The number of examples of the tightest.", lambda ranking: ranking.tightest and ranking.tightest.m),
    Fact("epsilon", float, "The ε of the tightest.", lambda ranking: ranking.tightest and ranking.tightest.epsilon),
]


class RankingView(BoundsView[Ranking]):
    """It shares the calculator's numbers."""

    tab = Tab("ranking", "Every bound", [RANKING], group=THE_BOUNDS)
    facts = FactGroup(lambda scene: instantly(rank(scene.calculator)), _FACTS)

    def controls(self) -> Sheet[BoundsScene]:
        families = {_family(bound): _family(bound) for bound in BOUNDS.values()}
        family = Binding(lambda scene: _family(scene.calculator.chosen), _with_family)
        return [
            MenuControl("known-of-class", "What is known", families, family),
            UNKNOWN,
            *number_controls(_is_asked_for),
        ]

    def question(self, scene: BoundsScene) -> object:
        return scene.calculator

    def length(self, scene: BoundsScene) -> int:
        return 0

    def run(self, scene: BoundsScene, report: Callable[[Ranking], None]) -> Job[Ranking]:
        return instantly(rank(scene.calculator))

    def story(self, scene: BoundsScene, trace: Ranking, t: int) -> Story:
        return story(scene.calculator, trace)

    def outcome(self, scene: BoundsScene, trace: Ranking) -> str:
        return trace.ranked[0].answer if trace.ranked else "no answer"


def _family(bound: type[Bound]) -> str:
    return ", ".join(quantity.title for quantity in bound.needs) or "Nothing of the class"


def _with_family(scene: BoundsScene, family: str) -> BoundsScene:
    if family == _family(scene.calculator.chosen):
        return scene
    needs = next(bound.needs for bound in BOUNDS.values() if _family(bound) == family)
    return replace(scene, calculator=replace(scene.calculator, bound=BOUNDS.general_for(needs).name))


def _is_asked_for(calculator: Calculator, quantity: Quantity) -> bool:
    """The training error decides which bounds apply, and an overlay plays no part."""
    if quantity in BOUNDS.class_quantities():
        return quantity in calculator.chosen.needs
    return quantity is TRAINING_ERROR or calculator.asks_for(quantity)
