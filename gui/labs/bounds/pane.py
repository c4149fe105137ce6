"""What the panes of the lab's views have in common."""

from typing import Generic, TypeAlias

from PySide6.QtWidgets import QWidget

from engine.bounds.scene import BoundsScene
from engine.declarations.pins import Ghost
from engine.declarations.scene import TraceType
from gui.style.theme import theme
from gui.widgets.cards.card import Picture
from gui.widgets.controls.boxes import SideBySide, VBox
from gui.widgets.panes.tabbed import Pane
from gui.widgets.plots.labels import Label
from gui.widgets.plots.series import Series

LabeledSeries: TypeAlias = tuple[Series, Label | None]


class BoundsPane(Pane, Generic[TraceType]):
    """It draws the trace of one of the engine's views."""

    results: list[QWidget]  # what would give a guess away

    def pinned(self, scene: BoundsScene) -> list[Ghost]:
        """The ghosts that are of this view."""
        ghosts = self.findChildren(Picture)[0].ghosts
        return [ghost for ghost in ghosts if ghost.scene.pane == scene.pane]

    def show_waiting(self, scene: BoundsScene) -> None:
        """Until there is a trace."""

    def show_round(self, scene: BoundsScene, trace: TraceType, t: int) -> None:
        raise NotImplementedError


def two_columns(left: list[QWidget], right: list[QWidget]) -> SideBySide:
    return SideBySide(VBox(*left), VBox(*right))


def vacuous_zone(start: float, end: float, top: float) -> list[LabeledSeries]:
    """The shading above 1, if a plot reaches far enough to label it."""
    if top <= 1.15:
        return []
    shade = Series([start, end, end, start], [1, 1, top, top], theme.colours.outline, "area")
    return [(shade, Label(end, 1, "vacuous", theme.colours.muted, bold=False, above=True))]


def position_line(x: float, top: float) -> LabeledSeries:
    return Series([x, x], [0, top], theme.colours.outline, "thin"), None
