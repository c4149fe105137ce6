"""A few numbers as bars, one below the other."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from engine.bounds.gauges import GaugeRole, Gauges
from engine.declarations.panels import Panel
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.cards.card import Card

_TITLE = 44  # with the card's margins
_ROW = 24
_TALLEST_ROW = 96
_ROOM_FOR_TWO_LINES = 46
_SIZE = 16


class GaugeCard(Card):
    least_size = QSize(330, 150)
    usual_size = QSize(520, 240)
    most_magnified = 2.0

    def __init__(self, panel: Panel, rows: int | None = None) -> None:
        """With a number of `rows`, it is only as tall as they need."""
        super().__init__(panel, None if rows is None else _TITLE + rows * _ROW)
        self.gauges: Gauges | None = None

    def show_gauges(self, gauges: Gauges) -> None:
        if gauges != self.gauges:
            self.gauges = gauges
            self.setAccessibleDescription("; ".join(f"{row.name}: {row.words}" for row in gauges.rows))
            self.update()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        gauges = self.gauges
        if gauges is None:
            return
        room = self.draw_title(painter, area, gauges.title)
        height = min(room.height() / len(gauges.rows), theme.px(_TALLEST_ROW))
        names_width = max(painting.tag_rect(row.name, _SIZE).width() for row in gauges.rows)
        values_width = max(painting.tag_rect(row.words, _SIZE + 2, bold=True).width() for row in gauges.rows)
        for index, row in enumerate(gauges.rows):
            place = QRectF(room.left(), room.top() + index * height, room.width(), height)
            if height >= theme.px(_ROOM_FOR_TWO_LINES):
                name, value, bar = _over_the_bar(place, values_width)
            else:
                name, value, bar = _beside_the_bar(place, names_width, values_width)
            colour = _colour(row.role)
            painting.text(painter, name, row.name, _SIZE, theme.colours.text, painting.LEFT)
            painting.text(painter, value, row.words, _SIZE + 2, colour, painting.RIGHT, bold=True)
            draw_bar(painter, bar, row.value / gauges.full, colour)


def draw_bar(painter: QPainter, track: QRectF, share: float, colour: str) -> None:
    if track.width() > 0:
        painting.box(painter, track, theme.colours.idle, 0)
        filled = QRectF(track.left(), track.top(), min(1, share) * track.width(), track.height())
        painting.box(painter, filled, colour, 0)


def _over_the_bar(place: QRectF, values_width: float) -> tuple[QRectF, QRectF, QRectF]:
    """The rooms of the name, the value and the bar."""
    thickness = place.height() * 0.28
    words = QRectF(place.left(), place.top(), place.width(), theme.px(24))
    words.translate(0, (place.height() - thickness - words.height()) / 2)
    bar = QRectF(place.left(), words.bottom(), place.width(), thickness)
    return words.adjusted(0, 0, -values_width, 0), words.adjusted(words.width() - values_width, 0, 0, 0), bar


def _beside_the_bar(place: QRectF, names_width: float, values_width: float) -> tuple[QRectF, QRectF, QRectF]:
    name = QRectF(place.left(), place.top(), min(names_width, place.width() - values_width), place.height())
    value = QRectF(name.right(), place.top(), values_width, place.height())
    bar = QRectF(value.topRight(), place.bottomRight())
    return name, value, bar.adjusted(theme.px(10), place.height() * 0.18, 0, -place.height() * 0.18)


def _colour(role: GaugeRole) -> str:
    colours = theme.colours
    stands_out = {"seen": colours.accent, "true": colours.wrong, "best": colours.target}
    return stands_out.get(role, colours.muted)
