"""The rows of a race: each is an algorithm with its settings."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from engine.core import limits
from engine.core.errors import InputError
from engine.declarations.registry import Registry, look_up
from engine.declarations.settings import settings_of
from engine.text.decimals import shown
from engine.text.words import rounded


class RaceRow(Struct, frozen=True, forbid_unknown_fields=True):
    """It keeps settings of its own, whatever the sidebar says. One that it leaves out has its default."""

    algorithm: str
    settings: dict[str, Decimal] = {}  # by the names of the parameters

    def written_into(self, scene: Any, kind: Any) -> Any:
        for setting in settings_of(kind):
            scene = setting.write(scene, self.settings.get(setting.parameter.name))
        return replace(scene, algorithm=self.algorithm)


class RowNames(NamedTuple):
    title: str
    label: str  # beside a curve


def row_of(scene: Any, kind: Any) -> RaceRow:
    """This algorithm, as the scene's sidebar sets it."""
    settings = {}
    for setting in settings_of(kind):
        typed = setting.typed(scene)
        if typed is not None and not setting.parameter.is_default(typed):
            settings[setting.parameter.name] = typed
    return RaceRow(kind.name, settings)


def rows_in_race(scene: Any, registry: Registry[Any]) -> list[RaceRow]:
    """The ticked algorithms, and then the kept rows, each once."""
    rows = [row_of(scene, registry[name]) for name in scene.racers if name in registry]
    return rows + [row for row in scene.rows if row not in rows]


def keeping_row(scene: Any, registry: Registry[Any]) -> Any:
    """The chosen algorithm joins the race twice: as it is now set, and as the sidebar will set it."""
    row = row_of(scene, registry[scene.algorithm])
    if row in scene.rows:
        raise InputError("This setting is in the race already. Change it, and both will race.")
    if len(scene.rows) == limits.RACE_ROWS:
        raise InputError(f"At most {limits.RACE_ROWS} settings can be added. Untick one in the race’s menu.")
    rivals = scene.rivals if scene.algorithm in scene.rivals else (*scene.rivals, scene.algorithm)
    return replace(scene, rows=(*scene.rows, row), rivals=rivals)


def check_rows(rows: Sequence[RaceRow], registry: Registry[Any]) -> None:
    limits.require_at_most("The number of kept rows", len(rows), limits.RACE_ROWS)
    for row in rows:
        parameters = {each.name: each for each in registry.look_up(row.algorithm).parameters}
        for name, value in row.settings.items():
            look_up(f"parameter of {row.algorithm} called", name, parameters).check(value)


def names_of(row: RaceRow, others: Sequence[RaceRow], registry: Mapping[str, Any]) -> RowNames:
    """With each setting that it or another row of its algorithm has changed."""
    kind = registry[row.algorithm]
    changed = {name for each in (row, *others) if each.algorithm == row.algorithm for name in each.settings}
    settings = []
    for parameter in kind.parameters:
        if parameter.name in row.settings:
            settings.append(f"{parameter.short_title} = {shown(row.settings[parameter.name])}")
        elif parameter.name in changed and parameter.is_tuned:
            settings.append(f"tuned {parameter.short_title}")
        elif parameter.name in changed:
            settings.append(f"{parameter.short_title} = {rounded(parameter.usual())}")
    ending = f" ({', '.join(settings)})" if settings else ""
    if settings and all(other.algorithm == row.algorithm for other in others):  # a long label would hide its curve
        return RowNames(kind.title + ending, ", ".join(settings))
    return RowNames(kind.title + ending, kind.short_title + ending)
