"""The arms: what is believed of each, the draw, and the one reward that is seen."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPolygonF

from engine.bandits.panels import MACHINES
from engine.bandits.trace import BanditsTrace
from engine.core.arrays import Floats
from engine.core.phases import Phase
from engine.text.words import counted, rounded
from gui.labs.bandits.beliefs import draw_beliefs
from gui.session.playback import Moment
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.cards.card import Card

_ROOMY = 34  # narrower columns get numbers only where it matters
_LETTERED = 20  # and these, names
_PAD = 14
_FOOT = 108  # the height of the names, rewards and counts below the chart


class Machines(Card):
    pulled = Signal(int)

    least_size = QSize(290, 270)
    usual_size = QSize(640, 360)

    def __init__(self) -> None:
        super().__init__(MACHINES)
        self._trace: BanditsTrace | None = None
        self._moment = Moment(0)
        self._reveals = False
        self._picked: int | None = None

    def show_picked(self, arm: int | None) -> None:
        """The one that the user is about to give a reward."""
        self._picked = arm
        self.update()

    def show_moment(self, trace: BanditsTrace, moment: Moment, reveals: bool) -> None:
        self._trace = trace
        self._moment = moment
        self._reveals = reveals
        self.setCursor(Qt.CursorShape.PointingHandCursor if trace.awaits_move else Qt.CursorShape.ArrowCursor)
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        pad = theme.px(_PAD) * self.magnification
        share = (event.position().x() - pad) / (self.width() - 2 * pad)
        if self._trace and self._trace.awaits_move and 0 <= share < 1:
            self.pulled.emit(int(share * len(self._trace.arms)))
        event.ignore()  # so that the lab takes the keyboard

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """In a game, it is two pulls."""
        if self._trace and not self._trace.scene.is_simulated:
            self.mousePressEvent(event)
        else:
            self.doubled.emit()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        trace = self._trace
        if trace is None:
            return
        moment = self._moment
        before = trace.belief(max(0, moment.round - 1))
        after = trace.belief(moment.round)
        room = self.draw_title(painter, area, after.title)
        if before.chances is not None and trace.scene.is_simulated:
            strip = QRectF(room.left(), room.bottom() - theme.px(16), room.width(), theme.px(16))
            self._draw_lottery(painter, strip, trace, before.chances)
            room.adjust(0, 0, 0, -theme.px(34))
        chosen = self._chosen(trace)
        width = room.width() / len(trace.arms)
        if chosen is not None:
            _light_up(painter, QRectF(room.left() + chosen * width, room.top(), width, room.height()))
        if self._picked is not None and not theme.is_exporting:
            column = QRectF(room.left() + self._picked * width, room.top(), width, room.height())
            outline = painting.pen(theme.colours.text, 2, dashed=True)
            painting.box(painter, painting.inset(column, min(theme.px(3), width / 4)), None, theme.px(6), outline)

        chart = room.adjusted(0, theme.px(26), 0, -theme.px(_FOOT))
        tops = draw_beliefs(painter, chart, before, after, moment.progress(Phase.UPDATE))
        shown = after if moment.phase is Phase.UPDATE and after.posteriors is None else before
        self._draw_labels(painter, chart, trace, tops, shown.labels)

    def _chosen(self, trace: BanditsTrace) -> int | None:
        """This round's arm, once the draw has landed."""
        t = self._moment.round
        if t and self._moment.progress(Phase.REVEAL) >= 0.5:
            return int(trace.score.pulled[t - 1])
        return None

    def _draw_labels(
        self, painter: QPainter, chart: QRectF, trace: BanditsTrace, tops: list[float], labels: list[str]
    ) -> None:
        t = self._moment.round
        chosen = self._chosen(trace)
        count = len(trace.arms)
        width = chart.width() / count
        pulls = trace.pulls.after(max(0, t - 1) if chosen is None else t)
        rewards = trace.hidden(t) if chosen is not None and self._reveals else None
        means = trace.means(t) if trace.arms.are_coins and not trace.awaits_move else None
        is_roomy = width >= theme.px(_ROOMY)
        label_width = width if is_roomy else theme.px(96)
        notable = range(count) if is_roomy else _notable(int(pulls.argmax()), chosen, label_width / width)
        for arm in range(count):
            column = QRectF(chart.left() + arm * width, chart.bottom(), width, theme.px(24))
            if width >= theme.px(_LETTERED):
                _draw_name(painter, column, trace, arm)
            if rewards is not None and not is_roomy:
                mark = QRectF(column.left() + 0.5, column.bottom() + 1, width - 1, theme.px(5) * rewards[arm])
                painter.fillRect(mark, QColor(theme.colours.muted))
            if arm not in notable:
                continue
            foot = QRectF(column.center().x() - label_width / 2, column.top(), label_width, column.height())
            self._write(painter, foot.translated(0, tops[arm] - foot.bottom() - 1), labels[arm], 16, theme.colours.text)
            if width < theme.px(_LETTERED):
                self._write(painter, foot.translated(0, 3), trace.arms.names[arm], 18, theme.colours.nth(arm))
            face = "?" if rewards is None else rounded(rewards[arm], 2)
            if arm == chosen:
                face = rounded(trace.score.rewards[t - 1], 2)
            _draw_coin(painter, foot, arm, face, arm == chosen)
            self._write_record(painter, foot, int(pulls[arm]), None if means is None else means[arm])

    def _write_record(self, painter: QPainter, foot: QRectF, pulls: int, mean: float | None) -> None:
        is_narrow = foot.width() < theme.px(68)
        lines = [f"{pulls:,}×" if is_narrow else counted(pulls, "pull")]
        if mean is not None:
            # Under a number of pulls, a bare “mean” may be taken for their average.
            name = "true mean" if foot.width() >= theme.px(112) else "mean"
            lines.append(f"μ {rounded(mean, 2)}" if is_narrow else f"{name} {rounded(mean, 2)}")
        for index, words in enumerate(lines):
            self._write(painter, foot.translated(0, theme.px(66 + 17 * index)), words, 13, theme.colours.muted)

    def _write(self, painter: QPainter, row: QRectF, words: str, size: float, colour: str) -> None:
        """Centred in the row, and moved only as far as it takes to stay on the card."""
        half = min(row.width(), painting.tag_rect(words, size, bold=size > 13).width()) / 2
        left = min(max(row.center().x() - half, 0), self.width() - 2 * half)
        painting.text(painter, QRectF(left, row.top(), 2 * half, row.height()), words, size, colour, bold=size > 13)

    def _draw_lottery(self, painter: QPainter, strip: QRectF, trace: BanditsTrace, chances: Floats) -> None:
        """The chances laid end to end. A pointer slides to the random number that picks the arm."""
        colours = theme.colours
        t = self._moment.round
        painting.text(painter, strip, "The draw", 13, colours.muted, painting.LEFT)
        strip = strip.adjusted(theme.px(68), 0, 0, 0)
        left = strip.left()
        for arm, width in enumerate((chances * strip.width()).tolist()):
            part = QRectF(left, strip.top(), width, strip.height())
            painter.fillRect(part, QColor(colours.nth(arm)))
            if width > theme.px(22):
                painting.text(painter, part, trace.arms.names[arm], 12, colours.on_colour, bold=True)
            left += width
        slid = min(1.0, 2 * self._moment.progress(Phase.REVEAL))
        if t and slid:
            tip = strip.topLeft() + QPointF(strip.width() * trace.draws[t - 1] * slid, theme.px(3))
            size = theme.px(8)
            painter.setPen(painting.pen(colours.card))
            painter.setBrush(QColor(colours.text))
            painter.drawPolygon(QPolygonF([tip, tip + QPointF(-size, -1.8 * size), tip + QPointF(size, -1.8 * size)]))


def _light_up(painter: QPainter, column: QRectF) -> None:
    colours = theme.colours
    if column.width() >= theme.px(_ROOMY):
        painting.box(painter, column, colours.accent_tint, theme.px(6), painting.pen(colours.accent, 2))
    else:
        painter.fillRect(column.adjusted(-1, 0, 1, -theme.px(_FOOT)), painting.faded(colours.accent, 0.22))


def _notable(favourite: int, chosen: int | None, spacing: float) -> list[int]:
    """The pulled arm, and the most pulled one unless their labels would collide."""
    if chosen is None:
        return [favourite]
    return [chosen, favourite] if abs(favourite - chosen) > 1.4 * spacing else [chosen]


def _draw_name(painter: QPainter, row: QRectF, trace: BanditsTrace, arm: int) -> None:
    name = trace.arms.names[arm]
    size = 18 if len(name) < 3 else 14
    if trace.awaits_move and arm < 10 and row.width() > theme.px(60):
        name += f" ({(arm + 1) % 10})"  # the key that pulls it
    painting.text(painter, row.adjusted(1, 3, -1, 3), name, size, theme.colours.nth(arm), bold=True)


def _draw_coin(painter: QPainter, row: QRectF, arm: int, face: str, is_pulled: bool) -> None:
    colours = theme.colours
    radius = min(theme.px(19), row.width() / 2 - 2)
    centre = row.center() + QPointF(0, theme.px(36))
    centre.setX(max(centre.x(), radius + 1))
    painting.disc(painter, centre, radius, colours.nth(arm) if is_pulled else colours.idle)
    ink = colours.on_colour if is_pulled else colours.muted
    painting.text(painter, painting.around(centre, radius), face, 20, ink, bold=True)
