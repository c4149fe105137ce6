"""A proof is data: lines, the assumptions that they need, and a way to work them out on a scene."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple

from msgspec import Struct

from engine.core.jobs import Job
from engine.declarations.controls import ButtonControl, SwitchControl
from engine.declarations.panels import PROOF_PANE
from engine.declarations.proofs.figures import CanvasLights, ProofFigure
from engine.declarations.proofs.sides import Sides
from engine.declarations.scene import Change, Condition, Scene, SceneType

_LARGEST_CONSTANT = 1e100  # so that its square is a float too


class Assumption(NamedTuple):
    words: str  # they follow “Needs:”
    breaker: ButtonControl[Any] | SwitchControl[Any]


class ProofLine(NamedTuple):
    title: str
    latex: str
    reason: str
    needs: tuple[Assumption, ...] = ()
    rests_on: tuple[int, ...] = ()  # earlier lines, from 1
    is_on_trust: bool = False


class ProofCase(ABC):
    """A proof on one scene, after any number of rounds t. Its lines count from 1."""

    constants = ""  # in words

    @abstractmethod
    def breaches(self) -> dict[Assumption, str]:
        """For each assumption that is broken, a clause that says how."""

    @abstractmethod
    def sides(self, t: int) -> Sequence[Sides | None]:
        """Of each line; None where there is nothing to compare yet."""

    @abstractmethod
    def figure(self, line: int, t: int) -> ProofFigure | None: ...

    def lights(self, line: int, t: int) -> CanvasLights:
        return CanvasLights()


def _no_constants(scene: object) -> tuple[float, ...]:
    return ()


class Proof(Struct, Generic[SceneType], frozen=True, eq=False):
    name: str  # the scene's `proof` holds it
    title: str
    lines: Sequence[ProofLine]
    fits: Condition[SceneType]
    setting_up: Change[SceneType]  # makes any scene fit
    work_out: Callable[[SceneType, Any], Job[ProofCase]]  # given the scene's trace
    constants: Callable[[SceneType], tuple[float, ...]] = _no_constants  # to hold still while the scene changes

    @property
    def assumptions(self) -> list[Assumption]:
        return list(dict.fromkeys(assumption for line in self.lines for assumption in line.needs))


def is_proving(scene: Scene) -> bool:
    return getattr(scene, "pane", "") == PROOF_PANE


def proof_on_show(proofs: Sequence[Proof[SceneType]], scene: SceneType) -> Proof[SceneType] | None:
    """The one that the scene names, or else the first that fits."""
    if not is_proving(scene):
        return None
    fitting = [proof for proof in proofs if proof.fits(scene)]
    return next((proof for proof in fitting if proof.name == scene.proof), next(iter(fitting), None))


def held_constants(scene: Scene, count: int) -> tuple[float, ...] | None:
    """None unless the scene holds that many. A file may hold anything there."""
    held = scene.held or ()
    are_usable = len(held) == count and all(abs(value) <= _LARGEST_CONSTANT for value in held)
    return held if are_usable and is_proving(scene) else None
