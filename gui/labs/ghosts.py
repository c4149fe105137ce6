"""The runs of a lab's pins."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QObject

from engine.core.jobs import Job, instantly
from engine.declarations.pins import Ghost, one_by_one, wordings
from engine.declarations.scene import Scene
from engine.declarations.staging import AnySubject, differences, present_settings
from gui.labs.pin_strip import Chip
from gui.session.tasks import Computation


class PinnedRuns:
    def __init__(self, lab: QObject, subject: AnySubject, arrived: Callable[[], None]) -> None:
        self._subject = subject
        self._arrived = arrived
        self._known: list[tuple[Scene, Any]] = []  # each pin, with its trace
        self._pins: tuple[Scene, ...] = ()
        self.tasks = Computation[list[Any]](lab, self._take)

    def ask_for(self, scene: Scene) -> None:
        self._pins = scene.pins or ()
        self.tasks.ask(self._pins, lambda: one_by_one([self._job_for(pin) for pin in self._pins]))

    def remember(self, pin: Scene, trace: Any) -> None:
        """The run on show need not be worked out again."""
        self._known.append((pin, trace))

    def ghosts(self, scene: Scene) -> list[Ghost]:
        """Those whose runs are known."""
        found = []
        for number, pin in enumerate(scene.pins or ()):
            if (trace := self._trace_of(pin)) is not None:
                found.append(Ghost(number, pin, trace, differences(self._subject, pin, scene)))
        return found

    def _trace_of(self, pin: Scene) -> Any:
        return next((trace for known, trace in self._known if known == pin), None)

    def _job_for(self, pin: Scene) -> Job[Any]:
        trace = self._trace_of(pin)
        return self._subject.run(pin) if trace is None else instantly(trace)

    def _take(self, traces: list[Any]) -> None:
        self._known = list(zip(self._pins, traces, strict=True))
        self._arrived()


def chips(subject: AnySubject, scene: Scene, trace: Any, ghosts: Sequence[Ghost], t: int | None) -> list[Chip]:
    """With their outcomes after t rounds, unless that is None."""
    if not scene.pins:
        return []

    def outcome(its_scene: Scene, its_trace: Any) -> str:
        return "" if t is None or its_trace is None else subject.pinning.outcome(its_scene, its_trace, t)

    found = [Chip(wordings("(now)", present_settings(subject, scene), outcome(scene, trace)))]
    by_number = {ghost.number: ghost for ghost in ghosts}
    for number, pin in enumerate(scene.pins):
        ghost = by_number.get(number) or Ghost(number, pin, None, differences(subject, pin, scene))
        found.append(
            Chip(wordings(ghost.mark, ghost.differences or ["the same settings"], outcome(pin, ghost.trace)), number)
        )
    return found
