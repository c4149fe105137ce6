"""The round's point: a question mark that closes in, then its label and the verdict."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from engine.core.phases import Phase
from engine.text.words import sign
from gui.session.playback import Moment
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.canvas import proofs
from gui.widgets.canvas.tags import RIGHT, Tags


def draw_arrival(
    painter: QPainter, tags: Tags, centre: QPointF, radius: float, moment: Moment, guess: bool | None, label: bool
) -> None:
    tags.taken.append(painting.around(centre, radius))
    if moment.phase is not Phase.PREDICT:
        draw_verdict(painter, centre, radius, guess, label)
        return
    ring = radius + theme.px(5 + 40 * (1 - moment.blend))
    painting.disc(painter, centre, ring, None, painting.pen(theme.colours.accent, 3))
    draw_question(painter, centre, radius)
    if painting.inset(tags.room, -theme.px(26)).contains(centre):
        words = "no side" if guess is None else f"predicts {sign(guess)}"
        tags.put(words, 16, theme.colours.accent, centre, radius + theme.px(10), RIGHT)


def draw_question(painter: QPainter, centre: QPointF, radius: float) -> None:
    painting.disc(painter, centre, radius * 1.2, theme.colours.text)
    painting.text(painter, painting.around(centre, radius), "?", 18, theme.colours.on_colour, bold=True)


def draw_verdict(painter: QPainter, centre: QPointF, radius: float, guess: bool | None, label: bool) -> None:
    colours = theme.colours
    painting.marker(painter, centre, radius, label, painting.pen(colours.card, 1.5))
    if guess == label:
        painting.disc(painter, centre, radius + theme.px(5), None, painting.pen(colours.accent, 3))
    else:
        proofs.draw_mistake(painter, centre, radius)
