"""Check a lesson: its facts, panels, controls, formulas, pictures, answers and solutions."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from engine.commands.report import Report
from engine.core.jobs import finish
from engine.formats.files import read_text
from engine.text.words import counted


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="LESSON", help="a lesson’s file")


def run(options: Namespace) -> Report:
    return report(options.file)


def report(path: Path) -> Report:
    from engine.course.checking import check_file  # late, to keep it out of every other start

    steps, problems = finish(check_file(read_text(path)))
    verdict = counted(len(problems), "problem") if problems else "no problems"
    facts = {"steps": steps, "problems": [problem._asdict() for problem in problems]}
    return Report([f"{counted(steps, 'step')}, {verdict}."], facts, problems=list(map(str, problems)))
