"""Looking for parameters that realise labelings. Floats propose them, and exact arithmetic has the last word."""

from fractions import Fraction

import numpy as np

from engine.core import limits
from engine.core.arrays import Bools, Floats
from engine.core.jobs import Job, share
from engine.geometry.points import Labeling, PointSet, as_labeling
from engine.shattering.typed.formula import TypedFormula
from engine.shattering.typed.hypothesis import TypedHypothesis
from engine.shattering.typed.trials import TrialMaker

_ROUNDS = 60
_PATIENCE = 20  # rounds that find nothing new
_TRIALS = 2048  # of each kind in a round
_STEERED = 256
_KEPT = 32  # parents, in the search for one labeling
_CELLS = 16_000  # trials × points, in one step of that search
_DIGITS = (*range(1, 9), 12, 15, 17)


class LabelingSearch:
    """On at least one point."""

    def __init__(self, formula: TypedFormula, points: PointSet) -> None:
        self._formula = formula
        self._points = points
        self._places = np.array([points.exact(i) for i in range(len(points))], dtype=float)
        self._trials = TrialMaker(formula, self._places)
        self._to_be_seen = self._places.tolist() if len(points) <= limits.SEARCHED_POINTS else []
        self._found: dict[int, TypedHypothesis] = {}
        self._parents: dict[int, Floats] = {}  # the latest trial that seemed to give each mask

    def every_labeling(self) -> Job[dict[int, TypedHypothesis]]:
        """By mask. The sliders go first, so that a hypothesis is within their reach where one can be."""
        yield from self._try(self._trials.on_sliders(_TRIALS), 0)
        idle_rounds = 0
        for number in range(_ROUNDS if self._formula.parameters else 0):
            found_before = len(self._found)
            if found_before == 2 ** len(self._points) or idle_rounds == _PATIENCE:
                break
            yield from self._round(number / _ROUNDS)
            idle_rounds = idle_rounds + 1 if len(self._found) == found_before else 0
        return self._found

    def _round(self, done: float) -> Job[None]:
        fresh = self._trials.at_random(_TRIALS)
        yield from self._try(fresh, done)
        yield from self._try(self._trials.grazing(fresh), done)
        if not self._parents:
            return
        varied = self._trials.varied(np.array(list(self._parents.values())), _TRIALS)
        yield from self._try(varied, done)
        yield from self._try(self._trials.grazing(varied), done)

        # A labeling that is missing is sought from one that differs in a single point.
        size = len(self._points)
        neighbours = [(mask, mask ^ 1 << i) for mask in self._parents for i in range(size)]
        aims = [(start, end) for start, end in neighbours if end not in self._found]
        yield done
        if aims:
            chosen = [aims[pick] for pick in self._trials.picks(_STEERED, len(aims))]
            starts = np.array([self._parents[mask] for mask, _ in chosen])
            wanted = np.array([as_labeling(mask, size) for _, mask in chosen])
            steered = yield from share(self._trials.steered(starts, wanted), done, 0)
            yield from self._try(steered, done)

    def _try(self, trials: Floats, done: float) -> Job[None]:
        """Of those that give one mask, the clearest is taken."""
        leeways = self._trials.leeways(trials)
        clearness = abs(leeways).min(axis=1)
        rows = np.argsort(-clearness, kind="stable")[: np.count_nonzero(clearness > 0)]
        masks, firsts = np.unique((leeways[rows] > 0) @ 2 ** np.arange(len(self._points)), return_index=True)
        yield done
        for mask, trial in zip(masks.tolist(), trials[rows[firsts]], strict=True):
            if mask not in self._parents or abs(trial).sum() < 1000 * abs(self._parents[mask]).sum():
                self._parents[mask] = trial
            if mask not in self._found:
                if hypothesis := self._checked(trial, as_labeling(mask, len(self._points))):
                    self._found[mask] = hypothesis
                yield done

    def one_labeling(self, labeling: Labeling) -> Job[TypedHypothesis | None]:
        """For more points than masks could cover. The trials with the fewest mistakes are the next parents."""
        wanted = np.array(labeling)
        size = min(_TRIALS, _CELLS // len(labeling))
        trials = self._trials.on_sliders(size)
        for number in range(_ROUNDS if self._formula.parameters else 1):
            mistakes = self._mistakes(trials, wanted)
            best = trials[np.argsort(mistakes, kind="stable")[:_KEPT]]
            if mistakes.min() == 0 and (hypothesis := self._checked(best[0], labeling)):
                return hypothesis
            if self._formula.parameters:
                steered = yield from share(self._trials.steered(best, wanted), number / _ROUNDS, 0)
                trials = np.concatenate([steered, self._trials.varied(best, size), self._trials.at_random(size), best])
        return None

    def _mistakes(self, trials: Floats, wanted: Bools) -> Floats:
        leeways = self._trials.leeways(trials)
        is_right = np.where(wanted, leeways > 0, leeways < 0)
        return np.sum(~is_right, axis=1)

    def _checked(self, trial: Floats, labeling: Labeling) -> TypedHypothesis | None:
        """With as few digits as leave it nearly as clear, if it is then exactly right."""
        roundings = [[f"{value:.{digits}g}" for value in trial] for digits in _DIGITS]
        leeways = self._trials.leeways(np.array(roundings, dtype=float))
        clearness = np.where(labeling, leeways, -leeways).min(axis=1)
        for row in np.flatnonzero(clearness > 0.7 * clearness[-1])[:3]:
            hypothesis = TypedHypothesis(self._formula, tuple(map(Fraction, roundings[row])), self._to_be_seen)
            if not hypothesis.mistakes(self._points, labeling):
                return hypothesis
        return None
