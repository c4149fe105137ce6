"""What the user has set up in the Bounds lab: a group of settings for each of its views."""

from decimal import Decimal
from typing import Literal, Self

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from engine.bounds import quantities
from engine.bounds.counting import TreeCount
from engine.bounds.formulas import BOUNDS
from engine.bounds.formulas.bound import Bound
from engine.bounds.formulas.codes import TreeCodeBound
from engine.bounds.formulas.vc import VapnikBound
from engine.bounds.quantities import WITH_A_FIELD, Quantity
from engine.core import limits
from engine.core.errors import InputError
from engine.declarations.registry import look_up
from engine.declarations.scene import Scene
from engine.text.decimals import checked, require_probability, shown
from engine.text.expressions import log_of
from engine.text.words import quoted

ViewName = Literal["calculator", "trials", "trees", "features"]
Unknown = Literal["epsilon", "m", "delta"]
WorldName = Literal["consistent", "agnostic", "half-planes", "trap"]


def _require_noise(noise: Decimal) -> None:
    if not 0 <= checked(noise) <= Decimal("0.5"):
        raise InputError(f"The noise is the chance that a label is flipped: from 0 to 0.5, not {shown(noise)}.")


class Calculator(Struct, frozen=True, forbid_unknown_fields=True):
    """Its numbers are kept as they were typed."""

    bound: str = VapnikBound.name
    unknown: Unknown = "epsilon"
    against: Literal["m", "complexity"] = "m"
    overlay: tuple[str, ...] = ()
    hypotheses: str = quantities.HYPOTHESES.default
    vc: str = quantities.VC_DIMENSION.default
    bits: str = quantities.BITS.default
    leaves: str = quantities.LEAVES.default
    attributes: str = quantities.ATTRIBUTES.default
    m: str = quantities.EXAMPLES.default
    epsilon: str = quantities.EPSILON.default
    delta: str = quantities.DELTA.default
    train: str = quantities.TRAINING_ERROR.default
    others: dict[str, str] | UnsetType = UNSET  # the quantities that bounds bring; a file leaves it out while unset

    def __post_init__(self) -> None:
        for name in (self.bound, *self.overlay):
            BOUNDS.look_up(name)
        known = BOUNDS.quantities()
        for name in self.others or {}:
            if name not in known or name in WITH_A_FIELD:
                raise InputError(f"There is no quantity {quoted(name)}. Is the file that declares it loaded?")
        for quantity in known.values():
            quantity.parse(self.typed(quantity))

    @property
    def chosen(self) -> type[Bound]:
        return BOUNDS[self.bound]

    @property
    def drawn(self) -> list[type[Bound]]:
        """The chosen bound, and then those beside it."""
        names = dict.fromkeys([self.bound, *self.overlay])
        return [BOUNDS[name] for name in names]

    def typed(self, quantity: Quantity) -> str:
        if quantity.name in WITH_A_FIELD:
            return getattr(self, quantity.name)
        others = self.others or {}
        return others.get(quantity.name, quantity.default)

    def with_typed(self, quantity: Quantity, text: str) -> Self:
        change = {quantity.name: text}
        if quantity.name in WITH_A_FIELD:
            return replace(self, **change)
        others = self.others or {}
        return replace(self, others=others | change)

    def number(self, quantity: Quantity) -> float:
        return quantity.number(self.typed(quantity))

    def class_numbers(self) -> dict[str, float]:
        """By name, all that the drawn bounds need."""
        return {quantity.name: self.number(quantity) for bound in self.drawn for quantity in bound.needs}

    def asks_for(self, quantity: Quantity) -> bool:
        if quantity is quantities.TRAINING_ERROR:
            return not self.chosen.needs_perfect_fit
        if quantity in quantities.OF_EVERY_BOUND:
            return quantity.name != self.unknown
        return any(quantity in bound.needs for bound in self.drawn)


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


class BoundsScene(Scene, frozen=True, tag="bounds"):
    pane: ViewName = "calculator"
    calculator: Calculator = Calculator()
    trials: Trials = Trials()
    trees: Trees = Trees()
    features: Features = Features()
    delta: Decimal = Decimal("0.05")  # these two are for the experiments
    seed: int = 1
    pins: tuple["BoundsScene", ...] | UnsetType = UNSET

    def __post_init__(self) -> None:
        require_probability("δ (delta)", self.delta)
        limits.require_between("The seed", self.seed, 0, limits.SEED)

    @property
    def log_delta(self) -> float:
        return log_of(self.delta)
