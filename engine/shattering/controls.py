"""The Shatter lab's sidebar."""

import dataclasses
from functools import partial

from msgspec.structs import replace

from engine.declarations.bindings import Binding, attribute
from engine.declarations.controls import (
    IN_EVERY_SIDEBAR,
    ButtonControl,
    CountControl,
    MenuControl,
    Sheet,
    SwitchControl,
    TableControl,
    TextControl,
    folded,
)
from engine.declarations.proofs.proof import proof_on_show
from engine.declarations.settings import setting_controls
from engine.shattering import game
from engine.shattering.classes import CLASSES, dimensions_by_name, usual_dimensions
from engine.shattering.proofs.radon import HALF_SPACES, has_enough
from engine.shattering.proofs.sauer import SAUER
from engine.shattering.scene import ShatterScene


def _with_kind(scene: ShatterScene, key: str) -> ShatterScene:
    kind = CLASSES.look_up(key)
    keeps_dimensions = scene.dimensions in kind.spaces and scene.dimensions > 1
    return scene.with_class(kind.name, scene.dimensions if keeps_dimensions else usual_dimensions(kind))


def _with_dimensions(scene: ShatterScene, dimensions: int) -> ShatterScene:
    return scene.with_class(scene.hypothesis_class, dimensions)


def _dimensions_vary(scene: ShatterScene) -> bool:
    return len(dimensions_by_name()[scene.hypothesis_class]) > 1


def _mode(scene: ShatterScene) -> str:
    return "own" if scene.handles else "found"


def _with_mode(scene: ShatterScene, mode: str) -> ShatterScene:
    return scene if mode == _mode(scene) else scene.by_hand(mode == "own")


def _can_be_adjusted(scene: ShatterScene) -> bool:
    return bool(scene.handles and scene.hypotheses.handle_action) and scene.pane not in ("why", "proof")


def _adjusted(scene: ShatterScene) -> ShatterScene:
    return replace(scene, handles=scene.hypotheses.after_action(scene.handles or ()))


def _with_simplex(scene: ShatterScene) -> ShatterScene:
    return scene.placing(scene.hypotheses.arrangement(scene.dimensions + 1))


_DIMENSIONS = Binding[ShatterScene](lambda scene: scene.dimensions, _with_dimensions)

HYPOTHESIS_CLASS = MenuControl[ShatterScene](
    "hypothesis_class", "Hypothesis class", CLASSES.titles, Binding(lambda scene: scene.hypotheses.key(), _with_kind)
)
DIMENSIONS = CountControl[ShatterScene](
    "dimensions",
    "Dimensions d",
    _DIMENSIONS,
    when=lambda scene: _dimensions_vary(scene) and not scene.hypotheses.has_attributes,
)
ATTRIBUTES = CountControl[ShatterScene](
    "attributes",
    "Attributes n",
    _DIMENSIONS,
    when=lambda scene: scene.hypotheses.has_attributes and _dimensions_vary(scene),
)
BY_HAND = MenuControl[ShatterScene](
    "handles",
    "Hypothesis",
    {"found": "Find one for me", "own": "I draw it by hand"},
    Binding(_mode, _with_mode),
    when=lambda scene: scene.hypotheses.can_be_dragged and scene.browses,
)
ADJUST = ButtonControl[ShatterScene](
    "adjust-hypothesis",
    "Adjust it",
    _adjusted,
    caption=lambda scene: scene.hypotheses.handle_action,
    when=_can_be_adjusted,
)
GALLERY_FILTER = MenuControl[ShatterScene](
    "gallery",
    "Gallery",
    {"all": "All labelings", "impossible": "Only impossible ones", "possible": "Only possible ones"},
    attribute("gallery"),
    when=lambda scene: scene.pane == "gallery",
)
SHOW_ALL = ButtonControl[ShatterScene]("show-all", "Show all in turn", when=lambda scene: scene.browses)
PLAY_GAME = ButtonControl[ShatterScene](
    "play-game",
    "Play the shattering game",
    partial(game.showing, pane="game"),
    is_primary=True,
    when=lambda scene: scene.hypotheses.can_be_dragged and scene.pane != "game",
)
BUILD_SIMPLEX = ButtonControl[ShatterScene](
    "build-simplex",
    "Build d + 1 shattered points",
    _with_simplex,
    when=lambda scene: not scene.is_flat and scene.hypotheses.is_linear,
)
ADD_POINTS_TO_PROVE = ButtonControl[ShatterScene](
    "place-for-proof",
    "Place d + 2 points",
    lambda scene: scene.placing(scene.hypotheses.arrangement(scene.dimensions + 2)),
    when=lambda scene: proof_on_show([HALF_SPACES, SAUER], scene) is HALF_SPACES and not has_enough(scene),
)
LOOK_ALONG_PLANE = ButtonControl[ShatterScene](
    "look-along-plane", "Look along the plane", when=lambda scene: scene.dimensions == 3 and scene.hypotheses.is_linear
)
SNAP = SwitchControl[ShatterScene]("snap", "Snap to grid", attribute("snap"), when=lambda scene: scene.is_flat)
COORDINATES = TableControl[ShatterScene](
    "points", "Coordinates (click to type)", shows_title=True, when=lambda scene: scene.is_flat
)
FIT_VIEW = ButtonControl[ShatterScene](
    "fit-view", "Fit view", tip="Scroll to zoom, and drag the background to pan", when=lambda scene: scene.is_flat
)
CLEAR = ButtonControl[ShatterScene]("clear", "Clear", lambda scene: scene.placing(()))
SEND_TO_PERCEPTRON = ButtonControl[ShatterScene](
    "send-to-perceptron", "Send to the Perceptron lab", when=lambda scene: scene.dimensions == 2
)


def sidebar() -> Sheet[ShatterScene]:
    parameters = setting_controls(CLASSES.values(), lambda scene: [scene.hypotheses])
    return [
        ADD_POINTS_TO_PROVE,
        HYPOTHESIS_CLASS,
        DIMENSIONS,
        ATTRIBUTES,
        *map(_changing_the_class, parameters),
        BY_HAND,
        ADJUST,
        PLAY_GAME,
        BUILD_SIMPLEX,
        LOOK_ALONG_PLANE,
        (FIT_VIEW, CLEAR),
        *IN_EVERY_SIDEBAR,
        *folded(GALLERY_FILTER, SHOW_ALL, SEND_TO_PERCEPTRON, SNAP, COORDINATES),
    ]


def _changing_the_class(control: TextControl[ShatterScene]) -> TextControl[ShatterScene]:
    def write(scene: ShatterScene, text: str) -> ShatterScene:
        return scene.with_parameters(lambda bare: control.binding.write(bare, text))

    return dataclasses.replace(control, binding=Binding(control.binding.read, write))
