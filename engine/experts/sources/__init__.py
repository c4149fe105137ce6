"""Where advice comes from. An entry here appears in the lab and the shared tests."""

from engine.declarations.registry import Registry
from engine.experts.sources.adversaries import CONTRARIAN, LEADER_TRAP, WORST_CASE
from engine.experts.sources.learners import LEARNING_EXPERTS
from engine.experts.sources.market import MARKET
from engine.experts.sources.own import OWN_TABLE, TYPED_GRID
from engine.experts.sources.simulated import BIASED_COIN, DOZING, NOISY, PERFECT_EXPERT, SWITCHING, TAKING_TURNS
from engine.experts.sources.source import AdviceSource
from engine.experts.sources.weather import SEATTLE

SOURCES = Registry[AdviceSource](
    "source",
    AdviceSource,
    [
        PERFECT_EXPERT,
        WORST_CASE,
        NOISY,
        SWITCHING,
        TAKING_TURNS,
        DOZING,
        BIASED_COIN,
        LEADER_TRAP,
        CONTRARIAN,
        LEARNING_EXPERTS,
        MARKET,
        SEATTLE,
        TYPED_GRID,
        OWN_TABLE,
    ],
)
