"""Every algorithm. An entry here appears in the lab, the command line and the shared tests."""

from engine.bandits.learners.epsilon_greedy import EpsilonGreedy
from engine.bandits.learners.exp3 import Exp3
from engine.bandits.learners.exp3_anytime import AnytimeExp3
from engine.bandits.learners.exp3_ix import Exp3Ix
from engine.bandits.learners.exp3_on_losses import Exp3OnLosses
from engine.bandits.learners.explore_then_commit import ExploreThenCommit
from engine.bandits.learners.learner import Learner
from engine.bandits.learners.thompson import Thompson
from engine.bandits.learners.ucb1 import Ucb1
from engine.declarations.registry import Registry

LEARNERS = Registry[type[Learner]](
    "algorithm",
    Learner,
    [Exp3, Exp3OnLosses, AnytimeExp3, Exp3Ix, Ucb1, Thompson, EpsilonGreedy, ExploreThenCommit],
    giving_way=[AnytimeExp3, Exp3Ix, ExploreThenCommit],
)
USUAL_RIVALS = tuple(learner.name for learner in (Exp3, Exp3OnLosses, Ucb1, Thompson, EpsilonGreedy))
