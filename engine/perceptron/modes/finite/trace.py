"""A class, and the rounds that are played on it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.core.arrays import Integers
from engine.core.jobs import Job
from engine.perceptron.modes.finite import game
from engine.perceptron.modes.finite.analysis import ClassAnalysis, LabeledPoint, analyse
from engine.perceptron.modes.finite.game import ClassRound
from engine.perceptron.modes.finite.learners import CLASS_LEARNERS, ClassLearner
from engine.perceptron.modes.finite.table import ClassTable, VersionSpace
from engine.perceptron.record import MistakeRecord
from engine.perceptron.settings import PerceptronSettings
from engine.text.ledger import Ledger, signed_one

_last_analysis: list[ClassAnalysis] = []  # so that a move in a game does not search the class again


@dataclass(frozen=True, eq=False)
class ClassTrace(MistakeRecord):
    scene: PerceptronSettings
    analysis: ClassAnalysis
    rounds: list[ClassRound]
    open_points: dict[int, bool | None]  # for the next move, each with what the app's learner would predict
    rivals: dict[str, int]  # once the user has finished as the learner: what the app's learners would have cost

    @property
    def length(self) -> int:
        return len(self.rounds)

    @property
    def role(self) -> str:
        return self.scene.finite.role

    @property
    def is_game(self) -> bool:
        return self.role != "watching"

    @property
    def awaits_move(self) -> bool:
        return self.is_game

    @property
    def learner(self) -> ClassLearner:
        return _learner_in(self.scene)

    @property
    def names(self) -> Sequence[str]:
        return self.scene.finite.point_names

    @property
    def bound(self) -> float | None:
        """The most that the app's learner can be made to make. The user's own play has none."""
        if self.role == "learner":
            return None
        analysis = self.analysis
        consistent = min(analysis.table.size - 1, analysis.table.points)
        by_learner = {"consistent": consistent, "halving": analysis.halving_mistakes, "optimal": analysis.littlestone}
        return by_learner[self.scene.finite.learner if self.is_game else "halving"]

    @property
    def bound_formula(self) -> str:
        return "its worst case"

    @cached_property
    def mistake_rounds(self) -> Integers:
        return np.flatnonzero([each.is_mistake for each in self.rounds]) + 1

    def survivors(self, t: int) -> VersionSpace:
        return self.rounds[t - 1].survivors if t > 0 else self.analysis.table.everyone

    def path_in_tree(self, t: int) -> list[int]:
        """The place on each level that the first t rounds lead to, for as long as they keep to the tree."""
        path = [0]
        for level, played in zip(self.analysis.tree.levels, self.rounds[:t], strict=False):
            if level[path[-1]] != played.division.point:
                break
            path.append(2 * path[-1] + played.label)
        return path

    @cached_property
    def ledgers(self) -> tuple[Ledger, Ledger]:
        def row(t: int) -> list[str]:
            played = self.rounds[t - 1]
            signs = signed_one(played.guess.label), signed_one(played.label)
            verdict = "yes" if played.is_mistake else "no"
            return [str(t), self.names[played.division.point], *signs, verdict, str(played.survivors.bit_count())]

        ledger = Ledger(["round", "point", "predicted", "label", "mistake", "survivors"], row)
        return ledger, ledger


def class_trace(scene: PerceptronSettings) -> Job[ClassTrace]:
    finite = scene.finite
    if not _last_analysis or _last_analysis[0].table.rows != finite.rows:
        _last_analysis[:] = [(yield from analyse(ClassTable(finite.rows)))]
    (analysis,) = _last_analysis
    if finite.role == "learner":
        return (yield from _as_learner(scene, analysis))
    learner = _learner_in(scene)
    search = analysis.search
    if finite.role == "watching":
        return ClassTrace(
            scene, analysis, (yield from game.against(learner, analysis.halving_sequence, search)), {}, {}
        )

    rounds = yield from game.against(learner, map(LabeledPoint._make, finite.labeled_points()), search)
    open_points: dict[int, bool | None] = {}
    for division in analysis.table.divisions(rounds[-1].survivors if rounds else analysis.table.everyone):
        open_points[division.point] = (yield from learner.predict(division, search)).label
    return ClassTrace(scene, analysis, rounds, open_points, {})


def _as_learner(scene: PerceptronSettings, analysis: ClassAnalysis) -> Job[ClassTrace]:
    search = analysis.search
    rounds = yield from game.contradicting([move.endswith("+") for move in scene.finite.moves], search)
    question = yield from game.next_question(rounds[-1].survivors if rounds else analysis.table.everyone, search)
    if question:
        return ClassTrace(scene, analysis, rounds, {question.point: None}, {})
    rivals = {}
    for learner in CLASS_LEARNERS.values():
        rivals[learner.title] = yield from game.mistakes_forced_on(learner, search)
    return ClassTrace(scene, analysis, rounds, {}, rivals)


def _learner_in(scene: PerceptronSettings) -> ClassLearner:
    return CLASS_LEARNERS[scene.finite.learner if scene.finite.role == "adversary" else "halving"]
