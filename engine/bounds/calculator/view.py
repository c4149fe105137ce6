"""The calculator's panels, controls and facts."""

from collections.abc import Callable

from msgspec.structs import replace

from engine.bounds.calculator import narration
from engine.bounds.calculator.solving import Solution, solve, with_unknown
from engine.bounds.calculator.trace import CalculatorTrace, calculate
from engine.bounds.formulas import BOUNDS
from engine.bounds.quantities import WITH_A_FIELD, Quantity
from engine.bounds.scene import BoundsScene, Unknown
from engine.bounds.view import BoundsView
from engine.core.jobs import Job, instantly
from engine.declarations.bindings import Binding, attribute
from engine.declarations.controls import DialControl, MenuControl, Sheet, TicksControl
from engine.declarations.facts import Fact, FactGroup
from engine.declarations.panels import Panel, Rank, Tab
from engine.text.words import Story

_UNKNOWNS = {"epsilon": "Solve for ε", "m": "Solve for m", "delta": "Solve for δ"}
_AXES = {"m": "Against m", "complexity": "Against complexity"}

BOUND_CARD = Panel("calculator-bound", "The bound")
BIAS_AND_VARIANCE = Panel("bias-and-variance", "Bias and variance", Rank.ASIDE)
CHART = Panel("bound-chart", "Bound on the true error")
LEFT_OUT = Panel("left-out", "Bounds that are not drawn", Rank.TRIM)
AGAINST = MenuControl("calculator.against", "Axis", _AXES, attribute("calculator.against"), shows_title=False)
OVERLAY = TicksControl("calculator.overlay", "Overlay", BOUNDS.titles, attribute("calculator.overlay"))

_FACTS: list[Fact[Solution]] = [
    Fact("m", int, "The number of examples, as given or as solved for.", lambda solution: solution.m),
    Fact("epsilon", float, "The term ε that is added to the training error.", lambda solution: solution.epsilon),
    Fact("bound", float, "The bound on the true error: training error plus ε.", lambda solution: solution.total),
    Fact("vacuous", bool, "Whether the bound, or δ, is 1 or more.", lambda solution: solution.is_vacuous),
]


class CalculatorView(BoundsView[CalculatorTrace]):
    tab = Tab("calculator", "Calculator", [BOUND_CARD, BIAS_AND_VARIANCE, CHART, LEFT_OUT, AGAINST, OVERLAY])
    facts = FactGroup(lambda scene: instantly(solve(scene.calculator)), _FACTS)
    is_simulated = False

    def controls(self) -> Sheet[BoundsScene]:
        unknown = Binding(lambda scene: scene.calculator.unknown, _with_unknown)
        return [
            MenuControl("calculator.bound", "Bound", BOUNDS.titles, attribute("calculator.bound")),
            MenuControl("calculator.unknown", "Unknown", _UNKNOWNS, unknown, shows_title=False),
            *map(_dial, BOUNDS.quantities().values()),
        ]

    def question(self, scene: BoundsScene) -> object:
        return scene.calculator

    def length(self, scene: BoundsScene) -> int:
        return 0

    def run(self, scene: BoundsScene, report: Callable[[CalculatorTrace], None]) -> Job[CalculatorTrace]:
        return instantly(calculate(scene.calculator))

    def story(self, scene: BoundsScene, trace: CalculatorTrace, t: int) -> Story:
        if trace.solution is None:
            return Story("This bound gives no answer here", trace.problem)
        return narration.answer(scene.calculator, trace.solution)

    def outcome(self, scene: BoundsScene, trace: CalculatorTrace) -> str:
        solution = trace.solution
        if solution is None:
            return "no answer"
        return narration.outcome(scene.calculator, solution)


def _with_unknown(scene: BoundsScene, unknown: Unknown) -> BoundsScene:
    return replace(scene, calculator=with_unknown(scene.calculator, unknown))


def _dial(quantity: Quantity) -> DialControl[BoundsScene]:
    def read(scene: BoundsScene) -> str:
        return scene.calculator.typed(quantity)

    def write(scene: BoundsScene, text: str) -> BoundsScene:
        quantity.check_typed(text)
        return replace(scene, calculator=scene.calculator.with_typed(quantity, text))

    def is_asked_for(scene: BoundsScene) -> bool:
        return scene.calculator.asks_for(quantity)

    holder = "calculator" if quantity.name in WITH_A_FIELD else "calculator.others"
    path = f"{holder}.{quantity.name}"
    return DialControl(path, quantity.title, quantity.stops, quantity.parse, Binding(read, write), when=is_asked_for)
