"""The Shatter lab's sidebar."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from engine.declarations.bindings import Binding, attribute
from engine.perceptron.scene import PerceptronScene
from engine.shattering import game
from engine.shattering.arrangements import well_spread
from engine.shattering.classes import BY_NAME, usual_dimensions
from engine.shattering.scene import COMPARABLE, ShatterScene
from gui.widgets.controls.inputs import HBox, button, retitle

if TYPE_CHECKING:
    from gui.labs.shatter.lab import ShatterLab

_MODES = {"found": "Find one for me", "own": "I draw it by hand"}
_FILTERS = {"all": "All labelings", "impossible": "Only impossible ones", "possible": "Only possible ones"}

_CLASS = Binding[ShatterScene](lambda scene: scene.hypotheses.key(), lambda scene, key: _with_kind(scene, key))
_DIMENSIONS = Binding[ShatterScene](lambda s: s.dimensions, lambda s, d: s.with_class(s.hypothesis_class, d))
_MODE = Binding[ShatterScene](
    lambda scene: "own" if scene.handles else "found",
    lambda scene, mode: scene if scene.handles and mode == "own" else scene.by_hand(mode == "own"),
)


def fill_sidebar(lab: "ShatterLab") -> None:
    side = lab.sidebar
    edit = lab.edit
    side.choice("Hypothesis class", {key: kind.title for key, kind in COMPARABLE.items()}, _CLASS)
    side.show_only_if(lambda s: len(BY_NAME[s.hypothesis_class]) > 1, side.whole_number("Dimensions d", _DIMENSIONS))
    side.show_only_if(lambda s: s.hypothesis_class == "stumps", side.whole_number("Attributes n", _DIMENSIONS))
    side.show_only_if(lambda s: s.dimensions <= 2 and _browses(s), side.choice("Hypothesis", _MODES, _MODE))
    action = side.add(button("Adjust it", lambda: edit(_after_action)))
    side.show_only_if(lambda s: bool(s.handles and s.hypotheses.handle_action) and s.pane != "why", action)
    side.on_scene(lambda scene: retitle(action, scene.hypotheses.handle_action))
    side.show_only_if(lambda s: s.pane == "gallery", side.choice("Gallery", _FILTERS, attribute("gallery")))
    side.show_only_if(_browses, side.add(button("Show all in turn", lab.tour)))
    play = side.add(button("Play the shattering game", lambda: edit(lambda s: game.showing(s, "game")), primary=True))
    side.show_only_if(lambda s: s.dimensions <= 2 and s.pane != "game", play)

    build = side.add(button("Build d + 1 shattered points", lambda: edit(_simplex)))
    side.show_only_if(lambda s: s.dimensions > 2 and s.hypothesis_class == "half-spaces", build)
    along = side.add(button("Look along the plane", lab.space.look_along_plane))
    side.show_only_if(lambda s: s.dimensions == 3 and s.hypothesis_class == "half-spaces", along)
    side.show_only_if(
        lambda scene: scene.dimensions <= 2,
        side.switch("Snap to grid", attribute("snap")),
        side.add(lab.table, "Coordinates (click to type)", fills=True),
    )
    fit = button("Fit view", lab.canvas.fit, "Scroll to zoom, and drag the background to pan")
    side.add(HBox(fit, button("Clear", lambda: edit(lambda scene: scene.placing(())))))
    side.on_scene(lambda scene: fit.setVisible(scene.dimensions <= 2))
    send = button(
        "Send to the Perceptron lab", lambda: lab.handed_over.emit(PerceptronScene.of_shatter_scene(lab.scene))
    )
    side.show_only_if(lambda scene: scene.dimensions == 2, side.add(send))


def _browses(scene: ShatterScene) -> bool:
    return scene.pane not in ("why", "game")


def _with_kind(scene: ShatterScene, key: str) -> ShatterScene:
    kind = COMPARABLE[key]
    keeps = scene.dimensions in kind.spaces and scene.dimensions > 1
    return scene.with_class(kind.name, scene.dimensions if keeps else usual_dimensions(kind))


def _after_action(scene: ShatterScene) -> ShatterScene:
    return replace(scene, handles=scene.hypotheses.after_action(scene.handles or ()))


def _simplex(scene: ShatterScene) -> ShatterScene:
    return scene.placing(well_spread(scene.dimensions + 1, scene.dimensions))
