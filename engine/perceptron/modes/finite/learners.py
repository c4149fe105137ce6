"""Three learners for a finite class. Each predicts from the hypotheses that have never been wrong."""

from abc import ABC, abstractmethod
from typing import ClassVar, NamedTuple

from engine.core.jobs import Job, instantly
from engine.perceptron.modes.finite.search import MistakeSearch
from engine.perceptron.modes.finite.table import Division, first_of, hypothesis_name
from engine.text.words import sign


class ReasonedGuess(NamedTuple):
    label: bool
    reason: str


class ClassLearner(ABC):
    title: ClassVar[str]  # within a sentence
    step: ClassVar[str]  # the first line of its rule

    @abstractmethod
    def predict(self, division: Division, search: MistakeSearch) -> Job[ReasonedGuess]:
        """For a point on which the survivors disagree."""


class ConsistentLearner(ClassLearner):
    title = "the consistent learner"
    step = "follow the first survivor"

    def predict(self, division: Division, search: MistakeSearch) -> Job[ReasonedGuess]:
        first = first_of(division.plus | division.minus)
        label = first == first_of(division.plus)
        return instantly(ReasonedGuess(label, f"The first survivor, {hypothesis_name(first)}, says {sign(label)}."))


class MajorityLearner(ClassLearner):
    title = "Halving"
    step = "follow the majority (+ on a tie)"

    def predict(self, division: Division, search: MistakeSearch) -> Job[ReasonedGuess]:
        plus = division.plus.bit_count()
        minus = division.minus.bit_count()
        tie = " A tie predicts +." if plus == minus else ""
        return instantly(ReasonedGuess(division.majority, f"The survivors vote {plus} for + and {minus} for −.{tie}"))


class OptimalLearner(ClassLearner):
    """Littlestone's standard optimal algorithm (1988). A mistake then leaves a side of lower dimension."""

    title = "the optimal learner"
    step = "predict the side with the deeper tree"

    def predict(self, division: Division, search: MistakeSearch) -> Job[ReasonedGuess]:
        plus = (yield from search.littlestone(division.plus)).mistakes
        minus = (yield from search.littlestone(division.minus)).mistakes
        tie = " A tie predicts +." if plus == minus else ""
        reason = f"Those that say + have Littlestone dimension {plus}, and those that say − have {minus}.{tie}"
        return ReasonedGuess(plus >= minus, reason)


CLASS_LEARNERS: dict[str, ClassLearner] = {
    "consistent": ConsistentLearner(),
    "halving": MajorityLearner(),
    "optimal": OptimalLearner(),
}
