"""Every algorithm. An entry here appears in the lab, the command line and the shared tests."""

from engine.bandits.learners.averages import EpsilonGreedy, Ucb1
from engine.bandits.learners.exp3 import Exp3, Exp3OnLosses
from engine.bandits.learners.learner import Learner
from engine.bandits.learners.thompson import Thompson

_ALL: tuple[type[Learner], ...] = (Exp3, Exp3OnLosses, Ucb1, Thompson, EpsilonGreedy)
ALGORITHMS = {learner.name: learner for learner in _ALL}
