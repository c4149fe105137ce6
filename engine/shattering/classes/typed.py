"""The class of any formula that the user types. Each choice of its parameters is a hypothesis."""

from collections.abc import Sequence

import numpy as np

from engine.core import limits
from engine.core.errors import InputError
from engine.core.jobs import Job
from engine.declarations.controls import Knob
from engine.geometry.points import Coordinates, Labeling, PointSet, as_mask
from engine.geometry.shapes import Hypothesis, Nowhere
from engine.shattering.by_hand import OwnValues
from engine.shattering.exact_text import exact_text
from engine.shattering.hypothesis_class import HypothesisClass, Undecided
from engine.shattering.typed.formula import COORDINATES
from engine.shattering.typed.hypothesis import TypedHypothesis
from engine.shattering.typed.parsing import parse_formula
from engine.shattering.typed.trials import SLIDER_STEPS, slider_step
from engine.text.decimals import parse_fraction, shown
from engine.text.words import counted, listed, quoted

_EXAMPLES = {1: "a <= x <= a + 1 or x >= a + 2", 2: "abs(x1 - a) + abs(x2 - b) < r"}


class TypedClass(HypothesisClass):
    """A search proves only one direction: what it finds is possible, and what it misses may be too."""

    name = "formula"
    title = "A formula that you type"
    noun = "hypothesis"
    spaces = range(1, 3)
    usual_dimensions = 1
    is_searched = True
    keeps_up_with_a_drag = False
    most_counted = limits.SEARCHED_POINTS
    most_judged = limits.SEARCHED_POINTS_FOR_ONE
    vc_is_known = False
    vc_dimension = None
    upper_bound = "A search can find shattered sets, but it cannot show that no larger set is shattered."
    how_to_adjust = "move the sliders"
    where_unlabeled = "where it has no sure value"

    def __init__(self, dimensions: int, formula: str = "") -> None:
        super().__init__(dimensions)
        self.formula = parse_formula(formula or _EXAMPLES[dimensions])
        self.takes_values = bool(self.formula.parameters)
        self.has_knobs = self.takes_values
        if self.formula.dimensions != dimensions:
            names = listed(COORDINATES[self.formula.dimensions])
            raise InputError(
                f"The formula is about {names}, but the points have {counted(dimensions, 'coordinate')}. "
                "On a line write x, and in the plane x1 and x2."
            )

    @property
    def label(self) -> str:
        return quoted(self.formula.text)

    def judge(self, points: PointSet, labeling: Labeling) -> Undecided:
        return Undecided("Searching for a hypothesis that realises this labeling…")

    def describe(self, found: Hypothesis) -> str:
        values = ", ".join(f"{name} = {value}" for name, value in self.values_of(found).items())
        return f"This labeling is possible, with {values}." if values else "The formula gives this labeling."

    def why_uncounted(self, points: PointSet) -> str:
        if len(points) <= self.most_counted:
            return ""
        return (
            f"The app searches for every labeling of up to {self.most_counted} points, and for the one on show of up "
            f"to {self.most_judged}."
        )

    def search(self, points: PointSet, wanted: Labeling | None = None) -> Job[dict[int, Hypothesis]]:
        from engine.shattering.typed.search import LabelingSearch  # late, to keep it out of the window's start

        if not len(points):
            return {0: Nowhere()}
        search = LabelingSearch(self.formula, points)
        if wanted is None:
            return dict((yield from search.every_labeling()))
        hypothesis = yield from search.one_labeling(wanted)
        return {as_mask(wanted): hypothesis} if hypothesis else {}

    def knobs(self, places: Sequence[Coordinates]) -> list[Knob]:
        """They start apart, so that a <= x <= b holds something."""
        step = slider_step(np.array(places, dtype=float))
        low = -step * (SLIDER_STEPS // 2)
        names = self.formula.parameters
        return [Knob(name, low, step, SLIDER_STEPS, usual=shown(10 * n * step)) for n, name in enumerate(names, 1)]

    def from_values(self, values: OwnValues) -> TypedHypothesis:
        self.require_values(values, self.formula.parameters)
        return TypedHypothesis(self.formula, tuple(parse_fraction(values[name]) for name in self.formula.parameters))

    def values_of(self, hypothesis: Hypothesis) -> OwnValues:
        if not isinstance(hypothesis, TypedHypothesis):
            return {}
        return dict(zip(self.formula.parameters, map(exact_text, hypothesis.values), strict=True))
