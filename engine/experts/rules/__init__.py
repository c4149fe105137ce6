"""Every algorithm. An entry here appears in the lab, the command line and the shared tests."""

from engine.declarations.registry import Registry
from engine.experts.rules.exponentiated_gradient import ExponentiatedGradient
from engine.experts.rules.follow_the_leader import FollowTheLeader
from engine.experts.rules.halving import Halving
from engine.experts.rules.rule import Rule
from engine.experts.rules.weighted_majority import WeightedMajority

RULES = Registry[type[Rule]]("algorithm", Rule, [Halving, WeightedMajority, ExponentiatedGradient, FollowTheLeader])
