"""The Bounds lab's sidebar."""

from collections.abc import Callable
from decimal import Decimal
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from engine.bounds import narration
from engine.bounds.calculator import with_unknown
from engine.bounds.formulas import BOUNDS
from engine.bounds.quantities import QUANTITIES, round_numbers
from engine.bounds.scene import BoundsScene
from engine.bounds.worlds import WORLDS
from engine.core import limits
from engine.declarations.bindings import Binding, attribute, decimal
from engine.text.decimals import shown
from gui.widgets.controls.inputs import caption
from gui.widgets.controls.sidebar import Sidebar

if TYPE_CHECKING:
    from gui.labs.bounds.lab import BoundsLab

_UNKNOWNS = {"epsilon": "Solve for ε", "m": "Solve for m", "delta": "Solve for δ"}
_COUNTS = {"tree-code": "The real code’s bits", "tree": "The lecture’s count"}
_PLOTS = {"errors": "Errors", "costs": "The cost of a tree"}
_UNKNOWN = Binding[BoundsScene](
    lambda s: s.calculator.unknown, lambda s, unknown: replace(s, calculator=with_unknown(s.calculator, unknown))
)
_WEIGHTS = [Decimal(0), *round_numbers(0.01, 10)]


def fill_sidebar(lab: "BoundsLab") -> None:
    side = lab.sidebar
    _calculator(side)
    titles = {str(case): world.title for case, world in WORLDS.items()}
    side.show_only_if(_on("trials"), side.choice("Experiment", titles, attribute("trials.case")))
    about = side.add(caption(wrapped=True))
    side.on_scene(lambda scene: about.setText(narration.about(scene)))
    side.show_only_if(lambda scene: scene.pane != "calculator", about)
    for pane, most in (
        ("trials", limits.POINTS),
        ("trees", limits.FITTED_EXAMPLES),
        ("features", limits.FITTED_EXAMPLES),
    ):
        sizes = [int(size) for size in round_numbers(10, most)]
        side.show_only_if(_on(pane), side.slider("Examples m", sizes, "{:,}".format, attribute(f"{pane}.m")))
    side.show_only_if(
        lambda s: s.pane == "trials" and WORLDS[s.trials.case].is_finite,
        side.whole_number("Hypotheses |H|", attribute("trials.hypotheses")),
    )
    side.show_only_if(
        lambda s: s.pane == "trials" and WORLDS[s.trials.case].has_noise,
        side.field("Label noise", decimal("trials.noise")),
    )
    side.show_only_if(_on("trials"), side.whole_number("Samples", attribute("trials.samples")))
    weight = side.slider("Penalty’s weight", _WEIGHTS, shown, attribute("trees.weight"))
    count = side.choice("Penalty", _COUNTS, attribute("trees.count"))
    plot = side.choice("Plot", _PLOTS, attribute("trees.plot"))
    attributes = side.whole_number("Attributes n", attribute("trees.attributes"))
    noise = side.field("Label noise", decimal("trees.noise"))
    side.pair(attributes, noise)
    side.show_only_if(_on("trees"), weight, count, plot, attributes, noise)
    delta = side.field("Failure δ", decimal("delta"))
    seed = side.whole_number("Seed", attribute("seed"))
    side.pair(delta, seed)
    side.show_only_if(lambda scene: scene.pane != "calculator", delta, seed)


def _calculator(side: Sidebar[BoundsScene]) -> None:
    side.show_only_if(
        _on("calculator"),
        side.choice("Bound", {name: bound.title for name, bound in BOUNDS.items()}, attribute("calculator.bound")),
        side.choice("Unknown", _UNKNOWNS, _UNKNOWN, bare=True),
    )
    for name, quantity in QUANTITIES.items():
        control = side.dial(quantity.title, quantity.stops, quantity.parse, attribute(f"calculator.{name}"))
        side.show_only_if(partial(_takes, name), control)


def _on(pane: str) -> Callable[[BoundsScene], bool]:
    return lambda scene: scene.pane == pane


def _takes(name: str, scene: BoundsScene) -> bool:
    return scene.pane == "calculator" and name in scene.calculator.inputs
