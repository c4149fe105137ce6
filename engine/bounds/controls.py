"""The Bounds lab's sidebar: the controls of the open view, and those that the experiments share."""

from dataclasses import replace
from functools import partial
from typing import Any

from engine.bounds.scene import BoundsScene
from engine.bounds.view import BoundsView
from engine.bounds.views import VIEWS, is_open, open_view
from engine.declarations.bindings import attribute, decimal
from engine.declarations.controls import (
    IN_EVERY_SIDEBAR,
    Control,
    CountControl,
    Sheet,
    TextControl,
    each_changed,
    folded,
)


def _is_simulated(scene: BoundsScene) -> bool:
    return open_view(scene).is_simulated


_DELTA = TextControl("delta", "Failure δ", decimal("delta"), when=_is_simulated)
_SEED = CountControl("seed", "Seed", attribute("seed"), when=_is_simulated)


def sidebar() -> Sheet[BoundsScene]:
    of_views = [line for view in VIEWS.values() for line in each_changed(view.controls(), partial(_only_in, view))]
    return [*of_views, *IN_EVERY_SIDEBAR, *folded((_DELTA, _SEED))]


def _only_in(view: BoundsView[Any], control: Control[BoundsScene]) -> Control[BoundsScene]:
    return replace(control, when=lambda scene: is_open(view, scene) and control.when(scene))
