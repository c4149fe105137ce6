"""Work out a bound on the true error, or the number of examples that it needs."""

import math
from argparse import ArgumentParser, Namespace
from typing import Any

from engine.bounds import narration
from engine.bounds.calculator import solve
from engine.bounds.formulas import BOUNDS
from engine.bounds.quantities import QUANTITIES
from engine.bounds.scene import Calculator
from engine.commands.options import option
from engine.commands.report import Report
from engine.core.errors import InputError
from engine.declarations.registry import look_up
from engine.text.words import listed, rounded

_FLAGS = {
    "delta": "the failure probability (default: 0.05; with --m and --epsilon, it is solved for)",
    "m": "the number of examples",
    "epsilon": "the term added to the training error",
    "hypotheses": "the size of a finite class, such as 973, 3^10 or 21*2^100",
    "vc": "the VC dimension",
    "bits": "the length of the hypothesis’s code",
    "leaves": "of a decision tree",
    "attributes": "the binary attributes that a tree chooses from",
}


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", choices=BOUNDS, default="vc", help="default: vc")
    for name, meaning in _FLAGS.items():
        parser.add_argument(f"--{name}", help=meaning)
    parser.set_defaults(file=None)


def run(options: Namespace) -> Report:
    return report(options.name, {name: text for name in _FLAGS if (text := getattr(options, name)) is not None})


def report(bound_name: str, given: dict[str, Any]) -> Report:
    bound = look_up("bound", bound_name, BOUNDS)
    for name, text in given.items():
        look_up("number called", name, _FLAGS)
        option(f"--{name}", text, QUANTITIES[name].parse)
    if missing := [f"--{name}" for name in bound.needs if name not in given]:
        raise InputError(f"The bound {bound.name} needs {listed(missing)}.")
    if not {"m", "epsilon"} & given.keys() or {"m", "epsilon", "delta"} <= given.keys():
        raise InputError("Give --m to find ε, --epsilon to find m, or both and no --delta to find δ.")
    calculator = Calculator(
        bound.name, "m" if "m" not in given else "delta" if "epsilon" in given else "epsilon", train="0", **given
    )
    solution = solve(calculator)

    lines = [
        f"{bound.title} ({bound.source}). {bound.conditions}",
        "ε = " + narration.filled_in(calculator, solution).replace("\n", " "),
        f"m = {solution.m:,}, ε = {rounded(solution.epsilon, 6)}, δ = {narration.from_log(solution.log_delta)}.",
        *["This is vacuous: it promises nothing."] * solution.is_vacuous,
    ]
    solved = math.exp(solution.log_delta) if solution.log_delta < 700 else None
    facts: dict[str, object] = {
        "m": solution.m,
        "epsilon": solution.epsilon,
        "delta": solved if calculator.unknown == "delta" else float(calculator.value("delta")),
        "vacuous": solution.is_vacuous,
    }
    unused = [name for name in given if name not in ("m", "epsilon", "delta", *bound.needs)]
    warnings = [f"The bound {bound.name} does not use --{name}." for name in unused]
    return Report(
        lines, facts, warnings=warnings + ["This is an estimate, and no proven bound."] * (not bound.is_proven)
    )
