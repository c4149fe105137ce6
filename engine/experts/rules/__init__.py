"""Every algorithm. An entry here appears in the lab, the command line and the shared tests."""

from engine.experts.rules.exponentiated_gradient import ExponentiatedGradient
from engine.experts.rules.follow_the_leader import FollowTheLeader
from engine.experts.rules.halving import Halving
from engine.experts.rules.rule import Rule
from engine.experts.rules.weighted_majority import WeightedMajority

__all__ = ["ALGORITHMS", "ExponentiatedGradient", "FollowTheLeader", "Halving", "Rule", "WeightedMajority"]

_ALL: tuple[type[Rule], ...] = (Halving, WeightedMajority, ExponentiatedGradient, FollowTheLeader)
ALGORITHMS = {rule.name: rule for rule in _ALL}
