"""The Perceptron lab's sidebar. Each mode says, by id, which of these controls it offers."""

import dataclasses
from functools import partial

from msgspec.structs import replace

from engine.declarations.bindings import Binding, attribute, decimal
from engine.declarations.controls import (
    IN_EVERY_SIDEBAR,
    ButtonControl,
    Control,
    CountControl,
    MenuControl,
    RemarkControl,
    Sheet,
    SliderControl,
    SwitchControl,
    TableControl,
    TextControl,
    each_changed,
    folded,
)
from engine.perceptron.modes.adversary import AdversaryMode
from engine.perceptron.modes.perceptron.mode import PerceptronMode
from engine.perceptron.modes.table import MODES, mode_of
from engine.perceptron.scene import PerceptronScene
from engine.perceptron.sources import POINT_SOURCES
from engine.perceptron.target import MARGINS
from engine.text.decimals import shown

_ALGORITHMS = {mode.algorithm: mode.algorithm_title for mode in MODES.values()}
_RESCALINGS = {"none": "No centring", "centred": "Centred", "scaled": "Centred and scaled"}
_PASSES = {"clean": "Until a clean pass", "one": "One pass"}
_ARRIVALS = {"random": "At random", "click": "Where I click"}

_ALGORITHM = Binding[PerceptronScene](lambda scene: mode_of(scene).algorithm, PerceptronScene.with_mode)
_SOURCE = Binding[PerceptronScene](lambda scene: scene.source, PerceptronScene.with_source)
_RESCALING = Binding[PerceptronScene](lambda scene: scene.rescaling.kind, PerceptronScene.with_rescaling)
_MARGIN = Binding[PerceptronScene](lambda scene: scene.margin, PerceptronScene.with_margin)
_ONE_PASS = Binding[PerceptronScene](
    lambda scene: "one" if scene.one_pass else "clean",
    lambda scene, key: replace(scene, one_pass=key == "one"),
)
_BY_CLICK = Binding[PerceptronScene](
    lambda scene: "click" if scene.by_click else "random",
    lambda scene, key: replace(scene, by_click=key == "click", moves=()),
)

BIAS = SwitchControl[PerceptronScene]("bias", "Bias", attribute("bias"))

# The lab supplies these.
COORDINATES = TableControl[PerceptronScene]("own", "Coordinates")
FIT_VIEW = ButtonControl[PerceptronScene]("fit-view", "Fit view")
SEND_TO_SHATTER = ButtonControl[PerceptronScene]("send-to-shatter", "Send to the Shatter lab")

_USUAL: Sheet[PerceptronScene] = (
    MenuControl("source", "Points", POINT_SOURCES.titles, _SOURCE),
    RemarkControl("about", "About the points", PerceptronScene.describe_points),
    SliderControl("margin", "Margin γ", MARGINS, shown, _MARGIN),
    CountControl("lines", "Lines |H|", attribute("lines")),
    MenuControl("by_click", "Points arrive", _ARRIVALS, _BY_CLICK),
    BIAS,
    ButtonControl(
        "be-adversary", "Be the adversary", lambda scene: scene.with_mode(AdversaryMode.name), is_primary=True
    ),
    ButtonControl("play-again", "Play again", lambda scene: replace(scene, moves=())),
    ButtonControl("stop-playing", "Stop playing", lambda scene: scene.with_mode(PerceptronMode.name)),
    (FIT_VIEW, ButtonControl("clear", "Clear", lambda scene: scene.with_points(()))),
)
_FOLDED: Sheet[PerceptronScene] = folded(
    MenuControl("rescaling.kind", "Centring", _RESCALINGS, _RESCALING, shows_title=False),
    MenuControl("one_pass", "Passes", _PASSES, _ONE_PASS, shows_title=False),
    CountControl("rounds", "Rounds T", attribute("rounds")),
    TextControl("delta", "Failure probability δ", decimal("delta")),
    (
        CountControl("size", "Size", attribute("size")),
        CountControl("pass_limit", "Pass limit", attribute("pass_limit")),
        CountControl("seed", "Seed", attribute("seed")),
    ),
    SwitchControl("shuffled", "Shuffle", attribute("shuffled")),
    SwitchControl("normalise", "What if: normalise w", attribute("normalise")),
    SwitchControl("snap", "Snap to grid", attribute("snap")),
    SEND_TO_SHATTER,
    COORDINATES,
)


def sidebar() -> Sheet[PerceptronScene]:
    return [
        MenuControl("mode", "Algorithm", _ALGORITHMS, _ALGORITHM),
        *each_changed(_USUAL, _left_to_the_mode),
        *IN_EVERY_SIDEBAR,
        *each_changed(_FOLDED, _left_to_the_mode),
    ]


def _left_to_the_mode(control: Control[PerceptronScene]) -> Control[PerceptronScene]:
    return dataclasses.replace(control, when=partial(_is_offered, control.id))


def _is_offered(control_id: str, scene: PerceptronScene) -> bool:
    return control_id in mode_of(scene).controls(scene)
