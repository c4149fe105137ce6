"""The controls of the modes that work on a table of 0s and 1s."""

from collections.abc import Callable
from operator import attrgetter
from typing import Any

from msgspec.structs import replace

from engine.declarations.bindings import Binding, attribute
from engine.declarations.controls import ButtonControl, CountControl, LongTextControl, MenuControl, RemarkControl, Sheet
from engine.perceptron.scene import PerceptronScene
from engine.perceptron.tables import BitSettings, FiniteSettings
from engine.text.words import counted

_SOURCES = {"simulated": "Simulated", "own": "My own rows", "adversary": "I am the adversary"}
_ROLES = {"watching": "Watch Halving’s worst", "adversary": "Be the adversary", "learner": "Be the learner"}
_LEARNERS = {"consistent": "A consistent learner", "halving": "Halving", "optimal": "The optimal learner"}


def _within(group: str, read: Callable[[Any], object], write: Callable[[Any, Any], object]) -> Binding[PerceptronScene]:
    """A binding for one group of settings, from functions on that group."""
    settings = attrgetter(group)
    return Binding(
        lambda scene: read(settings(scene)),
        lambda scene, value: replace(scene, **{group: write(settings(scene), value)}),
    )


def _for_a_new_game(group: str, name: str) -> Binding[PerceptronScene]:
    return _within(group, attrgetter(name), lambda settings, value: replace(settings, moves=(), **{name: value}))


def _about_rows(scene: PerceptronScene) -> str:
    bits = scene.bits
    size = f"{counted(len(bits.rows), 'row')} of {counted(bits.width, 'bit')}."
    return f"{bits.about} {size}".strip()


_SOURCE = _within("bits", attrgetter("source"), BitSettings.with_source)
ON_BITS: Sheet[PerceptronScene] = (
    MenuControl("bits.source", "Rows", _SOURCES, _SOURCE),
    LongTextControl(
        "bits.rows", "Rows, each with its label", _within("bits", BitSettings.typed, BitSettings.with_typed)
    ),
    RemarkControl("bits.about", "About the rows", _about_rows),
    (
        CountControl(
            "bits.attributes", "Bits n", _within("bits", attrgetter("attributes"), BitSettings.with_attributes)
        ),
        CountControl("bits.relevant", "Relevant k", _for_a_new_game("bits", "relevant")),
    ),
    CountControl("bits.rounds", "Rows T", attribute("bits.rounds")),
    ButtonControl(
        "bits.be-adversary", "Be the adversary", lambda scene: _SOURCE.write(scene, "adversary"), is_primary=True
    ),
)
ON_A_CLASS: Sheet[PerceptronScene] = (
    MenuControl("finite.role", "Your part", _ROLES, _for_a_new_game("finite", "role")),
    MenuControl("finite.learner", "Against", _LEARNERS, _for_a_new_game("finite", "learner")),
    LongTextControl(
        "finite.rows", "Hypotheses, 1 for +", _within("finite", FiniteSettings.typed, FiniteSettings.with_typed)
    ),
    RemarkControl("finite.about", "About the class", lambda scene: scene.finite.about),
)
