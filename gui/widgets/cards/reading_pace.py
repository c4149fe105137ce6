"""Nobody can read words that change in every frame, so they are repainted at most ten times a second.

They may then be a few rounds behind the picture, so they must say which round or size they are about.
"""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

_REST = 100  # milliseconds


class ReadingPace(QObject):
    def __init__(self, words: QWidget) -> None:
        super().__init__(words)
        self._is_behind = False
        self._rest = QTimer(self, singleShot=True, interval=_REST)
        self._rest.timeout.connect(self._catch_up)

    def update(self) -> None:
        """At once, unless they have only just changed."""
        self._is_behind = True
        if not self._rest.isActive():
            self._catch_up()

    def stop(self) -> None:
        self._rest.stop()

    def _catch_up(self) -> None:
        words = self.parent()
        assert isinstance(words, QWidget)
        if self._is_behind and words.isVisible():
            words.update()
            self._rest.start()
        self._is_behind = False
