"""Shatterlab: a text command, or the window."""

import sys

from engine import commands


def main() -> int:
    arguments = sys.argv[1:]
    if arguments and arguments[0] in commands.TEXT_COMMANDS:
        return commands.run(arguments)

    from gui.launch import launch  # only now, so that text commands need no Qt

    return launch(arguments)


if __name__ == "__main__":
    sys.exit(main())
