"""Below a gallery of several pages: a map of all its labelings at once, and the way to other pages."""

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QWidget

from gui import painting
from gui.labs.shatter.gallery import Gallery
from gui.theme import theme
from gui.widgets.card import Picture
from gui.widgets.controls import button

_CAPTION_HEIGHT = 18


class Overview(Picture):
    """A cell for each labeling, column by column, filled where it is possible."""

    def __init__(self, gallery: Gallery) -> None:
        super().__init__("Map of all labelings", height=50)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._gallery = gallery

    def draw(self, painter: QPainter, area: QRectF) -> None:
        gallery, colours = self._gallery, theme.colours
        if not (survey := gallery.survey) or not gallery.pages:
            return
        rows = 4 if len(survey.labelings) <= 256 else 8 if len(survey.labelings) <= 1024 else 16
        pixels = np.full(gallery.pages * gallery.page_size, QColor(colours.page).rgb(), dtype=np.uint32)
        possible = [labeling in survey.possible for labeling in survey.labelings]
        pixels[: len(possible)] = np.where(possible, QColor(colours.accent).rgb(), QColor(colours.wrong_tint).rgb())
        grid = np.ascontiguousarray(pixels.reshape(-1, rows).T)
        strip = area.adjusted(1, 1, -1, -theme.px(_CAPTION_HEIGHT))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.drawImage(strip, QImage(grid.data, grid.shape[1], rows, QImage.Format.Format_RGB32))
        painting.box(painter, strip, None, 0, painting.pen(colours.border))
        width = strip.width() / gallery.pages
        page = QRectF(strip.left() + gallery.page * width, strip.top(), width, strip.height())
        painting.box(painter, page, None, 0, painting.pen(colours.text, 2))
        words = f"page {gallery.page + 1} of {gallery.pages} · above, all {len(possible):,}; solid ones are possible"
        painting.text(painter, area.adjusted(0, strip.height() + 3, 0, 0), words, 13, colours.muted)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._gallery.turn_to(int(event.position().x() / self.width() * self._gallery.pages))

    mouseMoveEvent = mousePressEvent


class Pager(QWidget):
    def __init__(self, gallery: Gallery) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._gallery = gallery
        self._shown: object = None
        self.overview = Overview(gallery)
        self.previous = button("←", lambda: gallery.turn_to(gallery.page - 1), "Previous page")
        self.next = button("→", lambda: gallery.turn_to(gallery.page + 1), "Next page")
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(6)
        for widget in (self.previous, self.overview, self.next):
            row.addWidget(widget, stretch=widget is self.overview, alignment=Qt.AlignmentFlag.AlignTop)
        for arrow in (self.previous, self.next):
            arrow.setAccessibleName(arrow.toolTip())
        gallery.page_changed.connect(self._refresh)

    def _refresh(self) -> None:
        self.setVisible(self._gallery.pages > 1)
        survey = self._gallery.survey
        shown = self._gallery.page, survey and (survey.labelings, survey.possible)
        if shown != self._shown:  # most frames of a drag change no verdict
            self._shown = shown
            self.overview.update()
