"""Words in a picture that the glossary explains. To spare a class the clutter, only the mouse underlines them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QEnterEvent, QFont, QFontMetricsF, QMouseEvent, QPainter, QTextLayout
from PySide6.QtWidgets import QApplication, QWidget

from engine.declarations.panels import Panel
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.cards.card import Picture


class LookUp(QEvent):
    """Sent to the window, which then opens the glossary."""

    TYPE = QEvent.Type(QEvent.registerEventType())

    def __init__(self, keys: Sequence[str], where: QPoint, query: str = "") -> None:
        super().__init__(self.TYPE)
        self.keys = keys
        self.where = where  # on the screen
        self.query = query  # to search for, if there are no keys


class _Paragraph(NamedTuple):
    place: QRectF
    words: str
    font: QFont


class WithTerms(Picture):
    always_underlines = False

    def __init__(self, panel: Panel, height: float | None = None) -> None:
        super().__init__(panel, height)
        self.setMouseTracking(True)
        self._paragraphs: list[_Paragraph] = []

    def explain(
        self, painter: QPainter, room: QRectF, words: str, size: float, colour: str, bold: bool = False
    ) -> None:
        """A paragraph."""
        painting.paragraph(painter, room, words, size, colour, bold)
        self._paragraphs.append(_Paragraph(QRectF(room), words, painter.font()))

    def announce(self, painter: QPainter, room: QRectF, words: str, size: float) -> None:
        """One bold line."""
        painting.text(painter, room, words, size, theme.colours.text, painting.LEFT, bold=True)
        spare = room.height() - QFontMetricsF(painter.font()).height()
        self._paragraphs.append(_Paragraph(room.adjusted(0, spare / 2, 1, 0), words, painter.font()))

    def terms(self) -> Iterator[tuple[QRectF, str]]:
        """Where each is, with its key. One that wraps is there twice."""
        for paragraph in self._paragraphs:
            yield from _terms_in(paragraph)

    def keys_at(self, pixel: QPointF) -> list[str]:
        return [key for place, key in self.terms() if place.contains(pixel)]

    def paint(self, painter: QPainter) -> None:
        self._paragraphs = []
        super().paint(painter)
        if (self.underMouse() or self.always_underlines) and not theme.is_exporting:
            stroke = painting.pen(theme.colours.accent, 1, dashed=True)
            for place, _ in self.terms():
                painting.line(painter, place.bottomLeft(), place.bottomRight(), stroke)

    def enterEvent(self, event: QEnterEvent) -> None:
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        is_on_term = bool(self.keys_at(event.position()))
        self.setCursor(Qt.CursorShape.WhatsThisCursor if is_on_term else Qt.CursorShape.ArrowCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        keys = self.keys_at(event.position())
        if keys and event.button() == Qt.MouseButton.LeftButton:
            look_up(self, keys, event)
        else:
            event.ignore()


def look_up(source: QWidget, keys: Sequence[str], click: QMouseEvent) -> None:
    QApplication.sendEvent(source.window(), LookUp(keys, click.globalPosition().toPoint()))


def _terms_in(paragraph: _Paragraph) -> Iterator[tuple[QRectF, str]]:
    from engine.course.glossary import mentions_in  # late, to keep it out of the window's start

    mentions = list(mentions_in(paragraph.words))
    layout = QTextLayout(paragraph.words, paragraph.font)
    layout.beginLayout()
    left = paragraph.place.left()
    top = paragraph.place.top()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(paragraph.place.width())
        for mention in mentions:
            start = max(mention.start, line.textStart())
            end = min(mention.end, line.textStart() + line.textLength())
            if start < end:
                from_x, to_x = (line.cursorToX(position)[0] for position in (start, end))  # type: ignore[index]
                yield QRectF(left + from_x, top, to_x - from_x, line.height() - 1), mention.key
        top += line.height()
    layout.endLayout()
