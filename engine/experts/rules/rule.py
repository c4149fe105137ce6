"""What an algorithm for combining experts is: two verbs, and whatever it likes to say about itself."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar

import numpy as np

from engine.core.arrays import Bools, Floats
from engine.declarations.parameters import Parameter
from engine.experts.rules.narrators import DrawNarrator, RuleNarrator


class Rule(ABC):
    """In each round an expert is drawn by the rule's `weights`, and then the rule gets an `update`.

    A subclass needs a `name`, a `title` and the two verbs. It may add `idea`, `steps`, `parameters`, `bound` and
    `bound_formula`. The rest of this class is internal, and may change.
    """

    name: ClassVar[str]  # in scenes and on the command line
    title: ClassVar[str]
    idea: ClassVar[str] = "In each round, one expert is drawn at random by this rule’s weights."
    steps: ClassVar[tuple[str, str, str]] = (
        "turn the weights into chances",
        "draw one, then see the losses",
        "update the weights",
    )
    parameters: ClassVar[Sequence[Parameter]] = ()
    bound_formula: ClassVar[str] = ""

    def __init__(self, experts: int, rounds: int) -> None:  # noqa: B027
        """Each of its `parameters` arrives as a keyword argument. A subclass need not call this."""

    @abstractmethod
    def weights(self) -> Sequence[float] | Floats:
        """One for each expert, for the coming round, on any scale."""

    @abstractmethod
    def update(self, losses: Floats) -> None:
        """Each expert's loss in the round just played, from 0 to 1."""

    def bound(self, best: float, t: int) -> float | None:
        """On its loss after t rounds, given the best expert's. It is asked of a rule that has played no round."""
        return None

    # What the lab's own rules can also say

    short_title: ClassVar[str]  # beside a curve; by default, the title
    is_random: ClassVar[bool] = True
    is_voter: ClassVar[bool] = False  # it predicts by a `majority_vote`, so it needs advice and not just losses
    needs_perfect_expert: ClassVar[bool] = False
    special_case_of: ClassVar["type[Rule] | None"] = None  # which a sweep then varies in its place
    rate_variant: ClassVar[tuple[str, str] | None] = None  # the --algorithm and the --rate that it stands for
    follows_switches: ClassVar[bool] = False  # so it has a `switching_bound`
    takes_sleepers: ClassVar[bool] = False  # whose losses reach it as NaN
    has_fast_path: ClassVar[bool] = False

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        own = vars(cls)
        if "title" in own and "short_title" not in own:
            cls.short_title = cls.title
        if "weights" in own or "update" in own:  # an inherited fast path would ignore the new verb
            cls.has_fast_path = "weights_from_totals" in own

    def narrator(self) -> RuleNarrator:
        return DrawNarrator(self.title)

    def switching_bound(self, best: float, switches: int, t: int) -> float | None:
        """As `bound`, given the loss of the best sequence of experts with at most so many switches."""
        return None

    def majority_vote(self, advice: Bools) -> bool:
        """The weighted majority, and + on a tie."""
        weights = np.asarray(self.weights())
        return bool(weights[advice].sum() >= weights[~advice].sum())

    def log_weight(self, total: Floats) -> Floats:
        """For the proof: the logarithm of the actual weight of an expert with this total loss."""
        return np.zeros_like(total)

    # The fast path. Where the weights depend on the experts' total losses alone, numpy can play many rounds at once.
    # Every array is rounds × experts, and the shared tests hold the results to those of the two verbs.

    def weights_from_totals(self, totals: Floats) -> Floats:
        """Relative to the largest in each round."""
        raise NotImplementedError

    def votes_from_totals(self, totals: Floats, weights: Floats, advice: Bools) -> Bools:
        return np.greater_equal(2 * (weights * advice).sum(axis=1), weights.sum(axis=1))
