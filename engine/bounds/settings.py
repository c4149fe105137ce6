"""What can be set in each experiment of the Bounds lab."""

from decimal import Decimal
from typing import Literal, TypeAlias

from msgspec import UNSET, Struct, UnsetType

from engine.bounds.counting import TreeCount
from engine.bounds.formulas import BOUNDS
from engine.bounds.formulas.bound import Bound
from engine.bounds.formulas.codes import TreeCodeBound
from engine.bounds.labeled_table import LabeledTable
from engine.core import limits
from engine.core.errors import InputError
from engine.declarations.registry import look_up
from engine.text.decimals import checked, shown

WorldName = Literal["consistent", "agnostic", "half-planes", "trap"]
LineEnds: TypeAlias = tuple[tuple[Decimal, Decimal], tuple[Decimal, Decimal]]

MOST_PENGUINS = 300  # of the 342, so that some are left to test on
FEWEST_PROVEN = 3  # hypotheses
MOST_PROVEN = 11  # each has a row in the picture


def _require_noise(noise: Decimal) -> None:
    if not 0 <= checked(noise) <= Decimal("0.5"):
        raise InputError(f"The noise is the chance that a label is flipped: from 0 to 0.5, not {shown(noise)}.")


def _require_epsilon(epsilon: Decimal) -> None:
    if not 0 < checked(epsilon) <= 1:
        raise InputError(f"ε (epsilon) is a share, so it must be above 0 and at most 1, not {shown(epsilon)}.")


def _require_samples(m: int, fewest: int, runs: int) -> None:
    limits.require_between("The number of examples m", m, fewest, limits.SAMPLE_SIZE)
    limits.require_between("The number of samples", runs, 1, limits.SAMPLES)
    limits.require_at_most("Examples × samples", m * runs, limits.DRAWS)


class Learning(Struct, frozen=True, forbid_unknown_fields=True):
    m: int = 20
    line: LineEnds = ((Decimal(-3), Decimal(-1)), (Decimal(3), Decimal(1)))  # from the first to the second, + is left
    sample: int = 1
    is_revealed: bool = False

    def __post_init__(self) -> None:
        limits.require_between("The number of examples m", self.m, 1, limits.POINTS)
        limits.require_between("The number of the sample", self.sample, 1, limits.SAMPLES)
        start, end = ([float(checked(value)) for value in point] for point in self.line)
        if start == end:
            raise InputError("A line needs two points in different places.")


class Coins(Struct, frozen=True, forbid_unknown_fields=True):
    coins: int = 200
    flips: int = 10  # of each
    bias: Decimal = Decimal("0.5")
    epsilon: Decimal = Decimal("0.3")
    rounds: int = 500  # of flipping them all, to compare the luckiest
    as_hypotheses: bool = False

    def __post_init__(self) -> None:
        limits.require_between("The number of coins", self.coins, 1, limits.COINS)
        limits.require_between("The number of flips", self.flips, 1, limits.FLIPS)
        limits.require_between("The number of rounds", self.rounds, 1, limits.RUNS)
        if not 0 <= checked(self.bias) <= 1:
            raise InputError(f"The chance of heads must be from 0 to 1, not {shown(self.bias)}.")
        _require_epsilon(self.epsilon)


class Tightest(Struct, frozen=True, forbid_unknown_fields=True):
    dimensions: int = 2
    m: int = 80
    epsilon: Decimal = Decimal("0.1")
    runs: int = 1000

    def __post_init__(self) -> None:
        if self.dimensions not in (1, 2):
            raise InputError(
                f"The dimensions must be 1, for an interval, or 2, for a rectangle; not {self.dimensions}."
            )
        _require_samples(self.m, 1, self.runs)
        _require_epsilon(self.epsilon)


class Threshold(Struct, frozen=True, forbid_unknown_fields=True):
    m: int = 20
    noise: Decimal = Decimal("0.2")
    runs: int = 1000

    def __post_init__(self) -> None:
        _require_samples(self.m, 2, self.runs)  # the VC bound needs m ≥ d
        _require_noise(self.noise)


class BestStump(Struct, frozen=True, forbid_unknown_fields=True):
    source: Literal["penguins", "own"] = "penguins"
    m: int = 40  # penguins to train on
    table: LabeledTable | UnsetType = UNSET
    test: LabeledTable | UnsetType = UNSET

    def __post_init__(self) -> None:
        limits.require_between("The number of penguins to train on", self.m, 1, MOST_PENGUINS)
        if not self.table and (self.test or self.source == "own"):
            raise InputError("There is no training table yet. Open that first.")
        if self.table and self.test and self.table.names != self.test.names:
            raise InputError("The test table must have the columns of the training table.")


class Proving(Struct, frozen=True, forbid_unknown_fields=True):
    m: int = 30
    hypotheses: int = 8
    epsilon: Decimal = Decimal("0.15")

    def __post_init__(self) -> None:
        limits.require_between("The number of examples m", self.m, 1, limits.POINTS)
        limits.require_between("The number of hypotheses", self.hypotheses, FEWEST_PROVEN, MOST_PROVEN)
        if not Decimal("0.001") <= checked(self.epsilon) <= Decimal("0.5"):
            raise InputError(f"In these proofs, ε (epsilon) must be from 0.001 to 0.5, not {shown(self.epsilon)}.")


class Trials(Struct, frozen=True, forbid_unknown_fields=True):
    case: WorldName = "agnostic"
    m: int = 100
    hypotheses: int = 1000
    noise: Decimal = Decimal("0.1")
    samples: int = 300

    def __post_init__(self) -> None:
        limits.require_between("The number of examples m", self.m, 3, limits.POINTS)
        limits.require_between("The number of hypotheses", self.hypotheses, 1, limits.EXPERTS)
        limits.require_between("The number of samples", self.samples, 1, limits.RUNS)
        _require_noise(self.noise)


class Trees(Struct, frozen=True, forbid_unknown_fields=True):
    m: int = 400
    attributes: int = 16
    noise: Decimal = Decimal("0.15")
    weight: Decimal = Decimal(1)  # of the penalty
    count: str = TreeCodeBound.name  # the bound that is the penalty
    plot: Literal["errors", "costs"] = "errors"

    def __post_init__(self) -> None:
        limits.require_between("The number of examples m", self.m, 10, limits.FITTED_EXAMPLES)
        limits.require_between("The number of attributes", self.attributes, 5, limits.TREE_ATTRIBUTES)
        _require_noise(self.noise)
        if not 0 <= checked(self.weight) <= 100:
            raise InputError(f"The penalty’s weight must be between 0 and 100, not {shown(self.weight)}.")
        look_up("count of a tree’s bits", self.count, BOUNDS.tree_counts())

    @property
    def bound(self) -> type[Bound]:
        return BOUNDS[self.count]

    @property
    def tree_count(self) -> TreeCount:
        return BOUNDS.tree_counts()[self.count]


class Features(Struct, frozen=True, forbid_unknown_fields=True):
    m: int = 2000

    def __post_init__(self) -> None:
        limits.require_between("The number of examples m", self.m, 10, limits.FITTED_EXAMPLES)
