"""Every labeling of the points as a thumbnail, with its separator or a cross."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QWheelEvent

from engine.geometry.points import Coordinates
from engine.shattering import panels
from engine.shattering.hypothesis_class import HypothesisClass
from engine.shattering.survey import Survey
from gui.labs.shatter.thumbnails import BitThumbnails, Lack, Thumbnails
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.cards.card import Picture

_TITLE_HEIGHT = 26
_WHEEL_NOTCH = 120
_SETTLING = 80  # milliseconds
_BANDS = 8


class Gallery(Picture):
    """One page at a time, so that each thumbnail stays large enough to read."""

    picked = Signal(int)  # a place in the survey's list
    page_changed = Signal()

    least_size = QSize(290, 200)
    most_magnified = 1.0  # the thumbnails grow by themselves

    def __init__(self) -> None:
        super().__init__(panels.THUMBNAILS)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.survey: Survey | None = None
        self.current: int | None = None
        self.page = 0
        self._places: Sequence[Coordinates] = ()
        self._title = ""
        self._wheel = 0
        self._is_stale = False
        self._exposed: QRectF | None = None  # while it is painted
        self._next_band = 0
        self._settling = QTimer(self, singleShot=True, interval=_SETTLING)
        self._settling.timeout.connect(self.update)

    @property
    def page_size(self) -> int:
        """More points need larger thumbnails."""
        has_words = self.survey and self.survey.hypotheses.takes_bits
        return 64 if len(self._places) <= 6 and not has_words else 16

    @property
    def pages(self) -> int:
        return math.ceil(self._total / self.page_size)

    @property
    def _total(self) -> int:
        return len(self.survey.labelings) if self.survey else 0

    def show_survey(self, survey: Survey, places: Sequence[Coordinates], title: str) -> None:
        if survey is self.survey and not self._is_stale:  # a hypothesis is being dragged
            return
        has_moved = places != self._places and len(places) == len(self._places) and title == self._title
        is_moving = has_moved and self._settling.isActive()
        if has_moved and self.isVisible():
            self._settling.start()
        self.survey = survey
        self._places = places
        self._title = title
        self._is_stale = False
        self.setAccessibleDescription(title)
        self.turn_to(self.page)
        if is_moving:
            self._update_next_band()
        else:
            self.update()

    def _update_next_band(self) -> None:
        """In a drag, each frame has time for only some of the thumbnails. All are drawn once it pauses."""
        cells = list(self.cells().values())
        size = math.ceil(len(cells) / _BANDS)
        self._next_band = (self._next_band + 1) % _BANDS
        for cell in cells[self._next_band * size :][:size]:
            self.update(cell.toAlignedRect())

    def fade(self, title: str) -> None:
        """The points have changed and a new survey is under way. Blanking would make a drag flicker."""
        if not self._is_stale:
            self.update()
        self._is_stale = True
        self._title = title

    def show_current(self, index: int | None) -> None:
        """The page turns only to a labeling that is new, so that the user can look at others."""
        page = self.page
        if index is not None and index != self.current:
            page = index // self.page_size
        if index != self.current:
            self.update()
        self.current = index
        self.turn_to(page)

    def turn_to(self, page: int) -> None:
        page = max(0, min(page, self.pages - 1))
        if page != self.page:
            self.update()
        self.page = page
        self.page_changed.emit()

    def look_like(self, other: "Gallery") -> None:
        self.turn_to(other.page)

    def cells(self) -> dict[int, QRectF]:
        """Where each labeling of this page is."""
        columns, rows = self._shape()
        top = theme.px(_TITLE_HEIGHT)
        gap = round(theme.px(7 if columns <= 4 else 4))
        width = (self.width() - 2 + gap) // columns
        height = min(int(self.height() - top - 2 + gap) // rows, int(width * 1.25 / self._aspect()))
        first = self.page * self.page_size
        cells = {}
        for index in range(first, min(first + self.page_size, self._total)):
            row, column = divmod(index - first, columns)
            cells[index] = QRectF(1 + column * width, math.floor(top) + row * height, width - gap, height - gap)
        return cells

    def paintEvent(self, event: QPaintEvent) -> None:
        self._exposed = QRectF(event.rect())
        super().paintEvent(event)
        self._exposed = None

    def hideEvent(self, event: QHideEvent) -> None:
        self._settling.stop()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        colours = theme.colours
        row = QRectF(0, 0, area.width(), theme.px(_TITLE_HEIGHT - 6))
        colour = colours.accent if self.hasFocus() and not theme.is_exporting else colours.text
        painting.text(painter, row, self._title, 15, colour, painting.LEFT, bold=True)
        cells = self.cells()
        if not self.survey or not cells:
            return
        painter.setOpacity(0.3 if self._is_stale else 1)
        rect = QRectF(QPointF(), next(iter(cells.values())).size())
        thumbnails = self._thumbnails(rect, self.survey.hypotheses)
        any_lack = Lack.NOT_FOUND if self.survey.hypotheses.is_searched else Lack.IMPOSSIBLE
        shows_crosses = self.shows(panels.CROSSES_LAYER)
        shows_witnesses = shows_crosses and self.shows(panels.HYPOTHESIS_LAYER)  # or a gap would be a cross
        for index, cell in cells.items():
            if self._exposed and not self._exposed.intersects(cell):
                continue
            labeling = self.survey.labelings[index]
            witness = self.survey.witness(labeling)
            painter.translate(cell.topLeft())
            lack = any_lack if witness is None and shows_crosses else None
            thumbnails.draw(painter, labeling, witness if shows_witnesses else None, lack)
            if index == self.current and not theme.is_bare:
                edge = painting.pen(colours.wrong if lack is Lack.IMPOSSIBLE else colours.accent, 4)
                painting.box(painter, painting.inset(rect, 1), None, theme.px(4), edge)
            painter.translate(-cell.topLeft())

    def _thumbnails(self, rect: QRectF, hypotheses: HypothesisClass) -> Thumbnails | BitThumbnails:
        if hypotheses.takes_bits:
            return BitThumbnails(rect, len(self._places))
        ratio = self.devicePixelRatioF()
        return Thumbnails(rect, self._places, hypotheses.dimensions, ratio, hypotheses.is_about_origin)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._is_stale or event.button() != Qt.MouseButton.LeftButton:
            return
        for index, cell in self.cells().items():
            if cell.contains(event.position()):
                self.picked.emit(index)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._wheel += event.angleDelta().y()  # a touchpad sends a notch in many small parts
        notches = int(self._wheel / _WHEEL_NOTCH)
        self._wheel -= _WHEEL_NOTCH * notches
        self.turn_to(self.page - notches)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        columns, _ = self._shape()
        steps = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -columns, Qt.Key.Key_Down: columns}
        step = steps.get(Qt.Key(event.key()))
        if step is None or self._total == 0:
            event.ignore()
            return
        index = 0 if self.current is None else self.current + step
        self.picked.emit(max(0, min(index, self._total - 1)))

    def _aspect(self) -> float:
        """A number line or a formula wants a wide thumbnail."""
        hypotheses = self.survey.hypotheses if self.survey else None
        return 2.4 if hypotheses and (hypotheses.dimensions == 1 or hypotheses.takes_bits) else 1

    def _shape(self) -> tuple[int, int]:
        """The columns and rows that make thumbnails largest."""
        count = max(4, min(self.page_size, self._total))
        height = self.height() - theme.px(_TITLE_HEIGHT)

        def merit(columns: int) -> float:
            side = min(self.width() / columns / self._aspect(), height / math.ceil(count / columns))
            # A full last row looks like a complete set, so it is worth slightly smaller thumbnails.
            return side * 1.1 if count % columns == 0 else side

        best = max(range(2, count + 1), key=merit)
        return best, math.ceil(count / best)
