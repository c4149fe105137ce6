"""What a lesson's sheet of problems holds, and what its solutions add."""

from decimal import Decimal
from typing import Literal, NamedTuple, TypeAlias

from engine.core.errors import InputError
from engine.core.jobs import Job
from engine.course.attempt import Attempt
from engine.course.facts import facts
from engine.course.homework.setting import points_of
from engine.course.in_words import asked_on_paper, solved_on_paper, worth
from engine.course.lesson import Lesson
from engine.course.markup import escaped
from engine.course.quoting import TYPED, Quotes, names_used
from engine.formats.scenes import Snapshot

PaperSize: TypeAlias = Literal["a4", "letter"]

_LINE_FOR_NAME = "_" * 40


class PrintedPart(NamedTuple):
    text: str  # Markdown
    quotes: Quotes = Quotes({}, {})
    figure: Snapshot | None = None  # below the text
    is_concealed: bool = False
    is_title: bool = False


def title_on_paper(lesson: Lesson, has_solutions: bool) -> str:
    return f"{lesson.title}: solutions" if has_solutions else lesson.title


def printed_steps(lesson: Lesson, has_solutions: bool) -> Job[list[list[PrintedPart]]]:
    """After its head. The questions have the numbers that they have in a table of marks."""
    if has_solutions and not any(step.challenge for step in lesson.steps):
        raise InputError("This lesson asks nothing, so it has no solutions.")
    title = PrintedPart(f"**{escaped(title_on_paper(lesson, has_solutions))}**", is_title=True)
    has_points = any(step.points for step in lesson.steps)
    total = sum((points_of(step) for step in lesson.steps if step.challenge), Decimal(0))
    head = f"{worth(total)} in all." if has_points else ""
    if not has_solutions and total:
        head += " Name: " + escaped(_LINE_FOR_NAME)
    steps = [[title, PrintedPart(f"{head}\n\n{lesson.introduction}")]]
    number = 0
    for at, step in enumerate(lesson.steps):
        heading = step.title
        if step.challenge:
            number += 1
            heading = f"{number}. {heading} · {worth(points_of(step))}" if has_points else f"{number}. {heading}"
        try:
            if step.challenge or not has_solutions:
                steps.append((yield from _parts_of(Attempt(lesson, at), heading, has_solutions)))
        except InputError as error:
            raise InputError(f"Step {at + 1}: {error}") from None
    return steps


def _parts_of(attempt: Attempt, heading: str, has_solutions: bool) -> Job[list[PrintedPart]]:
    step = attempt.step
    known = (yield from facts(step.scene, names_used(step))) if step.scene else {}
    quotes = Quotes(known | {TYPED: "your number"}, known)
    asked = PrintedPart(f"### {heading}\n\n{asked_on_paper(step, known, has_blanks=not has_solutions)}", quotes)
    start = Snapshot(step.scene, step.cursor) if step.scene else None
    if not has_solutions:
        return [asked._replace(figure=start, is_concealed=step.challenge is not None)]

    solved = PrintedPart(solved_on_paper(step, known), quotes)
    if step.task and not (step.task.solution or step.task.explanation):
        return [asked._replace(figure=start), PrintedPart("The lesson gives no solution for this task.")]
    if step.scene and step.task and step.task.solution:
        built = step.task.solution.staged_like(step.scene)
        quotes = Quotes(known, (yield from facts(built, names_used(step))), is_about_now=True)
        return [asked, solved._replace(quotes=quotes, figure=Snapshot(built, step.cursor))]
    if step.task:
        return [asked._replace(figure=start), solved]
    if step.scene and step.seen and step.seen.scene:
        return [asked, solved._replace(figure=Snapshot(step.seen.scene, step.seen.cursor))]
    return [asked, solved._replace(figure=start and start._replace(cursor=attempt.revealed_round or step.cursor))]
