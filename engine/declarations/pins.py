"""A pin keeps an earlier scene, whose run is then shown as a ghost beside the present one."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any, Generic, NamedTuple

from msgspec import Struct

from engine.core.jobs import Job, Result, share
from engine.declarations import controls
from engine.declarations.controls import Control
from engine.declarations.scene import SceneType, TraceType
from engine.text.words import listed, symbol_of


class Pinning(Struct, Generic[SceneType, TraceType], frozen=True, eq=False):
    """What a subject says of its pins."""

    outcome: Callable[[SceneType, TraceType, int], str]  # after t rounds, in a few words
    data: Callable[[SceneType], object]  # what a run depends on that no control can say
    other_data: str  # in words, such as "other points"
    ignored: Collection[str] = ()  # the ids of controls that change no result
    needs_tab: bool = False  # its ghosts are drawn only in the tabs, and not beside them


class Ghost(NamedTuple):
    number: int  # from 0
    scene: Any
    trace: Any
    differences: Sequence[str]  # from the present scene

    @property
    def mark(self) -> str:
        return f"({self.number + 1})"

    @property
    def short_label(self) -> str:
        """For a curve."""
        return f"{self.mark} {self.differences[0]}" if len(self.differences) == 1 else f"{self.mark} pinned"


def wordings(name: str, settings: Sequence[str], outcome: str) -> list[str]:
    """For a pin or the present scene, from the fullest to the briefest."""
    ending = f": {outcome}" if outcome else ""
    named = [f"{name} {listed(settings, most)}" for most in (3, 2)] if settings else []
    if len(settings) > 1:
        named.append(f"{name} {settings[0]}, …")
    return [*(words + ending for words in named), name + ending, *named, name]


def settings_apart(scene: SceneType, others: Sequence[SceneType], sheet: Iterable[Control[SceneType]]) -> list[str]:
    """Those of its settings that are not the same in all the others, in words."""
    found = []
    for control in sheet:
        words = _setting(control, scene)
        if words and control.when(scene) and any(_setting(control, other) != words for other in others):
            found.append(words)
    return found


def _setting(control: Control[SceneType], scene: SceneType) -> str:
    """Empty for a control that holds no value."""
    match control:
        case controls.MenuControl():
            return control.options.get(control.binding.read(scene), "")
        case controls.SwitchControl():
            state = "on" if control.binding.read(scene) else "off"
            return f"{control.title} {state}"
        case controls.SliderControl():
            value = control.describe(control.binding.read(scene))
        case controls.CountControl():
            value = f"{control.binding.read(scene):,}"
        case controls.TextControl() | controls.DialControl():
            value = control.binding.read(scene)
        case _:
            return ""
    if not value:
        return f"default {symbol_of(control.title)}"
    return f"{symbol_of(control.title)} = {value}"


def one_by_one(jobs: Sequence[Job[Result]]) -> Job[list[Result]]:
    """A job for each pin."""
    results = []
    for index, job in enumerate(jobs):
        results.append((yield from share(job, index / len(jobs), 1 / len(jobs))))
    return results
