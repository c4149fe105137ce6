"""Four measures of a class, each at most the next, and the evidence for each."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from engine.perceptron.modes.finite.narration import ChainLink
from engine.perceptron.panels import CHAIN
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.cards.card import Card


class ChainPicture(Card):
    least_size = QSize(320, 330)
    usual_size = QSize(560, 360)

    def __init__(self) -> None:
        super().__init__(CHAIN)
        self.links: Sequence[ChainLink] = ()

    def show_links(self, links: Sequence[ChainLink]) -> None:
        if links != self.links:
            self.links = links
            self.setAccessibleDescription("; ".join(f"{link.name}: {link.value}. {link.evidence}" for link in links))
            self.update()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        room = self.draw_title(painter, area, CHAIN.title)
        if not self.links:
            return
        top = QRectF(room.left(), room.top(), room.width(), theme.px(84))
        self._draw_inequalities(painter, top)
        height = (room.bottom() - top.bottom() - theme.px(6)) / len(self.links)
        for place, link in enumerate(self.links):
            row = QRectF(room.left(), top.bottom() + theme.px(8) + place * height, room.width(), height)
            name = QRectF(row.left(), row.top(), row.width(), theme.px(21))
            painting.text(painter, name, link.name, 17, theme.colours.text, painting.LEFT, bold=True)
            painting.paragraph(painter, row.adjusted(0, name.height(), 0, 0), link.evidence, 16, theme.colours.muted)

    def _draw_inequalities(self, painter: QPainter, band: QRectF) -> None:
        colours = theme.colours
        painting.box(painter, band, colours.page, theme.px(6))
        width = band.width() / len(self.links)
        for place, link in enumerate(self.links):
            number = QRectF(band.left() + place * width, band.top() + theme.px(6), width, theme.px(48))
            painting.text(
                painter, number.adjusted(theme.px(11), 0, -theme.px(11), 0), link.value, 38, colours.accent, bold=True
            )
            name = QRectF(number.left(), number.bottom(), width, theme.px(24))
            painting.text(painter, name, link.short_name, 17, colours.text)
            if place:
                between = QRectF(number.left() - theme.px(11), number.top(), theme.px(22), number.height())
                painting.text(painter, between, "≤", 28, colours.text)
