"""Where a scene keeps the values of parameters, and the controls that set them.

An owner is an algorithm, a class or a source: anything with a `name` and `parameters`.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from decimal import Decimal
from functools import partial
from typing import Any, NamedTuple, Protocol, TypeAlias, TypeVar

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from engine.core.errors import NotLoaded
from engine.declarations.bindings import Binding
from engine.declarations.controls import TextControl
from engine.declarations.parameters import Parameter
from engine.declarations.registry import look_up
from engine.text.decimals import parse_decimal, require_clearly_whole, shown
from engine.text.expressions import parse_count
from engine.text.words import quoted

# A scene's field for those that have no field of their own. While it is unset, its file leaves it out.
ParameterValues: TypeAlias = dict[str, Decimal] | UnsetType


class HasParameters(Protocol):
    @property
    def parameters(self) -> ParameterValues: ...


Holder = TypeVar("Holder", bound=HasParameters)


class Setting(NamedTuple):
    """One parameter of one owner. Two owners may each have an "eta" that means something else."""

    owner: str
    parameter: Parameter

    @property
    def id(self) -> str:
        """Of its control, and its key in a scene."""
        name = self.parameter.name
        return name if self.parameter.has_own_field else f"{self.owner}.{name}"

    def typed(self, scene: HasParameters) -> Decimal | None:
        """None stands for the default."""
        if self.parameter.has_own_field:
            return getattr(scene, self.id)
        return _values(scene).get(self.id)

    def write(self, scene: Holder, value: Decimal | None) -> Holder:
        if self.parameter.type is int:
            require_clearly_whole(str(value))
        changes: dict[str, Any] = {self.id: value}
        if not self.parameter.has_own_field:
            values = {key: each for key, each in (_values(scene) | changes).items() if each is not None}
            changes = {"parameters": values or UNSET}
        return replace(scene, **changes)  # type: ignore[type-var]


def settings_of(*owners: Any) -> Iterator[Setting]:
    for owner in owners:
        key = owner.name + getattr(owner, "key_suffix", "")  # some hypothesis classes share a name
        for parameter in owner.parameters:
            yield Setting(key, parameter)


def arguments(scene: HasParameters, owner: Any, *sizes: int) -> dict[str, Any]:
    """The keyword arguments that this owner gets in this scene."""
    return {each.parameter.name: each.parameter.value(each.typed(scene), *sizes) for each in settings_of(owner)}


def values_of(scene: HasParameters, owner: Any) -> ParameterValues:
    """This owner's part of the scene's `parameters`."""
    ids = {setting.id for setting in settings_of(owner)}
    return {key: value for key, value in _values(scene).items() if key in ids} or UNSET


def check_settings(scene: HasParameters, owners: Iterable[Any]) -> None:
    known = {setting.id: setting for setting in settings_of(*owners)}
    for key in _values(scene):
        if key not in known or known[key].parameter.has_own_field:
            raise NotLoaded(f"There is no parameter {quoted(key)}. One of your own needs --load FILE.py.")
    for setting in known.values():
        typed = setting.typed(scene)
        if typed is not None:
            setting.parameter.check(typed)


def with_named_values(scene: Holder, owners: Iterable[Any], values: Mapping[str, Decimal]) -> Holder:
    """From flags or keywords. A name goes to the first of the owners that has such a parameter."""
    by_name: dict[str, Setting] = {}
    for setting in settings_of(*owners):
        by_name.setdefault(setting.parameter.name, setting)
    for name, value in values.items():
        scene = look_up("parameter", name, by_name).write(scene, value)
    return scene


def usual_values(owners: Iterable[Any], *sizes: int) -> dict[str, str]:
    """By control: what an empty field stands for."""
    return {setting.id: setting.parameter.describe_usual(*sizes) for setting in settings_of(*owners)}


def setting_controls(owners: Iterable[Any], in_use: Callable[[Any], Iterable[Any]]) -> list[TextControl[Any]]:
    """A field for each parameter, which is offered while its owner is among those `in_use` in the scene."""
    controls = {}
    for setting in settings_of(*owners):
        binding = Binding[Any](partial(_as_text, setting), partial(_from_text, setting))
        is_offered = partial(_is_in_use, setting, in_use)
        controls[setting.id] = TextControl(setting.id, setting.parameter.title, binding, when=is_offered)
    return list(controls.values())


def _values(scene: HasParameters) -> dict[str, Decimal]:
    return scene.parameters or {}


def _is_in_use(setting: Setting, in_use: Callable[[Any], Iterable[Any]], scene: object) -> bool:
    return any(other.id == setting.id for other in settings_of(*in_use(scene)))


def _as_text(setting: Setting, scene: HasParameters) -> str:
    typed = setting.typed(scene)
    return "" if typed is None else shown(typed)


def _from_text(setting: Setting, scene: Holder, text: str) -> Holder:
    if not text:
        return setting.write(scene, None)
    if setting.parameter.type is int:
        return setting.write(scene, Decimal(parse_count(text)))
    return setting.write(scene, parse_decimal(text))
