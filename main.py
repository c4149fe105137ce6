"""Shatterlab: a text command, or the window."""

import io
import sys

from engine import commands


def main() -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # not every console can show γ
    arguments = sys.argv[1:]
    if arguments and arguments[0] in commands.TEXT_COMMANDS:
        return commands.run(arguments)

    from gui.shell.launch import launch  # only now, so that text commands need no Qt

    return launch(arguments)


if __name__ == "__main__":
    sys.exit(main())
