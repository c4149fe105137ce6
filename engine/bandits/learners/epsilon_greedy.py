import numpy as np

from engine.bandits.learners.averaging import Averaging, AveragingCrowd, AveragingNarrator, largest, largest_of_each
from engine.bandits.learners.learner import Crowd
from engine.bandits.learners.narrator import LearnerNarrator, Pull
from engine.core.arrays import Floats, Integers
from engine.declarations.parameters import Parameter
from engine.text.words import counted, rounded

EPSILON = Parameter(
    "epsilon",
    "Exploration ε",
    default=0.1,
    may_equal_low=True,
    symbol="ε",
    lesson=("A small ε can stay with a bad arm for a long time. A large one goes on pulling arms that look bad."),
    has_own_field=True,
)


class EpsilonGreedy(Averaging):
    """Pull the best average, except that with probability ε pull any arm.

    Sutton and Barto, Reinforcement Learning (2018), chapter 2.

    >>> learner = EpsilonGreedy(arms=2, rounds=10, epsilon=0.1)
    >>> learner.update(arm=0, reward=1.0)
    >>> learner.update(arm=1, reward=0.0)
    >>> learner.choose(draw=0.5), learner.choose(draw=0.09)
    (0, 1)
    """

    name = "epsilon-greedy"
    title = "ε-greedy"
    idea = "ε-greedy pulls the best average so far, except for a share ε of pulls that go to any arm."
    parameters = (EPSILON,)

    def __init__(self, arms: int, rounds: int, epsilon: float) -> None:
        super().__init__(arms, rounds)
        self.epsilon = epsilon

    def choose(self, draw: float) -> int:
        """Whichever side of ε the draw falls on, it is stretched to [0, 1) and used again."""
        if self.t < self.arms:
            return largest(self.means, draw)
        if draw < self.epsilon:
            return int(draw / self.epsilon * self.arms)
        return largest(self.means, (draw - self.epsilon) / (1 - self.epsilon))

    def narrator(self) -> LearnerNarrator:
        return GreedyNarrator(self.idea, self.epsilon)

    def make_crowd(self, runs: int, seed: int) -> Crowd:
        return GreedyCrowd(self.arms, runs, self.epsilon)


class GreedyNarrator(AveragingNarrator):
    def __init__(self, idea: str, epsilon: float) -> None:
        choice = f"explore with chance ε = {rounded(epsilon)}; else take the best"
        super().__init__(idea, [choice, "pull it", "update its average"])
        self.epsilon = epsilon

    def reason(self, pull: Pull) -> str:
        if pull.pulls == 1:
            return f"{pull.name} was untried."
        if pull.draw < self.epsilon:
            return f"{pull.name} was picked to explore."
        return f"{pull.name} had the best average."

    def effect(self, pull: Pull) -> str:
        return f"After {counted(pull.pulls, 'pull')} its average is {pull.after.values[pull.arm]:.2f}."


class GreedyCrowd(AveragingCrowd):
    def __init__(self, arms: int, runs: int, epsilon: float) -> None:
        super().__init__(arms, runs)
        self.epsilon = epsilon

    def choose(self, draws: Floats) -> Integers:
        if self.t < self.arms:
            return largest_of_each(self.means, draws)
        explores = draws < self.epsilon
        exploits = ~explores
        chosen = np.empty(len(draws), dtype=np.int64)
        chosen[explores] = draws[explores] / self.epsilon * self.arms
        stretched = (draws[exploits] - self.epsilon) / (1 - self.epsilon)
        chosen[exploits] = largest_of_each(self.means[:, exploits], stretched)
        return chosen
