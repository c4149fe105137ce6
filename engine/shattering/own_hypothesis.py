"""The controls for the hypothesis that the user sets by hand."""

from msgspec import UNSET
from msgspec.structs import replace

from engine.declarations.bindings import Binding
from engine.declarations.controls import ButtonControl, KnobsControl, MenuControl
from engine.geometry.points import PointSet
from engine.shattering.by_hand import OwnValues
from engine.shattering.scene import ShatterScene


def following_own(before: ShatterScene, after: ShatterScene) -> ShatterScene:
    """While it labels the points, they follow it. Other labels that the user picks bring that to an end."""
    own = after.own_hypothesis()
    if not (own and after.own_labels_points):
        return after
    if after.places == before.places and after.labeling != before.labeling:
        return after.by_hand(False)
    points = PointSet(after.places)
    return after.labeled(tuple(bool(own.label(points.exact(i))) for i in range(len(points))))


def can_take_over(scene: ShatterScene) -> bool:
    """An argument, the game and the lift each choose what is on show."""
    return scene.browses and scene.pane != "lift"


def is_adjustable(scene: ShatterScene) -> bool:
    return can_take_over(scene) or (scene.pane == "game" and scene.is_by_hand)


def _mode(scene: ShatterScene) -> str:
    if not scene.is_by_hand:
        return "found"
    return "labels" if scene.own_labels_points else "own"


def _with_mode(scene: ShatterScene, mode: str) -> ShatterScene:
    if mode == "found":
        return scene.by_hand(False)
    by_hand = scene if scene.is_by_hand else scene.by_hand(True)
    return replace(by_hand, own_labels_points=mode == "labels" or UNSET)


def _with_values(scene: ShatterScene, values: OwnValues) -> ShatterScene:
    """Touching a slider takes over from the hypothesis that was found."""
    if scene.is_by_hand:
        return replace(scene, own_values=dict(values))
    return replace(scene, own_values=dict(values), own_labels_points=scene.hypotheses.knobs_relabel or UNSET)


def _adjusted(scene: ShatterScene) -> ShatterScene:
    return replace(scene, handles=scene.hypotheses.after_action(scene.handles or ()))


def _can_be_swapped(scene: ShatterScene) -> bool:
    return scene.is_by_hand and scene.hypotheses is not scene.hypotheses.plain and is_adjustable(scene)


_MODE = Binding[ShatterScene](_mode, _with_mode)

BY_HAND = MenuControl[ShatterScene](
    "handles",
    "Hypothesis",
    {"found": "Find one for me", "own": "I draw it by hand"},
    _MODE,
    when=lambda scene: scene.hypotheses.can_be_dragged and can_take_over(scene),
)
BY_CLICKS = MenuControl[ShatterScene](
    "own-formula",
    "Hypothesis",
    {"found": "Find one for me", "own": "I choose its bits"},
    _MODE,
    when=lambda scene: scene.hypotheses.takes_bits and can_take_over(scene),
)
BY_SLIDERS = MenuControl[ShatterScene](
    "own_labels_points",
    "Hypothesis",
    {"found": "Find one for me", "own": "Mine, on these labels", "labels": "Mine labels the points"},
    _MODE,
    when=lambda scene: scene.hypotheses.has_knobs and can_take_over(scene),
)
KNOBS = KnobsControl[ShatterScene](
    "own_values",
    "Parameters",
    lambda scene: scene.hypotheses.knobs(scene.places),
    Binding(lambda scene: scene.own_values or None, _with_values),
    when=lambda scene: scene.hypotheses.has_knobs and is_adjustable(scene),
)
ADJUST = ButtonControl[ShatterScene](
    "adjust-hypothesis",
    "Adjust it",
    _adjusted,
    caption=lambda scene: scene.hypotheses.handle_action,
    when=lambda scene: bool(scene.handles and scene.hypotheses.handle_action) and is_adjustable(scene),
)
SWAP_SIGNS = ButtonControl[ShatterScene](
    "own_is_opposite",
    "Swap its signs",
    lambda scene: replace(scene, own_is_opposite=not scene.own_is_opposite or UNSET),
    when=_can_be_swapped,
)

OWN_HYPOTHESIS = (BY_HAND, BY_CLICKS, BY_SLIDERS, KNOBS, ADJUST, SWAP_SIGNS)
