"""Hides another widget, and follows its size."""

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from engine.declarations.panels import COVER
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.cards.card import Card


class Cover(Card):
    stands_alone = False

    def __init__(self, hidden: QWidget) -> None:
        super().__init__(COVER)
        self.setParent(hidden)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.resize(hidden.size())
        hidden.installEventFilter(self)

    @classmethod
    def put(cls, widget: QWidget, wanted: bool) -> None:
        cover = widget.findChild(cls, options=Qt.FindChildOption.FindDirectChildrenOnly)
        if wanted:
            cover = cover or cls(widget)
            cover.raise_()
            cover.show()
        elif cover:
            cover.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self.resize(watched.size())
        return False

    def draw(self, painter: QPainter, area: QRectF) -> None:
        size = min(96, area.height() / theme.scale / 2)
        painting.text(painter, area, "?", size, theme.colours.outline, bold=True)
        below = area.adjusted(theme.px(8), area.height() / 2 + theme.px(size * 0.75), -theme.px(8), 0)
        if self.is_concealed and below.height() > theme.px(44):
            below.setHeight(theme.px(40))
            painting.text(painter, below, "Hidden, for you to work out", 16, theme.colours.muted)
