"""The plane's points raised into three dimensions, where a curve is a flat plane."""

from PySide6.QtGui import QPainter

from engine.shattering import panels
from engine.shattering.exhibit import Exhibit
from engine.shattering.lifting import Lift
from gui.labs.shatter.space import Space
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.canvas.viewport import Viewport
from gui.widgets.controls.boxes import VBox
from gui.widgets.controls.declared import plain_button

_MOST_STALKS = 52


class LiftedSpace(Space):
    """Each point stands on a stalk over its place in the plane."""

    how_to_add = ""

    def __init__(self) -> None:
        super().__init__(panels.LIFTED_POINTS)
        self.height_name = ""

    def show_lift(self, lift: Lift) -> None:
        self.height_name = lift.height
        self.show_verdict(lift.scene, lift.verdict)

    def axis_names(self) -> list[str]:
        return [*super().axis_names()[:2], self.height_name]

    def draw_backdrop(self, painter: QPainter, view: Viewport) -> None:
        super().draw_backdrop(painter, view)
        if len(self.places) > _MOST_STALKS:
            return
        floor = self.cube()[0, 0, 2]
        for (x, y, z), positive in zip(self.places, self.scene.labeling, strict=True):
            foot, top = self.pixels([(x, y, floor), (x, y, z)])
            painting.line(painter, foot, top, painting.pen(theme.colours.label(positive), 2, dashed=True))
            painting.marker(painter, foot, theme.px(6), positive)


class LiftPane(VBox):
    def __init__(self) -> None:
        self.space = LiftedSpace()
        self.look = plain_button(panels.LOOK_ALONG_LIFT, self.space.look_along_plane)
        super().__init__(self.space, self.look)

    def show_exhibit(self, exhibit: Exhibit) -> None:
        if exhibit.lift:
            self.space.show_lift(exhibit.lift)
            self.look.setEnabled(exhibit.lift.curve is not None)
