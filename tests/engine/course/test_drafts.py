import pytest

from engine.course.drafts import StepTexts, decode_draft, draft_of, encode_draft
from engine.course.lesson import course
from tests.own import ROOT


def typed(note="", choices=""):
    draft = draft_of(course()[0])
    return draft.replacing(0, draft.steps[0].typing(StepTexts("A title", note, choices, "", "")))


def test_the_starred_choice_is_the_answer():
    assert typed(choices=" No\n\n*Yes ").lesson.steps[0].question.answer == 2


@pytest.mark.parametrize(
    ("texts", "words"),
    [({"choices": "No\nYes"}, "exactly one"), ({"choices": "*No"}, "between 2"), ({"note": "x" * 2005}, "2,005")],
)
def test_what_a_lesson_cannot_hold_is_kept_and_moves_with_its_step(texts, words):
    draft = decode_draft(encode_draft(typed(**texts).moving(0, 2)))
    assert draft.steps[2].texts == typed(**texts).steps[0].typed
    assert words in draft.problem(on_show=2)
    assert draft.problem(on_show=0).startswith("Step 3 is unfinished")


@pytest.mark.parametrize("lesson", course(), ids=lambda lesson: lesson.title)
def test_typing_what_is_there_changes_nothing(lesson):
    assert tuple(step.typing(step.texts).step for step in draft_of(lesson).steps) == lesson.steps


def test_a_draft_of_format_1_opens_whole():
    draft = decode_draft((ROOT / "tests/fixtures/draft-1.json").read_bytes())
    assert (draft.title, draft.lesson.steps[0].scene.rounds) == ("Week 4", 300)
    assert draft.steps[0].texts == StepTexts("Coins", "Which arm?", "A\nB", "Count", "")
