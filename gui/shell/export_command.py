"""`shatterlab export`: the window's own drawing, off screen."""

import sys
from argparse import Namespace
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtWidgets import QApplication

from engine.commands import BAD_INPUT
from engine.commands.options import option
from engine.core.errors import InputError
from engine.core.jobs import Job, finish
from engine.course.opening import open_file
from engine.declarations.scene import lab_of
from engine.formats.importing import carry_out
from engine.formats.scenes import Snapshot
from engine.formats.tables.plan import Plan
from engine.text.decimals import parse_whole
from engine.text.words import listed, quoted
from gui.export.animation import gif
from gui.export.drawing import Figure
from gui.export.pictures import FORMATS
from gui.session.storage import write_atomically
from gui.shell.app import create_off_screen
from gui.shell.tabs import TABS
from gui.shell.window import Window
from gui.style.theme import DESIGN_SIZE


def export(options: Namespace) -> int:
    create_off_screen()
    with TemporaryDirectory() as folder:
        window = Window(Path(folder), theme_name=options.theme)
        try:
            _show(window, options.source, options.round)
            write_atomically(options.out, drawn(window, options.out.suffix.casefold(), options.plot))
        except InputError as error:
            print(f"shatterlab export: {error}", file=sys.stderr)
            return BAD_INPUT
        finally:
            window.close()
    return 0


def drawn(window: Window, suffix: str, plot: str | None = None) -> bytes:
    if suffix not in (*FORMATS, ".gif"):
        raise InputError("The name to write must end in .png, .svg, .pdf or .gif.")
    settle(window)
    if plot is not None:
        pictures = {picture.accessibleName(): picture for picture in window.lab.pictures()}
        found = [picture for title, picture in pictures.items() if title.casefold().startswith(plot.casefold())]
        if not found or suffix == ".gif":
            raise InputError(f"--plot makes a still picture of one of these: {listed(map(quoted, pictures), 9, 'or')}.")
        return FORMATS[suffix](Figure(found[:1]))
    if suffix == ".gif":
        return _finished(gif(window.lab))
    beside = [window.lessons.reader.prose] if window.lessons_showing else []
    return FORMATS[suffix](Figure([*window.lab.stage, *beside]))


def settle(window: Window) -> None:
    QApplication.processEvents()
    while window.busy:
        QApplication.processEvents()
    QApplication.processEvents()


def _show(window: Window, source: str, t: str | None) -> None:
    window.resize(DESIGN_SIZE)
    window.show()
    if source in TABS:
        window.show_tab(source)
    else:
        try:
            opened = finish(open_file(Path(source), lab_of(window.lab.scene)))
            if isinstance(opened, Plan):
                scene, reading = finish(carry_out(opened, window.lab.scene))
                print(f"Used as {opened.describe()}.", *reading.warnings, file=sys.stderr)
                opened = Snapshot(scene)
            window.files.show(opened, Path(source))
        except InputError as error:
            raise InputError(f"{source}: {error} (A lab’s name would be one of {', '.join(TABS)}.)") from None
    settle(window)
    if t is not None:
        window.lab.go_to(sys.maxsize if t == "end" else option("--round", t, parse_whole))


def _finished(job: Job[bytes]) -> bytes:
    """The lab's own work goes on between its steps."""
    try:
        while True:
            next(job)
            QApplication.processEvents()
    except StopIteration as stop:
        return stop.value
