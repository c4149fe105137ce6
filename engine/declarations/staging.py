"""How a scene is shown: which panels have the stage, which layers are off, what is pinned, and the ink."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from engine.core import limits
from engine.core.errors import InputError
from engine.declarations.controls import Control, controls_in
from engine.declarations.ink import Stroke
from engine.declarations.panels import Panel, Rank, Tab
from engine.declarations.pins import settings_apart
from engine.declarations.registry import look_up
from engine.declarations.scene import Scene, SceneType
from engine.declarations.subject import Subject

AnySubject = Subject[Any, Any]


def check_staging(subject: AnySubject, scene: Scene) -> None:
    for panel_id in scene.panels or ():
        look_up("panel", panel_id, subject.panels())
    for layer_id in scene.hidden_layers or ():
        look_up("layer", layer_id, subject.layers())
    if scene.proof:
        look_up("proof", scene.proof, {proof.name: proof for proof in subject.proofs})
    for control_id in scene.dropped or ():
        breakers = {each.breaker.id: each for proof in subject.proofs for each in proof.assumptions}
        look_up("assumption to drop", control_id, breakers)
    limits.require_at_most("The number of strokes of ink", len(scene.ink or ()), limits.STROKES)
    limits.require_at_most("The number of pins", len(scene.pins or ()), limits.PINS)
    if any(pin != pin.unstaged() for pin in scene.pins or ()):
        raise InputError("A pin has no panels, hidden layers, pins or ink of its own.")


def by_importance(subject: AnySubject, tab: Tab[Any], has_pins: bool = False) -> list[Panel]:
    """The panels on and beside this tab. Where there is no room for all, the last give way."""
    leads = tab.leads or (has_pins and subject.pinning.needs_tab)
    parts = [*tab.parts, *subject.stage] if leads else [*subject.stage, *tab.parts]
    panels = [part for part in parts if isinstance(part, Panel) and part.rank > Rank.TRIM]
    return sorted(panels, key=lambda panel: -panel.rank)


def tab_on_show(subject: AnySubject, scene: Scene) -> Tab[Any]:
    offered = [tab for tab in subject.tabs if tab.when(scene)]
    return next((tab for tab in offered if tab.id == scene.pane), offered[0])  # type: ignore[attr-defined]


def featuring(subject: AnySubject, scene: SceneType, panel_ids: Sequence[str]) -> SceneType:
    """These panels have the stage. If they are on another tab, that tab is opened."""
    wanted = {look_up("panel", panel_id, subject.panels()) for panel_id in panel_ids}
    tabs = [tab for tab in subject.tabs if tab.when(scene) and wanted <= set(by_importance(subject, tab))]
    if not tabs:
        raise InputError("No tab of this scene has all of these panels.")
    is_open = scene.pane in [tab.id for tab in tabs]  # type: ignore[attr-defined]
    if not is_open and len(subject.tabs_offered(scene)) > 1:
        scene = replace(scene, pane=tabs[0].id)
    return scene.staged(panels=tuple(panel_ids))


def toggling_layer(scene: SceneType, layer_id: str) -> SceneType:
    hidden = set(scene.hidden_layers or ()) ^ {layer_id}
    return scene.staged(hidden_layers=tuple(sorted(hidden)))


def inking(scene: SceneType, stroke: Stroke) -> SceneType:
    ink = (*(scene.ink or ()), stroke)
    if len(ink) > limits.STROKES:
        raise InputError(f"A screen holds at most {limits.STROKES} strokes. E erases them.")
    return scene.staged(ink=ink)


def pinning(scene: SceneType) -> SceneType:
    pins = scene.pins or ()
    if scene.unstaged() in pins:
        raise InputError("This result is pinned already. Change a setting to compare.")
    if len(pins) == limits.PINS:
        raise InputError(f"At most {limits.PINS} results can be pinned. Remove one by its ×.")
    return scene.staged(pins=(*pins, scene.unstaged()))


def unpinning(scene: SceneType, number: int) -> SceneType:
    pins = scene.pins or ()
    return scene.staged(pins=(*pins[:number], *pins[number + 1 :]))


def differences(subject: AnySubject, pin: Scene, present: Scene) -> list[str]:
    """What sets the pin apart, in words."""
    found = settings_apart(pin, [present], _telling_controls(subject))
    if subject.pinning.data(pin) != subject.pinning.data(present):
        found.append(subject.pinning.other_data)
    return found


def present_settings(subject: AnySubject, scene: Scene) -> list[str]:
    """Those in which it differs from any of its pins, since a class cannot see the sidebar."""
    return settings_apart(scene, scene.pins or (), _telling_controls(subject))


def _telling_controls(subject: AnySubject) -> list[Control[Any]]:
    return [control for control in controls_in(subject.sidebar()) if control.id not in subject.pinning.ignored]
