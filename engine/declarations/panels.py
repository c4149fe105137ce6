"""The parts of a lab's stage. Like a control, each has an `id` that never changes and a `title` that is only shown."""

from collections.abc import Sequence
from enum import IntEnum
from typing import Any, Generic, NamedTuple

from msgspec import Struct

from engine.declarations.controls import ButtonControl, Control
from engine.declarations.scene import Condition, SceneType, always


class Rank(IntEnum):
    """Where there is no room for every panel, the lower ranks give way."""

    TRIM = 0  # it cannot have the stage by itself
    ASIDE = 1
    MAIN = 2


class Layer(NamedTuple):
    """A part of a picture that can be switched off."""

    id: str
    title: str


class Panel(NamedTuple):
    """One picture, plot, note or table."""

    id: str
    title: str  # until it has a run to be more exact about
    rank: Rank = Rank.MAIN
    layers: tuple[Layer, ...] = ()


class Tab(Struct, Generic[SceneType], frozen=True, eq=False):
    id: str  # the scene's `pane` holds it
    title: str
    parts: Sequence[Panel | Control[SceneType]]  # the most telling first
    when: Condition[SceneType] = always
    leads: bool = False  # it matters more than the panels beside it
    group: str = ""  # in a lab with many tabs, only one group of them is on show


# A lesson switches these off where they would use a word that it has not yet taught.
HEADLINE_LAYER = Layer("headline", "The headline")
DETAIL_LAYER = Layer("detail", "The sentences below the headline")
PLAYBACK_LAYER = Layer("playback", "The playback buttons")
TAB_CONTROLS_LAYER = Layer("tab-controls", "The buttons and menus in the tab")
LAYERS_OF_EVERY_LAB = (HEADLINE_LAYER, DETAIL_LAYER, PLAYBACK_LAYER, TAB_CONTROLS_LAYER)

HEADLINE = Panel("headline", "Headline", Rank.TRIM)
TABS_BAR = Panel("tabs", "Panes", Rank.TRIM)
TRANSPORT = Panel("transport", "Playback", Rank.TRIM)
PROGRESS = Panel("progress", "Progress", Rank.TRIM)
PIN_STRIP = Panel("pins", "Pinned results", Rank.TRIM)
MORE_SETTINGS = Panel("more-settings", "More settings", Rank.TRIM)
SET_UP_PROOF = Panel("set-up-proof", "Choose settings that have a proof", Rank.TRIM)
IN_EVERY_LAB = (HEADLINE, TABS_BAR, TRANSPORT, PROGRESS, PIN_STRIP, MORE_SETTINGS, SET_UP_PROOF)

# Several labs have these.
RULE = Panel("rule", "The rule", Rank.ASIDE)
LEDGER = Panel("ledger", "Round by round")
COPY_TABLE = ButtonControl[Any]("copy-table", "Copy")
SAVE_TABLE = ButtonControl[Any]("save-table", "Save as CSV…")
PROOF_PANE = "proof"
PROOF_PICTURE = Panel("proof-plot", "The proof’s picture")
PROOF_LINES = Panel("proof-note", "The proof, line by line")
BOUND_LAYER = Layer("bound", "The bound")
GRID_LAYER = Layer("grid", "The grid")
NAMES_LAYER = Layer("names", "The points’ names")
EDITING_LAYER = Layer("editing", "Adding and changing points")
MARGIN_LAYER = Layer("margin", "The margin")
EVIDENCE_LAYER = Layer("evidence", "Why it cannot be done")

# These stand over or beside a lab.
COVER = Panel("cover", "Hidden until you have the answer", Rank.TRIM)
LESSON_TEXT = Panel("lesson-text", "The lesson’s text", Rank.TRIM)
LESSON_PROOF = Panel("lesson-proof", "The proof’s lines", Rank.TRIM)
LESSON_REPLY = Panel("lesson-reply", "The reply", Rank.TRIM)
LESSON_ROUNDS = Panel("lesson-rounds", "The rounds to fill in", Rank.TRIM)
CLASS_RESULTS = Panel("class-results", "How each question went", Rank.TRIM)
LESSON_REMARK = Panel("lesson-remark", "The kind of answer", Rank.TRIM)
