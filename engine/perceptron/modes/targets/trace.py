"""The first of the random-target runs, update by update."""

from dataclasses import dataclass

import numpy as np

from engine.core.arrays import Bools, Floats, Frozen, Integers
from engine.core.jobs import Job
from engine.core.phases import Phase
from engine.geometry import lines
from engine.perceptron.modes.targets.experiment import disagreements, draw_problems, learn_together, signed_by
from engine.perceptron.settings import PerceptronSettings
from engine.text.words import Story, agree, counted, percent, sign


@dataclass(frozen=True, eq=False)
class TargetTrace(Frozen):
    awaits_move = False

    scene: PerceptronSettings
    target: Floats
    signed: Floats  # a row for each y·x
    picks: Integers
    weights: Floats  # row t is w after t updates

    @property
    def length(self) -> int:
        return len(self.picks)

    @property
    def labels(self) -> Bools:
        return self.signed[:, 2] > 0

    def mistakes(self, t: int) -> int:
        return t

    def wrong_after(self, t: int) -> Bools:
        is_over = t == self.length  # which rounding must not contradict
        return np.zeros(len(self.signed), bool) if is_over else self.signed @ self.weights[t] <= 0

    def guess(self, t: int) -> bool | None:
        return None if t == 1 else not self.labels[self.picks[t - 1]]

    def disagreement(self, t: int) -> float:
        return float(disagreements(self.weights[t : t + 1], self.target[None])[0])

    # In the larger square of `geometry.lines`, for drawing

    @property
    def places(self) -> Floats:
        return self.signed[:, :2] * self.signed[:, 2:] * lines.REACH

    @property
    def target_line(self) -> Floats:
        return _as_line(self.target)

    def line_on_the_way(self, t: int, share: float) -> Floats | None:
        """From before update t, at 0, to after it, at 1."""
        weights = self.weights[max(0, t - 1)] * (1 - share) + self.weights[t] * share
        return _as_line(weights) if weights[:2].any() else None

    def wrong_parts(self, line: Floats) -> list[Floats]:
        """The corners of the two parts of the square that it labels differently from the target."""
        return [lines.clipped(lines.clipped(lines.SQUARE, side * line), -side * self.target_line) for side in (1, -1)]

    # In words

    def story(self, t: int, phase: Phase) -> Story:
        points = counted(len(self.signed), "random point")
        if t == 0:
            return Story(f"A random line labels {points}", "The perceptron does not know that line. Press Play.")
        wrong = int(self.wrong_after(t - 1).sum())
        label = sign(self.labels[self.picks[t - 1]])
        if phase is Phase.PREDICT:
            return Story(f"{counted(wrong, 'point')} {agree(wrong, 'is', 'are')} wrong", "One is drawn at random.")
        if phase is Phase.REVEAL:
            return Story(f"The point is {label}: mistake {t:,}", "So y x is added to w.")
        error = f"It disagrees with the target on {percent(self.disagreement(t))} of the square: its true error."
        if t == self.length:
            return Story(f"Every point is right, after {counted(t, 'update')}", error)
        left = int(self.wrong_after(t).sum())
        return Story(f"After {counted(t, 'update')}, {counted(left, 'point')} {agree(left, 'is', 'are')} wrong", error)

    def rule(self, t: int, phase: Phase) -> list[str]:
        draw = "draw a point with y (w·x) ≤ 0"
        reveal = "see its label y"
        if t > 0:
            draw += f": one of {int(self.wrong_after(t - 1).sum()):,}"
        if t > 0 and phase >= Phase.REVEAL:
            reveal += f": {sign(self.labels[self.picks[t - 1]])}"
        return [draw, reveal, "w ← w + y x, until no point is wrong"]

    def guarantee(self) -> str:
        return "It ends with no training error, so Blumer’s bound for half-planes applies."


def first_run(scene: PerceptronSettings) -> Job[TargetTrace]:
    numbers = np.arange(1)
    targets, points = draw_problems(scene.size, scene.seed, numbers)
    signed = signed_by(targets, points)
    picks: list[int] = []
    yield from learn_together(signed, scene.seed, numbers, picks=picks)
    rows = signed[0].T
    weights = np.vstack([np.zeros(3), rows[picks].cumsum(axis=0)])
    return TargetTrace(scene, targets[0], rows, np.array(picks), weights)


def _as_line(weights: Floats) -> Floats:
    return weights * (1, 1, -lines.REACH) / np.linalg.norm(weights[:2])
