"""Restyling is slow, so each part of the window has the style sheet to itself, and gets a new one only when on show."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget

from gui.style.theme import theme

_POLISH = QEvent.Type.Polish
_SHOW = QEvent.Type.Show


class _Dresser(QObject):
    def __init__(self, part: QWidget, then: Callable[[], None] | None) -> None:
        super().__init__(part)
        self._then = then
        self._is_due = False
        part.installEventFilter(self)
        theme.changed.connect(self._note_change)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == _POLISH:  # no sooner, since a dressed widget is restyled whenever it is put in another
            self._put_on_sheet()
        elif kind == _SHOW and self._is_due:
            self._dress()
        return False

    @property
    def _part(self) -> QWidget:
        part = self.parent()
        assert isinstance(part, QWidget)
        return part

    def _note_change(self) -> None:
        self._is_due = True
        if self._part.isVisible():
            self._dress()

    def _dress(self) -> None:
        self._is_due = False
        self._put_on_sheet()
        if self._then:
            self._then()

    def _put_on_sheet(self) -> None:
        if self._part.styleSheet() != theme.style_sheet:
            self._part.setStyleSheet("")  # Qt takes twice as long to put one sheet in another's place
            self._part.setStyleSheet(theme.style_sheet)


def keep_dressed(part: QWidget, then: Callable[[], None] | None = None) -> None:
    """With all that is in it. `then` is called after each change of theme or scale."""
    _Dresser(part, then)
