"""Every mode. An entry here gives it its place in scene files, the sidebar, the tabs and the facts."""

from typing import Any

from engine.perceptron.mode import OnlineMode
from engine.perceptron.modes.adversary import AdversaryMode
from engine.perceptron.modes.bits.mode import FindSMode, WinnowMode
from engine.perceptron.modes.finite.mode import FiniteMode
from engine.perceptron.modes.halving.mode import HalvingMode
from engine.perceptron.modes.perceptron.mode import PerceptronMode
from engine.perceptron.modes.targets.mode import TargetsMode
from engine.perceptron.settings import PerceptronSettings

_ALL: tuple[OnlineMode[Any], ...] = (
    PerceptronMode(),
    AdversaryMode(),
    TargetsMode(),
    FindSMode(),
    WinnowMode(),
    HalvingMode(),
    FiniteMode(),
)
MODES = {mode.name: mode for mode in _ALL}


def mode_of(scene: PerceptronSettings) -> OnlineMode[Any]:
    return MODES[scene.mode]
