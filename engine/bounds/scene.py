"""What the user has set up in the Bounds lab: a group of settings for each of its views."""

from decimal import Decimal
from typing import Literal, Self

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from engine.bounds import quantities
from engine.bounds.descriptions import ClassCount, Described, typed_count
from engine.bounds.formulas import BOUNDS
from engine.bounds.formulas.bound import Bound
from engine.bounds.formulas.vc import VapnikBound
from engine.bounds.quantities import WITH_A_FIELD, Quantity
from engine.bounds.settings import BestStump, Coins, Features, Learning, Proving, Threshold, Tightest, Trees, Trials
from engine.core import limits
from engine.core.errors import InputError
from engine.declarations.scene import Scene
from engine.text.decimals import require_probability
from engine.text.expressions import log_of
from engine.text.words import quoted

ViewName = Literal[
    "learning",
    "coins",
    "luckiest",
    "tightest",
    "threshold",
    "stumps",
    "calculator",
    "ranking",
    "proof",
    "trials",
    "trees",
    "features",
]
Unknown = Literal["epsilon", "m", "delta"]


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
    described: Described = Described()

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

    @property
    def counted_class(self) -> ClassCount | None:
        """If |H| is in use, and has to be worked out."""
        if not self.asks_for(quantities.HYPOTHESES):
            return None
        return self.described.count() or typed_count(self.hypotheses)

    def typed(self, quantity: Quantity) -> str:
        if quantity is quantities.HYPOTHESES and (count := self.described.count()):
            return count.expression
        if quantity is quantities.TRAINING_ERROR and self.chosen.needs_perfect_fit:
            return "0"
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


class BoundsScene(Scene, frozen=True, tag="bounds"):
    pane: ViewName = "calculator"
    calculator: Calculator = Calculator()
    trials: Trials = Trials()
    trees: Trees = Trees()
    features: Features = Features()
    delta: Decimal = Decimal("0.05")  # these two are for the experiments
    seed: int = 1
    pins: tuple["BoundsScene", ...] | UnsetType = UNSET
    learning: Learning = Learning()
    coins: Coins = Coins()
    tightest: Tightest = Tightest()
    threshold: Threshold = Threshold()
    stumps: BestStump = BestStump()
    proving: Proving = Proving()

    def __post_init__(self) -> None:
        require_probability("δ (delta)", self.delta)
        limits.require_between("The seed", self.seed, 0, limits.SEED)

    @property
    def log_delta(self) -> float:
        return log_of(self.delta)
