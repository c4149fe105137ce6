"""Checks an installation: every example and lesson is played, drawn, saved and exported."""

import sys
import traceback
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QApplication, QGraphicsView, QWidget

from engine.core.jobs import finish
from engine.course.homework.assignment import AssignmentFile, encode_assignment
from engine.course.homework.hand_ins import encode_hand_in
from engine.course.homework.setting import students_copy
from engine.course.identity import KnownLesson, known_course
from engine.course.in_words import right_response
from engine.course.lesson import Step
from engine.declarations.scene import Scene
from engine.formats.examples import Example, examples
from engine.formats.scenes import read_scene
from engine.text.formulas import Latex
from gui.export.pictures import FORMATS
from gui.shell.app import create_off_screen
from gui.shell.export_command import drawn, settle
from gui.shell.lesson_sheet import lesson_sheet
from gui.shell.tabs import LESSONS, TABS
from gui.shell.window import Window
from gui.style import typesetting
from gui.style.theme import theme

_SIGNATURES = {".png": b"\x89PNG", ".svg": b"<?xml", ".pdf": b"%PDF", ".gif": b"GIF89a"}
_FEWEST_BYTES = 10_000
_FEWEST_SHADES = 8  # a blank picture has one or two; anything with text has dozens


def selftest() -> int:
    create_off_screen()
    faults: list[str] = []

    def report(kind: type[BaseException], error: BaseException, trace: object) -> None:
        traceback.print_exception(error)
        faults.append(f"unexpected {kind.__name__}: {error}")

    sys.excepthook = report
    with TemporaryDirectory() as folder:
        window = Window(Path(folder))
        window.show()
        labs = [tab for tab in TABS if tab != LESSONS]
        for lab in labs:
            faults += check_lab(window, lab, Path(folder))
            print(f"{lab}: played {len(examples(lab))} examples, and exported")
        window.show_tab(LESSONS)
        for known in known_course():
            faults += [f"{known.title}: {fault}" for fault in check_lesson(window, known)]
        faults += check_homework(window, known_course()[-1], Path(folder, "hand-ins"))
        window.show_scene(examples(labs[0])[0].scene)
        faults += check_exports(window, [".gif"])
        print(f"{LESSONS}: followed {len(known_course())}")
        window.close()
    if faults:
        print(*faults, "selftest failed", sep="\n")
        return 1
    print("selftest passed")
    return 0


def check_lab(window: Window, lab: str, folder: Path) -> list[str]:
    faults = []
    window.show_tab(lab)
    for example in examples(lab):
        faults += [f"{example.title}: {fault}" for fault in check_example(window, example, folder)]
    faults += [f"{lab}: {fault}" for fault in check_exports(window, FORMATS)]
    return faults


def check_example(window: Window, example: Example[Scene], folder: Path) -> list[str]:
    lab = window.lab
    faults = []
    lab.load(example.scene)
    settle(window)
    lab.playback.restart()
    start = lab.grab().toImage()
    lab.playback.play()
    for _ in range(20):
        if lab.playback.playing:
            lab.playback.advance(0.5)
        QApplication.processEvents()
    lab.playback.pause()

    if lab.playback.length > 1 and lab.grab().toImage() == start:
        faults.append("playing changed nothing")
    faults += _blanks(lab.pictures())
    path = folder / "scene.json"
    window.files.save_to(path)
    if read_scene(path) != lab.snapshot():
        faults.append("its scene did not survive saving")
    return faults


def check_lesson(window: Window, known: KnownLesson) -> list[str]:
    lessons = window.lessons
    faults = []
    for at, step in enumerate(known.lesson.steps):
        lessons.follow(known, at, has_all_text=True)
        settle(window)
        _answer(window, step)
        settle(window)
        if step.challenge and not lessons.attempt.is_right:
            faults.append(f"the right answer to “{step.title}” was refused")
        faults += _blanks([lessons.reader.page.text, *window.lab.pictures()])
    if typesetting.typeset(Latex(r"\sqrt{x}"), "black") is None:
        faults.append("formulas cannot be typeset")
    return faults


def _answer(window: Window, step: Step) -> None:
    lessons = window.lessons
    if step.question:
        response = right_response(step.question, lessons.step_screen.facts.quotes.start)
        lessons.reader.page.fill_in(response.typed)
        for choice in response.chosen:
            lessons.guide.choose(choice)
    elif step.task and step.task.solution:
        window.lab.load(step.task.solution)
    lessons.guide.check()


def check_homework(window: Window, known: KnownLesson, folder: Path) -> list[str]:
    """A lesson is set, handed in blank, marked and printed."""
    lessons = window.lessons
    assignment = finish(students_copy(known.written))
    lessons.open(AssignmentFile(encode_assignment(assignment).decode(), assignment))
    lessons.homework.work.student = "1"
    printed = folder.with_suffix(".pdf")
    folder.mkdir()
    (folder / "1.handin").write_bytes(encode_hand_in(assignment, lessons.homework.work))
    lessons.mark(known.written, folder)
    window.exporter.start("PDF", lesson_sheet(known.lesson, has_solutions=True, paper="a4"), printed)
    while window.exporter.tasks.busy:
        QApplication.processEvents()
    settle(window)
    marks = lessons.marking.marks
    faults = [] if marks and len(marks.marked) == 1 else ["a hand-in was not marked"]
    return faults if printed.exists() else [*faults, "the solutions were not printed"]


def check_exports(window: Window, suffixes: Iterable[str]) -> list[str]:
    faults = []
    for suffix in suffixes:
        content = drawn(window, suffix)
        if not content.startswith(_SIGNATURES[suffix]) or len(content) < _FEWEST_BYTES:
            faults.append(f"its {suffix} export is empty")
    return faults


def _blanks(pictures: Iterable[QWidget]) -> list[str]:
    return [f"nothing was drawn in “{picture.accessibleName()}”" for picture in pictures if _is_blank(picture)]


def _is_blank(picture: QWidget) -> bool:
    """A plot must show a curve or a band, not just its title and axes."""
    view = picture.findChild(QGraphicsView)
    if view is None:
        return len(_shades_in(picture)) < _FEWEST_SHADES
    colours = theme.colours
    inks = (colours.accent, colours.text, colours.plus, colours.minus, *colours.series)
    return _shades_in(view).isdisjoint(QColor(ink).rgb() for ink in inks)


def _shades_in(widget: QWidget) -> set[int]:
    image = widget.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)
    return set(np.unique(np.frombuffer(image.constBits(), dtype=np.uint32)).tolist())
