"""Starting the window, and saying in one line why it cannot start. Nothing here imports Qt at the top."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from engine.commands import TEXT_COMMANDS
from engine.scenes import LABS

CANNOT_START = 1


def launch(arguments: Sequence[str]) -> int:
    is_selftest = list(arguments[:1]) == ["selftest"]
    options = _selftest_parser().parse_args(arguments[1:]) if is_selftest else _parser().parse_args(arguments)
    try:
        from gui import app
    except ImportError as error:
        print(f"shatterlab: Qt cannot be loaded: {error}. On Linux, ./run installs what it needs.", file=sys.stderr)
        return CANNOT_START
    if is_selftest:
        from gui.selftest import selftest

        return selftest()
    return app.run(options.file, options.lab, options.theme)


def _parser() -> argparse.ArgumentParser:
    commands = [f"  {name:10}{command.__doc__}" for name, command in TEXT_COMMANDS.items()]
    commands.append(f"  {'selftest':10}{_selftest_parser().description}")
    parser = argparse.ArgumentParser(
        "shatterlab",
        description="Open the Shatterlab window.",
        epilog="\n".join(["commands (each has its own --help):", *commands]),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a scene or a table")
    parser.add_argument("--lab", choices=LABS)
    parser.add_argument("--theme", choices=("light", "dark"))
    return parser


def _selftest_parser() -> argparse.ArgumentParser:
    return argparse.ArgumentParser("shatterlab selftest", description="Play every lab off screen, and check it.")
