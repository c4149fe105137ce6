"""The controls for u and γ, on the Shortfall tab."""

from msgspec.structs import replace

from engine.core.errors import InputError
from engine.declarations.bindings import Binding
from engine.declarations.controls import ButtonControl, Sheet, TextControl
from engine.perceptron.comparator import Comparator, parse_direction
from engine.perceptron.sample import feature_names
from engine.perceptron.scene import PerceptronScene
from engine.text.decimals import parse_decimal, shown
from engine.text.words import counted, listed


def written_direction(pair: Comparator) -> str:
    return ", ".join(map(shown, pair.u))


def written_gamma(pair: Comparator) -> str:
    return "" if pair.gamma is None else shown(pair.gamma)


def _weight_names(scene: PerceptronScene) -> list[str]:
    return feature_names(scene.coordinate_names, scene.features, scene.bias)


def _direction(scene: PerceptronScene) -> str:
    fits = len(scene.comparator.u) == len(_weight_names(scene))
    return written_direction(scene.comparator) if fits else ""


def _with_direction(scene: PerceptronScene, text: str) -> PerceptronScene:
    u = parse_direction(text) if text else ()
    names = _weight_names(scene)
    if u and len(u) != len(names):
        raise InputError(f"u needs {counted(len(names), 'number')}, for {listed(names)}. It is scaled to length 1.")
    return replace(scene, comparator=replace(scene.comparator, u=u, handles=()))


def _with_gamma(scene: PerceptronScene, text: str) -> PerceptronScene:
    gamma = parse_decimal(text) if text else None
    return replace(scene, comparator=replace(scene.comparator, gamma=gamma, handles=()))


_U = Binding[PerceptronScene](_direction, _with_direction)
_GAMMA = Binding[PerceptronScene](lambda scene: written_gamma(scene.comparator), _with_gamma)

DIRECTION = TextControl[PerceptronScene]("comparator.u", "Direction u", _U)
GAMMA = TextControl[PerceptronScene]("comparator.gamma", "Margin to ask for, γ", _GAMMA)
OF_THE_PAIR: Sheet[PerceptronScene] = (
    DIRECTION,
    GAMMA,
    ButtonControl(
        "comparator.is_sought",
        "Find a good u and γ",
        lambda scene: replace(scene, comparator=Comparator(is_sought=True)),
        is_primary=True,
    ),
)
