"""Widgets that only hold others: in a column, in a row, or one at a time."""

from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QStackedWidget, QVBoxLayout, QWidget

from gui.style.theme import theme

STAGE_GAP = 10


class VBox(QWidget):
    def __init__(self, *widgets: QWidget, gap: int = 8) -> None:
        super().__init__()
        self.parts: list[QWidget] = []
        self.gap = gap
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.setSpacing(gap)
        self.add(*widgets)

    def add(self, *widgets: QWidget) -> None:
        self.parts += widgets
        for widget in widgets:
            self._layout.addWidget(widget)


class HBox(QWidget):
    def __init__(self, *widgets: QWidget) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        for widget in widgets:
            layout.addWidget(widget)


class SideBySide(QWidget):
    """Columns of the same width."""

    def __init__(self, *columns: QWidget) -> None:
        super().__init__()
        self.parts = list(columns)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(STAGE_GAP)
        for widget in (self, *columns):
            widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        for column in columns:
            layout.addWidget(column, stretch=1)


class Stack(QStackedWidget):
    """One of several widgets, in whatever room the stage gives it."""

    def __init__(self, *widgets: QWidget) -> None:
        super().__init__()
        stretch(self)
        for widget in widgets:
            self.addWidget(widget)

    @property
    def parts(self) -> list[QWidget]:
        current = self.currentWidget()
        return [current] if current else []

    def show_only(self, widget: QWidget) -> None:
        if self.indexOf(widget) < 0:
            self.addWidget(widget)
        self.setCurrentWidget(widget)


class SidePanel(QWidget):
    """It paints itself, since a style sheet here would restyle the controls of every lab that it holds."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.column = QVBoxLayout(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.paint(painter)

    def paint(self, painter: QPainter) -> None:
        painter.fillRect(self.rect(), QColor(theme.colours.card))
        if self.x():
            painter.fillRect(0, 0, 1, self.height(), QColor(theme.colours.border))


def stretch(widget: QWidget) -> None:
    """It takes whatever room there is, as a picture does."""
    policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
    policy.setVerticalStretch(2)
    widget.setSizePolicy(policy)


def offer(panel: QWidget, wanted: bool) -> None:
    """In place of `setVisible`, for a panel. The stage decides which of those on offer are shown."""
    panel.setProperty("withheld", not wanted)


def is_on_offer(panel: QWidget) -> bool:
    return not panel.property("withheld")
