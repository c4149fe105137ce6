"""What a picture writes, caught as it is painted."""

from contextlib import ExitStack, contextmanager
from typing import NamedTuple
from unittest.mock import patch

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QImage, QPainter

from gui.course.text.passage import Passage
from gui.labs.experts import tiles
from gui.style import painting
from gui.style.typesetting import Formula
from gui.widgets.canvas import canvas_painting
from gui.widgets.cards.cache import CachedDrawing
from gui.widgets.plots.plot import Plot

FEW_POINTS = 52  # among more, a name cannot avoid them all


class Writing(NamedTuple):
    words: str
    ink: QRectF
    pixels: float  # the size of its type
    is_whole: bool = True  # it fits the room that it was given, and was not cut short
    is_backdrop: bool = False  # the grid's numbers and the hint lie beneath the points


class Painted:
    def __init__(self, picture):
        self.writings = []
        self.points = []
        self._cut_short = set()
        scratch = QImage(1, 1, QImage.Format.Format_RGB32)
        with self._listening(), QPainter(scratch) as painter:
            picture.paint(painter)
            if isinstance(picture, Plot):
                picture._draw_above(painter)

    @contextmanager
    def _listening(self):
        fitted_line = painting._fitted_line
        draw_markers = canvas_painting._draw_markers

        def fit(words, *rest):
            pixels, fitted = fitted_line(words, *rest)
            if fitted != words:
                self._cut_short.add(fitted)
            return pixels, fitted

        def mark(painter, area, piles, labeling, count):
            if count <= FEW_POINTS and painter.opacity() == 1:
                self.writings = [writing._replace(is_backdrop=True) for writing in self.writings]
                radius = 0.7 * canvas_painting.point_radius(count)
                self.points += [painting.around(centre, radius) for centre, _ in piles]
            draw_markers(painter, area, piles, labeling, count)

        replacements = [
            (QPainter, "drawText", lambda *arguments: self._text(*arguments)),
            (QPainter, "drawStaticText", lambda *arguments: self._static_text(*arguments)),
            (Formula, "draw", lambda *arguments: self._formula(*arguments)),
            (Passage, "draw", lambda *arguments: self._passage(*arguments)),
            (painting, "_fitted_line", fit),
            (canvas_painting, "_draw_markers", mark),
            (CachedDrawing, "draw", lambda _, painter, area, key, draw: draw(painter)),
            (tiles, "_stamp", _first_tiles),
        ]
        with ExitStack() as stack:
            for replacement in replacements:
                stack.enter_context(patch.object(*replacement))
            yield

    def _text(self, painter, place, *rest):
        words = rest[-1]
        metrics = QFontMetricsF(painter.font())
        is_whole = words not in self._cut_short
        if isinstance(place, QPointF):
            ink = metrics.tightBoundingRect(words).translated(place)
        else:
            flags = getattr(rest[0], "value", rest[0])
            ink = metrics.boundingRect(place, flags, words)
            if flags & Qt.TextFlag.TextWordWrap.value:
                is_whole = ink.height() <= place.height() + 1 and ink.width() <= place.width() + 1
                ink.adjust(0, metrics.descent(), 0, -metrics.descent() / 2)
            else:
                ink = metrics.tightBoundingRect(words).translated(ink.left(), ink.top() + metrics.ascent())
        if words.strip() or not is_whole:
            transform = painter.transform()
            pixels = painter.font().pixelSize() * transform.m11()
            self.writings.append(Writing(words, transform.mapRect(ink), pixels, is_whole))

    def _static_text(self, painter, corner, text):
        self._text(painter, corner + QPointF(0, QFontMetricsF(painter.font()).ascent()), text.text())

    def _passage(self, passage, painter, corner):
        document = passage.document
        if not document.isEmpty():
            ink = QRectF(corner, document.size())
            is_whole = document.size().width() <= document.textWidth() + 1
            self.writings.append(Writing(passage.words[:30], ink, document.defaultFont().pixelSize(), is_whole))

    def _formula(self, formula, painter, room, pixels):
        size = formula.size(pixels)
        share = min(1, room.width() / size.width(), room.height() / size.height())
        ink = QRectF(QPointF(), size * share * 0.9)  # it has a margin of its own
        ink.moveCenter(room.center())
        self.writings.append(Writing("a formula", painter.transform().mapRect(ink), pixels * share))


def _first_tiles(painter, grid, looks, draw, state):
    tiles._draw_each(painter, grid, looks[:64], draw)
