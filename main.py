"""Shatterlab: a text command, or the window."""

import gc
import io
import os
import signal
import sys


def main() -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C then stops it at once, with no traceback, even within Qt
    gc.disable()  # importing makes many objects and no garbage, and looking for some takes a tenth of the start
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")  # a code page has no − and no γ
    try:
        try:
            return _run(sys.argv[1:])
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except BrokenPipeError:  # the reader, such as head, has seen enough
        os._exit(1)  # since an ordinary exit would try to write the rest


def _run(arguments: list[str]) -> int:
    from engine import InputError, commands
    from engine.commands.options import load_own_files

    try:
        arguments = load_own_files(arguments)
    except InputError as error:
        print(f"shatterlab: {error}", file=sys.stderr)
        return commands.BAD_INPUT
    starts_with_a_word = bool(arguments) and arguments[0].isalpha()  # if not, the commands need no importing
    if starts_with_a_word and arguments[0] in commands.text_commands():
        _end_of_start()
        return commands.run(arguments)

    from gui.shell.launch import launch  # only now, so that text commands need no Qt

    return launch(arguments, once_started=_end_of_start)


def _end_of_start() -> None:
    gc.freeze()  # what there is so far stays until the end, so it need never be searched
    gc.enable()


if __name__ == "__main__":
    sys.exit(main())
