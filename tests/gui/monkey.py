"""A seeded monkey at the keyboard and mouse. Time is simulated, so a seed always replays the same session."""

import random
import shutil
import sys
import time
import traceback
from collections import Counter, deque
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, qInstallMessageHandler
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSlider,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QLineEdit,
    QPlainTextEdit,
    QTabBar,
    QTableView,
    QWidget,
)

from engine.core.jobs import finish
from engine.course.opening import open_file
from engine.formats.examples import examples
from engine.subjects import SUBJECTS
from engine.text import formulas
from gui.export.drawing import Figure
from gui.export.pictures import svg
from gui.labs.building import build_lab
from gui.shell.tabs import LESSONS, TABS
from gui.shell.window import Window
from gui.widgets.cards.card import Picture
from tests.gui.simulated_time import SimulatedTime
from tests.gui.user import LEFT, PLAIN
from tests.homework import write_class
from tests.lessons import HOMEWORK, STUDENTS_COPY, written

FILES = [*sorted(HOMEWORK.parent.glob("[sl][ce][es]*")), *sorted(HOMEWORK.parent.glob("homework*"))]
KEYS = [
    *("Space", "Space", "Right", "Right", "Right", "Left", "Up", "Down", "Home", "End", "[", "]", "]", "Tab", "Return"),
    *("A", "A", "N", "P", "F", "Del", "Shift+A", "0", "1", "2", "+", "-", "Esc", "PgDown", "PgDown", "PgUp", "F6"),
    *("Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Ctrl+Return", "Alt+1", "Alt+2", "Ctrl+Left"),
    *("Z", "Shift+Z", "L", "K", "Shift+K", "E", "R", "T"),
]
RARE_KEYS = [
    *"DMS",
    "Ctrl+D",
    "Ctrl+=",
    "Ctrl+-",
    "Ctrl+0",
    "H",
    "B",
    "C",
    "F5",
    "F1",
    "Ctrl+L",
    "Ctrl+V",
    "Ctrl+Shift+C",
]
FILE_KEYS = [*["Ctrl+O", "Ctrl+S", "Ctrl+Shift+S"] * 6, "Ctrl+E", "Ctrl+E", "Ctrl+Shift+E"]
NAMES = ["a", "b", "é & <b>", "a.json", "a.md", "a.csv", "a.png", "a.svg", "a.pdf", "a.homework", "missing/a"]
TEXTS = [
    *("0", "1", "2", "3", "5", "12", "16", "50", "300", "0.5", "0.01", "0.99", "-1", "−2.5", "1e-30", "1e30", "2^2000"),
    *("1/3", "a <= x <= b", "x1 / a > x2^b", "sin(a * x) == 0", "x > 1", "01+, 10-", "110, 011, 000", "3, 4"),
    *(
        "",
        "+",
        "-",
        "x",
        "1,5",
        "<b>x</b>",
        "=1+1",
        "$\\frac{1}{$",
        "$x^2$",
        "* a\nb",
        "[[bound]]",
        "```",
        "## a",
        ". . .",
        "yes",
        "99999999999999999999",
    ),
]
TABLES = ["x,y,label\n0,0,1\n1,1,0\n2,2,1", "<b>a</b>\t=1+1\toutcome\n1\t0\t1\n0\t0\t1", "a;b\n0,5;1\n0;2", "5", ""]
CONTROLS = (QAbstractButton, QAbstractSlider, QComboBox, QLineEdit, QPlainTextEdit, QTabBar, QTableView)


def visible_in(widget):
    for child in widget.children():
        if isinstance(child, QWidget) and child.isVisible():
            yield child
            yield from visible_in(child)


def _takes(dialog, path):
    """A dialog for a file would step into a folder, and one for a folder would complain of a file."""
    return path.is_dir() == (dialog.fileMode() == QFileDialog.FileMode.Directory)


@contextmanager
def monkey(seed):
    """With a window and a folder of its own. It writes nowhere else."""
    no_formulas_set = patch.dict(formulas._kept, clear=True)  # setting one takes time, so each run must begin alike
    with TemporaryDirectory() as name, SimulatedTime().in_charge() as clock, no_formulas_set:
        folder = Path(name, "files")
        folder.mkdir()
        for path in FILES:
            shutil.copy(path, folder)
        write_class(written(HOMEWORK.read_text("utf-8")), folder / "hand-ins", 6)
        finish(formulas.preparing([]))
        window = Window(Path(name, "settings"))
        window.show()
        yield Monkey(window, folder, clock, seed)
        window.close()
        window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


class Monkey:
    def __init__(self, window, folder, clock, seed):
        self.window = window
        self.folder = folder
        self.clock = clock
        self.trail = sha256()  # of each action, and of what it led to
        self.random = random.Random(seed)
        self.faults = []
        self.done = Counter()
        self.recent = deque(maxlen=6)
        self.slowest = (0, "")
        self.odds = {
            **{self.press: 30, self.use_control: 26, self.click: 14, self.drag: 7, self.advance: 10, self.scroll: 2},
            **{self.switch_tab: 3, self.example: 3, self.open: 1, self.check: 1.5},
            **{self.rare_key: 1.2, self.resize: 0.4, self.export: 0.2, self.file_key: 1.2, self.lesson_menu: 0.5},
            **{self.practise: 0.5, self.do_homework: 0.5, self.mark: 0.2, self.homework_menu: 0.1},
        }

    def run(self, actions):
        """Returns the faults: exceptions, Qt's warnings and stale results."""
        hook = sys.excepthook
        sys.excepthook = lambda *error: self._fault("".join(traceback.format_exception(*error)))
        handler = qInstallMessageHandler(lambda _, __, words: "plugin does not support" in words or self._fault(words))
        try:
            for _ in range(actions):
                (act,) = self.random.choices(list(self.odds), self.odds.values())
                self.done[act.__name__] += 1
                self.recent.append(f"{self.window.settings.lab} {act.__name__}")
                start = time.thread_time()  # other processes must not count
                try:
                    self._tidy()
                    act()
                    self._answer_file_dialogs()
                    self._wait(self.random.choice([0, 5, 20, 200]))
                    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
                except Exception as error:
                    sys.excepthook(type(error), error, error.__traceback__)
                self.trail.update(self._state().encode())
                if act != self.check:
                    self.slowest = max(self.slowest, (time.thread_time() - start, self.recent[-1]))
        finally:
            sys.excepthook = hook
            qInstallMessageHandler(handler)
        return self.faults

    def press(self, key=None):
        key = key or self.random.choice(KEYS)
        self.recent[-1] += f" {key}"
        combination = QKeySequence(key)[0]
        QTest.keyClick(self._front.windowHandle(), combination.key(), combination.keyboardModifiers())

    def rare_key(self):
        QApplication.clipboard().setText(self.random.choice(TABLES))
        self.press(self.random.choice(RARE_KEYS))

    def file_key(self):
        self.press(self.random.choice(FILE_KEYS))

    def lesson_menu(self):
        lesson = self.window.menus.lesson
        self.random.choice([*lesson.menu.actions(), *lesson.writing.actions()]).trigger()

    def homework_menu(self):
        self.random.choice(self.window.menus.homework.menu.actions()).trigger()

    def practise(self):
        self.window.show_tab(LESSONS)
        self.window.lessons.practise("all")

    def do_homework(self):
        self.window.files.show(finish(open_file(STUDENTS_COPY, "")), self.folder / STUDENTS_COPY.name)
        page = self.window.lessons.homework.page
        page.named.emit(self.random.choice(TEXTS))
        if self.window.lessons.homework.work.earlier_name:
            self.random.choice([page.claimed, page.disowned]).emit()
        self.window.lessons.go_to(self.random.randrange(len(self.window.lessons.homework.assignment.steps)))

    def mark(self):
        self.window.show_tab(LESSONS)
        self.window.lessons.mark(written(HOMEWORK.read_text("utf-8")), self.folder / "hand-ins")

    def switch_tab(self):
        self.press(f"Ctrl+{self.random.randint(1, len(TABS))}")

    def use_control(self):
        control = self._any(CONTROLS)
        QTest.mouseClick(self._front.windowHandle(), LEFT, PLAIN, self._spot(control))
        if popup := QApplication.activePopupWidget():
            for _ in range(self.random.randint(0, 9)):
                QTest.keyClick(
                    popup.focusWidget() or popup, self.random.choice([Qt.Key.Key_Down] * 2 + [Qt.Key.Key_Up])
                )
            QTest.keyClick(popup.focusWidget() or popup, Qt.Key.Key_Return)
        elif isinstance(field := QApplication.focusWidget(), QLineEdit | QPlainTextEdit) and not self._file_dialogs:
            field.selectAll()
            (field.insert if isinstance(field, QLineEdit) else field.insertPlainText)(self.random.choice(TEXTS))
            self.press("Return")

    def click(self):
        button = self.random.choice([LEFT] * 4 + [Qt.MouseButton.RightButton])
        modifier = self.random.choice([PLAIN, Qt.KeyboardModifier.ShiftModifier])
        click = self.random.choice([QTest.mouseClick] * 9 + [QTest.mouseDClick])
        click(self._front.windowHandle(), button, modifier, self._spot(self._any(Picture)))

    def drag(self):
        handle = self._front.windowHandle()
        widget = self._any((Picture, QAbstractSlider))
        QTest.mousePress(handle, LEFT, PLAIN, self._spot(widget))
        for _ in range(2):
            QTest.mouseMove(handle, self._spot(widget))
            if self.random.random() < 0.15:
                self.press(self.random.choice(["Ctrl+Z", "Del", "Right", "A"]))
        QTest.mouseRelease(handle, LEFT, PLAIN, self._spot(self._front))

    def scroll(self):
        notches = QPoint(0, 120 * self.random.choice([-40, -2, 1, 3, 40]))
        QTest.wheelEvent(self._front.windowHandle(), QPointF(self._spot(self._any(Picture))), notches)

    def advance(self):
        if self.window.lab.playback.moving:
            self.window.lab.playback.advance(self.random.random())

    def resize(self):
        if not self.window.isFullScreen():
            self.window.resize(self.random.randint(800, 1300), self.random.randint(500, 740))

    def example(self):
        if self.window.workspace.lessons_showing:
            self.random.choice(self.window.menus.examples.actions()).trigger()
        else:
            self.window.show_scene(self.random.choice(examples(self.random.choice(list(SUBJECTS)))).scene)

    def open(self):
        self.window.files.open(self.folder / self.random.choice(FILES).name)

    def export(self):
        assert svg(Figure(self.window.workspace.exported, self.window.lab.scene.ink))

    def check(self):
        """Once its work is done, the lab must say what a new lab says of the same scene."""
        lab = self.window.lab
        lab.playback.pause()
        if not lab.isVisible() or not self._settled(lab):  # one behind a page rests, and is loaded afresh
            return
        if lab.subject.name != "shatter":
            lab.playback.seek(lab.playback.moment.round)
        fresh = build_lab(lab.snapshot(), None)
        fresh.conceal(lab.is_concealed)
        fresh.stage.resize(lab.stage.size())  # the headline depends on the panels that there is room for
        if self._settled(fresh):
            if lab.subject.name != "shatter":
                fresh.go_to(lab.snapshot().cursor)
            self.done["compared"] += 1
            is_settled = self._settled(fresh) and self._settled(lab)
            is_the_same_scene = fresh.scene == lab.scene  # a file may have finished opening meanwhile
            if is_settled and is_the_same_scene and fresh.headline.story != lab.headline.story:
                self._fault(f"Stale: {lab.headline.story} instead of {fresh.headline.story}")
        fresh.stop()
        fresh.deleteLater()

    @property
    def _front(self):
        return QApplication.activeModalWidget() or self.window

    @property
    def _file_dialogs(self):
        return [each for each in self.window.children() if isinstance(each, QFileDialog) and each.isVisible()]

    def _answer_file_dialogs(self):
        """Only ever with a name in its own folder: a click in one could reach any file."""
        for dialog in self._file_dialogs:
            is_saving = dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave
            name = self.random.choice(NAMES if is_saving else sorted(path.name for path in self.folder.iterdir()))
            self.recent[-1] += f" {name}"
            if self.random.random() < 0.15:
                dialog.reject()
            elif (self.folder / name).parent.exists() and _takes(dialog, self.folder / name):
                self.done["answered"] += 1
                dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)  # that question would block
                field = dialog.findChild(QLineEdit, "fileNameEdit")
                field.setText(str(self.folder / name))
                QTest.keyClick(field, Qt.Key.Key_Return)
            else:
                dialog.fileSelected.emit(str(self.folder / name))  # as when a folder goes in the meantime
                dialog.reject()

    def _wait(self, milliseconds):
        self.clock.advance(milliseconds)
        QApplication.processEvents()

    def _state(self):
        lab = self.window.lab
        return repr([self.recent[-1], lab.scene, lab.playback.moment, lab.headline.story, lab.busy])

    def _tidy(self):
        """A dialog gets a few actions."""
        while popup := QApplication.activePopupWidget():
            popup.close()
        if isinstance(self._front, QDialog) and self.random.random() < 0.15:
            self._front.reject()
        if QApplication.activeWindow() is not self._front:
            self._front.activateWindow()
            QApplication.processEvents()

    def _any(self, kinds):
        found = [each for each in visible_in(self._front) if isinstance(each, kinds)]
        widget = self.random.choice(found) if found else self._front
        self.recent[-1] += f" {widget.accessibleName()}"
        return widget

    def _spot(self, widget):
        """Anywhere on it, or on one of its points."""
        at = QPoint(self.random.randrange(max(1, widget.width())), self.random.randrange(max(1, widget.height())))
        if hasattr(widget, "spot_pixels") and self.random.random() < 0.6:
            at = self.random.choice(
                [p.toPoint() for p in widget.spot_pixels() if abs(p.x()) + abs(p.y()) < 9000] or [at]
            )
        front = self._front
        spot = widget.mapTo(front, at) if widget.window() is front else at
        return QPoint(max(1, min(spot.x(), front.width() - 1)), max(1, min(spot.y(), front.height() - 1)))

    def _settled(self, lab):
        for _ in range(40):
            if lab.busy:
                self._wait(0)
        return not lab.busy

    def _fault(self, words):
        self.faults.append(f"{words}\nafter {list(self.recent)}\nin {str(self.window.lab.scene)[:600]}")
