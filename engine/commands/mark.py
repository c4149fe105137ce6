"""Mark a folder of hand-ins against the lesson that was set, as CSV."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from engine.commands.report import Report
from engine.core.jobs import finish

if TYPE_CHECKING:
    from engine.course.homework.marking import MarkedHandIn
    from engine.course.homework.results import QuestionResult


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="LESSON", help="your own file, with its answers")
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="of hand-ins, which may be in folders inside it")


def run(options: Namespace) -> Report:
    return report(options.file, options.folder)


def report(lesson: Path, folder: Path) -> Report:
    from engine.course.folders import open_lesson  # late, to keep it out of every other start
    from engine.course.homework.marking import mark_folder
    from engine.course.homework.results import marks_table, question_results

    marks = finish(mark_folder(finish(open_lesson(lesson)).written, folder))
    table = finish(marks_table(marks).as_text(len(marks.hand_ins)))
    facts = {
        "marks": list(map(_of_hand_in, marks.hand_ins)),
        "out_of": float(marks.out_of),
        "questions": list(map(_of_question, question_results(marks))),
    }
    warnings = [f"{each.file} was not marked. {each.refusal}" for each in marks.hand_ins if each.refusal]
    return Report([table.removesuffix("\n")], facts, warnings=warnings)


def _of_hand_in(hand_in: "MarkedHandIn") -> dict[str, object]:
    return {
        "file": hand_in.file,
        "student": hand_in.student or None,
        "total": None if hand_in.refusal else float(hand_in.total),
        "points": [float(answer.points) if answer else None for answer in hand_in.answers],
        "notes": list(hand_in.notes),
        "problem": hand_in.refusal or None,
    }


def _of_question(result: "QuestionResult") -> dict[str, object]:
    return {
        "title": result.title,
        "out_of": float(result.points),
        "mean": None if result.mean is None else float(result.mean),
        "right": result.right,
        "wrong": result.wrong,
        "blank": result.blank,
        "wrong_answers": [{"answer": words, "count": count} for words, count in result.mistakes],
    }
