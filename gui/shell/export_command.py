"""`shatterlab export`: the window's own drawing, off screen."""

import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtWidgets import QApplication, QWidget

from engine.bounds.scene import BoundsScene
from engine.commands import BAD_INPUT
from engine.commands.options import option
from engine.core.errors import InputError
from engine.core.jobs import Job, finish
from engine.course.folders import LessonFile
from engine.course.opening import Opened, open_file
from engine.declarations.own_code import blaming_own_code
from engine.declarations.scene import Scene, lab_of
from engine.declarations.staging import check_staging, featuring
from engine.formats.figures import FigureRequest, parse_rounds, parse_size
from engine.formats.importing import carry_out
from engine.formats.scenes import Snapshot
from engine.formats.tables.roles.plan import Plan
from engine.text.decimals import parse_whole
from engine.text.words import listed, quoted
from gui.export.animation import gif
from gui.export.drawing import Figure
from gui.export.faults import stopping_at_faults
from gui.export.pictures import FORMATS
from gui.export.slides import slide
from gui.labs.lab import AnyLab
from gui.session.storage import write_atomically
from gui.shell.app import create_off_screen
from gui.shell.lesson_sheet import lesson_sheet
from gui.shell.lesson_slides import lesson_slides
from gui.shell.tabs import TABS
from gui.shell.window import Window
from gui.style.theme import DESIGN_SIZE
from gui.widgets.identity import id_of


def export(options: Namespace) -> int:
    create_off_screen()
    with TemporaryDirectory() as folder, redirect_stdout(sys.stderr):  # a user's algorithm may print
        window = Window(Path(folder), theme_name=options.theme)
        try:
            write_atomically(options.out, _content(window, options))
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
        pictures = window.lab.pictures()
        picture = picture_called(plot, pictures)
        if picture is None or suffix == ".gif":
            titles = [quoted(each.accessibleName()) for each in pictures]
            raise InputError(f"--plot makes a still picture of one of these: {listed(titles, 9, 'or')}.")
        return FORMATS[suffix](Figure([picture], window.lab.scene.ink))
    if suffix == ".gif":
        return _finished(gif(window.lab))
    return FORMATS[suffix](Figure(window.workspace.exported, window.lab.scene.ink))


def picture_called(wanted: str, pictures: Sequence[QWidget]) -> QWidget | None:
    """By the start of its title, or else by its id."""
    for picture in pictures:
        if picture.accessibleName().casefold().startswith(wanted.casefold()):
            return picture
    return next((picture for picture in pictures if id_of(picture) == wanted), None)


def settle(window: Window) -> None:
    QApplication.processEvents()
    while window.busy:
        QApplication.processEvents()
    QApplication.processEvents()


def _content(window: Window, options: Namespace) -> bytes:
    if options.paper and options.kind not in ("sheet", "solutions"):
        raise InputError("--paper goes with --as sheet or --as solutions.")
    if options.kind:
        return _whole_lesson(options)
    request = _request(options)
    suffix = options.out.suffix.casefold()
    with _stopping_at_complaints(window):
        _show(window, options.source)
        if window.workspace.shows_slide and (suffix == ".gif" or _has_options_for_a_lab(options)):
            raise InputError("This lesson starts with a slide, which has no panels and no run.")
        _restage(window, options)
        settle(window)
    with _stopping_at_complaints(window):
        if options.round is not None:
            window.lab.go_to(_parse_round(options.round))
        if request is None:
            return drawn(window, suffix, options.plot)
        settle(window)
        return _finished(slide(window.lab, request, suffix))


def _whole_lesson(options: Namespace) -> bytes:
    if options.out.suffix.casefold() != ".pdf":
        raise InputError("A whole lesson makes a PDF. End the name in .pdf.")
    if _has_options_for_a_lab(options):
        raise InputError("Each step is drawn as the lesson has it, so the only other options are --theme and --paper.")
    try:
        with blaming_own_code():
            opened = finish(open_file(Path(options.source), TABS[0]))
    except InputError as error:
        raise InputError(f"{options.source}: {error}") from None
    if not isinstance(opened, LessonFile):
        raise InputError(f"{options.source} is not a lesson’s file.")
    lesson = opened.written.lesson
    with stopping_at_faults():
        if options.kind == "slides":
            return _finished(lesson_slides(lesson))
        return _finished(lesson_sheet(lesson, options.kind == "solutions", options.paper or "a4"))


def _has_options_for_a_lab(options: Namespace) -> bool:
    given = (_request(options), options.plot, options.round, options.panels, options.hide)
    return any(each is not None for each in given)


def _request(options: Namespace) -> FigureRequest | None:
    """None for a picture of the window as it is."""
    if not (options.background or options.size or options.pages or options.rounds or options.no_headline):
        return None
    if options.plot is not None:
        raise InputError("--plot cuts a picture out of the window. For a figure, use --panels and --no-headline.")
    usual = FigureRequest()
    return FigureRequest(
        background=options.background or "page",
        size=option("--size", options.size, parse_size) if options.size else usual.size,
        has_headline=not options.no_headline,
        pages=options.pages or ("rounds" if options.rounds else "one"),
        rounds=option("--rounds", options.rounds, parse_rounds) if options.rounds else None,
    )


def _restage(window: Window, options: Namespace) -> None:
    lab = window.lab
    scene = lab.scene
    if options.panels is not None:
        scene = featuring(lab.subject, scene, _names(options.panels))
    if options.hide is not None:
        scene = scene.staged(hidden_layers=_names(options.hide))
    if scene != lab.scene:
        check_staging(lab.subject, scene)
        lab.load(scene, None, lab.snapshot().cursor)
        settle(window)
        _require_on_show(lab, _names(options.panels or ""))


def _require_on_show(lab: AnyLab, panel_ids: Sequence[str]) -> None:
    offered = [panel.id for panel in lab.stage.offered]
    for panel_id in panel_ids:
        if panel_id not in offered:
            raise InputError(f"This scene does not show {quoted(panel_id)}. On this tab it has {listed(offered, 9)}.")


def _names(text: str) -> tuple[str, ...]:
    return tuple(text.replace(",", " ").split())


@contextmanager
def _stopping_at_complaints(window: Window) -> Iterator[None]:
    """The window would show the message and carry on, with an earlier scene or an empty plot."""
    complaints: list[str] = []
    window.notice.complained.connect(complaints.append)
    with stopping_at_faults():
        yield
    if complaints:
        raise InputError(complaints[0])


def _show(window: Window, source: str) -> None:
    window.resize(DESIGN_SIZE)
    window.show()
    if source == lab_of(BoundsScene()):
        window.show_scene(BoundsScene())  # scripts count on the calculator, whatever the lab opens on
        return
    if source in TABS:
        window.show_tab(source)
        return
    try:
        opened = _opened(Path(source), window.lab.scene)
    except InputError as error:
        raise InputError(f"{source}: {error} (A lab’s name would be one of {', '.join(TABS)}.)") from None
    window.files.show(opened, Path(source))


def _opened(path: Path, current: Scene) -> Opened:
    """A table's columns keep the roles that were guessed."""
    opened = finish(open_file(path, lab_of(current)))
    if not isinstance(opened, Plan):
        return opened
    scene, reading = finish(carry_out(opened, current))
    print(f"Used as {opened.describe()}.", *reading.warnings, file=sys.stderr)
    return Snapshot(scene)


def _parse_round(text: str) -> int:
    return sys.maxsize if text == "end" else option("--round", text, parse_whole)


def _finished(job: Job[bytes]) -> bytes:
    """The lab's own work goes on between its steps."""
    try:
        while True:
            next(job)
            QApplication.processEvents()
    except StopIteration as stop:
        return stop.value
