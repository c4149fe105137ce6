"""The views of the Bounds lab, in the order of their tabs. The scene's `pane` picks one."""

from typing import Any

from engine.bounds.calculator.view import CalculatorView
from engine.bounds.features.view import FeaturesView
from engine.bounds.scene import BoundsScene
from engine.bounds.trees.view import TreesView
from engine.bounds.trials.view import TrialsView
from engine.bounds.view import BoundsView

_ALL: tuple[BoundsView[Any], ...] = (CalculatorView(), TrialsView(), TreesView(), FeaturesView())
VIEWS = {view.tab.id: view for view in _ALL}


def open_view(scene: BoundsScene) -> BoundsView[Any]:
    return VIEWS[scene.pane]


def is_open(view: BoundsView[Any], scene: BoundsScene) -> bool:
    return open_view(scene) is view
