"""Save the students' copy of a lesson, which holds no answers."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from engine.commands.report import Report
from engine.core.errors import InputError
from engine.core.jobs import finish
from engine.text.decimals import shown
from engine.text.words import counted


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="LESSON", help="a lesson’s file")
    parser.add_argument("out", type=Path, metavar="OUT", help="ending in .homework")


def run(options: Namespace) -> Report:
    return report(options.file, options.out)


def report(lesson: Path, out: Path) -> Report:
    from engine.course.folders import open_lesson  # late, to keep it out of every other start
    from engine.course.homework.assignment import encode_assignment, require_name_of_copy
    from engine.course.homework.setting import students_copy

    require_name_of_copy(out)
    assignment = finish(students_copy(finish(open_lesson(lesson)).written))
    try:
        out.write_bytes(encode_assignment(assignment))
    except OSError as error:
        raise InputError(f"{out} cannot be written: {error.strerror}.") from None
    questions = len(assignment.questions)
    line = f"Wrote {out}: {counted(questions, 'question')}, marked out of {shown(assignment.points)}."
    return Report([line], {"questions": questions, "out_of": float(assignment.points)})
