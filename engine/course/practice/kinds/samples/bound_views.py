"""The view of the Bounds lab that several kinds share."""

from engine.bounds.scene import BoundsScene, Calculator
from engine.formats.scenes import Snapshot


def bound_card(calculator: Calculator, *hidden_layers: str) -> Snapshot:
    scene = BoundsScene(pane="calculator", calculator=calculator, panels=("calculator-bound",))
    return Snapshot(scene.staged(hidden_layers=hidden_layers))
