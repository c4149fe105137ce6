"""Restyling is slow, so each part of the window has the style sheet to itself, and gets a new one only when on show."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget

from gui.style.theme import theme


class _Dresser(QObject):
    def __init__(self, part: QWidget, then: Callable[[], None] | None) -> None:
        super().__init__(part)
        self._then = then
        self._is_due = False
        part.setStyleSheet(theme.style_sheet)
        part.installEventFilter(self)
        theme.changed.connect(self._note_change)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if self._is_due and event.type() == QEvent.Type.Show:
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
        if self._part.styleSheet() != theme.style_sheet:
            self._part.setStyleSheet(theme.style_sheet)
        if self._then:
            self._then()


def keep_dressed(part: QWidget, then: Callable[[], None] | None = None) -> None:
    """With all that is in it. `then` is called after each change of theme or scale."""
    _Dresser(part, then)
