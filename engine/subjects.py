"""Every subject, in the order of the window's tabs. An entry here gives it a lab, scene files and facts.

Each is imported when it is first wanted, since the window starts on one lab, and a command needs only its own.
"""

from collections.abc import Iterator, Mapping
from functools import reduce
from importlib import import_module
from operator import or_
from typing import TYPE_CHECKING, Any, TypeAlias

from engine.declarations.scene import Scene, lab_of
from engine.declarations.subject import Subject

TITLES = {
    "shatter": "Shatter",
    "bounds": "Bounds",
    "perceptron": "Perceptron",
    "experts": "Experts",
    "bandits": "Bandits",
}
MODULES = {name: f"engine.{name}.subject" for name in TITLES} | {"shatter": "engine.shattering.subject"}


class _Subjects(Mapping[str, Subject[Any, Any]]):
    def __getitem__(self, name: str) -> Subject[Any, Any]:
        declared = vars(import_module(MODULES[name])).values()
        return next(each for each in declared if isinstance(each, Subject))

    def __contains__(self, name: object) -> bool:
        return name in TITLES

    def __iter__(self) -> Iterator[str]:
        return iter(TITLES)

    def __len__(self) -> int:
        return len(TITLES)


SUBJECTS = _Subjects()

# What a file may hold. msgspec needs the union, where the type checker needs only the base.
if TYPE_CHECKING:
    AnyScene: TypeAlias = Scene
else:

    def __getattr__(name: str) -> object:
        if name != "AnyScene":
            raise AttributeError(name)
        return reduce(or_, (subject.scene_type for subject in SUBJECTS.values()))


def subject_of(scene: Scene) -> Subject[Any, Any]:
    return SUBJECTS[lab_of(scene)]
