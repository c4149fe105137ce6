"""What the panes of the lab's views have in common."""

from typing import Generic, TypeAlias

from PySide6.QtWidgets import QHBoxLayout, QWidget

from engine.bounds.scene import BoundsScene
from engine.declarations.scene import TraceType
from gui.labs.bounds.bound_card import BoundCard
from gui.style.theme import theme
from gui.widgets.controls.boxes import VBox
from gui.widgets.panes.tabbed import Pane
from gui.widgets.plots.labels import Label
from gui.widgets.plots.series import Series

LabeledSeries: TypeAlias = tuple[Series, Label | None]


class BoundsPane(Pane, Generic[TraceType]):
    """Two columns that draw the trace of one of the engine's views."""

    card: BoundCard
    results: list[QWidget]  # what would give a guess away

    def __init__(self, left: list[QWidget], right: list[QWidget]) -> None:
        stage = QWidget()
        row = QHBoxLayout(stage)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(10)
        row.addWidget(VBox(*left), stretch=1)
        row.addWidget(VBox(*right), stretch=1)
        super().__init__(stage)

    def show_waiting(self, scene: BoundsScene) -> None:
        """Until there is a trace."""

    def show_round(self, scene: BoundsScene, trace: TraceType, t: int) -> None:
        raise NotImplementedError


def vacuous_zone(start: float, end: float, top: float) -> list[LabeledSeries]:
    """The shading above 1, if a plot reaches far enough to label it."""
    if top <= 1.15:
        return []
    shade = Series([start, end, end, start], [1, 1, top, top], theme.colours.outline, "area")
    just_below_middle = (1 + top) / 2 - top / 25
    return [(shade, Label(end, just_below_middle, "vacuous", theme.colours.muted, bold=False, above=True))]


def position_line(x: float, top: float) -> LabeledSeries:
    return Series([x, x], [0, top], theme.colours.outline, "thin"), None
