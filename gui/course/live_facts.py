"""The facts that a step needs, taken from its lab's run as that comes in, and again after each change."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from engine.course.facts import fact_names, facts, is_worth_waiting_for, settings_as_facts
from engine.course.lesson import Step
from engine.course.quoting import Quotes, names_used
from engine.declarations.facts import Facts
from engine.declarations.scene import Scene
from gui.labs.lab import AnyLab
from gui.session.tasks import TaskRunner

_LOOK_AGAIN = 25  # milliseconds


class SceneFacts(QObject):
    """Those of one scene. Its settings are known at once."""

    arrived = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.scene: Scene | None = None
        self.known: Facts = {}
        self.is_whole = True
        self._names: frozenset[str] = frozenset()
        self._lab: AnyLab | None = None
        self.tasks = TaskRunner(self)
        self.tasks.refused.connect(lambda _: self._take(self.known))
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._look)

    @property
    def busy(self) -> bool:
        return self._timer.isActive() or self.tasks.busy

    def ask(self, scene: Scene | None, names: frozenset[str], lab: AnyLab) -> None:
        scene = scene.unstaged() if scene else None
        if scene == self.scene and names <= self._names:
            return
        self.rest()
        self.scene = scene
        self._names = names
        self._lab = lab
        self.known = settings_as_facts(scene) if scene else {}
        self.is_whole = scene is None or names <= self.known.keys()
        self.wake()

    def rest(self) -> None:
        self._timer.stop()
        self.tasks.cancel()

    def wake(self) -> None:
        if not self.is_whole and not self.busy:
            self._timer.start(0)  # by when the lab has begun on the same change

    def _look(self) -> None:
        """Only if the lab holds another scene, or has no such result, is anything worked out again."""
        if self.scene is None or self._lab is None:
            return
        is_in_lab = self._lab.isVisible() and self._lab.scene.unstaged() == self.scene
        run = self._lab.run if is_in_lab else None
        if run and self._lab.busy and is_worth_waiting_for(run, self.scene, self._names):
            self._timer.start(_LOOK_AGAIN)
        else:
            self.tasks.start(facts(self.scene, self._names, run), self._take)

    def _take(self, known: Facts) -> None:
        self.known = known
        self.is_whole = True
        self.arrived.emit()


class LiveFacts(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._start = SceneFacts(self)
        self._changed = SceneFacts(self)  # while the lab holds another scene
        self._names: frozenset[str] = frozenset()
        self.wants_all = False  # an author picks among them
        self._waiting: Callable[[Quotes], None] | None = None
        for each in (self._start, self._changed):
            each.arrived.connect(self._pass_on)

    @property
    def busy(self) -> bool:
        return self._start.busy or self._changed.busy

    @property
    def is_whole(self) -> bool:
        return self._start.is_whole and self._changed.is_whole

    @property
    def quotes(self) -> Quotes:
        now = self._changed if self._changed.scene else self._start
        return Quotes(self._start.known, now.known, frozenset() if self.is_whole else self._names)

    def follow(self, step: Step, lab: AnyLab) -> None:
        """After any change to either."""
        self._names = names_used(step)
        if self.wants_all and step.scene:
            self._names |= fact_names(step.scene)
        self._start.ask(step.scene, self._names, lab)
        is_changed = step.scene is not None and lab.scene.unstaged() != self._start.scene
        self._changed.ask(lab.scene if is_changed else None, self._names, lab)

    def when_whole(self, use: Callable[[Quotes], None] | None) -> None:
        """In place of whatever was waiting."""
        self._waiting = use
        self._hand_over()

    def rest(self, wanted: bool) -> None:
        for each in (self._start, self._changed):
            if wanted:
                each.rest()
            else:
                each.wake()

    def _pass_on(self) -> None:
        self.changed.emit()
        self._hand_over()

    def _hand_over(self) -> None:
        use = self._waiting
        if use and self.is_whole:
            self._waiting = None
            use(self.quotes)
