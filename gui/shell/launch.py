"""Starting the window, and saying in one line why it cannot start. Nothing here imports Qt at the top."""

import argparse
import builtins
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path

from engine.commands import text_commands
from engine.commands.options import add_load_flag
from gui.shell.console import CANNOT_START, ForgivingStream
from gui.shell.tabs import TABS


def launch(arguments: Sequence[str], once_started: Callable[[], None]) -> int:
    command = arguments[0] if arguments else ""
    if command in _OFF_SCREEN:
        options = _OFF_SCREEN[command]().parse_args(arguments[1:])
    else:
        options = _parser().parse_args(arguments)
    try:
        _import_qt()
        from gui.shell import app
    except ImportError as error:
        print(f"shatterlab: Qt cannot be loaded: {error}. On Linux, ./run installs what it needs.", file=sys.stderr)
        return CANNOT_START
    sys.stdout = ForgivingStream(sys.stdout)
    sys.stderr = ForgivingStream(sys.stderr)
    if command not in _OFF_SCREEN:
        return app.run(options, once_started)
    once_started()
    if command == "selftest":
        from gui.shell.selftest import selftest

        return selftest()
    from gui.shell.export_command import export

    return export(options)


def _import_qt() -> None:
    """PySide6 makes `import` read each later module's source, to look for an option that we never use."""
    plain_import = builtins.__import__
    import_module("PySide6.QtCore")
    builtins.__import__ = plain_import


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version  # slow to import, and rarely needed

        print(f"Shatterlab {version('shatterlab')}")
        parser.exit()


class _WindowParser(argparse.ArgumentParser):
    def format_help(self) -> str:
        """Only this needs the commands, which are slow to import."""
        commands = [f"  {name:12}{command.__doc__}" for name, command in text_commands().items()]
        commands += [f"  {name:12}{parser().description}" for name, parser in _OFF_SCREEN.items()]
        self.epilog = "\n".join(["commands (each has its own --help):", *commands])
        return super().format_help()


def _parser() -> argparse.ArgumentParser:
    parser = _WindowParser(
        "shatterlab",
        description="Open the Shatterlab window.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help="a scene, a lesson, a folder of lessons, homework or a table"
    )
    parser.add_argument("--lab", choices=TABS)
    parser.add_argument("--theme", choices=("light", "dark"))
    parser.add_argument("--version", action=_Version, nargs=0, help="print the version")
    parser.add_argument("--present", action="store_true", help="full screen, with the controls tucked away")
    parser.add_argument("--display", type=int, metavar="N", help="present on the Nth display, from 1")
    add_load_flag(parser)
    return parser


def _selftest_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "shatterlab selftest", description="Play every lab and lesson off screen, and check it."
    )
    add_load_flag(parser)
    return parser


def _export_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "shatterlab export",
        description="Draw a scene to a picture or an animation, or a lesson to slides or paper.",
        allow_abbrev=False,
    )
    parser.add_argument("source", metavar="SOURCE", help="a scene or a lesson, or a lab’s name for its opening example")
    parser.add_argument("out", type=Path, metavar="OUT", help="ending in .png, .svg, .pdf or .gif")
    parser.add_argument(
        "--plot", metavar="TITLE", help="draw only the plot whose title starts like this, or whose id this is"
    )
    parser.add_argument(
        "--as", dest="kind", choices=("slides", "sheet", "solutions"), help="a whole lesson, as one PDF"
    )
    parser.add_argument(
        "--paper", type=str.casefold, choices=("a4", "letter"), help="of a sheet or its solutions (default: a4)"
    )
    parser.add_argument("--round", metavar="N", help="the round to draw, or “end” (default: as saved)")
    parser.add_argument("--panels", metavar="IDS", help="give these panels the whole stage, such as canvas,rule")
    parser.add_argument("--hide", metavar="IDS", help="switch off these layers, such as margin,w-star")

    figure = parser.add_argument_group("a figure for a slide")
    figure.add_argument("--background", choices=("white", "clear", "page"), help="white and clear leave out the cards")
    figure.add_argument("--size", metavar="WxH", help="in pixels (default: 1600x900)")
    figure.add_argument("--no-headline", action="store_true")
    figure.add_argument("--pages", choices=("rounds", "phases"), help="a PDF with a page for each")
    figure.add_argument("--rounds", metavar="A-B", help="the rounds that get pages (default: all)")
    parser.add_argument("--theme", choices=("light", "dark"))
    add_load_flag(parser)
    return parser


_OFF_SCREEN = {"export": _export_parser, "selftest": _selftest_parser}
