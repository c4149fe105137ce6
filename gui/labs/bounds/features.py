"""Two dimensions or a thousand? The errors against d, over the lecture's comparison."""

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.bounds import features, narration
from engine.bounds.features import DIMENSIONS, Row
from engine.bounds.scene import BoundsScene
from engine.core.jobs import Job
from gui.labs.bounds.bound_card import BoundCard
from gui.labs.bounds.view import View, vacuous
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.cards.card import Card
from gui.widgets.plots.curves import log_ticks, round_ticks
from gui.widgets.plots.plot import Plot, Series, Trail

_TOP = 1.3


class Comparison(Card):
    """Each quantity in the colour of its curve."""

    def __init__(self) -> None:
        super().__init__("The comparison")
        self.table: list[list[str]] = []

    def show_table(self, table: list[list[str]]) -> None:
        self.table = table
        self.setAccessibleDescription("; ".join(map(", ".join, table)))
        self.update()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        room = self.draw_title(painter, area, self.accessibleName())
        colours = theme.colours
        inks = (colours.text, colours.nth(2), colours.muted, colours.accent, colours.minus)
        width = room.width() / len(inks)
        height = room.height() / 4
        for row, cells in enumerate(self.table):
            top = room.top() + row * height
            if row:
                painting.box(painter, QRectF(room.left(), top, room.width(), 1), colours.border, 0)
            for column, (cell, ink) in enumerate(zip(cells, inks, strict=True)):
                for words, shift in zip(cell.split("\n"), (-11, 11) if "\n" in cell else (0,), strict=True):
                    place = QRectF(room.left() + column * width, top + theme.px(shift), width - 4, height)
                    is_main = shift <= 0
                    painting.text(painter, place, words, 19 if row and is_main else 15, ink, bold=is_main)


class FeaturesView(View[list[Row]]):
    unit = "fit"

    def __init__(self) -> None:
        self.comparison = Comparison()
        self.card = BoundCard(height=104)
        self.plot = Plot("Errors, by number of features", margin=118)
        super().__init__([self.comparison, self.card], [self.plot])
        self.results = [self.comparison, self.plot]

    def length(self, scene: BoundsScene) -> int:
        return len(DIMENSIONS)

    def question(self, scene: BoundsScene) -> object:
        return scene.features, scene.delta, scene.seed

    def job(self, scene: BoundsScene) -> Job[list[Row]]:
        return features.run(scene, self.take)

    def redraw(self, scene: BoundsScene, t: int, result: list[Row] | None) -> None:
        rows = result or []
        colours = theme.colours
        xs = np.log10(DIMENSIONS)
        picked = rows[t - 1 : t] if t else features.best(rows)
        self.told.emit(narration.features_story(scene, rows))
        self.card.show_bound(features.BOUND, remark="its d is the VC dimension")
        self.comparison.show_table(narration.features_table(sorted({*rows[:1], *picked, *rows[len(xs) - 1 :]})))
        across = xs[0], [(xs[0], "2"), *log_ticks(xs[0], xs[-1])], "features"
        self.plot.set_axes(xs[-1], 0, _TOP, round_ticks(0, _TOP, 7, is_whole=False), across)
        curves = (
            ("VC term", [row.term for row in rows], colours.muted),
            ("bound", [row.bound for row in rows], colours.accent),
            ("training error", [row.train for row in rows], colours.nth(2)),
            ("true error", [row.true for row in rows], colours.minus),
        )
        trails = [
            Trail(name, xs[: len(known)], known, colour, "dashed" if name == "VC term" else "solid")
            for name, values, colour in curves
            if (known := [value for value in values if value is not None])
        ]
        here = [(Series([np.log10(row.d)] * 2, [0, _TOP], colours.outline, "thin"), None) for row in picked]
        self.plot.show_trails(trails, with_values=False, extra=[*vacuous(xs[0], xs[-1], _TOP), *here])
