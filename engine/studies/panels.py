"""The panels and controls of the tabs that the Experts and Bandits labs share."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple, Self

from msgspec.structs import replace

from engine.declarations.bindings import Binding, attribute
from engine.declarations.controls import ButtonControl, ChangingMenuControl, ChangingTicksControl, SwitchControl
from engine.declarations.panels import BOUND_LAYER, SAVE_TABLE, Panel, Rank, Tab
from engine.declarations.registry import Registry
from engine.declarations.scene import Condition, always
from engine.studies.dimensions import Dimension, chosen_among
from engine.studies.rows import keeping_row, names_of, row_of

BAND = Panel("band", "Many runs", layers=(BOUND_LAYER,))
HISTOGRAM = Panel("histogram", "Histogram")
SPREAD_NOTE = Panel("spread-note", "The runs and the bound", Rank.TRIM)
RACE = Panel("race", "The race")
RACE_NOTE = Panel("race-note", "What this shows", Rank.ASIDE)
SWEEP = Panel("sweep", "The sweep")
SWEEP_NOTE = Panel("sweep-note", "What this shows", Rank.ASIDE)
LOG_LOG = SwitchControl[Any]("log_log", "Log-log axes", attribute("log_log"))

_KEPT = "kept row "  # before its place, in the keys of the menu


class StudyControls(NamedTuple):
    """Those that depend on the lab."""

    rivals: ChangingTicksControl[Any]
    keep_row: ButtonControl[Any]
    swept: ChangingMenuControl[Any]

    @classmethod
    def of(
        cls, titles: Mapping[str, str], registry: Registry[Any], dimensions: Callable[[Any], Sequence[Dimension]]
    ) -> Self:
        return cls(_rivals(titles, registry), _keep_row(registry), _swept(dimensions))

    def compare_tab(self, when: Condition[Any] = always) -> Tab[Any]:
        return Tab("compare", "Compare", [RACE, self.rivals, self.keep_row, SAVE_TABLE, RACE_NOTE], when, leads=True)

    def many_runs_tab(self, when: Condition[Any]) -> Tab[Any]:
        return Tab("runs", "Many runs", [BAND, HISTOGRAM, SPREAD_NOTE, SAVE_TABLE], when, leads=True)

    def sweep_tab(self, when: Condition[Any] = always) -> Tab[Any]:
        return Tab("sweep", "Sweep", [SWEEP, self.swept, LOG_LOG, SAVE_TABLE, SWEEP_NOTE], when, leads=True)


def _rivals(titles: Mapping[str, str], registry: Registry[Any]) -> ChangingTicksControl[Any]:
    """Below the algorithms come the kept rows. To untick one is to remove it."""

    def kept(scene: Any) -> dict[str, str]:
        titled = [names_of(row, scene.rows, registry).title for row in scene.rows]
        return {f"{_KEPT}{place}": f"Added: {title}" for place, title in enumerate(titled)}

    def write(scene: Any, keys: Collection[str]) -> Any:
        rows = tuple(row for key, row in zip(kept(scene), scene.rows, strict=True) if key in keys)
        return replace(scene, rivals=tuple(key for key in keys if key in titles), rows=rows)

    binding = Binding[Any](lambda scene: (*scene.racers, *kept(scene)), write)
    return ChangingTicksControl(
        "rivals", "Algorithms in the race", titles, binding, offered=lambda scene: {**titles, **kept(scene)}
    )


def _keep_row(registry: Registry[Any]) -> ButtonControl[Any]:
    title = "Add to the race"

    def caption(scene: Any) -> str:
        is_kept = row_of(scene, registry[scene.algorithm]) in scene.rows
        return "Now change a setting" if is_kept else title

    tip = "The sidebar’s algorithm stays in the race as it is set now, so that another setting can race against it"
    return ButtonControl("keep-row", title, partial(keeping_row, registry=registry), tip=tip, caption=caption)


def _swept(dimensions: Callable[[Any], Sequence[Dimension]]) -> ChangingMenuControl[Any]:
    def read(scene: Any) -> str:
        chosen = chosen_among(dimensions(scene), scene.swept)
        return chosen.key if chosen else ""

    def offered(scene: Any) -> dict[str, str]:
        return {each.key: f"Vary: {each.title}" for each in dimensions(scene)}

    binding = Binding[Any](read, lambda scene, key: replace(scene, swept=key))
    return ChangingMenuControl("swept", "What to vary", {}, binding, shows_title=False, offered=offered)
