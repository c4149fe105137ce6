"""Below a gallery of several pages: a map of all its labelings at once, and the way to other pages."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QWidget

from engine.shattering import panels
from engine.shattering.survey import Survey
from gui.labs.shatter.gallery import Gallery
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.cards.card import Picture
from gui.widgets.controls.inputs import button
from gui.widgets.identity import identified

_CAPTION_HEIGHT = 18


class Overview(Picture):
    """A cell for each labeling, column by column, filled where it is possible."""

    def __init__(self, gallery: Gallery) -> None:
        super().__init__(panels.OVERVIEW, height=50)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._gallery = gallery

    def draw(self, painter: QPainter, area: QRectF) -> None:
        gallery = self._gallery
        colours = theme.colours
        survey = gallery.survey
        if not survey or not gallery.pages:
            return
        strip = area.adjusted(1, 1, -1, -theme.px(_CAPTION_HEIGHT))
        shows_verdicts = self.shows(panels.CROSSES_LAYER)
        if shows_verdicts:
            self._draw_map(painter, strip, survey)
        painting.box(painter, strip, None, 0, painting.pen(colours.border))
        width = strip.width() / gallery.pages
        page = QRectF(strip.left() + gallery.page * width, strip.top(), width, strip.height())
        painting.box(painter, page, None, 0, painting.pen(colours.text, 2))
        words = f"page {gallery.page + 1} of {gallery.pages}"
        solid = "were found" if survey.hypotheses.is_searched else "are possible"
        with_key = f"{words} · above, all {len(survey.labelings):,}; solid ones {solid}"
        if shows_verdicts and painting.fits(with_key, area.width()):
            words = with_key
        painting.text(painter, area.adjusted(0, strip.height() + 3, 0, 0), words, 13, colours.muted)

    def _draw_map(self, painter: QPainter, strip: QRectF, survey: Survey) -> None:
        rows = _rows_for(len(survey.labelings))
        width = strip.width() * rows / (self._gallery.pages * self._gallery.page_size)
        height = strip.height() / rows
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.fillRect(
            strip, QColor(theme.colours.idle if survey.hypotheses.is_searched else theme.colours.wrong_tint)
        )
        painter.setBrush(QColor(theme.colours.accent))
        cells = (divmod(index, rows) for index, each in enumerate(survey.labelings) if each in survey.possible)
        painter.drawRects([QRectF(strip.x() + x * width, strip.y() + y * height, width, height) for x, y in cells])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._gallery.turn_to(int(event.position().x() / self.width() * self._gallery.pages))

    mouseMoveEvent = mousePressEvent
    mouseDoubleClickEvent = mousePressEvent


def _rows_for(labelings: int) -> int:
    if labelings <= 256:
        return 4
    if labelings <= 1024:
        return 8
    return 16


class Pager(QWidget):
    def __init__(self, gallery: Gallery) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._gallery = gallery
        self._shown: object = None
        self.overview = Overview(gallery)
        self.previous = button("←", lambda: gallery.turn_to(gallery.page - 1), panels.PREVIOUS_PAGE.title)
        self.next = button("→", lambda: gallery.turn_to(gallery.page + 1), panels.NEXT_PAGE.title)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(6)
        at_top = Qt.AlignmentFlag.AlignTop
        row.addWidget(identified(self.previous, panels.PREVIOUS_PAGE), alignment=at_top)
        row.addWidget(self.overview, stretch=1, alignment=at_top)
        row.addWidget(identified(self.next, panels.NEXT_PAGE), alignment=at_top)
        gallery.page_changed.connect(self._refresh)

    def _refresh(self) -> None:
        self.setVisible(self._gallery.pages > 1)
        survey = self._gallery.survey
        shown = (self._gallery.page, survey.labelings, survey.possible) if survey else None
        if shown != self._shown:  # most frames of a drag change no verdict
            self._shown = shown
            self.overview.update()
