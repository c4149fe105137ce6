"""Make up problems, with their answers and worked solutions, in Markdown."""

import json
from argparse import ArgumentParser, Namespace
from fractions import Fraction
from typing import TYPE_CHECKING

from engine.commands.options import option
from engine.commands.report import Report
from engine.declarations.scene import Scene
from engine.formats.scenes import Snapshot, encode_scene
from engine.text.decimals import parse_whole
from engine.text.words import letter

if TYPE_CHECKING:
    from engine.course.lesson import Step

USUAL_COUNT = 5
USUAL_SEED = 1


def add_options(parser: ArgumentParser) -> None:
    from engine.course.practice.choosing import TOPICS  # late, to keep it out of every other start
    from engine.course.practice.kinds import KINDS

    topics = f"one of {', '.join(TOPICS)}; a lesson’s number; or one of the kinds {', '.join(KINDS)} (default: all)"
    parser.add_argument("--topic", help=topics)
    parser.add_argument("--count", default=str(USUAL_COUNT), metavar="N", help=f"(default: {USUAL_COUNT})")
    parser.add_argument("--seed", default=str(USUAL_SEED), metavar="N", help=f"of the first (default: {USUAL_SEED})")
    parser.set_defaults(file=None)


def run(options: Namespace) -> Report:
    return report(
        options.topic, option("--count", options.count, parse_whole), option("--seed", options.seed, parse_whole)
    )


def report(topic: str | None, count: int, seed: int) -> Report:
    from engine.course.practice.choosing import problem_set

    problems = list(map(_described, problem_set(topic, count, seed)))
    numbered = list(enumerate(problems, start=1))
    lines = ["# Problems"]
    lines += [f"\n## {number}. {each['title']}\n\n{each['text']}" for number, each in numbered]
    lines += ["\n# Solutions"]
    lines += [f"\n## {number}. {each['title']}\n\n{each['solution']}" for number, each in numbered]
    return Report(lines, {"problems": problems})


def _described(step: "Step") -> dict[str, object]:
    from engine.course.in_words import asked_on_paper, solved_on_paper
    from engine.course.practice.choosing import topic_of
    from engine.course.practice.kinds import KINDS

    assert step.problem is not None
    return {
        "kind": step.problem.kind,
        "seed": step.problem.seed,
        "topic": topic_of(KINDS[step.problem.kind]),
        "title": step.title,
        "text": asked_on_paper(step, {}),
        "answer": _answer(step),
        "solution": solved_on_paper(step, {}),
        "scene": _as_file(step.scene),
    }


def _answer(step: "Step") -> object:
    from engine.course.lesson import HandRun, Ordering

    question = step.question
    if question is None:
        return _as_file(step.task.solution if step.task else None)
    if isinstance(question, HandRun):
        return [list(map(_number, each.values)) for each in question.rounds]
    if isinstance(question, Ordering):
        return [letter(line - 1) for line in question.order]
    return _number(question.right_number)


def _number(typed: str) -> float:
    value = Fraction(typed)
    return int(value) if value.denominator == 1 else float(value)


def _as_file(scene: Scene | None) -> object:
    return json.loads(encode_scene(Snapshot(scene))) if scene else None
