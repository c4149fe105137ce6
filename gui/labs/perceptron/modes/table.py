"""The view of every mode, by the mode's name. Most are imported when they are first wanted."""

from collections.abc import Callable
from typing import Any, TypeAlias

from engine.perceptron.modes.adversary import AdversaryMode
from engine.perceptron.modes.bits.mode import FindSMode, WinnowMode
from engine.perceptron.modes.finite.mode import FiniteMode
from engine.perceptron.modes.halving.mode import HalvingMode
from engine.perceptron.modes.perceptron.mode import PerceptronMode
from engine.perceptron.modes.targets.mode import TargetsMode
from gui.labs.perceptron.mode_view import OnlineModeView
from gui.labs.perceptron.modes.adversary import AdversaryView
from gui.labs.perceptron.modes.perceptron.view import PerceptronView

ViewType: TypeAlias = type[OnlineModeView[Any]]


def _targets() -> ViewType:
    from gui.labs.perceptron.modes.targets.view import TargetsView

    return TargetsView


def _bits() -> ViewType:
    from gui.labs.perceptron.modes.bits.view import BitsView

    return BitsView


def _halving() -> ViewType:
    from gui.labs.perceptron.modes.halving.view import HalvingView

    return HalvingView


def _finite() -> ViewType:
    from gui.labs.perceptron.modes.finite.view import FiniteView

    return FiniteView


MODE_VIEWS: dict[str, Callable[[], ViewType]] = {
    PerceptronMode.name: lambda: PerceptronView,
    AdversaryMode.name: lambda: AdversaryView,
    TargetsMode.name: _targets,
    FindSMode.name: _bits,
    WinnowMode.name: _bits,
    HalvingMode.name: _halving,
    FiniteMode.name: _finite,
}
