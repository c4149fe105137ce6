import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from gui.shell.window import Window
from tests.gui.user import User


@pytest.fixture
def start(qtbot, tmp_path):
    """Opens a window. Each one in a test shares the same settings, as successive starts do."""
    windows = []

    def start(lab=None, folder=tmp_path):
        QApplication.setStyle("Fusion")
        window = Window(folder, lab)
        windows.append(window)
        with qtbot.waitActive(window):
            window.show()
        user = User(window, qtbot)
        user.settle()
        return user

    yield start
    for window in filter(isValid, windows):
        window.close()
        owners = [type(timer.parent()) for timer in window.findChildren(QTimer) if timer.isActive()]
        User(window, qtbot).quit()
        assert not [owner for owner in owners if owner.__module__.startswith("gui")]


@pytest.fixture
def user(start, request):
    return start(getattr(request.module, "LAB", None))
