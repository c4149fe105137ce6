"""What the user has set up in the Bounds lab: a group of settings for each of its four views."""

from decimal import Decimal
from typing import Literal

from msgspec import Struct

from engine.bounds.formulas import BOUNDS, Complexity
from engine.bounds.quantities import QUANTITIES
from engine.core import limits
from engine.core.errors import InputError
from engine.declarations.registry import look_up
from engine.declarations.scene import Scene
from engine.text.decimals import checked, require_probability, shown
from engine.text.expressions import log_of

Pane = Literal["calculator", "trials", "trees", "features"]
Unknown = Literal["epsilon", "m", "delta"]
Case = Literal["consistent", "agnostic", "half-planes", "trap"]


def _require_noise(noise: Decimal) -> None:
    if not 0 <= checked(noise) <= Decimal("0.5"):
        raise InputError(f"The noise is the chance that a label is flipped: from 0 to 0.5, not {shown(noise)}.")


class Calculator(Struct, frozen=True, forbid_unknown_fields=True):
    """Its numbers are kept as they were typed."""

    bound: str = "vc"
    unknown: Unknown = "epsilon"
    against: Literal["m", "complexity"] = "m"
    overlay: tuple[str, ...] = ()
    hypotheses: str = "1,000"
    vc: str = "10"
    bits: str = "100"
    leaves: str = "8"
    attributes: str = "20"
    m: str = "1,000"
    epsilon: str = "0.05"
    delta: str = "0.05"
    train: str = "0.1"

    def __post_init__(self) -> None:
        for name in (self.bound, *self.overlay):
            look_up("bound", name, BOUNDS)
        for name in QUANTITIES:
            self.value(name)

    def value(self, name: str) -> Decimal:
        return QUANTITIES[name].parse(getattr(self, name))

    @property
    def inputs(self) -> set[str]:
        """The numbers that the user gives, for this bound and those drawn beside it."""
        needs = {need for name in (self.bound, *self.overlay) for need in BOUNDS[name].needs}
        train = set() if BOUNDS[self.bound].needs_perfect_fit else {"train"}
        return needs | train | {"m", "epsilon", "delta"} - {self.unknown}

    @property
    def complexity(self) -> Complexity:
        vc, leaves, attributes = (int(self.value(name)) for name in ("vc", "leaves", "attributes"))
        return Complexity(log_of(self.value("hypotheses")), vc, float(self.value("bits")), leaves, attributes)


class Trials(Struct, frozen=True, forbid_unknown_fields=True):
    case: Case = "agnostic"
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
    count: Literal["tree-code", "tree"] = "tree-code"
    plot: Literal["errors", "costs"] = "errors"

    def __post_init__(self) -> None:
        limits.require_between("The number of examples m", self.m, 10, limits.FITTED_EXAMPLES)
        limits.require_between("The number of attributes", self.attributes, 5, limits.TREE_ATTRIBUTES)
        _require_noise(self.noise)
        if not 0 <= checked(self.weight) <= 100:
            raise InputError(f"The penalty’s weight must be between 0 and 100, not {shown(self.weight)}.")


class Features(Struct, frozen=True, forbid_unknown_fields=True):
    m: int = 2000

    def __post_init__(self) -> None:
        limits.require_between("The number of examples m", self.m, 10, limits.FITTED_EXAMPLES)


class BoundsScene(Scene, frozen=True, tag="bounds"):
    pane: Pane = "calculator"
    calculator: Calculator = Calculator()
    trials: Trials = Trials()
    trees: Trees = Trees()
    features: Features = Features()
    delta: Decimal = Decimal("0.05")  # these two are for the experiments
    seed: int = 1

    def __post_init__(self) -> None:
        require_probability("δ (delta)", self.delta)
        limits.require_between("The seed", self.seed, 0, limits.SEED)

    @property
    def log_delta(self) -> float:
        return log_of(self.delta)
