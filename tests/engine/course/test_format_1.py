import json

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import resources
from engine import InputError, check_lesson
from engine.course import markup
from engine.course.files.format_1 import as_markdown
from engine.subjects import SUBJECTS
from tests.lessons import FORMAT_1, decode_lesson, encode_lesson

TEXT = FORMAT_1.read_text("utf-8")
PIECES = [*"*_`#>-+=|~[]()!<&\\1. \n", "a", "&amp;", "```", ". . .", "\n\n", "<b>", "![a](b)", "    ", "1. ", "---"]


def shown(markdown):
    kinds = {token.type for token in markup.leaves(markdown)}
    assert kinds <= {"paragraph_open", "paragraph_close", "text", "hardbreak"}
    return " ".join(token.content for token in markup.leaves(markdown)).split()


@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
@example("It costs $5 or $10.")
def test_its_text_stays_plain_text(text):
    assert shown(as_markdown(text)) == text.split()
    assert len(markup.stages_of(as_markdown(text))) == 1


@pytest.mark.parametrize("text", ["2$x_1$ and $y_2$", "a\n$$x_1\n$$\n- $y_2$", "*$x_1$*$$ y_2 $$3"])
def test_its_formulas_stay_formulas(text):
    assert [latex.source for latex in markup.formulas_in(as_markdown(text))] == ["x_1", "y_2"]


def test_it_opens_whole_and_can_be_saved_as_markdown():
    lesson = decode_lesson(TEXT)
    first, second = lesson.steps
    assert decode_lesson(encode_lesson(lesson).decode()) == lesson
    assert markup.unescaped(first.text) == json.loads(TEXT)["steps"][0]["text"]
    assert (first.question.answer, first.cursor, first.until, second.task.goals[0].at_most) == (2, 1, 3, "0.1")
    assert "calculator.m" in second.controls


def test_a_tasks_reply_goes_on_quoting_the_start():
    file = json.loads(TEXT)
    file["steps"][1]["task"]["hint"] = "It was [[m]]."
    assert decode_lesson(json.dumps(file)).steps[1].task.hint == "It was [[start.m]]."


@pytest.mark.parametrize("lab", SUBJECTS)
def test_every_label_still_names_controls(lab):
    labels = json.loads((resources.FOLDER / "lessons" / "labels-of-format-1.json").read_text("utf-8"))[lab]
    step = {"title": "", "text": "", "scene": {"lab": lab}, "controls": list(labels)}
    (converted,) = decode_lesson(json.dumps(json.loads(TEXT) | {"steps": [step]})).steps
    assert set() < set(converted.controls) <= SUBJECTS[lab].ids()


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"version": 1', '"version": 2', "newer"),
        ('"answer": 2', '"answer": 9', "right choice"),
        ('"cursor": 1,', '"cursor": 1', "line 15"),
    ],
)
def test_damage_is_named(old, new, words):
    with pytest.raises(InputError, match=words):
        decode_lesson(TEXT.replace(old, new))


def test_a_problem_has_its_line(tmp_path):
    text = TEXT.replace('"epsilon"', '"epsilom"')
    (tmp_path / "old.lesson").write_text(text, "utf-8")
    (problem,) = check_lesson(tmp_path / "old.lesson")["problems"]
    assert "epsilom" in text.splitlines()[problem["line"] - 1]


def test_brackets_in_plain_text_begin_no_formula():
    words = r"ln(20) (twice), and \(x\)"
    assert "".join(token.content for token in markup.leaves(markup.escaped(words))) == words
