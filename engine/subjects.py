"""Every subject, in the order of the window's tabs. An entry here gives it a lab, scene files and facts."""

from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Any, TypeAlias

from engine.bandits.subject import BANDITS
from engine.bounds.subject import BATCH_BOUNDS
from engine.declarations.scene import Scene, lab_of
from engine.declarations.subject import Subject
from engine.experts.subject import EXPERTS
from engine.perceptron.subject import PERCEPTRON
from engine.shattering.subject import SHATTERING

_ALL: tuple[Subject[Any, Any], ...] = (SHATTERING, BATCH_BOUNDS, PERCEPTRON, EXPERTS, BANDITS)
SUBJECTS = {subject.name: subject for subject in _ALL}

# What a file may hold. msgspec needs the union, where the type checker needs only the base.
if TYPE_CHECKING:
    AnyScene: TypeAlias = Scene
else:
    AnyScene = reduce(or_, (subject.scene_type for subject in _ALL))


def subject_of(scene: Scene) -> Subject[Any, Any]:
    return SUBJECTS[lab_of(scene)]
