"""The argument that no larger set is shattered."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.declarations.scene import Change
from engine.geometry.evidence import HullsMeet
from engine.shattering import narration
from engine.shattering.arrangements import well_spread
from engine.shattering.classes.half_planes import HalfPlanes, examples_of_cases
from engine.shattering.hypothesis_class import Argument
from engine.shattering.scene import ShatterScene
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.canvas import proofs
from gui.widgets.canvas.viewport import Viewport
from gui.widgets.cards.card import Picture
from gui.widgets.cards.texts import Note
from gui.widgets.controls.inputs import VBox, button, retitle

_ON_A_CIRCLE = 8


class Cases(Picture):
    """The four ways that four points can lie, with the current one lit."""

    def __init__(self) -> None:
        super().__init__("The four cases")
        self.current = ""

    def draw(self, painter: QPainter, area: QRectF) -> None:
        colours = theme.colours
        for index, (places, argument) in enumerate(examples_of_cases()):
            row, column = divmod(index, 2)
            cell = QRectF(column * area.width() / 2, row * area.height() / 2, area.width() / 2, area.height() / 2)
            cell = painting.inset(cell, 3)
            is_lit = argument.case == self.current
            edge = painting.pen(colours.accent, 3) if is_lit else painting.pen(colours.border)
            painting.box(painter, cell, colours.accent_tint if is_lit else colours.card, theme.px(8), edge)
            caption = QRectF(cell.left(), cell.bottom() - theme.px(28), cell.width(), theme.px(24))
            painting.text(painter, caption, argument.case, 15, colours.accent if is_lit else colours.muted, bold=is_lit)
            view = Viewport(cell.adjusted(0, theme.px(4), 0, -theme.px(24))).fitted(places, margin=0.95)
            pixels = [view.to_pixel(at) for at in places]
            assert isinstance(argument.evidence, HullsMeet)
            proofs.draw_hulls(painter, argument.evidence, pixels, 2.5)
            for i, (pixel, label) in enumerate(zip(pixels, argument.labeling, strict=True)):
                painting.marker(painter, pixel, theme.px(12 if places[i] in places[i + 1 :] else 7.5), label)


class WhyPane(VBox):
    def __init__(self, edit: Callable[[Change[ShatterScene]], None]) -> None:
        self.cases = Cases()
        self.argument = Note("The argument", height=None, size=19)
        self.brief = Note("The argument", height=98)
        self.conclusion = Note("What follows", height=None, size=19)
        self.place = button("Place points for me", lambda: edit(_with_enough_points))
        super().__init__(self.brief, self.cases, self.argument, self.conclusion, self.place)

    def show_argument(self, scene: ShatterScene, argument: Argument | None) -> None:
        has_cases = isinstance(scene.hypotheses, HalfPlanes)
        for widget in (self.brief, self.cases, self.argument, self.conclusion):
            widget.setVisible(has_cases == (widget in (self.brief, self.cases)))
        self.argument.say(scene.hypotheses.upper_bound)
        self.brief.say(scene.hypotheses.upper_bound)
        self.conclusion.say(narration.conclusion(scene, argument))
        self.cases.current = argument.case if argument else ""
        self.cases.update()
        retitle(self.place, f"Place {_enough(scene)} points for me")


def _enough(scene: ShatterScene) -> int:
    vc = scene.hypotheses.vc_dimension
    return _ON_A_CIRCLE if vc is None else vc + 1


def _with_enough_points(scene: ShatterScene) -> ShatterScene:
    return scene.placing(well_spread(_enough(scene), scene.dimensions))
