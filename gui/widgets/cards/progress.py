"""A thin line that shows how far long work has come. Qt's own bar would repaint the window at every step."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from engine.declarations.panels import PROGRESS
from gui.style.theme import theme
from gui.widgets.cards.card import Picture


class Progress(Picture):
    stands_alone = False

    def __init__(self) -> None:
        super().__init__(PROGRESS, height=4)
        self.done = 0.0

    def show_share(self, done: float) -> None:
        to_the_percent = round(done, 2)
        if to_the_percent != self.done:
            self.done = to_the_percent
            self.update()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        area.setWidth(area.width() * self.done)
        painter.fillRect(area, QColor(theme.colours.accent))
