"""What the lab's four views have in common."""

from typing import Generic

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QWidget

from engine.bounds.scene import BoundsScene
from engine.core.jobs import Result
from gui.labs.bounds.bound_card import BoundCard
from gui.style.theme import theme
from gui.widgets.controls.inputs import VBox
from gui.widgets.panes.study import Study
from gui.widgets.plots.plot import Label, Series


class View(Study[BoundsScene, Result], Generic[Result]):
    """The transport picks one sample, tree or dimension. At position 0, the view picks."""

    told = Signal(object)  # the headline
    unit = ""
    card: BoundCard
    results: list[QWidget]  # what would give a guess away

    def __init__(self, left: list[QWidget], right: list[QWidget], widths: tuple[int, int] = (1, 1)) -> None:
        stage = QWidget()
        row = QHBoxLayout(stage)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(10)
        for widgets, width in zip((left, right), widths, strict=True):
            row.addWidget(VBox(*widgets), width)
        super().__init__(stage)

    def length(self, scene: BoundsScene) -> int:
        return 0


def vacuous(start: float, end: float, top: float) -> list[tuple[Series, Label | None]]:
    """The shading above 1, if a plot reaches that far."""
    shade = Series([start, end, end, start], [1, 1, top, top], theme.colours.outline, "area")
    return (
        [(shade, Label(end, (1 + top) / 2 - top / 25, "vacuous", theme.colours.muted, False, True))]
        if top > 1.15
        else []
    )
