import math
from dataclasses import replace

import numpy as np

from engine.core.arrays import Floats
from engine.declarations.parameters import Parameter
from engine.experts.rules import exponentiated_gradient
from engine.experts.rules.log_weighted import LogWeighted
from engine.experts.rules.narrators import DrawNarrator, RuleNarrator
from engine.text.words import rounded

ALPHA = Parameter(
    "alpha",
    "Share α",
    default=0.01,
    may_equal_low=True,
    symbol="α",
    lesson=(
        "With a small α, an expert who has fallen far behind takes long to come back. With a large one, weight keeps "
        "going to bad experts. With s switches, the bound is least near α = s/T."
    ),
    sweep_range=lambda usual: (usual / 10_000, 1),
)
ETA = replace(
    exponentiated_gradient.ETA,
    lesson=(
        "A small η learns slowly; a large one jumps at each loss. The tuned value is Exponentiated Gradient’s. "
        "Fixed Share must learn again after each switch, so its bound is least at a larger η."
    ),
)


class FixedShare(LogWeighted):
    """Exponentiated Gradient that hands a share α of the weight out evenly after each round. Nobody then falls far
    behind, so it can follow a best expert who changes.

    Herbster and Warmuth, Tracking the best expert (1998).

    >>> rule = FixedShare(experts=2, rounds=10, alpha=0.2, eta=1000)
    >>> rule.update(np.array([0.0, 1.0]))
    >>> np.exp(rule.log_weights()).round(3).tolist()
    [0.9, 0.1]
    """

    name = "fixed-share"
    title = "Fixed Share"
    idea = "Fixed Share hands a little of the weight out evenly after each round, so that anyone can come back."
    steps = ("turn the weights into chances", "draw one, then see the losses", "× exp(−η · loss), then share α out")
    parameters = (ALPHA, ETA)
    bound_formula = "L* + (ln N + s ln(N/α) − (t−1) ln(1−α)) / η + ηt / 8"
    follows_switches = True

    def __init__(self, experts: int, rounds: int, alpha: float, eta: float) -> None:
        self.experts = experts
        self.alpha = alpha
        self.eta = eta
        self.logs = np.full(experts, -math.log(experts))  # of weights that sum to 1

    def log_weights(self) -> Floats:
        return self.logs

    def update(self, losses: Floats) -> None:
        logs = self.logs - self.eta * losses
        logs -= np.logaddexp.reduce(logs)
        if self.alpha:
            logs = np.log((1 - self.alpha) * np.exp(logs) + self.alpha / self.experts)
        self.logs = logs

    def bound(self, best: float, t: int) -> float | None:
        return self.switching_bound(best, 0, t)

    def switching_bound(self, best: float, switches: int, t: int) -> float | None:
        if self.alpha == 1 or (switches and self.alpha == 0):
            return None
        for_switching = switches * math.log(self.experts / self.alpha) if switches else 0
        for_staying = -max(t - 1, 0) * math.log1p(-self.alpha)
        return best + (math.log(self.experts) + for_switching + for_staying) / self.eta + self.eta * t / 8

    def narrator(self) -> RuleNarrator:
        narrator = DrawNarrator(self.title, f"α = {rounded(self.alpha)}")
        narrator.without_bound = narrator.without_bound._replace(on_plot="at this α, the bound is infinite")
        return narrator

    def log_weights_through(self, losses: Floats) -> Floats:
        """The fast path. No weight falls below α/N, so plain weights are safe."""
        if not self.alpha:
            return super().log_weights_through(losses)
        factors = np.exp(self.eta * (losses.min(axis=1, keepdims=True) - losses))
        weights = np.empty((len(losses) + 1, self.experts))
        weights[0] = np.exp(self.logs)
        for before, factor, after in zip(weights, factors, weights[1:], strict=False):
            kept = (1 - self.alpha) / before.dot(factor)
            np.multiply(before, factor, out=after)
            after *= kept
            after += self.alpha / self.experts
        logs = np.log(weights)
        self.logs = logs[-1].copy()
        return logs
