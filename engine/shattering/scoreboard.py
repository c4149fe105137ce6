"""What has been established about each class. Only a shattered set or an argument counts."""

from collections.abc import Sequence
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from engine.core import limits
from engine.core.errors import InputError
from engine.geometry.points import Coordinates, PointSet
from engine.shattering.classes import class_named
from engine.shattering.hypothesis_class import HypothesisClass
from engine.text.decimals import checked
from engine.text.words import counted


class Record(Struct, frozen=True, forbid_unknown_fields=True):
    hypothesis_class: str
    dimensions: int
    shattered: tuple[Coordinates, ...] = ()  # the largest set so far
    by_user: bool = True
    failures: int = 0  # arrangements that were not shattered, which prove nothing
    argued: bool = False  # the upper-bound argument has been seen

    def __post_init__(self) -> None:
        limits.require_at_most("The size of a recorded set", len(self.shattered), limits.CLAIM)
        fits = all(len([checked(value) for value in place]) == self.dimensions for place in self.shattered)
        if not (fits and self.hypotheses.shatters(PointSet(self.shattered))):
            raise InputError("The scoreboard records a set that is not shattered.")

    @property
    def hypotheses(self) -> HypothesisClass:
        return class_named(self.hypothesis_class, self.dimensions)

    def after_game(self, places: Sequence[Coordinates], by_user: bool) -> Self:
        if not self.hypotheses.shatters(PointSet(places)):
            return replace(self, failures=self.failures + 1)
        if (len(places), by_user) < (len(self.shattered), self.by_user):
            return self
        return replace(self, shattered=tuple(places), by_user=by_user)

    def describe(self) -> str:
        size = len(self.shattered)
        vc = self.hypotheses.vc_dimension
        facts = []
        if size:
            is_triangle = (size, self.dimensions) == (3, 2)
            whose = "your" if self.by_user else "the app’s"
            facts.append(f"VC ≥ {size}: {whose} {'triangle' if is_triangle else counted(size, 'point')}")
        if self.argued and vc is not None:
            facts.append(f"VC < {vc + 1}: proved in the Why tab" + f", so VC = {vc}" * (size == vc))
        elif self.argued:
            facts.append("VC = ∞: proved in the Why tab")
        elif self.failures:
            facts.append(f"{counted(self.failures, 'failed set')}, which proves no limit")
        return " · ".join(facts) or "nothing established yet"


def record_for(records: Sequence[Record], hypotheses: HypothesisClass) -> Record:
    known = (record for record in records if record.hypotheses is hypotheses)
    return next(known, None) or Record(hypotheses.name, hypotheses.dimensions)


def updated(records: Sequence[Record], record: Record) -> tuple[Record, ...]:
    return (record, *(other for other in records if other.hypotheses is not record.hypotheses))
