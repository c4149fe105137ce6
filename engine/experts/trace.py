"""From a scene to its run, and to the user's part in it."""

from dataclasses import dataclass, replace

import numpy as np

from engine.core.arrays import Floats, running_total
from engine.core.jobs import Job, share
from engine.experts.best_sequence import best_sequence
from engine.experts.playing import play
from engine.experts.rounds import Advice, Rounds
from engine.experts.run import ExpertsRun
from engine.experts.scene import ExpertsScene
from engine.experts.tables import truths


@dataclass(frozen=True, eq=False)
class ExpertsTrace:
    scene: ExpertsScene
    run: ExpertsRun

    @property
    def length(self) -> int:
        """When the user plays, only the rounds that they have played."""
        if self.scene.role == "watch":
            return self.run.rounds
        return min(len(self.scene.moves), self.run.rounds)

    @property
    def awaits_move(self) -> bool:
        return self.length < self.run.rounds

    @property
    def own_mistakes(self) -> Floats | None:
        advice = self.run.data.advice
        if self.scene.role != "forecaster" or advice is None:
            return None
        predictions = truths(self.scene.moves[: self.length])
        return running_total(predictions != advice.outcomes[: self.length])


def run(scene: ExpertsScene) -> Job[ExpertsTrace]:
    data = yield from share(scene.sequence(), 0, 0.4)
    if scene.role == "adversary":
        data = _with_outcomes(data, scene.moves)
    rule = scene.rule(data.experts, data.length)
    sequence = None
    if scene.switches_in_use:
        played = data.length if scene.role == "watch" else min(len(scene.moves), data.length)
        sequence = yield from share(best_sequence(data, scene.switches, traced_to=played), 0.4, 0.2)
    result = yield from share(play(rule, data, scene.seed, sequence=sequence), 0.6, 0.4)
    result.bounds(np.array([0, result.rounds]))  # so that a faulty one is refused now, and not while it is drawn
    return ExpertsTrace(scene, result)


def _with_outcomes(data: Rounds, moves: str) -> Rounds:
    """The adversary's, for as many rounds as they have chosen."""
    assert data.advice
    chosen = truths(moves[: data.length])
    outcomes = np.concatenate([chosen, data.advice.outcomes[len(chosen) :]])
    return replace(data, table=Advice(data.advice.said, outcomes))
