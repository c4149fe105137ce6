"""The text commands. They give the numbers that the window shows, and need neither Qt nor a display."""

import argparse
import json
import sys
from collections.abc import Sequence

from engine.commands import bandit, bound, experts, perceptron, shatter
from engine.commands.report import Report
from engine.core.errors import InputError

TEXT_COMMANDS = {"shatter": shatter, "bound": bound, "perceptron": perceptron, "experts": experts, "bandit": bandit}
BAD_INPUT = 2


def run(arguments: Sequence[str]) -> int:
    """Run the command that the first argument names, and return the exit status."""
    name = arguments[0]
    command = TEXT_COMMANDS[arguments[0]]
    parser = argparse.ArgumentParser(f"shatterlab {name}", description=command.__doc__, allow_abbrev=False)
    command.add_options(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object instead of a report")
    options = parser.parse_args(arguments[1:])
    prefix = f"{parser.prog}: {options.file}: " if options.file else f"{parser.prog}: "
    try:
        report: Report = command.run(options)
    except InputError as error:
        print(f"{prefix}{error}", file=sys.stderr)
        return BAD_INPUT
    for warning in [*(report.reading.warnings if report.reading else ()), *report.warnings]:
        print(f"{prefix}warning: {warning}", file=sys.stderr)
    print(json.dumps(report.as_json(), allow_nan=False) if options.json else report.as_text())
    return 0
