"""What the user has set up in the Experts lab."""

from decimal import Decimal
from typing import Literal, Self

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from engine.core import limits
from engine.core.errors import InputError
from engine.core.jobs import Job
from engine.declarations.scene import Scene
from engine.declarations.settings import ParameterValues, arguments, check_settings
from engine.experts.rounds import Rounds
from engine.experts.rules import RULES, USUAL_RIVALS
from engine.experts.rules.exponentiated_gradient import ExponentiatedGradient
from engine.experts.rules.rule import Rule
from engine.experts.rules.sleeping import SleepingGradient
from engine.experts.sources import SOURCES
from engine.experts.sources.own import OWN_TABLE, TYPED_GRID
from engine.experts.sources.simulated import NOISY
from engine.experts.sources.source import AdviceSource, Request
from engine.experts.tables import AdviceTable, LossTable, OwnTable, PriceTable, check_size, sign_of, truths
from engine.studies.rows import RaceRow, check_rows
from engine.text.words import counted, sign

_MOST_MOVES_LISTED = 12

ExpertsPane = Literal["bound", "weights", "proof", "regret", "compare", "runs", "sweep", "table"]
Role = Literal["watch", "adversary", "forecaster"]

_FIRST_GRID = AdviceTable("", ("h1", "h2", "h3"), ("++-+", "+-++", "-+--"), "-+-+")


class ExpertsScene(Scene, frozen=True, tag="experts"):
    algorithm: str = "halving"
    source: str = "perfect-expert"
    experts: int = 32  # these two apply to a simulated source
    rounds: int = 12
    seed: int = 1
    table: AdviceTable | None = None  # the user's file is one of these three
    losses: LossTable | None = None
    prices: PriceTable | None = None
    grid: AdviceTable = _FIRST_GRID
    beta: Decimal | None = Decimal("0.5")  # None is a parameter's default
    eta: Decimal | None = None
    role: Role = "watch"
    moves: str = ""  # the user's outcomes as adversary, or predictions as forecaster
    pane: ExpertsPane = "bound"
    rivals: tuple[str, ...] = USUAL_RIVALS
    rows: tuple[RaceRow, ...] = ()  # kept for the race
    switches: int = 0  # regret is against the best sequence of experts with at most so many
    runs: int = 100
    swept: str = ""
    log_log: bool = False
    parameters: ParameterValues = UNSET
    pins: tuple["ExpertsScene", ...] | UnsetType = UNSET

    def __post_init__(self) -> None:
        for name in (self.algorithm, *self.rivals):
            RULES.look_up(name)
        SOURCES.look_up(self.source)
        if self.uses_own_table and not self.has_own_table:
            raise InputError("The source is a table, but the scene holds none.")
        check_size(self.experts, self.rounds)
        self.grid.resized(len(self.grid.names), len(self.grid.outcomes))  # which checks its size
        limits.require_between("The seed", self.seed, 0, limits.SEED)
        limits.require_between("The number of switches", self.switches, 0, limits.SWITCHES)
        limits.require_between("The number of runs", self.runs, 1, limits.RUNS)
        check_settings(self, [*RULES.with_displaced(), *SOURCES.values()])
        check_rows(self.rows, RULES)
        if self.moves.strip("+-"):
            raise InputError("Moves are written with + and - only.")
        self._check_fit()

    def _check_fit(self) -> None:
        """Of the algorithm and the user's role to the source."""
        title = self.chosen_rule.title
        if self.grid.awake:
            raise InputError("In a typed grid, no expert sleeps.")
        if self.has_sleepers and not self.chosen_rule.takes_sleepers:
            raise InputError(
                f"{title} needs every expert in every round. Here some sleep: use {SleepingGradient.title}."
            )
        if self.has_sleepers and self.role != "watch":
            raise InputError("Playing needs every expert in every round. Here some sleep.")
        if not self.can_run(self.algorithm):
            raise InputError(f"{title} votes, so it needs advice and outcomes. It cannot use a table of losses.")
        if self.role != "watch" and not self.has_advice:
            raise InputError("Playing needs advice and outcomes. It cannot use a table of losses.")

    def given(self) -> object:
        return self.table, self.losses, self.prices

    def moves_in_words(self) -> str:
        if not self.moves:
            return ""
        rounds = counted(len(self.moves), "round")
        if len(self.moves) > _MOST_MOVES_LISTED:
            return rounds
        signs = ", ".join(map(sign, truths(self.moves)))
        return f"{rounds} ({signs})"

    @property
    def chosen_rule(self) -> type[Rule]:
        return RULES[self.algorithm]

    @property
    def chosen_source(self) -> AdviceSource:
        return SOURCES[self.source]

    @property
    def is_typed(self) -> bool:
        return self.chosen_source is TYPED_GRID

    @property
    def uses_own_table(self) -> bool:
        return self.chosen_source is OWN_TABLE

    @property
    def has_own_table(self) -> bool:
        return bool(self.table or self.losses or self.prices)

    @property
    def own_table(self) -> OwnTable:
        return self.table or self.losses or self.prices or self.grid

    @property
    def has_advice(self) -> bool:
        return self.own_table.has_advice if self.uses_own_table else self.chosen_source.has_advice

    @property
    def has_sleepers(self) -> bool:
        return bool(self.own_table.awake) if self.uses_own_table else self.chosen_source.has_sleepers

    @property
    def switches_in_use(self) -> int:
        return 0 if self.has_sleepers else self.switches

    @property
    def has_many_runs(self) -> bool:
        """Another seed gives another sequence."""
        return self.role == "watch" and "seed" in self.chosen_source.uses

    @property
    def racers(self) -> tuple[str, ...]:
        """An algorithm that is not usually in the race joins it whenever it is the chosen one."""
        if self.algorithm in (*USUAL_RIVALS, *self.rivals):
            return self.rivals
        return (*self.rivals, self.algorithm)

    def can_run(self, algorithm: str) -> bool:
        if self.has_sleepers:
            return RULES[algorithm].takes_sleepers
        return self.has_advice or not RULES[algorithm].is_voter

    def rule(self, experts: int, rounds: int, algorithm: str | None = None) -> Rule:
        kind = RULES[algorithm or self.algorithm]
        return kind(experts, rounds, **arguments(self, kind, experts, rounds))

    def sequence(self) -> Job[Rounds]:
        source = self.chosen_source
        request = Request(self.experts, self.rounds, self.seed, self.rule, self.grid.rounds, self.own_table.rounds)
        return source.generate(request, **arguments(self, source, self.experts, self.rounds))

    def with_source(self, name: str) -> Self:
        """Keeps the algorithm if it can run there."""
        if name == self.source:
            return self
        source = SOURCES[name]
        has_sleepers = source is OWN_TABLE and self.own_table.awake
        scene = replace(
            self,
            source=name,
            algorithm=(source.meant_for or (SleepingGradient if has_sleepers else ExponentiatedGradient)).name,
            rounds=source.usual_rounds or self.rounds,
            pane="table" if source is TYPED_GRID else self.pane,
            role="watch",
            moves="",
        )
        return replace(scene, algorithm=self.algorithm) if scene.can_run(self.algorithm) else scene

    def with_algorithm(self, name: str) -> Self:
        """One that follows switches is measured against some."""
        switches = max(1, self.switches) if RULES.look_up(name).follows_switches else self.switches
        return replace(self, algorithm=name, switches=switches)

    def with_table(self, table: OwnTable) -> Self:
        emptied = replace(self, source=TYPED_GRID.name, role="watch", table=None, losses=None, prices=None)
        return replace(emptied, **{table.slot: table}).with_source(OWN_TABLE.name)

    def with_role(self, role: Role) -> Self:
        scene = self if self._suits(role) else self.with_source(NOISY.name)
        return replace(scene, role=role, moves="", pane="compare" if role == "forecaster" else "bound")

    def moving(self, positive: bool) -> Self:
        return replace(self, moves=self.moves + sign_of(positive))

    def _suits(self, role: Role) -> bool:
        if self.has_sleepers:
            return role == "watch"
        if role == "forecaster":
            return self.has_advice
        if role == "adversary":  # who sets the outcomes, and so needs experts that do not depend on real ones
            return self.has_advice and "experts" in self.chosen_source.uses and not self.is_typed
        return True


def usual_rule(table: OwnTable) -> type[Rule]:
    """The first, and so the simplest, that suits this kind of table."""
    return next(rule for rule in RULES.values() if suits(rule, table))


def suits(rule: type[Rule], table: OwnTable) -> bool:
    if table.awake:
        return rule.takes_sleepers
    if rule.is_voter and not table.has_advice:
        return False
    return table.may_have_perfect_expert or not rule.needs_perfect_expert
