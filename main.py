"""Shatterlab: a text command, or the window."""

import io
import sys

from engine import InputError, commands
from engine.commands.options import load_own_files


def main() -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # not every console can show γ
    try:
        arguments = load_own_files(sys.argv[1:])
    except InputError as error:
        print(f"shatterlab: {error}", file=sys.stderr)
        return commands.BAD_INPUT
    if arguments and arguments[0] in commands.TEXT_COMMANDS:
        return commands.run(arguments)

    from gui.shell.launch import launch  # only now, so that text commands need no Qt

    return launch(arguments)


if __name__ == "__main__":
    sys.exit(main())
