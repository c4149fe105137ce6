"""From typed text to a formula. The text is only ever read, and never run."""

import re
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache, reduce

from engine.core import limits
from engine.core.errors import InputError
from engine.shattering.typed.formula import (
    COMPARISONS,
    COORDINATES,
    LOGIC,
    Branch,
    Operation,
    TypedFormula,
    is_condition,
)
from engine.text.decimals import parse_decimal, plain
from engine.text.words import listed, quoted

_FUNCTIONS = ("abs", "min", "max", "floor", "sin", "cos")
_ON_KEYS = str.maketrans(
    {"≤": "<=", "≥": ">=", "≠": "!=", "×": "*", "·": "*", "²": "^2", "³": "^3", "₁": "1", "₂": "2"}
    | {"∧": " and ", "∨": " or ", "¬": " not ", "π": " pi "}
)
_SPELLINGS = {"**": "^", "=": "==", "x_1": "x1", "x_2": "x2"}
_TOKEN = re.compile(r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?|\w+|\*\*|[<>=!]=|\S")
_END = ""

_THE_COORDINATES = "The coordinates are x, or x1 and x2."
_HINTS = {
    "y": f"y is kept for labels. {_THE_COORDINATES} In the plane, x2 goes up.",
    "Y": f"y is kept for labels. {_THE_COORDINATES} In the plane, x2 goes up.",
    "X": f"Write x as a small letter. {_THE_COORDINATES}",
    "sqrt": "There is no “sqrt”. Write a root as a power: (…)^0.5.",
    "|": "Write |…| as abs(…), and “or” as the word.",
    "&": "Write “and” as the word.",
    ",": "A comma belongs only in min(…) and max(…). Write decimals with a point.",
}


@lru_cache(maxsize=16)  # a scene asks each time that it checks itself
def parse_formula(text: str) -> TypedFormula:
    """
    >>> formula = parse_formula("a <= x <= a + 1 or x >= a + 2")
    >>> formula.dimensions, formula.parameters, formula.condition.name
    (1, ('a',), 'or')
    """
    limits.require_at_most("The length of a formula", len(text), limits.TYPED_LENGTH)
    reader = _FormulaReader(plain(text).translate(_ON_KEYS))
    condition = reader.whole()
    coordinates = {name for name in reader.names if name[0] == "x"}
    parameters = tuple(sorted(reader.names - coordinates))
    limits.require_at_most("The number of parameters", len(parameters), limits.TYPED_PARAMETERS)
    if not coordinates:
        raise InputError(f"The formula uses no coordinate. {_THE_COORDINATES}")
    if "x" in coordinates and len(coordinates) > 1:
        raise InputError(f"The formula mixes x with {max(coordinates)}. {_THE_COORDINATES}")
    return TypedFormula(" ".join(text.split()), condition, 1 if "x" in coordinates else 2, parameters)


class _FormulaReader:
    """Each method reads one level of the grammar, from the loosest to the tightest."""

    def __init__(self, text: str) -> None:
        self._tokens = [_SPELLINGS.get(token, token) for token in _TOKEN.findall(text)]
        self._place = 0
        self._depth = 0
        self.names: set[str] = set()

    def whole(self) -> Operation:
        if not self._tokens:
            raise InputError("Type a formula that is true where a point is +, such as a <= x <= b.")
        formula = self._either()
        self._expect(_END)
        if not (isinstance(formula, Operation) and is_condition(formula)):
            raise InputError("The formula must be true or false, so it needs a comparison, such as … > 0.")
        return formula

    def _either(self) -> Branch:
        return self._chain(self._both, "or")

    def _both(self) -> Branch:
        return self._chain(self._negation, "and")

    def _negation(self) -> Branch:
        if self._take("not"):
            return _applied("not", self._nested(self._negation))
        return self._comparison()

    def _comparison(self) -> Branch:
        """a < x < b is a < x and x < b."""
        left = self._sum()
        links: list[Branch] = []
        while relation := self._take(*COMPARISONS):
            right = self._sum()
            links.append(_applied(relation, left, right))
            left = right
        return reduce(lambda first, second: _applied("and", first, second), links) if links else left

    def _sum(self) -> Branch:
        return self._chain(self._product, "+", "-")

    def _product(self) -> Branch:
        return self._chain(self._signed, "*", "/")

    def _signed(self) -> Branch:
        if sign := self._take("-", "+"):
            return _applied(sign, Fraction(0), self._nested(self._signed))
        return self._power()

    def _power(self) -> Branch:
        base = self._atom()
        if not self._take("^"):
            return base
        exponent = self._nested(self._signed)
        if isinstance(exponent, Fraction) and exponent > limits.TYPED_POWER:
            raise InputError(f"A power can be at most {limits.TYPED_POWER}.")
        return _applied("^", base, exponent)

    def _atom(self) -> Branch:
        token = self._next
        if self._take("("):
            inside = self._nested(self._either)
            self._expect(")")
            return inside
        if self._take(*_FUNCTIONS):
            return self._call(token)
        if self._take("pi"):
            return Operation("pi")
        if _is_number(token):
            self._place += 1
            return Fraction(parse_decimal(token))
        if _is_name(token):
            self._place += 1
            self.names.add(token)
            return token
        raise InputError(self._complaint("a number, a letter or a bracket"))

    def _call(self, function: str) -> Branch:
        if not self._take("("):
            raise InputError(f"{function} needs brackets, as in {function}(x).")
        parts = [self._nested(self._either)]
        while self._take(","):
            parts.append(self._nested(self._either))
        self._expect(")")
        if function in ("min", "max"):
            if len(parts) == 1:
                raise InputError(f"{function} needs two values or more, as in {function}(a, x).")
            return reduce(lambda first, second: _applied(function, first, second), parts)
        if len(parts) > 1:
            raise InputError(f"{function} takes one value, not {len(parts)}. Write decimals with a point.")
        return _applied(function, *parts)

    def _chain(self, read: Callable[[], Branch], *signs: str) -> Branch:
        left = read()
        while sign := self._take(*signs):
            left = _applied(sign, left, read())
        return left

    def _nested(self, read: Callable[[], Branch]) -> Branch:
        self._depth += 1
        limits.require_at_most("The depth of brackets, signs and powers", self._depth, limits.TYPED_DEPTH)
        inside = read()
        self._depth -= 1
        return inside

    @property
    def _next(self) -> str:
        return self._tokens[self._place] if self._place < len(self._tokens) else _END

    def _take(self, *wanted: str) -> str:
        token = self._next
        if token not in wanted:
            return ""
        self._place += 1
        return token

    def _expect(self, wanted: str) -> None:
        token = self._next
        if token == wanted:
            self._place += 1
        elif _is_number(token) or _is_name(token) or token in ("(", "pi", *_FUNCTIONS):
            before = self._tokens[self._place - 1]
            raise InputError(f"A sign is missing between {quoted(before)} and {quoted(token)}. To multiply, write *.")
        else:
            raise InputError(self._complaint("a closing bracket" if wanted else "nothing more"))

    def _complaint(self, wanted: str) -> str:
        """About the next token."""
        token = self._next
        if token in _HINTS:
            return _HINTS[token]
        if token == _END:
            return f"The formula ends too soon: it needs {wanted}."
        if re.fullmatch(r"[xX]_?\d+", token):
            return f"There is no {quoted(token)}. {_THE_COORDINATES}"
        if re.fullmatch(r"\w+", token) and token not in LOGIC:
            return (
                f"{quoted(token)} is not known. A parameter is one letter, and a product is written a*x. "
                f"The functions are {listed(_FUNCTIONS)}."
            )
        return f"{quoted(token)} is out of place: the formula needs {wanted} there."


def _is_number(token: str) -> bool:
    return bool(re.match(r"\.?[0-9]", token))


def _is_name(token: str) -> bool:
    return token in COORDINATES[2] or (len(token) == 1 and token.isalpha() and token not in _HINTS)


def _applied(name: str, *parts: Branch) -> Operation:
    if name in LOGIC and not all(map(is_condition, parts)):
        raise InputError(f"“{name}” works on comparisons, such as x > a, and not on numbers.")
    if name not in LOGIC and any(map(is_condition, parts)):
        raise InputError(f"“{name}” works on numbers, and not on comparisons.")
    return Operation(name, parts)
