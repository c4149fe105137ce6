"""Every subject, in the order of the window's tabs. An entry here gives it a lab, scene files and facts.

Each is imported when it is first wanted, since the window starts on one lab, and a command needs only its own.
"""

from collections.abc import Mapping
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Any, TypeAlias

from engine.declarations.registry import ImportedOnUse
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
SUBJECTS: Mapping[str, Subject[Any, Any]] = ImportedOnUse(Subject, MODULES)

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
