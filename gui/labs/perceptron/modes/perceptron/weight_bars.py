"""The perceptron's weights, a bar for each."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from engine.core.phases import Phase
from engine.perceptron.modes.perceptron.trace import PerceptronTrace
from engine.perceptron.panels import WEIGHT_BARS
from engine.text.words import rounded
from gui.session.playback import Moment
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.cards.card import Card


class WeightBars(Card):
    def __init__(self) -> None:
        super().__init__(WEIGHT_BARS, height=124)
        self.weights: Sequence[float] = ()
        self._names: Sequence[str] = ()
        self._kept: Sequence[float] = ()
        self._remark = ""

    def show_moment(self, trace: PerceptronTrace, moment: Moment) -> None:
        self._names = trace.weight_names
        self.weights = [0.0] * len(self._names)
        if moment.round > 0:
            self.weights = trace.run.step(moment.round).weights_on_the_way(moment.progress(Phase.UPDATE))
        self._kept = () if trace.keeps_last else trace.kept.floats(moment.completed)
        self._remark = "" if trace.keeps_last else f"strokes: the {trace.kept.noun}"
        self.update()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        room = self.draw_title(painter, area, "The weights w", self._remark)
        if not self._names:
            return
        width = room.width() / len(self._names)
        gap = theme.px(3)  # on each side of a word
        for words in (self._names, [rounded(weight) for weight in self.weights] if width > theme.px(40) else ()):
            if words and all(painting.fits(each, width - 2 * gap) for each in words):
                room.setBottom(room.bottom() - theme.px(16))
                for place, each in enumerate(words):
                    cell = QRectF(room.left() + place * width + gap, room.bottom(), width - 2 * gap, theme.px(18))
                    painting.text(painter, cell, each, 14, theme.colours.text)
        self._draw_bars(painter, room, width)

    def _draw_bars(self, painter: QPainter, room: QRectF, width: float) -> None:
        colours = theme.colours
        low = min(0, *self.weights, *self._kept)
        high = max(0, *self.weights, *self._kept)
        scale = room.height() / ((high - low) or 1)
        zero = room.top() + high * scale if high > low else room.center().y()
        thickness = max(1.0, min(0.7 * width, theme.px(50)))
        lefts = [room.left() + (place + 0.5) * width - thickness / 2 for place in range(len(self.weights))]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colours.accent))
        painter.drawRects([QRectF(x, zero, thickness, -w * scale) for x, w in zip(lefts, self.weights, strict=True)])
        painter.setBrush(QColor(colours.text))
        strokes = zip(lefts, self._kept, strict=False)
        painter.drawRects([QRectF(x, zero - w * scale - theme.px(1.5), thickness, theme.px(3)) for x, w in strokes])
        painting.line(painter, QPointF(room.left(), zero), QPointF(room.right(), zero), painting.pen(colours.outline))
