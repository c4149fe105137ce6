"""What the three tabs have in common."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Generic, Protocol, Self, TypeVar

from msgspec.structs import replace

from engine.core.jobs import Job
from engine.declarations.panels import SAVE_TABLE
from engine.declarations.pins import Ghost
from engine.studies.arena import StudyArena
from engine.studies.runs import ManyRuns, Yardstick
from gui.widgets.controls.declared import plain_button
from gui.widgets.panes.study import PinnedStudies, Study

# These change how a result is shown, and not the result.
_LOOKS = {"pane": "compare", "log_log": False, "best_share": False}


class StudyResult(Protocol):
    @property
    def as_shares(self) -> Self: ...

    def as_csv(self) -> Job[str]: ...


Found = TypeVar("Found", bound=StudyResult)


class ArenaPane(Study[Any, Found | None], Generic[Found]):
    def __init__(self, arena: StudyArena[Any]) -> None:
        super().__init__()
        self.arena = arena
        self.shown: Found | None = None
        self.save = plain_button(SAVE_TABLE, self._save)
        self._pinned = PinnedStudies[ManyRuns | None](self, arena.alone, self.show_again)
        self._question_of = lru_cache(maxsize=1)(_without_looks)

    def question(self, trace: Any) -> object:
        return self._question_of(trace)

    def redraw(self, trace: Any, t: int, result: Found | None) -> None:
        self.shown = result.as_shares if result and self.arena.shows_share(trace) else result
        self.save.setEnabled(result is not None and not self.tasks.busy)
        self.draw(trace, t, self.shown)

    def draw(self, trace: Any, t: int, found: Found | None) -> None:
        raise NotImplementedError

    def comparable_pins(
        self, trace: Any, ghosts: Sequence[Ghost], yardstick: Yardstick
    ) -> list[tuple[Ghost, ManyRuns]]:
        """Those that are measured in the same way, with their runs."""
        pinned = [(ghost, runs) for ghost, runs in self._pinned.results(ghosts) if runs]
        if self.arena.shows_share(trace):
            pinned = [(ghost, runs.as_shares) for ghost, runs in pinned]
        return [(ghost, runs) for ghost, runs in pinned if runs.yardstick == yardstick]

    def _save(self) -> None:
        if self.shown:
            self.save_wanted.emit(self.shown.as_csv())


def _without_looks(trace: Any) -> object:
    scene = trace.scene
    return replace(scene, **{name: usual for name, usual in _LOOKS.items() if hasattr(scene, name)})
