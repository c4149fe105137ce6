"""The argument that no larger set is shattered."""

import math
from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.declarations.scene import Change
from engine.shattering import narration, panels
from engine.shattering.exhibit import Exhibit
from engine.shattering.hypothesis_class import WorkedCase
from engine.shattering.scene import ShatterScene
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.canvas import proofs
from gui.widgets.canvas.viewport import Viewport
from gui.widgets.cards.card import Picture
from gui.widgets.cards.texts import Note
from gui.widgets.controls.boxes import VBox, offer
from gui.widgets.controls.declared import plain_button
from gui.widgets.controls.inputs import retitle

_COLUMNS = 2
_LEAST_ASPECT = 1.4  # of an example's room, since they are wider than tall


class Cases(Picture):
    """The ways in which the points can lie, with the current one lit."""

    def __init__(self) -> None:
        super().__init__(panels.CASES)
        self._cases: Sequence[WorkedCase] = ()
        self.current = ""

    def show_cases(self, cases: Sequence[WorkedCase], current: str) -> None:
        self._cases = cases
        self.current = current
        self.update()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        for index, case in enumerate(self._cases):
            row, column = divmod(index, _COLUMNS)
            width = area.width() / _COLUMNS
            height = area.height() / math.ceil(len(self._cases) / _COLUMNS)
            cell = painting.inset(QRectF(column * width, row * height, width, height), 3)
            self._draw_frame(painter, cell, case.argument.case)
            _draw_example(painter, cell.adjusted(0, theme.px(4), 0, -theme.px(24)), case)

    def _draw_frame(self, painter: QPainter, cell: QRectF, name: str) -> None:
        colours = theme.colours
        caption = QRectF(cell.left(), cell.bottom() - theme.px(28), cell.width(), theme.px(24))
        if name == self.current:
            painting.box(painter, cell, colours.accent_tint, theme.px(8), painting.pen(colours.accent, 3))
            painting.text(painter, caption, name, 15, colours.accent, bold=True)
        else:
            painting.box(painter, cell, colours.card, theme.px(8), painting.pen(colours.border))
            painting.text(painter, caption, name, 15, colours.muted)


def _draw_example(painter: QPainter, room: QRectF, case: WorkedCase) -> None:
    spare = max(0, room.height() - room.width() / _LEAST_ASPECT) / 2
    view = Viewport(room.adjusted(0, spare, 0, -spare)).fitted(case.places, margin=0.95)
    pixels = [view.to_pixel(at) for at in case.places]
    proofs.draw_members(painter, case.argument.evidence, pixels, 2.5)
    for i, label in enumerate(case.argument.labeling):
        is_covered = case.places[i] in case.places[i + 1 :]
        painting.marker(painter, pixels[i], theme.px(12 if is_covered else 7.5), label)


class WhyPane(VBox):
    """An argument by cases is told briefly, above its pictures."""

    def __init__(self, edit: Callable[[Change[ShatterScene]], None]) -> None:
        self.brief = Note(panels.BRIEF_ARGUMENT, height=98)
        self.cases = Cases()
        self.argument = Note(panels.ARGUMENT, height=None, size=19)
        self.conclusion = Note(panels.CONCLUSION, height=None, size=19)
        self.place = plain_button(panels.PLACE_POINTS, lambda: edit(panels.with_points_to_argue_on))
        super().__init__(self.brief, self.cases, self.argument, self.conclusion, self.place)

    def show_exhibit(self, exhibit: Exhibit) -> None:
        hypotheses = exhibit.scene.hypotheses
        has_cases = bool(hypotheses.cases)
        offer(self.brief, has_cases)
        offer(self.cases, has_cases)
        offer(self.argument, not has_cases)
        offer(self.conclusion, not has_cases)
        self.brief.say(hypotheses.upper_bound)
        self.cases.show_cases(hypotheses.cases, exhibit.argument.case if exhibit.argument else "")
        self.argument.say(hypotheses.upper_bound)
        self.conclusion.say(narration.conclusion(exhibit.scene, exhibit.argument))
        retitle(self.place, panels.place_points_caption(exhibit.scene))
