"""A hand-in: a name, the answers and the scenes. Nothing else in it counts."""

import re
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

import msgspec
from msgspec import Meta, Struct

from engine.core import limits
from engine.core.errors import InputError
from engine.course.homework.assignment import Assignment
from engine.course.homework.work import HomeworkWork, same_student, tidied
from engine.course.identity import id_of_content
from engine.course.judging import Response
from engine.formats.documents import ASSIGNMENT, HAND_IN, decode_document, encode_document, format_of, looks_like_json
from engine.formats.files import decoded, read_bytes

ENDING = ".handin"
VERSION = 1

_NO_HAND_INS = (".csv", ".md")  # such as the marks, and the lesson


class HandIn(Struct, frozen=True):
    format: Literal["shatterlab-hand-in"]
    version: int
    assignment: str  # its title
    student: Annotated[str, Meta(max_length=limits.STUDENT_NAME)]
    answers: dict[str, Response]  # by the id of each question, answered or not


class ReadHandIn(NamedTuple):
    content: HandIn
    has_other_fields: bool  # than the app writes


def encode_hand_in(assignment: Assignment, work: HomeworkWork) -> bytes:
    content = encode_document(_hand_in(assignment, work))
    limits.require_at_most("The number of bytes in a hand-in", len(content), limits.HAND_IN_BYTES)
    return content


def id_of_hand_in(assignment: Assignment, work: HomeworkWork) -> str:
    """Of the one that would be saved now."""
    return id_of_content(msgspec.json.encode(_hand_in(assignment, work)))


def note_hand_in(assignment: Assignment, work: HomeworkWork, path: Path) -> None:
    work.handed_in = id_of_hand_in(assignment, work)
    work.hand_in_path = str(path)


def _hand_in(assignment: Assignment, work: HomeworkWork) -> HandIn:
    answers = {
        step.id: work.responses.get(step.key_for(work.student), Response()) for step in assignment.questions.values()
    }
    return HandIn(HAND_IN, VERSION, assignment.title, tidied(work.student), answers)


def name_of_hand_in(work: HomeworkWork) -> str:
    """This student's last one, so that no older file is left to be sent; or else one that any file system takes."""
    if work.hand_in_path:
        return work.hand_in_path
    words = re.findall(r"\w+", f"{work.title[:40]} {work.student[:40]}")
    return "-".join(words or ["homework"]) + ENDING


def read_hand_in(path: Path) -> ReadHandIn:
    content = read_bytes(path, limits.HAND_IN_BYTES)
    if not content:
        raise InputError("The file is empty.")
    text = decoded(content) if looks_like_json(content) else ""
    named = format_of(text)
    if named == ASSIGNMENT:
        raise InputError("It is the students’ copy, which holds no answers. “Hand in” saves another file.")
    if named != HAND_IN:
        raise InputError("It is no hand-in, or its start is damaged.")
    hand_in = decode_document(text, HandIn, "hand-in", VERSION)
    if not same_student(hand_in.student):
        raise InputError("It has no student’s name.")
    return ReadHandIn(hand_in, _has_other_fields(text))


def files_to_mark(folder: Path) -> list[Path]:
    """Also in the folders inside it, as course websites deliver them."""
    if not folder.is_dir():
        raise InputError(f"{folder} is no folder.")
    found = []
    for path in folder.rglob("*"):
        is_hidden = any(part.startswith((".", "__MACOSX")) for part in path.relative_to(folder).parts)
        if not is_hidden and path.suffix.casefold() not in _NO_HAND_INS and path.is_file():
            found.append(path)
        if len(found) > limits.HAND_INS:
            raise InputError(f"The folder has more than {limits.HAND_INS:,} files.")
    if not found:
        raise InputError(f"The folder has no hand-ins. Their names end in {ENDING}.")
    return sorted(found)


class _Fields(Struct):
    answers: dict[str, dict[str, msgspec.Raw]]


def _has_other_fields(text: str) -> bool:
    outer = msgspec.json.decode(text, type=dict[str, msgspec.Raw])
    inner = {name for answer in msgspec.json.decode(text, type=_Fields).answers.values() for name in answer}
    return not (outer.keys() <= set(HandIn.__struct_fields__) and inner <= set(Response.__struct_fields__))
