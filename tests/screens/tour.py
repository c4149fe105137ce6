"""Every screen, on every kind of display."""

from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from engine.core.jobs import finish
from engine.core.phases import Phase
from engine.course.files.written import as_written
from engine.course.identity import KnownLesson, known_course
from engine.course.lesson import Exercise, Lesson, Step
from engine.course.opening import open_file
from engine.course.practice.kinds import KINDS
from engine.formats.examples import examples
from engine.subjects import SUBJECTS
from engine.text import formulas
from gui.session.playback import Moment
from gui.shell.export_command import settle
from gui.shell.tabs import LESSONS
from gui.shell.window import Window
from gui.widgets.canvas.point_canvas import PointCanvas
from tests.homework import write_class
from tests.lessons import FORMAT_2, HOMEWORK, STUDENTS_COPY, written


class Display(NamedTuple):
    width: int
    height: int
    is_presenting: bool
    zoom: float

    @property
    def name(self):
        manner = "presenting" if self.is_presenting else "windowed"
        return f"{self.width}x{self.height}-{manner}-{self.zoom * 100:.0f}"


DISPLAYS = [
    Display(width, height, is_presenting, zoom)
    for width, height in [(1024, 768), (1280, 720), (1920, 1080)]
    for is_presenting, zoom in [(False, 1), (True, 1), (True, 1.5)]
]
GROUPS = [*SUBJECTS, LESSONS]


@contextmanager
def window_on(display, theme_name="light"):
    finish(formulas.preparing([]))
    with TemporaryDirectory() as folder:
        window = Window(Path(folder), theme_name=theme_name)
        window.showNormal()
        window.resize(display.width, display.height)
        window.settings.zoom = display.zoom
        window.presenter.is_on = display.is_presenting  # full screen, it would take the size of the real display
        window.presenter.changed.emit()
        yield window
        window.close()
        window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def screens(window, group, share=slice(None)):
    """Puts each in the window, and then gives its name. `share` picks some of the examples, or of the steps."""
    stops = lesson_screens(window, share) if group == LESSONS else lab_screens(window, group, share)
    for name in stops:
        settle(window)
        window.notice.hide()
        QApplication.processEvents()
        yield name


def lab_screens(window, lab_name, share):
    window.show_tab(lab_name)
    lab = window.lab
    every_example = examples(lab_name)
    for example in every_example[share]:
        scene = example.scene
        lab.load(scene, None, example.cursor)
        yield example.title
        yield from run_screens(lab, example.title)
        if lab_name != "bounds":  # there, each tab has examples of its own
            yield from tab_screens(lab, example.title)
        if example is every_example[0] or example.scene.pane != every_example[0].scene.pane:
            lab.load(scene)
            yield from staged_screens(lab, example.title)
    if every_example[0] in every_example[share]:
        yield from pinned_screens(lab, every_example)


def run_screens(lab, title):
    length = lab.playback.length
    if length and lab.playback.has_phases:
        for phase in (Phase.PREDICT, Phase.REVEAL):
            lab.playback.pose(Moment(length // 2 + 1, phase))
            yield f"{title}, halfway, {phase.name.lower()}"
    if length:
        lab.playback.seek(length)
        yield f"{title}, at the end"
    canvas = lab.focusProxy()
    if isinstance(canvas, PointCanvas) and canvas.places and not canvas.is_locked:
        canvas.selected = 0
        canvas.update()
        yield f"{title}, with a point selected"
        canvas.selected = None


def tab_screens(lab, title):
    first = lab.panes.name
    for tab in lab.subject.tabs_offered(lab.scene):
        if tab != first:
            lab.panes.picked.emit(tab)
            if lab.playback.has_phases:
                lab.go_to(lab.playback.length * 2 // 3)
            yield f"{title}, tab {tab}"
            if lab.proof_reading:
                lab.light_line(len(lab.proof_reading.lines))
                yield f"{title}, tab {tab}, unfolded"


def staged_screens(lab, title):
    yield title
    lab.go_to(lab.playback.length // 2)
    for panel in list(lab.stage.offered):
        lab.feature(panel.id)
        yield f"{title}, {panel.id} enlarged"
    lab.feature()
    lab.sidebar.fold.click()
    yield f"{title}, unfolded"
    lab.sidebar.fold.click()


def pinned_screens(lab, every_example):
    """The first example, with its next three pinned."""
    first, *others = (example.scene for example in every_example[:4])
    lab.load(first.staged(pins=tuple(others)), None, 5)
    yield "with three pins"


def lesson_screens(window, share):
    window.show_tab(LESSONS)
    lessons = window.lessons
    sample = KnownLesson("sample", written(FORMAT_2.read_text("utf-8")))  # it has every kind of step
    homework = KnownLesson("homework", written(HOMEWORK.read_text("utf-8")))
    problems = KnownLesson(
        "problems", as_written(Lesson("Problems", tuple(Step(problem=Exercise(kind, 4)) for kind in KINDS)))
    )
    steps = [(known, at) for known in (*known_course(), sample, problems) for at in range(len(known.lesson.steps))]
    for known, at in steps[share]:
        step = known.lesson.steps[at]
        title = f"{known.lesson.title}, step {at + 1}"
        lessons.follow(known, at, has_all_text=not step.proof_lines)
        while lessons.attempt.has_more_text:
            yield f"{title}, line {lessons.attempt.lines_on_show}"
            lessons.guide.go_on()
        yield title
        if step.question:
            answer_wrongly(lessons)
            yield f"{title}, after a wrong answer"
        if step.challenge:
            lessons.guide.give_up()
            yield f"{title}, with the answer"
            if step.seen:
                lessons.guide.see_in_lab()
                yield f"{title}, in the lab"
        elif step.until:
            window.lab.go_to(step.until)
            yield f"{title}, played"
    lessons.show_course()
    yield "The course page"
    lessons.practise("all")
    yield "Practice"
    lessons.practise("5")
    for _ in range(2):  # one of its kinds has a lab
        yield "Practice on shattering"
        lessons.turn(1)
    yield from homework_screens(lessons, homework)
    yield from editor_screens(lessons, sample, share)
    yield from editor_screens(lessons, homework, slice(-2, None))


def homework_screens(lessons, known):
    lessons.open(finish(open_file(STUDENTS_COPY, "")))
    yield "Homework"
    lessons.homework.work.student = "1001"
    for at in range(len(known.lesson.steps)):
        lessons.go_to(at)
        lessons.reader.page.chosen.emit(1)
        yield f"Homework, step {at + 1}"
    lessons.homework.go_up()
    lessons.homework.page.named.emit("1002")
    yield "Homework, under another name"
    lessons.homework.page.named.emit("1001")
    lessons.follow(known_course()[0])
    lessons.show_course()
    yield "The course page, with homework"
    with TemporaryDirectory() as folder:
        write_class(known.written, Path(folder), 12)
        Path(folder, "essay.pdf").write_text("No hand-in")
        lessons.mark(known.written, Path(folder))
        yield "Marks, by student"
    lessons.marking.page.tabs.setCurrentIndex(1)
    yield "Marks, by question"
    for at in range(len(lessons.marking.marks.questions)):
        lessons.go_to(at)
        yield f"Marks, answer {at + 1}"


def answer_wrongly(lessons):
    question = lessons.attempt.step.question
    page = lessons.reader.page
    page.fill_in(["-7"] * len(page.fields))
    lessons.guide.choose(min(set(range(1, len(question.choices) + 2)) - question.right_choices))
    lessons.guide.check()


def editor_screens(lessons, sample, share):
    own_id = lessons.shelf.own.add(sample.written)
    for at in range(len(sample.lesson.steps))[share]:
        lessons.write(own_id, at)
        tabs = lessons.writer.editor.tabs
        for tab in range(tabs.count()):
            tabs.setCurrentIndex(tab)
            yield f"Editing step {at + 1}, {tabs.tabText(tab)}"
    lessons.remove()
