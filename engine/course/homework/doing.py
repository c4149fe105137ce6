"""A student's answers to an assignment, and the words on how far they have come."""

from typing import NamedTuple

from msgspec import UNSET, Raw, json
from msgspec.structs import replace

from engine.core.errors import InputError
from engine.course.homework.assignment import AssignedStep, Assignment
from engine.course.homework.hand_ins import id_of_hand_in
from engine.course.homework.work import HomeworkWork
from engine.course.judging import Response, rows_of, unreadable
from engine.course.lesson import HandRun, Ordering, Step
from engine.course.markup import unescaped
from engine.formats.scenes import Snapshot, decode_scene, encode_scene
from engine.text.decimals import shown
from engine.text.words import agree, counted, listed, quoted


class HomeworkStanding(NamedTuple):
    words: str
    is_urgent: bool = False  # the student must act on it


def response_to_task(step: Step, in_lab: Snapshot) -> Response:
    """A scene that is still as it started is no answer."""
    scene = in_lab.scene.unstaged()
    if step.scene is None or scene == step.scene.unstaged():
        return Response()
    return Response(scene=Raw(json.format(encode_scene(Snapshot(scene, in_lab.cursor)), indent=-1)))


def built_in(response: Response, step: Step) -> Snapshot | None:
    if response.scene is UNSET or step.task is None:
        return None
    snapshot = decode_scene(bytes(response.scene))
    if type(snapshot.scene) is not type(step.scene):
        raise InputError("Its scene is of another lab.")
    return snapshot


def built_if_readable(response: Response, step: Step) -> Snapshot | None:
    try:
        return built_in(response, step)
    except InputError:  # it may name an algorithm that is not loaded today
        return None


def fitting(response: Response, step: Step) -> Response:
    """With only such choices as the step offers, and each of them once."""
    question = step.question
    offered = range(1, len(question.choices) + 1) if question else ()
    chosen = tuple(dict.fromkeys(each for each in response.chosen if each in offered))
    return replace(response, chosen=chosen[:1] if question and question.takes_one else chosen)


def about(assignment: Assignment) -> str:
    size = f"{counted(len(assignment.questions), 'question')}, marked out of {shown(assignment.points)}"
    return f"Homework: {size}. Your work is saved as you go. Nothing here tells you whether an answer is right."


def about_name(assignment: Assignment) -> str:
    if assignment.differs_by_student:
        return "Some numbers depend on this. If you change it, those questions start afresh until you change it back."
    return "Give your name or student number in the form that your lecturer has asked for."


def rows_of_questions(assignment: Assignment, work: HomeworkWork) -> list[list[str]]:
    rows = []
    for number, step in enumerate(assignment.questions.values(), start=1):
        response = work.responses.get(step.key_for(work.student), Response())
        answer = _in_brief(response, step.posed_for(work.student).as_step())
        rows.append([f"{number}. {unescaped(step.title)}", shown(step.points), answer])
    return rows


def is_answered(step: AssignedStep, work: HomeworkWork) -> bool:
    """What cannot be read is no answer."""
    response = work.responses.get(step.key_for(work.student))
    return response is not None and not unreadable(response)


def count_answered(assignment: Assignment, work: HomeworkWork) -> int:
    return sum(is_answered(step, work) for step in assignment.questions.values())


def standing(assignment: Assignment, work: HomeworkWork) -> HomeworkStanding:
    if work.earlier_name:
        whose = f"These answers were given as {quoted(work.earlier_name)}."
        return HomeworkStanding(f"{whose} If you start afresh, they are kept under that name.", is_urgent=True)
    left = len(assignment.questions) - count_answered(assignment, work)
    words = "Every question has an answer."
    if left:
        words = f"{counted(left, 'question')} still {agree(left, 'needs', 'need')} an answer."
    if not work.handed_in:
        return HomeworkStanding(f"{words} “Hand in” saves one small file, which you then send to your lecturer.")
    if work.handed_in != id_of_hand_in(assignment, work):
        changed = "Something has changed since you saved your hand-in, so hand in again."
        return HomeworkStanding(f"{changed} {words}", is_urgent=True)
    return HomeworkStanding(f"{words} Your hand-in is saved. The app sends nothing: send that file to your lecturer.")


def _in_brief(response: Response, step: Step) -> str:
    if response.is_blank:
        return "None yet"
    if problem := unreadable(response):
        return f"It cannot be read. {problem}"
    if step.task:
        built = built_if_readable(response, step)
        moves = built.scene.moves_in_words() if built else ""
        return moves or "What you built in the lab"
    if isinstance(step.question, Ordering):
        return f"A proof of {counted(len(response.chosen), 'line')}"
    if response.chosen:
        return f"{agree(len(response.chosen), 'Choice', 'Choices')} {listed(sorted(response.chosen))}"
    rows = rows_of(step.question, response) if isinstance(step.question, HandRun) else [response.typed]
    between = "; " if any("," in text for text in response.typed) else ", "
    in_words = [between.join(text.strip() or "?" for text in row) for row in rows]
    return in_words[0] if len(in_words) == 1 else ", then ".join(f"({row})" for row in in_words)
