"""Playing a rule against a sequence, a block of rounds at a time, and keeping only a few numbers for each round."""

from typing import NamedTuple

import numpy as np

from engine.core.arrays import Bools, Floats, Integers, running_total
from engine.core.chance import Purpose, uniform
from engine.core.jobs import Job, share
from engine.experts.best_sequence import BestSequence
from engine.experts.own_rounds import over_own_rounds
from engine.experts.rounds import Rounds
from engine.experts.rules.rule import Rule
from engine.experts.run import ExpertsRun
from engine.experts.totals import RoundsBlock, Totals
from engine.experts.weighing import weigher_for


class _Scores(NamedTuple):
    """Each has an element for each round."""

    expected: Floats
    sampled: Floats
    followed: Integers


def play(
    rule: Rule, data: Rounds, seed: int = 0, plainly: bool = False, sequence: BestSequence | None = None
) -> Job[ExpertsRun]:
    """The rule itself is left as it is. With `plainly`, its fast path is not used.

    Regret is against the `sequence` if there is one.
    """
    totals = Totals(data)
    weigher = weigher_for(rule, data, totals, plainly)
    draws = uniform(seed, Purpose.DRAW, np.arange(data.length))
    best = np.zeros(data.length + 1)
    weight_sums = np.zeros(data.length + 1)
    scores = []
    for block in totals.blocks():
        weights, votes, among_awake = yield from weigher.weigh(block)
        sums = weights.sum(axis=1)
        best[block.start : block.stop + 1] = block.totals.min(axis=1)
        weight_sums[block.start : block.stop + 1] = sums
        if votes is None:
            drawn_by = weights[:-1] if among_awake is None else among_awake
            drawn_sums = sums[:-1] if among_awake is None else among_awake.sum(axis=1)
            scores.append(_score_draws(block, drawn_by, drawn_sums, draws[block.start : block.stop], data.parts))
        else:
            scores.append(_score_votes(block, votes))
        if sums[-1] == 0:
            break
        yield block.stop / data.length

    kept = slice(_rounds_played(weight_sums) + 1)
    expected, sampled, followed = (np.concatenate(parts) for parts in zip(*scores, strict=True))
    own_rounds = None if data.awake is None else (yield from share(over_own_rounds(data, expected), 1, 0))
    return ExpertsRun(
        data=data,
        rule=rule,
        loss=running_total(expected)[kept],
        sampled_loss=running_total(sampled)[kept],
        best=best[kept],
        weight_sums=weight_sums[kept],
        followed=followed,
        totals=totals.after,
        weights=weigher.weights_after,
        drawn_by=weigher.drawn_by,
        quick_rounds=weigher.quick_rounds,
        sequence=sequence,
        own_rounds=own_rounds,
    )


def _score_draws(block: RoundsBlock, weights: Floats, sums: Floats, draws: Floats, parts: int) -> _Scores:
    followed = drawn(weights, draws)
    expected = np.einsum("ij,ij->i", weights, block.losses) / sums / parts
    sampled = block.losses[np.arange(len(followed)), followed] / parts
    return _Scores(expected, sampled, followed)


def drawn(weights: Floats, draws: Floats) -> Integers:
    """Lay each round's weights end to end, and take the expert on whom its draw lands."""
    ends = weights.cumsum(axis=1)
    landings = draws[:, None] * ends[:, -1:]
    return np.argmax(ends > landings, axis=1)


def _score_votes(block: RoundsBlock, votes: Bools) -> _Scores:
    assert block.advice
    mistakes = np.not_equal(votes, block.advice.outcomes).astype(float)
    return _Scores(mistakes, mistakes, followed=np.zeros(len(votes), dtype=np.int64))


def _rounds_played(weight_sums: Floats) -> int:
    """All of them, unless one leaves no expert with any weight."""
    if weight_sums.all():
        return len(weight_sums) - 1
    return int(np.argmax(weight_sums == 0))
