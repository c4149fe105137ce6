"""The numbers that the calculator takes: their names, their ranges, and where their sliders stop."""

import math
from dataclasses import KW_ONLY, dataclass
from decimal import Decimal

from engine.core import limits
from engine.core.errors import InputError
from engine.text.decimals import require_clearly_whole
from engine.text.expressions import log_of, parse_expression
from engine.text.words import quoted

_TINIEST = Decimal("1e-100")
_ROUND_DIGITS = ("1", "1.5", "2", "3", "4", "5", "6", "8")


@dataclass(frozen=True)
class Quantity:
    """Its dial in the sidebar, its flag, its keyword in the API and its axis in the chart all follow from this.

    >>> models = Quantity("models", "Models K", default="5", stops=round_stops(1, 100))
    >>> models.number("2^4")
    16
    """

    name: str
    title: str
    default: str  # as a user would type it
    stops: tuple[str, ...]  # of its slider, rising
    _: KW_ONLY
    low: float = 1
    high: float | None = limits.COMPLEXITY
    is_whole: bool = True
    is_open: bool = False  # the ends are left out
    noun: str = ""  # in a message
    meaning: str = ""  # in the command's help
    axis_title: str = ""
    axis_ends: tuple[float, float] | None = None  # if not those of the slider

    @property
    def keyword(self) -> str:
        """Under which a bound's `__init__` gets it."""
        return self.name.replace("-", "_")

    def check(self) -> None:
        """For one that a bound brings."""
        self.parse(self.default)
        stops = [self.parse(stop) for stop in self.stops]
        if len(stops) < 2 or stops != sorted(set(stops)) or stops[-1] <= 0:
            raise InputError(f"The slider of {quoted(self.name)} needs at least two stops, which rise to above 0.")

    def parse(self, text: str) -> Decimal:
        value = parse_expression(text)
        noun = self.noun or self.title
        if self.is_whole and value != value.to_integral_value():
            raise InputError(f"{noun} must be a whole number, not {quoted(text)}.")
        if 0 < value < _TINIEST:
            raise InputError(f"{noun} must not be as small as {quoted(text)}: the limit is 1e-100.")
        if not self._allows(value):
            raise InputError(f"{noun} must be {self._range_in_words()}, not {quoted(text)}.")
        return value

    def check_typed(self, text: str) -> None:
        """Stricter than `parse`, which must go on reading whatever a saved scene holds."""
        if self.is_whole:
            require_clearly_whole(text)
        self.parse(text)

    def number(self, text: str) -> float:
        """What a bound gets."""
        value = self.parse(text)
        return int(value) if self.is_whole else float(value)

    def to_axis(self, number: float) -> float:
        return number

    def from_axis(self, place: float) -> float:
        return place

    def _allows(self, value: Decimal) -> bool:
        low = Decimal(str(self.low))
        high = Decimal("Infinity" if self.high is None else str(self.high))
        return low < value < high if self.is_open else low <= value <= high

    def _range_in_words(self) -> str:
        if self.high is None:
            return f"above {self.low}" if self.is_open else f"at least {self.low}"
        if self.is_open:
            return f"above {self.low} and below {self.high}"
        return f"between {self.low:g} and {self.high:,}"


class ClassSize(Quantity):
    """It may be far too large for a float. So a bound gets its logarithm, and the chart counts its bits."""

    @property
    def keyword(self) -> str:
        return f"log_{self.name}"

    def number(self, text: str) -> float:
        return log_of(self.parse(text))

    def to_axis(self, number: float) -> float:
        return number / math.log(2)

    def from_axis(self, place: float) -> float:
        return place * math.log(2)


def round_numbers(low: float, high: float) -> list[Decimal]:
    """Eight to each power of ten, and whole from 1 on."""
    numbers = []
    for exponent in range(math.floor(math.log10(low)), math.floor(math.log10(high)) + 1):
        for digits in _ROUND_DIGITS:
            number = Decimal(digits).scaleb(exponent) + 0  # adding 0 writes 1E+1 as 10
            is_round = number < 1 or number % 1 == 0
            if is_round and low <= float(number) <= high:
                numbers.append(number)
    return numbers


def round_stops(low: float, high: float) -> tuple[str, ...]:
    return tuple(f"{number.normalize():,f}" for number in round_numbers(low, high))


HUNDREDTHS = tuple(f"{hundredths / 100:g}" for hundredths in range(51))  # from 0 to 0.5
_COUNTS = round_stops(1, 10**4)
_POWERS_OF_TWO = tuple(f"2^{bits.normalize():f}" for bits in round_numbers(15, 10**4))

HYPOTHESES = ClassSize(
    "hypotheses",
    "Hypotheses |H|",
    default="1,000",
    stops=_COUNTS + _POWERS_OF_TWO,
    high=None,
    noun="The number of hypotheses",
    meaning="the size of a finite class, such as 973, 3^10 or 21*2^100",
    axis_title="bits to name a hypothesis, log₂|H|",
    axis_ends=(1, 10**4),
)
VC_DIMENSION = Quantity(
    "vc",
    "VC dimension d",
    default="10",
    stops=_COUNTS,
    noun="The VC dimension",
    meaning="the VC dimension",
)
BITS = Quantity(
    "bits",
    "Bits",
    default="100",
    stops=_COUNTS,
    low=0,
    is_whole=False,
    noun="The number of bits",
    meaning="the length of the hypothesis’s code",
    axis_title="bits",
)
LEAVES = Quantity(
    "leaves",
    "Leaves k",
    default="8",
    stops=_COUNTS,
    noun="The number of leaves",
    meaning="of a decision tree",
    axis_title="leaves k",
)
ATTRIBUTES = Quantity(
    "attributes",
    "Attributes n",
    default="20",
    stops=_COUNTS,
    noun="The number of attributes",
    meaning="the binary attributes that a tree chooses from",
)
EXAMPLES = Quantity(
    "m",
    "Examples m",
    default="1,000",
    stops=round_stops(10, 10**8),
    high=limits.EXAMPLES,
    noun="The number of examples m",
    meaning="the number of examples",
    axis_title="examples m",
    axis_ends=(10, 10**7),
)
EPSILON = Quantity(
    "epsilon",
    "Allowed gap ε",
    default="0.05",
    stops=round_stops(0.001, 0.8),
    low=0,
    high=1,
    is_whole=False,
    is_open=True,
    noun="ε (epsilon)",
    meaning="the term added to the training error",
)
DELTA = Quantity(
    "delta",
    "Failure δ",
    default="0.05",
    stops=round_stops(1e-6, 0.5),
    low=0,
    high=1,
    is_whole=False,
    is_open=True,
    noun="The probability δ (delta)",
    meaning="the failure probability (default: 0.05; with --m and --epsilon, it is solved for)",
)
TRAINING_ERROR = Quantity(
    "train",
    "Training error",
    default="0.1",
    stops=HUNDREDTHS,
    low=0,
    high=1,
    is_whole=False,
    noun="The training error",
)

# A scene has a field for each of these. It keeps a quantity that a bound brings in a mapping instead.
OF_THE_CLASS = (HYPOTHESES, VC_DIMENSION, BITS, LEAVES, ATTRIBUTES)
OF_EVERY_BOUND = (EXAMPLES, EPSILON, DELTA, TRAINING_ERROR)
WITH_A_FIELD = {quantity.name: quantity for quantity in (*OF_THE_CLASS, *OF_EVERY_BOUND)}
