"""The calculator's panels, controls and facts."""

from collections.abc import Callable

from engine.bounds.calculator import narration
from engine.bounds.calculator.controls import UNKNOWN, number_controls
from engine.bounds.calculator.solving import Solution, solve
from engine.bounds.calculator.trace import CalculatorTrace, calculate
from engine.bounds.formulas import BOUNDS
from engine.bounds.scene import BoundsScene, Calculator
from engine.bounds.view import THE_BOUNDS, BoundsView
from engine.core.jobs import Job, instantly
from engine.declarations.bindings import attribute
from engine.declarations.controls import MenuControl, Sheet, TicksControl
from engine.declarations.facts import Fact, FactGroup
from engine.declarations.panels import Panel, Rank, Tab
from engine.text.words import Story

_AXES = {"m": "Against m", "complexity": "Against complexity"}

BOUND_CARD = Panel("calculator-bound", "The bound")
BIAS_AND_VARIANCE = Panel("bias-and-variance", "Bias and variance", Rank.ASIDE)
CHART = Panel("bound-chart", "Bound on the true error")
CLASS_COUNT = Panel("class-count", "Counting the class", Rank.ASIDE)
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
    tab = Tab(
        "calculator",
        "Calculator",
        [BOUND_CARD, CLASS_COUNT, BIAS_AND_VARIANCE, CHART, LEFT_OUT, AGAINST, OVERLAY],
        group=THE_BOUNDS,
    )
    facts = FactGroup(lambda scene: instantly(solve(scene.calculator)), _FACTS)

    def controls(self) -> Sheet[BoundsScene]:
        return [
            MenuControl("calculator.bound", "Bound", BOUNDS.titles, attribute("calculator.bound")),
            UNKNOWN,
            *number_controls(Calculator.asks_for),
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
