"""The Bounds lab's sidebar: the controls of the open view, and those that the experiments share."""

from dataclasses import replace
from typing import Any

from engine.bounds.scene import BoundsScene
from engine.bounds.view import BoundsView
from engine.bounds.views import VIEWS, is_open, open_view
from engine.declarations.bindings import attribute, decimal
from engine.declarations.controls import Control, CountControl, Sheet, TextControl


def _is_simulated(scene: BoundsScene) -> bool:
    return open_view(scene).is_simulated


_DELTA = TextControl("delta", "Failure δ", decimal("delta"), when=_is_simulated)
_SEED = CountControl("seed", "Seed", attribute("seed"), when=_is_simulated)


def sidebar() -> Sheet[BoundsScene]:
    of_views = [line for view in VIEWS.values() for line in _lines_of(view)]
    return [*of_views, (_DELTA, _SEED)]


def _lines_of(view: BoundsView[Any]) -> Sheet[BoundsScene]:
    lines: list[Control[BoundsScene] | tuple[Control[BoundsScene], ...]] = []
    for line in view.controls():
        if isinstance(line, Control):
            lines.append(_only_in(view, line))
        else:
            lines.append(tuple(_only_in(view, control) for control in line))
    return lines


def _only_in(view: BoundsView[Any], control: Control[BoundsScene]) -> Control[BoundsScene]:
    return replace(control, when=lambda scene: is_open(view, scene) and control.when(scene))
