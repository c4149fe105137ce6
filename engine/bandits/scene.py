"""What the user has set up in the Bandits lab."""

from decimal import Decimal
from typing import Literal, Self

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from engine.bandits.arms import KINDS, TABLE
from engine.bandits.learners import ALGORITHMS
from engine.bandits.learners.learner import Learner, Setup
from engine.core import limits
from engine.core.chance import Purpose, uniform
from engine.core.errors import InputError
from engine.declarations.registry import look_up
from engine.declarations.scene import Scene
from engine.text import unit_columns
from engine.text.decimals import checked, nearest_multiple, shown
from engine.text.words import counted, letter

Measure = Literal["pseudo-regret", "regret"]
Pane = Literal["run", "estimates", "compare", "runs", "sweep"]

FULL_INFORMATION = "exponentiated-gradient"
RIVALS = {name: learner.title for name, learner in ALGORITHMS.items()} | {FULL_INFORMATION: "Full information"}


class RewardTable(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    names: tuple[str, ...]
    rewards: tuple[str, ...]  # see `unit_columns`

    def __post_init__(self) -> None:
        limits.require_between("The number of arms", len(self.names), 2, limits.ARMS)
        limits.require_at_most("The number of rounds", self.rounds, limits.BANDIT_ROUNDS)
        unit_columns.check(self.names, self.rewards)

    @property
    def rounds(self) -> int:
        return unit_columns.length(self.rewards)


class BanditsScene(Scene, frozen=True, tag="bandits"):
    algorithm: str = "exp3"
    arms: str = "coins"
    means: tuple[Decimal, ...] = (Decimal("0.4"), Decimal("0.6"))
    table: RewardTable | None = None
    rounds: int = 2000
    gamma: Decimal | None = None  # None is the usual or tuned value
    eta: Decimal | None = None
    epsilon: Decimal | None = None
    seed: int = 1
    runs: int = 200
    measure: Measure = "pseudo-regret"
    reveal: bool = False
    pane: Pane = "run"
    rivals: tuple[str, ...] = tuple(ALGORITHMS)
    moves: tuple[int, ...] | None = None  # the user's own pulls, if they are playing
    turns: int = 30  # the rounds of such a game
    game: int = 0  # how many have been dealt

    def __post_init__(self) -> None:
        look_up("algorithm", self.algorithm, ALGORITHMS)
        look_up("kind of arms", self.arms, KINDS)
        for name in self.rivals:
            look_up("algorithm", name, RIVALS)
        limits.require_between("The number of arms", len(self.means), 2, limits.ARMS)
        limits.require_between("The number of rounds", self.rounds, 1, limits.BANDIT_ROUNDS)
        limits.require_between("The number of rounds to play", self.turns, 1, limits.TURNS)
        limits.require_between("The number of runs", self.runs, 1, limits.RUNS)
        limits.require_at_most("Runs × rounds", self.runs * self.rounds, limits.PULLS)
        limits.require_between("The number of the game", self.game, 0, limits.SEED)
        limits.require_between("The seed", self.seed, 0, limits.SEED)
        if self.arms == TABLE and self.rounds > (rows := self.table.rounds if self.table else 0):
            raise InputError(f"There are {counted(self.rounds, 'round')}, but the table has {counted(rows, 'row')}.")
        if len(self.moves or ()) > self.horizon or not all(0 <= arm < self.count for arm in self.moves or ()):
            raise InputError("A move is the number of an arm, from 0, and there is at most one for each round.")
        self._check_decimals()

    def _check_decimals(self) -> None:
        for arm, mean in enumerate(self.means):
            if not 0 <= checked(mean) <= 1:
                raise InputError(f"The mean of arm {letter(arm)} must be between 0 and 1, not {shown(mean)}.")
        for name, value, most in (("γ (gamma)", self.gamma, 1), ("η (eta)", self.eta, 1000)):
            if value is not None and not 0 < checked(value) <= most:
                raise InputError(f"{name} must be above 0 and at most {most:,}, not {shown(value)}.")
        if self.epsilon is not None and not 0 <= checked(self.epsilon) <= 1:
            raise InputError(f"ε (epsilon) must be between 0 and 1, not {shown(self.epsilon)}.")

    @property
    def count(self) -> int:
        """Of arms."""
        if self.arms == TABLE and self.table:
            return len(self.table.names)
        return len(self.means) if KINDS[self.arms].uses_means else 2

    @property
    def horizon(self) -> int:
        if self.moves is None:
            return self.rounds
        return min(self.turns, self.rounds) if self.arms == TABLE else self.turns

    @property
    def shown_measure(self) -> Measure:
        """Pseudo-regret needs fixed means."""
        return self.measure if KINDS[self.arms].has_fixed_means else "regret"

    def learner(self, algorithm: str | None = None, run: int = 0, rate: float | None = None) -> Learner:
        kind = ALGORITHMS[algorithm or self.algorithm]
        typed = getattr(self, kind.setting, None)
        return kind(Setup(self.count, self.horizon, self.seed, rate or (None if typed is None else float(typed))), run)

    def with_kind(self, kind: str) -> Self:
        rounds = self.table.rounds if kind == TABLE and self.table else self.rounds
        return replace(self, arms=kind, rounds=rounds, runs=min(self.runs, limits.PULLS // rounds), moves=None)

    def with_table(self, table: RewardTable) -> Self:
        return replace(self, arms="coins", table=table, moves=None).with_kind(TABLE)

    def with_arms(self, count: int) -> Self:
        """Keep the means there are. New arms get middling ones."""
        limits.require_between("The number of arms", count, 2, limits.ARMS)
        draws = uniform(0, Purpose.REWARD, np.arange(len(self.means), count))
        added = (nearest_multiple(0.1 + 0.5 * draw, Decimal("0.01")) for draw in draws)
        return replace(self, means=(*self.means[:count], *added))

    def with_mean(self, arm: int, mean: Decimal) -> Self:
        return replace(self, means=(*self.means[:arm], mean, *self.means[arm + 1 :]))

    def new_game(self) -> Self:
        return replace(self, moves=(), game=(self.game + 1) % limits.SEED, reveal=False)

    def dealt(self) -> Self:
        """As it is played. Each game has new rewards and shuffled means, since the player has seen them."""
        if self.moves is None:
            return self
        seed = int(uniform(self.seed, Purpose.EXPERT, np.array([self.game]))[0] * limits.SEED)
        order = np.argsort(uniform(seed, Purpose.EXPERT, np.arange(len(self.means))))
        return replace(self, means=tuple(self.means[i] for i in order), seed=seed)

    def pulling(self, arm: int) -> Self:
        return replace(self, moves=(*(self.moves or ()), arm))
