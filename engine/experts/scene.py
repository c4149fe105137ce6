"""What the user has set up in the Experts lab."""

from decimal import Decimal
from typing import Literal, Self

from msgspec.structs import replace

from engine.core import limits
from engine.core.errors import InputError
from engine.declarations.registry import look_up
from engine.declarations.scene import Scene
from engine.experts.rules import ALGORITHMS, ExponentiatedGradient, FollowTheLeader, Rule
from engine.experts.rules.rule import Voter
from engine.experts.sources import SOURCES, TABLE, TYPED
from engine.experts.tables import AdviceTable, LossTable, PriceTable, check_size
from engine.text.decimals import checked, shown

Pane = Literal["bound", "weights", "proof", "regret", "compare", "sweep", "table"]
Role = Literal["watch", "adversary", "forecaster"]
OwnTable = AdviceTable | LossTable | PriceTable

_LARGEST_BETA = Decimal("0.9999")
_LARGEST_ETA = 10**6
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
    beta: Decimal = Decimal("0.5")
    eta: Decimal | None = None  # None tunes it to the number of rounds
    role: Role = "watch"
    moves: str = ""  # the user's outcomes as adversary, or predictions as forecaster
    pane: Pane = "bound"
    rivals: tuple[str, ...] = tuple(ALGORITHMS)

    def __post_init__(self) -> None:
        for name in (self.algorithm, *self.rivals):
            look_up("algorithm", name, ALGORITHMS)
        look_up("source", self.source, SOURCES)
        if self.source == TABLE and not self.has_own_table:
            raise InputError("The source is a table, but the scene holds none.")
        check_size(self.experts, self.rounds)
        self.grid.resized(len(self.grid.names), len(self.grid.outcomes))
        limits.require_between("The seed", self.seed, 0, limits.SEED)
        if not 0 < checked(self.beta) <= _LARGEST_BETA:
            raise InputError(f"β (beta) must be above 0 and at most {_LARGEST_BETA}, not {shown(self.beta)}.")
        if self.eta is not None and not 0 < checked(self.eta) <= _LARGEST_ETA:
            raise InputError(f"η (eta) must be above 0 and at most {_LARGEST_ETA:,}, not {shown(self.eta)}.")
        if self.moves.strip("+-"):
            raise InputError("Moves are written with + and - only.")
        if not self.can_run(self.algorithm):
            title = ALGORITHMS[self.algorithm].title
            raise InputError(f"{title} votes, so it needs advice and outcomes. It cannot use a table of losses.")
        if self.is_losses and self.role != "watch":
            raise InputError("Playing needs advice and outcomes. It cannot use a table of losses.")

    @property
    def has_own_table(self) -> bool:
        return bool(self.table or self.losses or self.prices)

    @property
    def own_table(self) -> OwnTable:
        return self.table or self.losses or self.prices or self.grid

    @property
    def is_losses(self) -> bool:
        return self.source == "leader-trap" or (self.source == TABLE and isinstance(self.own_table, LossTable))

    def can_run(self, algorithm: str) -> bool:
        return not (self.is_losses and issubclass(ALGORITHMS[algorithm], Voter))

    def rule(self, experts: int, rounds: int, algorithm: str | None = None) -> Rule:
        return ALGORITHMS[algorithm or self.algorithm](experts, rounds, self.beta, self.eta)

    def with_algorithm(self, algorithm: str) -> Self:
        return replace(self, algorithm=algorithm)

    def with_source(self, source: str) -> Self:
        """Keeps the algorithm if it can run there."""
        if source == self.source:
            return self
        fallback = FollowTheLeader.name if source == "leader-trap" else ExponentiatedGradient.name
        rounds = SOURCES[source].rounds or self.rounds
        pane = "table" if source == TYPED else self.pane
        scene = replace(self, source=source, algorithm=fallback, rounds=rounds, pane=pane, role="watch", moves="")
        return replace(scene, algorithm=self.algorithm) if scene.can_run(self.algorithm) else scene

    def with_table(self, table: OwnTable) -> Self:
        slot = {AdviceTable: "table", LossTable: "losses", PriceTable: "prices"}[type(table)]
        tables = {"table": None, "losses": None, "prices": None, slot: table}
        return replace(self, source=TYPED, role="watch", **tables).with_source(TABLE)  # by way of another source

    def with_role(self, role: Role) -> Self:
        """The adversary sets the outcomes, so they need experts whose advice does not depend on real ones."""
        is_free = "experts" in SOURCES[self.source].uses and self.source != TYPED
        needs_other = self.is_losses if role == "forecaster" else role == "adversary" and not is_free
        scene = self.with_source("noisy") if needs_other else self
        return replace(scene, role=role, moves="", pane="compare" if role == "forecaster" else "bound")

    def moving(self, positive: bool) -> Self:
        return replace(self, moves=self.moves + "-+"[positive])
