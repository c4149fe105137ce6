"""What has been established about each class. Only a shattered set or an argument counts."""

from collections.abc import Sequence
from typing import Self

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from engine.core import limits
from engine.core.errors import InputError
from engine.declarations.settings import ParameterValues, check_settings
from engine.geometry.points import Coordinates, PointSet
from engine.geometry.polygons import convex_hull
from engine.shattering.classes import chosen_class, kind_named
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
    parameters: ParameterValues = UNSET  # other values make another class
    either_sign: bool | UnsetType = UNSET

    def __post_init__(self) -> None:
        limits.require_at_most("The size of a recorded set", len(self.shattered), limits.CLAIM)
        for place in self.shattered:
            for value in place:
                checked(value)
        check_settings(self, [kind_named(self.hypothesis_class, self.dimensions)])
        fits = all(len(place) == self.dimensions for place in self.shattered)
        if fits:
            self.hypotheses.check_places(self.shattered)
        if self.shattered and not (fits and self.hypotheses.shatters(PointSet(self.shattered))):
            raise InputError("The scoreboard records a set that is not shattered.")

    @property
    def hypotheses(self) -> HypothesisClass:
        return chosen_class(self)

    def after_game(self, places: Sequence[Coordinates], by_user: bool) -> Self:
        if not self.hypotheses.shatters(PointSet(places)):
            return replace(self, failures=self.failures + 1)
        # A larger set is better, and of two as large the user's is.
        if (len(places), by_user) < (len(self.shattered), self.by_user):
            return self
        return replace(self, shattered=tuple(places), by_user=by_user)

    def describe(self) -> str:
        findings = [words for words in (self._lower_bound(), self._upper_bound()) if words]
        return " · ".join(findings) or "nothing established yet"

    def _lower_bound(self) -> str:
        size = len(self.shattered)
        if size == 0:
            return ""
        whose = "your" if self.by_user else "the app’s"
        is_in_plane = self.dimensions == 2 and not self.hypotheses.takes_bits
        if size == 3 and is_in_plane and len(convex_hull(PointSet(self.shattered).whole)) == 3:
            return f"VC ≥ 3: {whose} triangle"
        return f"VC ≥ {size}: {whose} {counted(size, 'point')}"

    def _upper_bound(self) -> str:
        vc = self.hypotheses.vc_dimension
        if not (self.argued and self.hypotheses.vc_is_known):
            return f"{counted(self.failures, 'failed set')}, which proves no limit" if self.failures else ""
        if vc is None:
            return "VC = ∞: proved in the Why tab"
        if len(self.shattered) == vc:
            return f"VC < {vc + 1}: proved in the Why tab, so VC = {vc}"
        return f"VC < {vc + 1}: proved in the Why tab"
