"""The Bounds lab's sidebar: the controls of the open view."""

from msgspec.structs import replace

from engine.bounds.scene import BoundsScene
from engine.bounds.views import VIEWS
from engine.declarations.controls import IN_EVERY_SIDEBAR, Control, Sheet, controls_in
from engine.declarations.scene import Condition


def sidebar() -> Sheet[BoundsScene]:
    """A control that several views have is there once, where the last of them puts it."""
    by_view = {name: {each.id: each for each in controls_in(view.controls())} for name, view in VIEWS.items()}
    in_order: dict[str, Control[BoundsScene]] = {}
    for controls in by_view.values():
        for control in controls.values():
            in_order.pop(control.id, None)
            in_order[control.id] = control

    def is_offered(control_id: str) -> Condition[BoundsScene]:
        return lambda scene: control_id in by_view[scene.pane] and by_view[scene.pane][control_id].when(scene)

    return [*(replace(control, when=is_offered(control.id)) for control in in_order.values()), *IN_EVERY_SIDEBAR]
