"""The Qt application: its start, its log, and the net under unexpected errors."""

import ctypes
import logging
import os
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QLibraryInfo, QMessageLogContext, QStandardPaths, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

import resources
from engine.commands import BAD_INPUT
from gui.export.faults import as_bad_input
from gui.shell.console import CANNOT_START
from gui.shell.first_paint import PaintFirst
from gui.shell.warm_up import WarmUp
from gui.shell.window import Window

log = logging.getLogger(__name__)


def run(options: Namespace, once_started: Callable[[], None]) -> int:
    app = create_application()
    screens = app.screens()
    if options.display is not None and not 1 <= options.display <= len(screens):
        print(f"shatterlab: --display must be between 1 and {len(screens)}, not {options.display}.", file=sys.stderr)
        return BAD_INPUT
    folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppConfigLocation))
    log_path = folder / "shatterlab.log"
    _start_log(log_path)

    window = Window(folder, options.lab, options.theme)
    report_errors_in(window, log_path)
    window.show()
    once_started()
    if options.display:
        window.presenter.start(screens[options.display - 1])
    elif options.present:
        window.presenter.start()
    elif not options.file:
        window.offer_first_lesson()
    if options.file:
        window.files.open(options.file)
    PaintFirst(window)
    WarmUp(window, window.workspace).start()
    return app.exec()


def _start_log(path: Path) -> None:
    with suppress(OSError):  # a read-only home loses the log and the settings, not the lecture
        path.parent.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(path, maxBytes=500_000, backupCount=1, encoding="utf-8")
        logging.basicConfig(handlers=[handler], format="%(asctime)s %(levelname)s %(message)s")


def create_application() -> QApplication:
    qInstallMessageHandler(_explain_failed_start)
    app = QApplication(["shatterlab"])
    qInstallMessageHandler(None)
    app.setApplicationName("shatterlab")  # or on Windows, the settings would go by the name of the executable
    app.setDesktopFileName("shatterlab")
    app.setStyle("Fusion")
    app.setWindowIcon(QIcon(str(resources.FOLDER / "icons" / "shatterlab.svg")))
    return app


def create_off_screen() -> QApplication:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app = create_application()
    qInstallMessageHandler(_pass_on_unless_expected)
    return app


def _pass_on_unless_expected(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
    if not message.startswith("This plugin does not support"):  # off screen, there is no window manager
        print(message, file=sys.stderr)


def report_errors_in(window: Window, log_path: Path) -> None:
    def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        log.error("Unexpected error", exc_info=(kind, error, trace))
        message = as_bad_input(error)
        if message is None:
            message = f"Something went wrong ({kind.__name__}: {error}). You can carry on; details are in {log_path}."
        # Later, as this may be the middle of a paint; and once, as showing it paints again.
        if not window.notice.is_complaining_of(message):
            QTimer.singleShot(0, window, lambda: window.notice.complain(message))

    sys.excepthook = report


def _explain_failed_start(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
    """Qt aborts when it finds no platform to draw on, and blames the wrong library."""
    if kind == QtMsgType.QtFatalMsg:
        reason = _why_no_window() or message.splitlines()[0]
        print(f"shatterlab: {reason}", file=sys.stderr, flush=True)
        os._exit(CANNOT_START)


def _why_no_window() -> str | None:
    if sys.platform != "linux" or os.environ.get("QT_QPA_PLATFORM", "xcb") not in ("xcb", "wayland", ""):
        return None
    display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if not display:
        return "there is no display (DISPLAY is not set). The text commands work without one: see --help."
    plugins = QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)
    try:
        ctypes.CDLL(f"{plugins}/platforms/libqxcb.so")
    except OSError as error:
        return f"a system library is missing ({error}). ./run installs what Qt needs."
    return f"cannot connect to the display {display}."
