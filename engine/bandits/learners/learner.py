"""What a bandit algorithm is: two verbs, and whatever it likes to say about itself."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Protocol

from engine.bandits.learners.narrator import LearnerNarrator
from engine.core.arrays import Floats, Integers
from engine.declarations.own_code import impossible_answer
from engine.declarations.parameters import Parameter
from engine.text.words import quoted


class Crowd(Protocol):
    """Many runs of one learner at once. Arrays have an entry for each run."""

    def choose(self, draws: Floats) -> Integers: ...

    def update(self, arms: Integers, rewards: Floats) -> None: ...


class Learner(ABC):
    """In each round it gets to `choose` an arm, and then an `update` with that arm's reward alone.

    A subclass needs a `name`, a `title` and the two verbs. It may add `idea`, `steps`, `parameters`, `bound` and
    `bound_formula`. The rest of this class is internal, and may change.
    """

    name: ClassVar[str]  # in scenes and on the command line
    title: ClassVar[str]
    idea: ClassVar[str] = "It has only the rewards of its own pulls to go by."
    steps: ClassVar[tuple[str, str, str]] = ("choose an arm", "see its reward only", "learn from that reward")
    parameters: ClassVar[Sequence[Parameter]] = ()
    bound_formula: ClassVar[str] = ""

    def __init__(self, arms: int, rounds: int) -> None:  # noqa: B027
        """Each of its `parameters` arrives as a keyword argument. A subclass need not call this."""

    @abstractmethod
    def choose(self, draw: float) -> int:
        """An arm, from 0. `draw` is uniform on [0, 1), and comes from the scene's seed."""

    @abstractmethod
    def update(self, arm: int, reward: float) -> float | None:
        """The reward is from 0 to 1. It need return nothing."""

    def bound(self, t: int) -> float | None:
        """On its expected regret after t rounds, on any rewards. It is asked of a learner that has played no round."""
        return None

    # What the lab's own learners can also say

    short_title: ClassVar[str]  # beside a curve; by default, the title
    returns_credit: ClassVar[bool] = False  # from `update`: what the pull counts as, if not as its reward
    has_fast_path: ClassVar[bool] = False
    rate_variant: ClassVar[tuple[str, str] | None] = None  # the --algorithm and the --rate that it stands for
    spread_rival: ClassVar["type[Learner] | None"] = None  # whose histogram is shown beside its own

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        own = vars(cls)
        if "title" in own and "short_title" not in own:
            cls.short_title = cls.title
        if "choose" in own or "update" in own:  # an inherited fast path would ignore the new verb
            cls.has_fast_path = "make_crowd" in own

    def narrator(self) -> LearnerNarrator:
        kind = type(self)  # a user's learner may well count its own self.steps
        return LearnerNarrator(kind.idea, kind.steps)

    def pseudo_regret_bound(self, t: int, gaps: Floats) -> float | None:
        """On coins, given each one's gap to the best mean. In expectation, pseudo-regret is at most regret."""
        return self.bound(t)

    def single_run_bound(self, delta: float) -> float | None:
        """On the regret of one run at its last round. It fails with probability δ at most."""
        return None

    def begin_run(self, seed: int, run: int) -> None:  # noqa: B027
        """For one that needs more random numbers than its one draw a round."""

    def make_crowd(self, runs: int, seed: int) -> Crowd:
        """The fast path: many runs at once in numpy. The shared tests hold it to the pulls of the two verbs."""
        raise NotImplementedError


def no_such_arm(learner: Learner, t: int, answer: object, arms: int) -> Exception:
    return impossible_answer(learner, t, f"chose {quoted(str(answer))}, but the arms are numbered 0 to {arms - 1}")
