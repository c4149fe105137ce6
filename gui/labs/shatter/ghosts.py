"""Pinned hypotheses, and their points if those have since moved."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from engine.declarations.pins import Ghost
from engine.shattering.ghosts import GhostVerdict, ghost_verdict
from engine.shattering.scene import ShatterScene
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.canvas import figures
from gui.widgets.canvas.canvas_painting import draw_points
from gui.widgets.canvas.tags import RIGHT, Tags
from gui.widgets.canvas.viewport import Viewport


class GhostsOnCanvas:
    def __init__(self) -> None:
        self.verdicts: list[tuple[Ghost, GhostVerdict]] = []

    def judge(self, ghosts: Sequence[Ghost], present: ShatterScene) -> None:
        """Only a pin in the same plane, or on the same line, can be drawn."""
        drawable = [ghost for ghost in ghosts if _are_in_one_plane(ghost.scene, present)]
        self.verdicts = [(ghost, ghost_verdict(ghost, present)) for ghost in drawable if ghost.scene.points]

    def draw_shapes(self, painter: QPainter, view: Viewport, present: ShatterScene) -> None:
        for ghost, (scene, hypothesis, _) in self.verdicts:
            if hypothesis:
                stroke = painting.pen(theme.colours.ghost(ghost.number), 3, dashed=True)
                figures.draw_boundary(painter, view, hypothesis, stroke)
            if scene.places != present.places:
                painter.setOpacity(0.25)
                draw_points(painter, view, scene.places, scene.labeling)
                painter.setOpacity(1)

    def draw_names(self, tags: Tags, view: Viewport) -> None:
        for ghost, (_, hypothesis, lack) in self.verdicts:
            colour = theme.colours.ghost(ghost.number)
            if hypothesis is None:
                words = f"{ghost.short_label}: {lack}"
                tags.put(words, 15, colour, tags.room.topRight() + QPointF(0, theme.px(14)), 0, RIGHT)
            elif spot := figures.spot_on_boundary(view, hypothesis, painting.inset(tags.room, theme.px(20))):
                tags.put(ghost.short_label, 15, colour, spot, theme.px(4), RIGHT)


def _are_in_one_plane(pin: ShatterScene, present: ShatterScene) -> bool:
    return pin.is_flat and present.is_flat and pin.dimensions == present.dimensions
