"""Every mode. An entry here gives it its place in scene files, the sidebar, the tabs and the facts."""

from typing import Any

from engine.perceptron.mode import OnlineMode
from engine.perceptron.modes.adversary import AdversaryMode
from engine.perceptron.modes.halving.mode import HalvingMode
from engine.perceptron.modes.perceptron.mode import PerceptronMode
from engine.perceptron.settings import PerceptronSettings

_ALL: tuple[OnlineMode[Any], ...] = (PerceptronMode(), AdversaryMode(), HalvingMode())
MODES = {mode.name: mode for mode in _ALL}


def mode_of(scene: PerceptronSettings) -> OnlineMode[Any]:
    return MODES[scene.mode]
