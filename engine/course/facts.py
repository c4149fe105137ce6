"""The facts that a subject declares, and each setting by its place in the scene, as in scene.trials.m."""

from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import Any, NamedTuple

import msgspec.inspect
from msgspec import Struct, UnsetType
from msgspec.structs import asdict

from engine.core.jobs import Job
from engine.declarations.controls import Control, controls_in
from engine.declarations.facts import Facts
from engine.declarations.scene import Scene
from engine.declarations.settings import settings_of
from engine.declarations.subject import Subject
from engine.subjects import SUBJECTS, subject_of

_TYPE_NAMES: dict[type, str] = {
    bool: "yes or no",
    int: "whole number",
    float: "number",
    Decimal: "number",
    str: "text",
}
_FIELD_TYPES: dict[type, type] = {
    msgspec.inspect.BoolType: bool,
    msgspec.inspect.IntType: int,
    msgspec.inspect.DecimalType: Decimal,
    msgspec.inspect.StrType: str,
    msgspec.inspect.LiteralType: str,
}


class FactEntry(NamedTuple):
    """A line in the list of all facts."""

    lab: str
    name: str
    type: str
    description: str
    where: str = ""  # if it is not in every scene of its lab


def facts(scene: Scene) -> Job[Facts]:
    found = _settings(asdict(scene), "scene")
    for group in subject_of(scene).facts:
        if group.when(scene):
            found |= yield from group.values(scene)
    return found


def fact_names(scene: Scene) -> set[str]:
    """With no run."""
    groups = [group for group in subject_of(scene).facts if group.when(scene)]
    return {fact.name for group in groups for fact in group.facts} | set(_settings(asdict(scene), "scene"))


def declared_facts() -> Iterator[FactEntry]:
    for lab, subject in SUBJECTS.items():
        for group in subject.facts:
            for fact in group.facts:
                yield FactEntry(lab, fact.name, _TYPE_NAMES[fact.type], fact.description, group.where)
        yield from _declared_settings(subject)


def _settings(values: Mapping[str, Any], prefix: str) -> Facts:
    found: Facts = {}
    for name, value in values.items():
        path = f"{prefix}.{name}"
        if isinstance(value, Struct):
            found |= _settings(asdict(value), path)
        elif isinstance(value, dict):
            found |= _settings(value, path)
        elif not isinstance(value, tuple | UnsetType):
            found[path] = value
    return found


def _declared_settings(subject: Subject[Any, Any]) -> Iterator[FactEntry]:
    in_tabs = [part for tab in subject.tabs for part in tab.parts if isinstance(part, Control)]
    titles = {control.id: control.title for control in (*in_tabs, *controls_in(subject.sidebar()))}
    for path, kind in _plain_fields(msgspec.inspect.type_info(subject.scene_type), ()):
        description = f"The setting “{titles[path]}”." if path in titles else "As in the scene’s file."
        yield FactEntry(subject.name, f"scene.{path}", _TYPE_NAMES[kind], description)
    owners = [entry for registry in subject.registries for entry in registry.values() if hasattr(entry, "parameters")]
    for setting in settings_of(*owners):
        if not setting.parameter.has_own_field:
            description = f"The setting “{setting.parameter.title}”."
            yield FactEntry(subject.name, f"scene.parameters.{setting.id}", "number", description, "once it is typed")


def _plain_fields(info: msgspec.inspect.Type, path: tuple[str, ...]) -> Iterator[tuple[str, type]]:
    """Those that hold a single value, however deep."""
    if isinstance(info, msgspec.inspect.StructType):
        for field in info.fields:
            yield from _plain_fields(field.type, (*path, field.name))
    elif isinstance(info, msgspec.inspect.UnionType):
        for member in info.types:
            yield from _plain_fields(member, path)
    elif type(info) in _FIELD_TYPES:
        yield ".".join(path), _FIELD_TYPES[type(info)]
