"""The text commands. They give the numbers that the window shows, and need neither Qt nor a display."""

import argparse
import json
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from types import ModuleType

from engine.commands.options import add_load_flag
from engine.commands.report import Report
from engine.core.errors import InputError
from engine.declarations.own_code import blaming_own_code

BAD_INPUT = 2


def text_commands() -> dict[str, ModuleType]:
    """They are imported late, to keep them out of the window's start."""
    from engine.commands import (
        assign,
        bandit,
        boolean,
        bound,
        check,
        course,
        experiment,
        experts,
        facts,
        finite_class,
        mark,
        perceptron,
        practice,
        shatter,
    )

    return {
        "shatter": shatter,
        "bound": bound,
        "experiment": experiment,
        "perceptron": perceptron,
        "boolean": boolean,
        "class": finite_class,
        "experts": experts,
        "bandit": bandit,
        "facts": facts,
        "check": check,
        "course": course,
        "practice": practice,
        "assign": assign,
        "mark": mark,
    }


def run(arguments: Sequence[str]) -> int:
    """Run the command that the first argument names, and return the exit status."""
    name = arguments[0]
    prefix = f"shatterlab {name}: "
    try:
        options = _parser(name).parse_args(arguments[1:])
        if options.file:
            prefix += f"{options.file}: "
        with blaming_own_code(), redirect_stdout(sys.stderr):  # a user's algorithm may print
            report: Report = text_commands()[name].run(options)
    except InputError as error:
        print(f"{prefix}{error}", file=sys.stderr)
        return BAD_INPUT
    for warning in report.all_warnings():
        print(f"{prefix}warning: {warning}", file=sys.stderr)
    for problem in report.problems:
        print(f"{prefix}{problem}", file=sys.stderr)
    print(json.dumps(report.as_json(), allow_nan=False) if options.json else report.as_text())
    return BAD_INPUT if report.problems else 0


def _parser(name: str) -> argparse.ArgumentParser:
    command = text_commands()[name]
    parser = argparse.ArgumentParser(f"shatterlab {name}", description=command.__doc__, allow_abbrev=False)
    parser.add_argument("--json", action="store_true", help="print one JSON object instead of a report")
    add_load_flag(parser)
    command.add_options(parser)
    return parser
