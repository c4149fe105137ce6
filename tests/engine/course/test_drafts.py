import pytest
from msgspec.structs import replace

from engine import InputError
from engine.course.drafts import Draft, decode_draft, encode_draft
from engine.course.identity import SavedAs
from engine.course.lesson import Goal, Question, Task
from tests.lessons import FORMAT_2, written
from tests.own import ROOT

SAMPLE = written(FORMAT_2.read_text("utf-8"))


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"question": Question(("No", "Yes"))}, "marked as the right"),
        ({"question": Question(("No",), 1)}, "2 to 6 choices"),
        ({"question": Question(value="three")}, "not a number"),
        ({"task": Task((Goal("bound", at_most=""),))}, "“bound” is missing"),
        ({"text": "x" * 6001}, "6,001"),
        ({"text": "## Another"}, "use ###"),
        ({"text": "```\nnever closed"}, "never closed"),
        ({"text": "```question\n```"}, "cannot hold"),
    ],
)
def test_what_a_lesson_cannot_hold_is_kept_and_moves_with_its_step(fields, words):
    step = replace(SAMPLE.lesson.steps[1], **fields)
    lesson = decode_draft(encode_draft(Draft(SAMPLE.changing(1, step).moving(1, 2)))).lesson
    assert lesson.steps[2].step == step
    assert lesson.unfinished().startswith("Step 3 is unfinished")
    assert words in lesson.unfinished()


def test_a_draft_of_format_1_opens_whole():
    lesson = decode_draft((ROOT / "tests/fixtures/draft-1.json").read_bytes()).lesson.lesson
    (step,) = lesson.steps
    assert (lesson.title, step.title, step.text, step.scene.rounds) == ("Week 4", "Coins", "Which arm?", 300)
    assert step.question == Question(("A", "B"), hint="Count")


def test_a_draft_of_format_2_opens_whole():
    draft = decode_draft((ROOT / "tests/fixtures/draft-2.json").read_bytes())
    assert draft.saved_as == SavedAs("week 4.md", "0123456789abcdef")
    assert draft.lesson.steps[0].source == "## Untouched\nAs  it was written.\n\n"
    assert draft.lesson.lesson.steps[1].question == Question(value="1 +")
    assert "# a comment" in draft.lesson.text


def test_a_newer_draft_is_refused():
    with pytest.raises(InputError, match="newer"):
        decode_draft('{"format": "shatterlab-draft", "version": 3}')
