"""The two buttons that appear in a panel's corner while the mouse moves over it."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication, QHBoxLayout, QTableView, QWidget

from gui.style.theme import theme
from gui.widgets.cards.card import Picture
from gui.widgets.controls.inputs import button, named, retitle
from gui.widgets.controls.value_table import ValueTable
from gui.widgets.identity import id_of

_MOVING = {QEvent.Type.Enter, QEvent.Type.HoverMove}
_LEAVING = {QEvent.Type.Leave, QEvent.Type.Hide, QEvent.Type.Resize}
_DOUBLE_CLICK = QEvent.Type.MouseButtonDblClick
_LINGER = 2000  # milliseconds; they cover a corner, so they go when the mouse rests


class PanelButtons(QObject):
    toggled = Signal(str)  # the panel's id
    menu_wanted = Signal(object)  # where on the screen

    def __init__(self, panel: QWidget, is_wanted: Callable[[], bool]) -> None:
        super().__init__(panel)
        self._panel = panel
        self._is_wanted = is_wanted
        self._title = ""
        self._row: QWidget | None = None  # built when the mouse first comes
        self._resting = QTimer(self, singleShot=True, interval=_LINGER)
        self._resting.timeout.connect(self._rest)
        panel.setAttribute(Qt.WidgetAttribute.WA_Hover)
        panel.installEventFilter(self)
        if isinstance(panel, Picture):
            panel.doubled.connect(self._toggle)
        elif isinstance(panel, QTableView) and not isinstance(panel, ValueTable):  # there, a click starts typing
            panel.viewport().installEventFilter(self)

    def show_title(self, title: str) -> None:
        self._title = title
        self.withdraw()

    def withdraw(self) -> None:
        if self._row:
            self._resting.stop()
            self._row.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if watched is not self._panel:
            if kind == _DOUBLE_CLICK:
                self._toggle()
        elif kind in _MOVING and self._is_wanted() and QApplication.mouseButtons() == Qt.MouseButton.NoButton:
            self._appear()
        elif kind in _LEAVING:
            self.withdraw()
        return False

    def _appear(self) -> None:
        self._resting.start()
        row = self._row or self._build()
        if not row.isVisible():
            retitle(self._enlarge, self._title)
            row.adjustSize()
            gap = round(theme.px(4))
            row.move(self._panel.width() - row.width() - gap, gap)
            row.show()
            row.raise_()

    def _rest(self) -> None:
        if self._row and not self._row.underMouse():
            self.withdraw()

    def _build(self) -> QWidget:
        self._enlarge = button("", self._toggle, "Or double-click the panel, or press Z")
        self._more = named(button("⋯", self._ask_for_menu, "Panels, layers and the pen"), "Panels and layers")
        self._row = named(QWidget(self._panel), style="corner")
        layout = QHBoxLayout(self._row)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(3)
        for each in (self._enlarge, self._more):
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the View menu has their keys
            each.setCursor(Qt.CursorShape.ArrowCursor)
            layout.addWidget(each)
        return self._row

    def _toggle(self) -> None:
        self.toggled.emit(id_of(self._panel))

    def _ask_for_menu(self) -> None:
        self.menu_wanted.emit(self._more.mapToGlobal(QPoint(0, self._more.height())))
