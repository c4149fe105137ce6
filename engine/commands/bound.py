"""Work out a bound on the true error, or the number of examples that it needs."""

import math
from argparse import ArgumentError, ArgumentParser, Namespace

from engine.bounds.calculator import narration
from engine.bounds.calculator.solving import Solution, solve
from engine.bounds.formulas import BOUNDS
from engine.bounds.formulas.bound import Bound
from engine.bounds.quantities import DELTA, EPSILON, EXAMPLES, Quantity
from engine.bounds.scene import Calculator, Unknown
from engine.commands.options import option
from engine.commands.report import Report
from engine.core.errors import InputError
from engine.declarations.registry import look_up
from engine.text.words import from_log, listed, rounded

_SOLVABLE = (DELTA, EXAMPLES, EPSILON)
_NUMBER = "number "  # before a name, so that it cannot be mistaken for another option
_LARGEST_LOG = 700  # of a float


def add_options(parser: ArgumentParser) -> None:
    usual = Calculator().bound
    names = "{" + ",".join(BOUNDS) + "}"
    parser.add_argument("name", nargs="?", metavar=names, default=usual, help=f"default: {usual}")
    for name, quantity in _flags().items():
        meaning = (quantity.meaning or quantity.title).replace("%", "%%")
        try:
            parser.add_argument(f"--{name}", dest=_NUMBER + name, metavar=name.upper(), help=meaning)
        except ArgumentError:
            raise InputError(f"A quantity cannot be called {name}, since --{name} means something else.") from None
    parser.set_defaults(file=None)


def run(options: Namespace) -> Report:
    texts = {name: getattr(options, _NUMBER + name) for name in _flags()}
    return report(options.name, {name: text for name, text in texts.items() if text is not None})


def report(bound_name: str, given: dict[str, str]) -> Report:
    bound = BOUNDS.look_up(bound_name)
    calculator = _calculator(bound, given)
    solution = solve(calculator)
    facts: dict[str, object] = {
        "m": solution.m,
        "epsilon": solution.epsilon,
        "delta": _delta(calculator, solution),
        "vacuous": solution.is_vacuous,
    }
    return Report(_lines(calculator, solution), facts, warnings=_warnings(bound, given))


def _flags() -> dict[str, Quantity]:
    return {quantity.name: quantity for quantity in (*_SOLVABLE, *BOUNDS.class_quantities())}


def _calculator(bound: type[Bound], given: dict[str, str]) -> Calculator:
    flags = _flags()
    for name, text in given.items():
        option(f"--{name}", text, look_up("number called", name, flags).check_typed)
    missing = [f"--{quantity.name}" for quantity in bound.needs if quantity.name not in given]
    if missing:
        raise InputError(f"The bound {bound.name} needs {listed(missing)}.")
    calculator = Calculator(bound.name, _unknown(given), train="0")
    for name, text in given.items():
        calculator = calculator.with_typed(flags[name], text)
    return calculator


def _unknown(given: dict[str, str]) -> Unknown:
    has_m = "m" in given
    has_epsilon = "epsilon" in given
    if has_m and not has_epsilon:
        return "epsilon"
    if has_epsilon and not has_m:
        return "m"
    if has_m and has_epsilon and "delta" not in given:
        return "delta"
    raise InputError("Give --m to find ε, --epsilon to find m, or both and no --delta to find δ.")


def _delta(calculator: Calculator, solution: Solution) -> float | None:
    if calculator.unknown != "delta":
        return calculator.number(DELTA)
    return math.exp(solution.log_delta) if solution.log_delta < _LARGEST_LOG else None


def _lines(calculator: Calculator, solution: Solution) -> list[str]:
    bound = calculator.chosen
    lines = [
        f"{bound.title} ({bound.source}). {bound.conditions}",
        "ε = " + narration.filled_in(calculator, solution).replace("\n", " "),
        f"m = {solution.m:,}, ε = {rounded(solution.epsilon, 6)}, δ = {from_log(solution.log_delta)}.",
    ]
    if solution.is_vacuous:
        lines.append("This is vacuous: it promises nothing.")
    return lines


def _warnings(bound: type[Bound], given: dict[str, str]) -> list[str]:
    used = {quantity.name for quantity in (*_SOLVABLE, *bound.needs)}
    warnings = [f"The bound {bound.name} does not use --{name}." for name in given if name not in used]
    if not bound.is_proven:
        warnings.append("This is an estimate, and no proven bound.")
    return warnings
