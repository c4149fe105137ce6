"""The views of the Bounds lab, in the order of their tabs. The scene's `pane` picks one."""

from typing import Any

from engine.bounds.calculator.ranking_view import RankingView
from engine.bounds.calculator.view import CalculatorView
from engine.bounds.coins.view import CoinsView, LuckiestView
from engine.bounds.features.view import FeaturesView
from engine.bounds.learning.view import LearningView
from engine.bounds.proofs.view import ProofsView
from engine.bounds.scene import BoundsScene
from engine.bounds.stumps.view import StumpsView
from engine.bounds.threshold.view import ThresholdView
from engine.bounds.tightest.view import TightestView
from engine.bounds.trees.view import TreesView
from engine.bounds.trials.view import TrialsView
from engine.bounds.view import BoundsView

_ALL: tuple[BoundsView[Any], ...] = (
    LearningView(),
    CoinsView(),
    LuckiestView(),
    TightestView(),
    ThresholdView(),
    StumpsView(),
    CalculatorView(),
    RankingView(),
    ProofsView(),
    TrialsView(),
    TreesView(),
    FeaturesView(),
)
VIEWS = {view.tab.id: view for view in _ALL}


def open_view(scene: BoundsScene) -> BoundsView[Any]:
    return VIEWS[scene.pane]


def is_open(view: BoundsView[Any], scene: BoundsScene) -> bool:
    return open_view(scene) is view
