"""The view of every mode, by the mode's name."""

from typing import Any

from engine.perceptron.modes.adversary import AdversaryMode
from engine.perceptron.modes.halving.mode import HalvingMode
from engine.perceptron.modes.perceptron.mode import PerceptronMode
from gui.labs.perceptron.mode_view import OnlineModeView
from gui.labs.perceptron.modes.adversary import AdversaryView
from gui.labs.perceptron.modes.halving.view import HalvingView
from gui.labs.perceptron.modes.perceptron.view import PerceptronView

MODE_VIEWS: dict[str, type[OnlineModeView[Any, Any]]] = {
    PerceptronMode.name: PerceptronView,
    AdversaryMode.name: AdversaryView,
    HalvingMode.name: HalvingView,
}
