"""The two buttons that appear in a panel's corner under the mouse."""

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QTableView, QWidget

from gui.style.theme import theme
from gui.widgets.cards.card import Picture
from gui.widgets.controls.inputs import button, named, retitle
from gui.widgets.controls.value_table import ValueTable
from gui.widgets.identity import id_of

_LEAVING = (QEvent.Type.Leave, QEvent.Type.Hide)


class PanelButtons(QObject):
    toggled = Signal(str)  # the panel's id
    menu_wanted = Signal(object)  # where on the screen

    def __init__(self, panel: QWidget) -> None:
        super().__init__(panel)
        self._panel = panel
        self._is_featured = False
        self._row: QWidget | None = None  # built when the mouse first comes
        panel.installEventFilter(self)
        if isinstance(panel, Picture):
            panel.doubled.connect(self._toggle)
        elif isinstance(panel, QTableView) and not isinstance(panel, ValueTable):  # there, a click starts typing
            panel.doubleClicked.connect(self._toggle)

    def show_state(self, is_featured: bool) -> None:
        self._is_featured = is_featured
        if self._row and self._row.isVisible():
            self._appear()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        is_showing = self._row is not None and self._row.isVisible()
        if kind == QEvent.Type.Enter or (kind == QEvent.Type.Resize and is_showing):
            self._appear()
        elif kind in _LEAVING and self._row:
            self._row.hide()
        return False

    def _appear(self) -> None:
        row = self._row or self._build()
        retitle(self._enlarge, "All panels" if self._is_featured else "Enlarge")
        row.adjustSize()
        gap = round(theme.px(4))
        row.move(self._panel.width() - row.width() - gap, gap)
        row.show()
        row.raise_()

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
