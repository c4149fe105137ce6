"""What the start leaves out is done while the user is idle, so that its first use is no pause."""

import gc
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from engine.core.jobs import Job
from engine.course.identity import known_course
from engine.course.lesson import Lesson
from engine.course.practice import kinds
from engine.formats.examples import examples
from engine.formats.scenes import Snapshot
from engine.subjects import MODULES, SUBJECTS
from engine.text import formulas
from gui.labs.building import build_lab
from gui.session.tasks import TaskRunner
from gui.shell.workspace import Workspace
from gui.style.theme import DESIGN_SIZE

_QUIET = 700  # milliseconds with no input
_BETWEEN_CHORES = 20

# The likeliest to be wanted come first. What a library needs comes before it, to shorten its own import.
_MODULES = (
    *("PySide6.QtOpenGLWidgets", "PySide6.QtTest", "pydoc", "pyqtgraph"),
    *MODULES.values(),
    *formulas.MODULES,
    *("markdown_it", "mdit_py_plugins.dollarmath"),
    *("gui.course.tab", "gui.course.glossary_panel"),
    *(f"gui.labs.{name}.lab" for name in SUBJECTS),
    *(f"gui.labs.bounds.{name}" for name in ("coins", "luckiest", "learning", "trials", "calculator", "ranking")),
    *(f"gui.labs.bounds.{name}" for name in ("tightest", "threshold", "stumps", "features", "trees")),
    *(f"gui.labs.perceptron.modes.{name}.view" for name in ("halving", "targets", "bits", "finite")),
    "gui.widgets.proofs.pane",
    *(f"gui.labs.studies.{name}" for name in ("compare", "many_runs", "sweep")),
    *("engine.experts.arena", "engine.bandits.arena", "engine.perceptron.handing_over"),
    *kinds.MODULES.values(),
    *("gui.labs.shatter.growth_pane", "numpy.ma", "numpy.random"),
    *("soupsieve", "bs4", "engine.course.opening", "gui.shell.table_preview"),
    *("engine.course.checking", "gui.course.editor.writer"),
    *("gui.course.detours.homework", "gui.course.detours.marking"),
    *("gui.export.pictures", "PIL.Image", "gui.export.animation"),
)
_INPUT = {
    QEvent.Type.KeyPress,
    QEvent.Type.KeyRelease,
    QEvent.Type.ShortcutOverride,
    QEvent.Type.MouseButtonPress,
    QEvent.Type.MouseButtonRelease,
    QEvent.Type.MouseMove,
    QEvent.Type.Wheel,
    QEvent.Type.TouchUpdate,
    QEvent.Type.DragMove,
    QEvent.Type.Resize,
}


class _Chore(NamedTuple):
    name: str
    do: Callable[[], object]


class WarmUp(QObject):
    def __init__(self, window: QWidget, workspace: Workspace) -> None:
        """The window must have been shown."""
        super().__init__(window)
        self._window = window
        self._workspace = workspace
        self._chores = deque(_Chore(name, partial(_import, name)) for name in _MODULES)
        self._chores += [_Chore(f"the {name} lab", partial(_rehearse, name)) for name in SUBJECTS]
        self._chores.append(_Chore("the course", _read_course))
        self._chores.append(_Chore("the Lessons tab", workspace.prepare_lessons))
        self._chores.append(_Chore("the formulas", self._typeset))
        self._tasks = TaskRunner(self)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._go_on_if_idle)

    @property
    def next_chore(self) -> str | None:
        return self._chores[0].name if self._chores else None

    def start(self) -> None:
        self._window.windowHandle().installEventFilter(self)  # all input passes there, but few other events do
        self._wait()

    def do_next(self) -> None:
        self._chores.popleft().do()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _INPUT:
            self._wait()
        return False

    def _wait(self) -> None:
        self._tasks.rest(True)
        self._timer.start(_QUIET)

    def _is_idle(self) -> bool:
        is_holding = QApplication.mouseButtons() != Qt.MouseButton.NoButton
        is_asked = bool(QApplication.activePopupWidget() or QApplication.activeModalWidget())
        is_watching = self._workspace.lab.playback.playing or self._workspace.busy
        return not (is_holding or is_asked or is_watching)

    def _go_on_if_idle(self) -> None:
        if not self._chores and not self._tasks.busy:
            self._window.windowHandle().removeEventFilter(self)
        elif self._is_idle():
            self._tasks.rest(False)
            if self._chores:
                self.do_next()
            self._timer.start(_BETWEEN_CHORES)
        else:
            self._wait()

    def _typeset(self) -> None:
        self._tasks.start(_typesetting_all(), lambda _: None)


def _import(name: str) -> None:
    with suppress(ImportError):  # the bundle lacks some; one that is needed is reported when it is used
        import_module(name)
    gc.collect()
    gc.freeze()  # modules stay until the end, and each full collection would search them all again


def _read_course() -> list[Lesson]:
    return [known.lesson for known in known_course()]


def _rehearse(name: str) -> None:
    """The first lab of a kind is the slowest to build and paint, while Qt fills its caches."""
    lab = build_lab(Snapshot(examples(name)[0].scene), None)
    lab.resize(DESIGN_SIZE)
    lab.grab()
    lab.stop()
    lab.deleteLater()


def _typesetting_all() -> Job[None]:
    """Those of the bounds, the proofs and the course."""
    from engine.bounds.formulas import BOUNDS
    from gui.course.text.passage import preparing_texts  # late, like the Lessons tab

    yield from formulas.preparing(formulas.Latex(bound.statement()) for bound in BOUNDS.values())
    lines = [line for subject in SUBJECTS.values() for proof in subject.proofs for line in proof.lines]
    yield from formulas.preparing(formulas.Latex(line.latex, is_inline=True) for line in lines)
    for known in known_course():
        yield from preparing_texts(text for step in known.lesson.steps for _, text in step.texts())
