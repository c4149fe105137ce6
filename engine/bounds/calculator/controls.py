"""The numbers that a bound is worked out from, as controls."""

from collections.abc import Callable
from typing import TypeAlias

from msgspec.structs import replace

from engine.bounds.calculator.solving import with_unknown
from engine.bounds.descriptions import DESCRIPTIONS, DescriptionName
from engine.bounds.formulas import BOUNDS
from engine.bounds.quantities import HYPOTHESES, TRAINING_ERROR, WITH_A_FIELD, Quantity
from engine.bounds.scene import BoundsScene, Calculator, Unknown
from engine.declarations.bindings import Binding, attribute
from engine.declarations.controls import Control, CountControl, DialControl, MenuControl

IsAskedFor: TypeAlias = Callable[[Calculator, Quantity], bool]

_UNKNOWNS = {"epsilon": "Solve for ε", "m": "Solve for m", "delta": "Solve for δ"}
_KINDS = {"number": "Type |H|, or describe it"} | {name: each.title for name, each in DESCRIPTIONS.items()}
_DESCRIBING = {
    "attributes": "Attributes of an example",
    "grid": "Values on each axis",
    "dimensions": "Axes",
    "weights": "Weights",
    "bits": "Bits in a weight b",
}


def _with_unknown(scene: BoundsScene, unknown: Unknown) -> BoundsScene:
    return replace(scene, calculator=with_unknown(scene.calculator, unknown))


UNKNOWN = MenuControl[BoundsScene](
    "calculator.unknown",
    "Unknown",
    _UNKNOWNS,
    Binding(lambda scene: scene.calculator.unknown, _with_unknown),
    shows_title=False,
)


def number_controls(is_asked_for: IsAskedFor) -> list[Control[BoundsScene]]:
    def needs_size(scene: BoundsScene) -> bool:
        return is_asked_for(scene.calculator, HYPOTHESES)

    kind = Binding(lambda scene: scene.calculator.described.kind, _with_kind)
    return [
        MenuControl("calculator.described.kind", "The class", _KINDS, kind, shows_title=False, when=needs_size),
        *(_describing(field, is_asked_for) for field in _DESCRIBING),
        *(_dial(quantity, is_asked_for) for quantity in BOUNDS.quantities().values()),
    ]


def _with_kind(scene: BoundsScene, kind: DescriptionName) -> BoundsScene:
    """A count that was worked out stays in the field, to be changed by hand."""
    calculator = scene.calculator
    described = replace(calculator.described, kind=kind)
    return replace(scene, calculator=replace(calculator, hypotheses=calculator.typed(HYPOTHESES), described=described))


def _describing(field: str, is_asked_for: IsAskedFor) -> CountControl[BoundsScene]:
    def is_offered(scene: BoundsScene) -> bool:
        description = DESCRIPTIONS.get(scene.calculator.described.kind)
        return description is not None and field in description.fields and is_asked_for(scene.calculator, HYPOTHESES)

    path = f"calculator.described.{field}"
    return CountControl(path, _DESCRIBING[field], attribute(path), when=is_offered)


def _dial(quantity: Quantity, is_asked_for: IsAskedFor) -> DialControl[BoundsScene]:
    def read(scene: BoundsScene) -> str:
        return scene.calculator.typed(quantity)

    def write(scene: BoundsScene, text: str) -> BoundsScene:
        quantity.check_typed(text)
        calculator = scene.calculator.with_typed(quantity, text)
        if quantity is TRAINING_ERROR and calculator.chosen.needs_perfect_fit and quantity.number(text) > 0:
            calculator = replace(calculator, bound=BOUNDS.general_for(calculator.chosen.needs).name)
        return replace(scene, calculator=calculator)

    def is_offered(scene: BoundsScene) -> bool:
        is_described = quantity is HYPOTHESES and scene.calculator.described.kind in DESCRIPTIONS
        return is_asked_for(scene.calculator, quantity) and not is_described

    holder = "calculator" if quantity.name in WITH_A_FIELD else "calculator.others"
    path = f"{holder}.{quantity.name}"
    return DialControl(path, quantity.title, quantity.stops, quantity.parse, Binding(read, write), when=is_offered)
