"""Write the built-in lessons into a folder, as a start for a course of your own."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from engine.commands.report import Report
from engine.text.words import counted


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FOLDER", help="it is made if it does not exist")


def run(options: Namespace) -> Report:
    return report(options.file)


def report(folder: Path) -> Report:
    from engine.course.copying import write_course  # late, to keep it out of every other start

    paths = write_course(folder)
    return Report([f"Wrote {counted(len(paths), 'lesson')} to {folder}."], {"lessons": list(map(str, paths))})
