"""Asking a rule, which may be a user's own, and refusing an answer that is impossible."""

import numpy as np

from engine.core.arrays import Bools, Floats
from engine.declarations.own_code import impossible_answer
from engine.experts.rules.rule import Rule
from engine.text.words import counted, quoted, rounded


def weights_of(rule: Rule, experts: int, t: int) -> Floats:
    """For round t, relative to the largest."""
    if not callable(rule.weights):
        raise impossible_answer(rule, t, "has set self.weights, which hides its method of that name")
    answer = rule.weights()
    try:
        weights = np.array(answer, dtype=float)
    except (TypeError, ValueError, OverflowError):
        weights = None
    if weights is None or weights.ndim != 1:
        raise impossible_answer(rule, t, f"gave {quoted(repr(answer))} from weights(), which is not a list of weights")
    if len(weights) != experts:
        raise impossible_answer(rule, t, f"gave {counted(len(weights), 'weight')} for {experts:,} experts")

    largest = weights.max()
    if not np.isfinite(largest):
        raise impossible_answer(rule, t, f"gave a weight that is not a finite number ({largest})")
    if weights.min() < 0:
        raise impossible_answer(rule, t, f"gave a negative weight ({rounded(weights.min())})")
    if largest > 0:
        return weights / largest
    if rule.needs_perfect_expert:
        return weights
    raise impossible_answer(rule, t, "gave every expert a weight of 0, so none can be drawn")


def chance_of_plus(rule: Rule, advice: Bools, t: int) -> float:
    """That the rule predicts + in round t."""
    if rule.is_voter:
        return float(rule.majority_vote(advice))
    weights = weights_of(rule, len(advice), t)
    return weights[advice].sum() / weights.sum()
