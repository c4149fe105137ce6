"""Shatterlab: a text command, or the window."""

import gc
import io
import sys


def main() -> int:
    gc.disable()  # importing makes many objects and no garbage, and looking for some takes a tenth of the start
    from engine import InputError, commands
    from engine.commands.options import load_own_files

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # not every console can show γ
    try:
        arguments = load_own_files(sys.argv[1:])
    except InputError as error:
        print(f"shatterlab: {error}", file=sys.stderr)
        return commands.BAD_INPUT
    if arguments and arguments[0] in commands.TEXT_COMMANDS:
        _end_of_start()
        return commands.run(arguments)

    from gui.shell.launch import launch  # only now, so that text commands need no Qt

    return launch(arguments, once_imported=_end_of_start)


def _end_of_start() -> None:
    gc.freeze()  # what there is so far stays until the end, so it need never be searched
    gc.enable()


if __name__ == "__main__":
    sys.exit(main())
