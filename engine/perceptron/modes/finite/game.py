"""Rounds on a finite class: the user's as the adversary or as the learner, or Halving's worst case."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.core.jobs import Job
from engine.perceptron.modes.finite.analysis import LabeledPoint
from engine.perceptron.modes.finite.learners import ClassLearner, ReasonedGuess
from engine.perceptron.modes.finite.search import MistakeSearch
from engine.perceptron.modes.finite.table import Division, VersionSpace


class ClassRound(NamedTuple):
    division: Division  # of the survivors before it
    guess: ReasonedGuess
    label: bool

    @property
    def is_mistake(self) -> bool:
        return self.guess.label != self.label

    @property
    def survivors(self) -> VersionSpace:
        return self.division.side(self.label)


def against(learner: ClassLearner, sequence: Iterable[LabeledPoint], search: MistakeSearch) -> Job[list[ClassRound]]:
    space = search.table.everyone
    rounds = []
    for point, label in sequence:
        division = search.table.divided(space, point)
        rounds.append(ClassRound(division, (yield from learner.predict(division, search)), label))
        space = division.side(label)
    return rounds


def next_question(space: VersionSpace, search: MistakeSearch) -> Job[Division | None]:
    """The app's own adversary asks about the root of a deepest tree, and then contradicts whatever is predicted."""
    attack = yield from search.littlestone(space)
    return search.table.divided(space, attack.point) if attack.mistakes else None


def contradicting(guesses: Iterable[bool], search: MistakeSearch) -> Job[list[ClassRound]]:
    space = search.table.everyone
    rounds = []
    for guess in guesses:
        division = yield from next_question(space, search)
        if division is None:
            break
        rounds.append(ClassRound(division, ReasonedGuess(guess, ""), not guess))
        space = division.side(not guess)
    return rounds


def mistakes_forced_on(learner: ClassLearner, search: MistakeSearch) -> Job[int]:
    """By that adversary."""
    space = search.table.everyone
    mistakes = 0
    while division := (yield from next_question(space, search)):
        guess = yield from learner.predict(division, search)
        space = division.side(not guess.label)
        mistakes += 1
    return mistakes
