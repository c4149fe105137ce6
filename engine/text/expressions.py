"""Numbers as a sum or a formula: 21*2^100, 1e6, 1/20, 5%, sqrt(ln(20)/8), C(20,5)*3!. Parsed, never evaluated."""

import decimal
import re
from collections.abc import Callable
from decimal import Decimal
from functools import lru_cache

from engine.core import limits
from engine.core.errors import InputError
from engine.text.combinations import choose, factorial
from engine.text.decimals import parse_decimal, plain, require_clearly_whole
from engine.text.words import quoted

_TOKEN = re.compile(r"[\d.,]+(?:e[+-]?\d+)?|log_?2|log_?10|log|ln|exp|sqrt|pi|\S", re.ASCII)
_THOUSANDS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}([, ]\d{3})+(?![\d,])")
_SUPERSCRIPTS = re.compile("⁻?[⁰¹²³⁴⁵⁶⁷⁸⁹]+")
_PLAIN_SYMBOLS = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹₀₁₂×·÷", "-0123456789012**/")
_SPELLINGS = {"x": "*", "√": "sqrt", "π": "pi", "log_2": "log2", "log_10": "log10"}
HOW_TO_WRITE = "Write it like 0.05, 1e6, 3^10 or 2*ln(20)."

_TRAPS = [decimal.Overflow, decimal.Underflow, decimal.InvalidOperation, decimal.DivisionByZero]
_ARITHMETIC = decimal.Context(prec=40, Emax=limits.EXPRESSION_EXPONENT, Emin=-limits.EXPRESSION_EXPONENT, traps=_TRAPS)
_CONSTANTS = {"e": Decimal(1).exp(_ARITHMETIC), "pi": Decimal("3.141592653589793238462643383279502884197")}
_FUNCTIONS: dict[str, Callable[[Decimal], Decimal]] = {
    "sqrt": Decimal.sqrt,
    "exp": Decimal.exp,
    "ln": Decimal.ln,
    "log10": Decimal.log10,
    "log2": lambda value: round(value.ln() / Decimal(2).ln(), 25),  # so that log2(8) is exactly 3
}


@lru_cache(maxsize=256)
def parse_expression(text: str) -> Decimal:
    """To 40 significant digits.

    >>> parse_expression("21 × 2^10"), parse_expression("5%"), parse_expression("1 + sqrt(9)")
    (Decimal('21504'), Decimal('0.05'), Decimal('4'))
    """
    limits.require_at_most("The number of characters", len(text), limits.EXPRESSION_LENGTH)
    tokens = _tokens(text)
    try:
        with decimal.localcontext(_ARITHMETIC):
            value = _sum(tokens)
        if tokens:
            raise SyntaxError
    except (SyntaxError, IndexError):
        raise InputError(f"{quoted(text)} is not a number. {HOW_TO_WRITE}") from None
    except (decimal.Overflow, decimal.Underflow):
        raise InputError(f"{quoted(text)} has an exponent beyond ±{limits.EXPRESSION_EXPONENT:,}.") from None
    except ArithmeticError:
        raise InputError(f"{quoted(text)} has no value.") from None
    if not value.is_finite():
        raise InputError(f"{quoted(text)} has no value.")
    return value


def parse_count(text: str) -> int:
    require_clearly_whole(text)
    value = parse_expression(text)
    if value != value.to_integral_value() or value.adjusted() >= 18:
        raise InputError(f"{quoted(text)} is not a whole number of at most 18 digits.")
    return int(value)


@lru_cache(maxsize=256)
def log_of(value: Decimal) -> float:
    return float(value.ln(_ARITHMETIC))


def _tokens(text: str) -> list[str]:
    """Numbers and symbols, last first, so that the next one can be popped."""
    written = _SUPERSCRIPTS.sub(r"^\g<0>", plain(text).casefold())
    written = written.translate(_PLAIN_SYMBOLS).replace("**", "^")
    written = _THOUSANDS.sub(_without_separators, _with_semicolons(written))
    return [_SPELLINGS.get(token, token) for token in reversed(_TOKEN.findall(written))]


def _with_semicolons(text: str) -> str:
    """The comma of C(100,100) marks neither decimals nor thousands, so it is set apart first."""
    characters = list(text)
    opened_by_c = []  # for each bracket that is still open
    for at, character in enumerate(text):
        if character == "(":
            opened_by_c.append(text[:at].rstrip().endswith("c"))
        elif character == ")" and opened_by_c:
            opened_by_c.pop()
        elif character == "," and opened_by_c and opened_by_c[-1]:
            characters[at] = ";"
    return "".join(characters)


def _without_separators(number: re.Match[str]) -> str:
    return re.sub("[, ]", "", number.group())


def _sum(tokens: list[str]) -> Decimal:
    value = _product(tokens)
    while True:
        if _takes(tokens, "+"):
            value += _product(tokens)
        elif _takes(tokens, "-"):
            value -= _product(tokens)
        else:
            return value


def _product(tokens: list[str]) -> Decimal:
    value = _power(tokens)
    has_divided = False
    while True:
        if _takes(tokens, "*"):
            value *= _power(tokens)
        elif _takes(tokens, "/"):
            value /= _power(tokens)
            has_divided = True
        elif not _is_factor_next(tokens):
            return value
        elif has_divided:
            raise InputError("After a division, a product without * could mean two things. Add brackets, or the *.")
        else:
            value *= _power(tokens)


def _is_factor_next(tokens: list[str]) -> bool:
    """One that needs no *, as in 3(1 + 2), 2 ln 5 and 2e^-4. A bare 2e may be half of 2e6."""
    return bool(tokens) and (tokens[-1] in ("(", *_FUNCTIONS) or tokens[-2:] == ["^", "e"])


def _power(tokens: list[str]) -> Decimal:
    if _takes(tokens, "-"):
        return -_power(tokens)
    base = _atom(tokens)
    if _takes(tokens, "!"):
        base = factorial(base)
    if _takes(tokens, "^"):
        return base ** _power(tokens)
    return base


def _atom(tokens: list[str]) -> Decimal:
    if _takes(tokens, "("):
        value = _sum(tokens)
        if not _takes(tokens, ")"):
            raise SyntaxError
        return value
    token = tokens.pop()
    if token == "log":
        raise InputError("“log” could have any base. Write ln, log2 or log10.")
    if token == "c" and _takes(tokens, "("):
        return choose(*_two_numbers(tokens))
    if token in _CONSTANTS:
        return _CONSTANTS[token]
    if token in _FUNCTIONS:
        argument = _atom(tokens) if tokens[-1] == "(" else _power(tokens)
        return _FUNCTIONS[token](argument)
    return _number(token, tokens)


def _two_numbers(tokens: list[str]) -> list[Decimal]:
    """Up to the closing bracket."""
    numbers = [_sum(tokens)]
    while _takes(tokens, ";"):
        numbers.append(_sum(tokens))
    if not _takes(tokens, ")"):
        raise SyntaxError
    if len(numbers) != 2:
        raise InputError("C(n,k) takes two numbers and one comma, so write thousands without one: C(10000,3).")
    return numbers


def _number(number: str, tokens: list[str]) -> Decimal:
    digits, _, exponent = number.partition("e")
    if not any(map(str.isdigit, digits)):
        raise SyntaxError
    value = parse_decimal(digits) * Decimal(10) ** int(exponent or 0)
    if _takes(tokens, "%"):
        return value / 100
    return value


def _takes(tokens: list[str], token: str) -> bool:
    """Use up the next token, if it is this one."""
    if not tokens or tokens[-1] != token:
        return False
    tokens.pop()
    return True
