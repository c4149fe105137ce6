"""The parts of a lab's stage. Like a control, each has an `id` that never changes and a `title` that is only shown."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from engine.declarations.controls import ButtonControl, Control
from engine.declarations.scene import Condition, SceneType, always


class Panel(NamedTuple):
    """One picture, plot, note or table."""

    id: str
    title: str  # until it has a run to be more exact about


@dataclass(frozen=True, eq=False)
class Tab(Generic[SceneType]):
    id: str  # the scene's `pane` holds it
    title: str
    parts: Sequence[Panel | Control[SceneType]]
    when: Condition[SceneType] = always


HEADLINE = Panel("headline", "Headline")
TABS_BAR = Panel("tabs", "Panes")
TRANSPORT = Panel("transport", "Playback")
PROGRESS = Panel("progress", "Progress")
IN_EVERY_LAB = (HEADLINE, TABS_BAR, TRANSPORT, PROGRESS)

# Several labs have these.
RULE = Panel("rule", "The rule")
LEDGER = Panel("ledger", "Round by round")
COPY_TABLE = ButtonControl[Any]("copy-table", "Copy")
SAVE_TABLE = ButtonControl[Any]("save-table", "Save as CSV…")
SWEEP = Panel("sweep", "Against the rate")
SWEEP_NOTE = Panel("sweep-note", "What this shows")

# These stand over or beside a lab.
COVER = Panel("cover", "Hidden until you have the answer")
LESSON_TEXT = Panel("lesson-text", "The lesson’s text")
