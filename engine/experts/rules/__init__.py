"""Every algorithm. An entry here appears in the lab, the command line and the shared tests."""

from engine.declarations.registry import Registry
from engine.experts.rules.anytime import AnytimeGradient
from engine.experts.rules.doubling import DoublingGradient
from engine.experts.rules.exponentiated_gradient import ExponentiatedGradient
from engine.experts.rules.fixed_share import FixedShare
from engine.experts.rules.follow_the_leader import FollowTheLeader
from engine.experts.rules.halving import Halving
from engine.experts.rules.rule import Rule
from engine.experts.rules.sleeping import SleepingGradient
from engine.experts.rules.weighted_majority import WeightedMajority

_TEXTBOOK: list[type[Rule]] = [Halving, WeightedMajority, ExponentiatedGradient, FollowTheLeader]
_FURTHER: list[type[Rule]] = [AnytimeGradient, DoublingGradient, FixedShare, SleepingGradient]

RULES = Registry[type[Rule]]("algorithm", Rule, [*_TEXTBOOK, *_FURTHER], giving_way=_FURTHER)
USUAL_RIVALS = tuple(rule.name for rule in _TEXTBOOK)
