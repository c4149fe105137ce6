"""Some screens, on one display after another."""

import sys
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from PySide6.QtWidgets import QApplication

from gui.session.tasks import Computation
from gui.shell.app import create_off_screen
from tests.screens.faults import faults_in
from tests.screens.sheets import ContactSheets
from tests.screens.tour import screens, window_on

FOLDER = Path("build", "screens")


def inspect(group, share, displays, theme_name):
    """Returns the number of screens, and their faults. A screen with a fault is saved at full size."""
    _app = QApplication.instance() or create_off_screen()
    faults = []
    total = 0
    sys.excepthook = lambda kind, error, trace: faults.append(f"{group}: {error!r}")
    with remembering_results():
        for display in displays:
            stem = f"{display.name}-{group}-{share.start + 1}"
            sheets = ContactSheets(FOLDER, stem)
            with window_on(display, theme_name) as window:
                for number, name in enumerate(screens(window, group, share), start=1):
                    found = faults_in(window)
                    picture = window.grab().toImage()
                    sheets.add(name, picture, bool(found))
                    if found:
                        picture.save(str(FOLDER / f"fault-{stem}-{number}.png"))
                    faults += [f"{stem}-{number} ({name}) {fault}" for fault in found]
                    total += 1
            sheets.write()
    return total, faults


@contextmanager
def remembering_results():
    """A run is the same on every display, so it is worked out only for the first."""
    known = []
    ask = Computation.ask

    def remembered(key, make_job):
        for other, result in known:
            if other == key:
                return result
        result = yield from make_job()
        known.append((key, result))
        return result

    def ask_once(tasks, question, make_job, *options):
        key = (type(tasks.parent()), tasks.parent().findChildren(Computation).index(tasks), question)
        return ask(tasks, question, lambda: remembered(key, make_job), *options)

    with patch.object(Computation, "ask", ask_once):
        yield
