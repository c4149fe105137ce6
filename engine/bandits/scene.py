"""What the user has set up in the Bandits lab."""

from collections import ChainMap
from decimal import Decimal
from typing import Any, Literal, Self

import numpy as np
from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from engine.bandits.arms import Arms
from engine.bandits.learners import LEARNERS, USUAL_RIVALS
from engine.bandits.learners.learner import Learner
from engine.bandits.sources import ARM_SOURCES, COINS, OWN_REWARDS, TYPED_PULLS, ArmSource, ArmsRequest
from engine.bandits.table import RewardTable
from engine.bandits.typed_pulls import TypedPull, check_pulls
from engine.core import limits
from engine.core.chance import Purpose, uniform
from engine.core.errors import InputError
from engine.core.jobs import Job
from engine.declarations.scene import Scene
from engine.declarations.settings import ParameterValues, arguments, check_settings
from engine.experts.rules.exponentiated_gradient import ExponentiatedGradient
from engine.studies.rows import RaceRow, check_rows
from engine.text.decimals import checked, nearest_multiple, shown
from engine.text.words import counted, letter

Measure = Literal["pseudo-regret", "regret"]
BanditsPane = Literal["run", "estimates", "compare", "runs", "sweep", "proof", "table"]

FULL_INFORMATION = ExponentiatedGradient.name
RIVAL_TITLES = ChainMap({FULL_INFORMATION: "Full information"}, LEARNERS.titles)


class BanditsScene(Scene, frozen=True, tag="bandits"):
    algorithm: str = "exp3"
    arms: str = "coins"
    means: tuple[Decimal, ...] = (Decimal("0.4"), Decimal("0.6"))
    table: RewardTable | None = None
    rounds: int = 2000
    gamma: Decimal | None = None  # None is a parameter's default
    eta: Decimal | None = None
    epsilon: Decimal | None = None
    seed: int = 1
    runs: int = 200
    measure: Measure = "pseudo-regret"
    reveal: bool = False
    pane: BanditsPane = "run"
    rivals: tuple[str, ...] = USUAL_RIVALS
    moves: tuple[int, ...] | None = None  # the user's own pulls, if they are playing
    turns: int = 30  # the rounds of such a game
    game: int = 0  # how many have been dealt
    pulls: tuple[TypedPull, ...] = ()  # of a run by hand
    rows: tuple[RaceRow, ...] = ()  # kept for the race
    swept: str = ""
    log_log: bool = False
    best_share: bool = False  # the studies show that, in place of the regret
    parameters: ParameterValues = UNSET
    pins: tuple["BanditsScene", ...] | UnsetType = UNSET

    def __post_init__(self) -> None:
        for name in (self.algorithm, *(rival for rival in self.rivals if rival != FULL_INFORMATION)):
            LEARNERS.look_up(name)
        ARM_SOURCES.look_up(self.arms)
        self._check_sizes()
        moves = self.moves or ()
        if len(moves) > self.horizon or not all(0 <= arm < self.count for arm in moves):
            raise InputError("A move is the number of an arm, from 0, and there is at most one for each round.")
        for arm, mean in enumerate(self.means):
            if not 0 <= checked(mean) <= 1:
                raise InputError(f"The mean of arm {letter(arm)} must be between 0 and 1, not {shown(mean)}.")
        check_settings(self, [*LEARNERS.with_displaced(), *ARM_SOURCES.values()])
        check_rows(self.rows, LEARNERS)
        check_pulls(self.pulls, len(self.means))
        if self.is_by_hand and self.is_game:
            raise InputError("A game needs arms with hidden rewards, so it cannot be a run by hand.")

    def _check_sizes(self) -> None:
        limits.require_between("The number of arms", len(self.means), 2, limits.ARMS)
        limits.require_between("The number of rounds", self.rounds, 1, limits.BANDIT_ROUNDS)
        limits.require_between("The number of rounds to play", self.turns, 1, limits.TURNS)
        limits.require_between("The number of runs", self.runs, 1, limits.RUNS)
        limits.require_at_most("Runs × rounds", self.runs * self.rounds, limits.PULLS)
        limits.require_between("The number of the game", self.game, 0, limits.SEED)
        limits.require_between("The seed", self.seed, 0, limits.SEED)
        if self.uses_own_table:
            rows = self.table.rounds if self.table else 0
            if self.rounds > rows:
                rounds = counted(self.rounds, "round")
                raise InputError(f"There are {rounds}, but the table has {counted(rows, 'row')}.")

    def given(self) -> object:
        return self.table

    @property
    def chosen_learner(self) -> type[Learner]:
        return LEARNERS[self.algorithm]

    @property
    def source(self) -> ArmSource:
        return ARM_SOURCES[self.arms]

    @property
    def uses_own_table(self) -> bool:
        return self.source is OWN_REWARDS

    @property
    def is_game(self) -> bool:
        return self.moves is not None

    @property
    def is_by_hand(self) -> bool:
        return self.source is TYPED_PULLS

    @property
    def is_simulated(self) -> bool:
        """The algorithm chooses the pulls."""
        return not self.is_game and not self.is_by_hand

    @property
    def count(self) -> int:
        """Of arms."""
        if self.uses_own_table and self.table:
            return len(self.table.names)
        return len(self.means) if self.source.uses_means else 2

    @property
    def horizon(self) -> int:
        if not self.is_game:
            return self.rounds
        return min(self.turns, self.rounds) if self.uses_own_table else self.turns

    @property
    def shown_measure(self) -> Measure:
        """Pseudo-regret needs fixed means."""
        return self.measure if self.source.has_fixed_means else "regret"

    @property
    def racers(self) -> tuple[str, ...]:
        """An algorithm that is not usually in the race joins it whenever it is the chosen one."""
        if self.algorithm in (*USUAL_RIVALS, *self.rivals):
            return self.rivals
        return (*self.rivals, self.algorithm)

    def arguments_for(self, owner: type[Learner] | ArmSource) -> dict[str, Any]:
        return arguments(self, owner, self.count, self.horizon)

    def learner(self, algorithm: str | None = None, run: int = 0) -> Learner:
        kind = LEARNERS[algorithm or self.algorithm]
        learner = kind(self.count, self.horizon, **self.arguments_for(kind))
        learner.begin_run(self.seed, run)
        return learner

    def build_arms(self) -> Job[Arms]:
        request = ArmsRequest(np.array(self.means, dtype=float), self.horizon, self.seed, self.table)
        return self.source.build(request, **self.arguments_for(self.source))

    def with_source(self, name: str) -> Self:
        rounds = self.table.rounds if name == OWN_REWARDS.name and self.table else self.rounds
        runs = min(self.runs, limits.PULLS // rounds)
        pane = "table" if name == TYPED_PULLS.name else self.pane
        return replace(self, arms=name, rounds=rounds, runs=runs, moves=None, pane=pane)

    def watched(self) -> Self:
        """With the algorithm choosing the pulls."""
        return replace(self, arms=COINS.name if self.is_by_hand else self.arms, moves=None)

    def with_table(self, table: RewardTable) -> Self:
        return replace(self, arms=COINS.name, table=table, moves=None).with_source(OWN_REWARDS.name)

    def with_arms(self, count: int) -> Self:
        """Keep the means there are. New arms get middling ones."""
        limits.require_between("The number of arms", count, 2, limits.ARMS)
        draws = uniform(0, Purpose.REWARD, np.arange(len(self.means), count))
        added = (nearest_multiple(0.1 + 0.5 * draw, Decimal("0.01")) for draw in draws)
        pulls = self.pulls if self.is_by_hand else tuple(pull for pull in self.pulls if pull.arm < count)
        return replace(self, means=(*self.means[:count], *added), pulls=pulls)

    def with_mean(self, arm: int, mean: Decimal) -> Self:
        return replace(self, means=(*self.means[:arm], mean, *self.means[arm + 1 :]))

    def new_game(self) -> Self:
        return replace(self, moves=(), game=(self.game + 1) % limits.SEED, reveal=False)

    def dealt(self) -> Self:
        """As it is played. Each game has new rewards and shuffled means, since the player has seen them."""
        if not self.is_game:
            return self
        seed = int(uniform(self.seed, Purpose.EXPERT, np.array([self.game]))[0] * limits.SEED)
        order = np.argsort(uniform(seed, Purpose.EXPERT, np.arange(len(self.means))))
        return replace(self, means=tuple(self.means[arm] for arm in order), seed=seed)

    def with_pull(self, arm: int, reward: int) -> Self:
        return replace(self, pulls=(*self.pulls, TypedPull(arm, Decimal(reward))))

    def pulling(self, arm: int) -> Self:
        moves = self.moves or ()
        return replace(self, moves=(*moves, arm))
