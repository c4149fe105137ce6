"""Any class, with each hypothesis's opposite added."""

from collections.abc import Iterable, Iterator, Sequence

from engine.core.jobs import Job, instantly
from engine.declarations.controls import Knob
from engine.geometry.circuits import MOST_POINTS
from engine.geometry.evidence import BothWays, Clash, Evidence, HullsMeet, Trapped
from engine.geometry.points import Coordinates, Labeling, PointSet
from engine.geometry.shapes import Hypothesis, Opposite
from engine.shattering.by_hand import Handles, OwnValues
from engine.shattering.classes.bits import written
from engine.shattering.hypothesis_class import Argument, HypothesisClass, Undecided
from engine.shattering.sauer_sum import sauer

# What it has in common with the class that it is made from.
_SHARED = (
    *("is_about_origin", "is_searched", "takes_bits", "has_attributes", "keeps_up_with_a_drag"),
    *("most_counted", "most_judged", "points_to_show", "where_unlabeled", "shown_flat"),
    *("handle_layout", "handle_action", "last_handle_says", "points_with_handle"),
    *("takes_values", "has_knobs", "knobs_relabel"),
)


class EitherSign(HypothesisClass):
    """Its verdicts and counts are always exact. It claims a VC dimension only where the plain class states one."""

    def __init__(self, plain: HypothesisClass) -> None:
        super().__init__(plain.dimensions)
        for name in _SHARED:
            setattr(self, name, getattr(plain, name))
        self._plain = plain
        self._known = plain.with_opposites
        self._is_infinite = plain.vc_is_known and plain.vc_dimension is None
        self.how_to_adjust = f"{plain.how_to_adjust}, or swap its signs"
        self.noun = f"signed {plain.noun}"
        self.vc_is_known = self._is_infinite or self._known is not None
        self.growth_is_exact = self.vc_is_known
        if self._known is None:
            self.most_counted = min(plain.most_counted, MOST_POINTS)

    @property
    def plain(self) -> HypothesisClass:
        return self._plain

    @property
    def label(self) -> str:
        return f"{self.plain.label}, either sign"

    def check_places(self, places: Sequence[Coordinates]) -> None:
        self.plain.check_places(places)

    def judge(self, points: PointSet, labeling: Labeling) -> Hypothesis | Evidence | Undecided:
        first = self.plain.judge(points, labeling)
        if isinstance(first, Hypothesis):
            return first
        second = self.plain.judge(points, _swapped(labeling))
        if isinstance(second, Hypothesis):
            return Opposite(second)
        for answer in (first, second):
            if isinstance(answer, Undecided):
                return answer
        assert isinstance(first, HullsMeet | Trapped | Clash)
        assert isinstance(second, HullsMeet | Trapped | Clash)
        return first if first.explain() == second.explain() else BothWays(first, second)

    def describe(self, found: Hypothesis) -> str:
        if not isinstance(found, Opposite):
            return self.plain.describe(found)
        if values := self.plain.has_knobs and self.values_of(found):
            with_values = ", ".join(f"{name} = {value}" for name, value in values.items())
            return f"This labeling is possible with the signs swapped, and {with_values}."
        if self.is_searched:
            return "This labeling is possible with the signs swapped."
        if self.takes_bits:
            return f"This labeling is possible with the signs swapped: {written(found)}."
        return f"This labeling is possible with the signs swapped: one {self.plain.noun} holds just the − points."

    def why_uncounted(self, points: PointSet) -> str:
        return self.plain.why_uncounted(points) or super().why_uncounted(points)

    def realised(self, points: PointSet) -> Job[Iterable[int]]:
        masks = yield from self.plain.realised(points)
        return _with_opposites(masks, all_plus=2 ** len(points) - 1)

    def count(self, points: PointSet) -> Job[int]:
        return instantly(self._known.count(points)) if self._known else super().count(points)

    def shatters(self, points: PointSet) -> bool | None:
        size = len(points)
        if self._is_infinite and self.plain.shatters(points):
            return True
        if size and (self.growth(size) or 2**size) < 2**size:
            return False
        return super().shatters(points)

    def search(self, points: PointSet, wanted: Labeling | None = None) -> Job[dict[int, Hypothesis]]:
        found = yield from self.plain.search(points, wanted)
        if wanted and not found:
            found = yield from self.plain.search(points, _swapped(wanted))
        all_plus = 2 ** len(points) - 1
        opposites: dict[int, Hypothesis] = {mask ^ all_plus: Opposite(each) for mask, each in found.items()}
        return opposites | found

    @property
    def vc_dimension(self) -> int | None:
        return self._known.vc_dimension if self._known else None

    @property
    def upper_bound(self) -> str:
        if self._known:
            return self._known.upper_bound
        if self._is_infinite or self.is_searched:
            return self.plain.upper_bound
        return (
            "The app does not know this class’s VC dimension, and shows no proof of one. With one sign it is "
            f"{self.plain.vc_dimension}, and adding hypotheses cannot lower that. The verdicts and counts are exact."
        )

    def arrangement(self, size: int) -> list[Coordinates]:
        return self.plain.arrangement(size)

    def argue(self, points: PointSet) -> Argument:
        assert self._known is not None
        return self.refuting(points, self._known.impossible(points))

    def growth(self, m: int) -> int | None:
        if self._known:
            return self._known.growth(m)
        if not self.plain.vc_is_known:
            return None
        return min(2**m, 2 * (self.plain.growth(m) or sauer(m, self.plain.vc_dimension or m)))

    @property
    def growth_formula(self) -> str:
        if self._known:
            return self._known.growth_formula
        if self._is_infinite or self.is_searched:
            return self.plain.growth_formula
        with_one_sign = self.plain.growth_formula or f"Σ C(m, i) over i ≤ {self.plain.vc_dimension}"
        return f"2 ({with_one_sign})"

    # By hand, the scene says which way round it is.

    def first_handles(self, places: Sequence[Coordinates]) -> Handles:
        return self.plain.first_handles(places)

    def from_handles(self, handles: Handles) -> Hypothesis:
        return self.plain.from_handles(handles)

    def after_action(self, handles: Handles) -> Handles:
        return self.plain.after_action(handles)

    def first_values(self, places: Sequence[Coordinates]) -> dict[str, str]:
        return self.plain.first_values(places)

    def knobs(self, places: Sequence[Coordinates]) -> Sequence[Knob]:
        return self.plain.knobs(places)

    def from_values(self, values: OwnValues) -> Hypothesis:
        return self.plain.from_values(values)

    def values_of(self, hypothesis: Hypothesis) -> OwnValues:
        return self.plain.values_of(hypothesis.other if isinstance(hypothesis, Opposite) else hypothesis)


def _swapped(labeling: Labeling) -> Labeling:
    return tuple(not label for label in labeling)


def _with_opposites(masks: Iterable[int], all_plus: int) -> Iterator[int]:
    """One at a time, since there may be far more than anyone will ask for."""
    seen: set[int] = set()
    for mask in masks:
        if mask not in seen:
            both = {mask, mask ^ all_plus}
            seen |= both
            yield from both
