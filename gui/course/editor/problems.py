"""The list of all that is wrong with the lesson being written. It is worked out again soon after each change."""

from collections.abc import Collection
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QSizePolicy

from engine.core.jobs import Job
from engine.course.checking import findings_in, problems_of_head
from engine.course.facts import facts
from engine.course.faults import Finding
from engine.course.files.steps import WrittenStep
from engine.course.files.written import WrittenLesson
from engine.course.lesson import Block
from engine.declarations.facts import Facts
from engine.declarations.scene import Scene
from engine.text.words import counted
from gui.session.tasks import TaskRunner
from gui.widgets.controls.boxes import VBox
from gui.widgets.controls.inputs import caption, named

_PAUSE_IN_TYPING = 350  # milliseconds
_LINES = 4
_RUNS_KEPT = 8


class _Listed(NamedTuple):
    at: int  # the step
    words: str
    block: Block = "text"


class _Run(NamedTuple):
    scene: Scene
    names: Collection[str]
    facts: Facts


class _List(QListWidget):
    def sizeHint(self) -> QSize:
        lines = _LINES if self.count() > 1 else 2
        return QSize(100, lines * self.fontMetrics().lineSpacing() + 10)

    def minimumSizeHint(self) -> QSize:
        return QSize()


class Problems(VBox):
    picked = Signal(int, str)  # a step, and the block of it

    def __init__(self) -> None:
        self.verdict = named(caption(), "Verdict of the check", "verdict")
        self.list = named(_List(), "Problems", "problems")
        super().__init__(self.verdict, self.list, gap=2)
        self.list.setWordWrap(True)
        self.list.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.list.hide()
        self.listed: list[_Listed] = []
        self._written: WrittenLesson | None = None
        self._at = 0
        self._found: dict[int, tuple[WrittenStep, list[Finding]]] = {}  # by the step's identity
        self._runs: list[_Run] = []  # so that typing does not run a scene again
        self._tasks = TaskRunner(self)
        self._timer = QTimer(self, singleShot=True, interval=_PAUSE_IN_TYPING)
        self._timer.timeout.connect(self._start)
        for signal in (self.list.itemClicked, self.list.itemActivated):
            signal.connect(self._pick)

    @property
    def busy(self) -> bool:
        return self._timer.isActive() or self._tasks.busy

    def check(self, written: WrittenLesson, at: int) -> None:
        """Those of the step on show come first."""
        self._written = written
        self._at = at
        self._tasks.cancel()
        self.verdict.setText("Checking the lesson")
        if self.isVisible():
            self._timer.start()

    def showEvent(self, event: QShowEvent) -> None:
        self._timer.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()
        self._tasks.cancel()

    def _pick(self, item: QListWidgetItem) -> None:
        problem = self.listed[self.list.row(item)]
        self.picked.emit(problem.at, problem.block)

    def _start(self) -> None:
        if self._written:
            self._tasks.start(self._checking(self._written), self._show)

    def _checking(self, written: WrittenLesson) -> Job[list[_Listed]]:
        present = {id(step) for step in written.steps}
        self._found = {key: found for key, found in self._found.items() if key in present}
        for step in written.steps:
            if id(step) not in self._found:
                findings = step.faults or (yield from findings_in(step.step, written.pictures, self._facts))
                self._found[id(step)] = step, findings
                yield 0

        listed = [_Listed(0, str(problem)) for problem in (yield from problems_of_head(written))]
        if fault := written.fault_of_head():
            listed.append(_Listed(0, f"Line 1: {fault}"))
        if not any(findings for _, findings in self._found.values()):
            return listed  # and the file need not be written out for its lines
        for at, (step, first_line) in enumerate(zip(written.steps, written.first_lines(), strict=True)):
            _, findings = self._found[id(step)]
            for finding in findings:
                line, message = step.problem(finding, first_line)
                listed.append(_Listed(at, f"Step {at + 1}, line {line:,}: {message}", finding.block))
        return sorted(listed, key=lambda each: each.at != self._at)

    def _facts(self, scene: Scene, names: Collection[str]) -> Job[Facts]:
        for run in self._runs:
            if run.scene == scene and run.names == names:
                return run.facts
        known = yield from facts(scene, names)
        self._runs = [_Run(scene, names, known), *self._runs][:_RUNS_KEPT]
        return known

    def _show(self, listed: list[_Listed]) -> None:
        self.verdict.setText(counted(len(listed), "fault") if listed else "✓ No faults found")
        if listed != self.listed:
            self.listed = listed
            self.list.clear()
            self.list.addItems([each.words for each in listed])
            self.list.updateGeometry()
            self.list.setVisible(bool(listed))
