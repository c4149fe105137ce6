"""The facts that a subject declares, and each setting by its place in the scene, as in scene.trials.m."""

from collections.abc import Collection, Iterator, Mapping
from decimal import Decimal
from functools import cache
from typing import Any, NamedTuple

import msgspec.inspect
from msgspec import Struct, UnsetType
from msgspec.structs import asdict

from engine.core.jobs import Job
from engine.course.proof_facts import proof_facts
from engine.declarations.controls import Control, controls_in
from engine.declarations.facts import FactGroup, Facts, LabRun
from engine.declarations.scene import Scene
from engine.declarations.settings import settings_of
from engine.declarations.subject import Subject
from engine.subjects import SUBJECTS, subject_of

_AS_IN_THE_FILE = "As in the scene’s file."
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


def facts(scene: Scene, names: Collection[str] | None = None, run: LabRun | None = None) -> Job[Facts]:
    """At least those `names`, or else all. Whatever a lab's `run` holds is not worked out again."""
    found = settings_as_facts(scene)
    for group in _groups(scene, names):
        result = group.take(scene, run) if group.take and run else None
        if result is None:
            found |= yield from group.values(scene)
        else:
            found |= group.read(result)
    return found


def is_worth_waiting_for(run: LabRun, scene: Scene, names: Collection[str]) -> bool:
    """Whether a lab that is still at work may come up with some of these facts."""
    return any(group.take and group.take(scene, run) is None for group in _groups(scene, names))


def settings_as_facts(scene: Scene) -> Facts:
    return _settings(asdict(scene), "scene")


def fact_names(scene: Scene) -> set[str]:
    """With no run."""
    return set(described_facts(scene))


def described_facts(scene: Scene) -> dict[str, str]:
    """What each fact of this scene means: first the results, and then the settings."""
    results = {fact.name: fact.description for group in _groups(scene, None) for fact in group.facts}
    meanings = _meanings_of_settings(subject_of(scene))
    return results | {name: meanings.get(name, _AS_IN_THE_FILE) for name in settings_as_facts(scene)}


def declared_facts() -> Iterator[FactEntry]:
    for lab, subject in SUBJECTS.items():
        for group in _all_groups(subject):
            for fact in group.facts:
                yield FactEntry(lab, fact.name, _TYPE_NAMES[fact.type], fact.description, group.where)
        yield from _declared_settings(subject)


def declared_names(lab: str) -> set[str]:
    return {entry.name for entry in declared_facts() if entry.lab == lab}


def _all_groups(subject: Subject[Any, Any]) -> list[FactGroup[Any, Any]]:
    return [*subject.facts, proof_facts(subject)]


def _groups(scene: Scene, names: Collection[str] | None) -> list[FactGroup[Any, Any]]:
    groups = [group for group in _all_groups(subject_of(scene)) if group.when(scene)]
    if names is None:
        return groups
    return [group for group in groups if any(fact.name in names for fact in group.facts)]


@cache
def _meanings_of_settings(subject: Subject[Any, Any]) -> dict[str, str]:
    return {entry.name: entry.description for entry in _declared_settings(subject)}


def _settings(values: Mapping[str, Any], prefix: str) -> Facts:
    found: Facts = {}
    for name, value in values.items():
        path = f"{prefix}.{name}"
        if isinstance(value, Struct):
            found |= _settings(asdict(value), path)
        elif name == "parameters" and isinstance(value, dict):
            found |= _settings(value, path)
        elif not isinstance(value, tuple | dict | UnsetType):
            found[path] = value
    return found


def _declared_settings(subject: Subject[Any, Any]) -> Iterator[FactEntry]:
    in_tabs = [part for tab in subject.tabs for part in tab.parts if isinstance(part, Control)]
    titles = {control.id: control.title for control in (*in_tabs, *controls_in(subject.sidebar()))}
    for path, kind in _plain_fields(msgspec.inspect.type_info(subject.scene_type), ()):
        description = f"The setting “{titles[path]}”." if path in titles else _AS_IN_THE_FILE
        if path == "pane":
            description = "The tab on show."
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
