"""A base for the rules whose weights depend on more than the experts' total losses."""

from abc import abstractmethod

import numpy as np

from engine.core.arrays import Floats
from engine.experts.rules.rule import Rule


class LogWeighted(Rule):
    """It gives the logarithms of its weights, so that none can underflow and lose its way back."""

    @abstractmethod
    def log_weights(self) -> Floats:
        """For the coming round."""

    def weights(self) -> Floats:
        logs = self.log_weights()
        return np.exp(logs - logs.max())

    def log_weights_through(self, losses: Floats) -> Floats:
        """Plays these rounds. The result has a row for before each, and one for after the last."""
        logs = [self.log_weights()]
        for of_one_round in losses:
            self.update(of_one_round)
            logs.append(self.log_weights())
        return np.array(logs)
