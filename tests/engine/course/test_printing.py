"""What a sheet of problems holds, and what only its solutions do."""

import pytest

from engine import InputError
from engine.core.jobs import finish
from engine.course.printing import printed_steps
from tests.lessons import HOMEWORK, decode_lesson, one_step

LESSON = decode_lesson(HOMEWORK.read_text("utf-8"))


def parts_of(has_solutions):
    return [part for step in finish(printed_steps(LESSON, has_solutions)) for part in step]


def test_only_the_solutions_have_answers_and_verdicts():
    sheet, solutions = parts_of(False), parts_of(True)
    for secret in ("The answer: 14", "The answer: A and C", "One order that proves it", "a label of its own"):
        assert any(secret in part.text for part in solutions) and not any(secret in part.text for part in sheet)
    assert [part.is_concealed for part in sheet if part.figure] == [True] * 3
    assert [part.is_concealed for part in solutions if part.figure] == [False] * 3


def test_both_number_the_questions_alike_with_their_points():
    for parts in (parts_of(False), parts_of(True)):
        assert any(part.text.startswith("### 4. Defeat every line · 1.5 points") for part in parts)


def test_a_lesson_that_asks_nothing_has_no_solutions():
    with pytest.raises(InputError, match="asks nothing"):
        finish(printed_steps(decode_lesson(one_step("Words.")), has_solutions=True))
