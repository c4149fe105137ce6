import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from gui.shell.window import Window
from tests.gui.user import User


@pytest.fixture
def start(qtbot, tmp_path):
    """Opens a window. Each one in a test shares the same settings, as successive starts do."""
    windows = []

    def start(lab=None):
        QApplication.setStyle("Fusion")
        window = Window(tmp_path, lab)
        windows.append(window)
        with qtbot.waitActive(window):
            window.show()
        return User(window, qtbot)

    yield start
    for window in windows:
        window.close()
        running = [timer for timer in window.findChildren(QTimer) if timer.isActive() and timer.parent() is not None]
        window.deleteLater()
        assert not [timer.parent() for timer in running if type(timer.parent()).__module__.startswith("gui")]


@pytest.fixture
def user(start, request):
    return start(getattr(request.module, "LAB", None))
