from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from engine import InputError
from engine.core.jobs import finish
from engine.course import markup
from engine.course.checking import check_file
from engine.course.files.written import as_written
from engine.course.folders import open_folder, open_lesson
from engine.course.lesson import Lesson, Question, Step
from engine.experts.scene import ExpertsScene
from engine.formats.examples import examples
from engine.formats.scenes import read_scene
from engine.subjects import SUBJECTS
from tests.lessons import FORMAT_2, SQUARE, block, decode_lesson, one_step, written

TEXT = FORMAT_2.read_text("utf-8")
SCENES = [example.scene for lab in SUBJECTS for example in examples(lab)]
SCENES += [read_scene(path).scene for path in sorted(FORMAT_2.parent.glob("scene-*.json"))]


def saved(*steps):
    return as_written(Lesson("A lesson", steps)).text


def test_it_opens_whole():
    lesson = decode_lesson(TEXT)
    slide, watching, typed, several, slider, canvas = lesson.steps
    assert (lesson.title, lesson.introduction[:9], list(lesson.pictures)) == ("Week 8: margins", "How often", ["cross"])
    assert (slide.scene, len(markup.stages_of(slide.text))) == (None, 2)
    assert (watching.scene.panels, watching.until) == (("canvas",), 2)
    assert (typed.question.fact, several.question.right_choices) == ("dichotomies", {1, 2})
    assert (slider.controls, slider.task.hints[1].below, slider.task.solution.calculator.m) == (
        ("calculator.m",),
        "0.05",
        "1000",
    )
    assert canvas.task.goals[0].equals is False


@pytest.mark.parametrize("text", [TEXT, TEXT.replace("\n", "\r\n"), TEXT.rstrip(), f"---\nauthor: me\n---\n{TEXT}\n\n"])
def test_an_untouched_lesson_is_saved_letter_for_letter(text):
    assert written(text).text == text


def test_a_change_leaves_the_other_steps_and_blocks_as_they_were_written():
    lesson = written(TEXT)
    step = replace(lesson.lesson.steps[1], text="Other words.")
    old_text = lesson.lesson.steps[1].text
    assert lesson.changing(1, step).text == TEXT.replace(old_text, "Other words.")


@given(st.integers(0, 5), st.integers(0, 5))
def test_a_moved_step_stays_whole(index, to):
    moved = written(TEXT.rstrip()).moving(index, to)
    assert decode_lesson(moved.text) == moved.lesson


@pytest.mark.parametrize("scene", [*SCENES, ExpertsScene(beta=None)], ids=lambda scene: type(scene).__name__)
def test_any_scene_survives(scene):
    assert decode_lesson(saved(Step(scene=scene))).steps[0].scene == scene


def test_a_scene_stores_only_what_differs_from_the_defaults():
    assert block("scene", 'lab = "experts"', "rounds = 7") in saved(Step(scene=ExpertsScene(rounds=7, seed=1)))


@settings(max_examples=400)
@given(st.lists(st.sampled_from([*"$\\'\"\n\t\r#a \x7f\x08é", "\\nu", "u", "```", "## ", "'''", "null"])).map("".join))
def test_any_choice_survives(text):
    step = Step(question=Question((text, "b"), 1))
    assert decode_lesson(saved(step)).steps == (step,)


@pytest.mark.parametrize("latex", [r"\gamma", r"\beta", r"\frac{1}{2}", r"\theta \times \nu \ne \rho", r"\|w\| \{a\}"])
@pytest.mark.parametrize("spelling", ['"${}$"', "'${}$'", '"""${}$"""'])
def test_latex_may_be_typed_as_it_is_in_any_string(latex, spelling):
    question = block("question", f"choices = [{spelling.format(latex)}, 2]", "answer = 1")
    assert decode_lesson(one_step(question)).steps[0].question.choices == (f"${latex}$", "2")


@pytest.mark.parametrize(
    ("encoding", "line_end"), [("utf-8-sig", "\n"), ("utf-16", "\r\n"), ("cp1252", "\r\n"), ("utf-8", "\r")]
)
def test_a_file_as_people_save_it(tmp_path, encoding, line_end):
    text = TEXT.replace("Watch it", "Café: “watch” it")
    (tmp_path / "a.md").write_bytes(text.replace("\n", line_end).encode(encoding))
    assert finish(open_lesson(tmp_path / "a.md")).written.lesson == decode_lesson(text)


def test_a_picture_in_a_text_stays_there_until_its_step_is_changed():
    address = written(TEXT).pictures["cross"]
    text = one_step(f"![A cross]({address})")
    lesson = written(text)
    (step,) = lesson.lesson.steps
    changed = decode_lesson(lesson.changing(0, replace(step, title="Other")).text)
    assert (lesson.text, len(step.text) < 40) == (text, True)
    assert [changed.pictures[name] for name in markup.pictures_in(changed.steps[0].text)] == [address]
    assert address not in lesson.changing(0, Step()).text


def test_a_heading_may_have_a_no_break_space():
    assert decode_lesson(TEXT.replace("# ", "#\u00a0")).steps[3].title == "What is in the bound?"


def test_a_heading_in_code_starts_no_step():
    assert len(decode_lesson(one_step(block("python", "## a comment", "# another"))).steps) == 1


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("## No title", "starts with its title"),
        ("# No steps", "needs a step"),
        ("# A\n" + "## B\n" * 201, "at most 200"),
        ("---\nshatterlab: 3\n---\n# A\n## B", "newer"),
        (f"# A\n{SQUARE}\n## B", "Line 3: A scene belongs to a step"),
        (one_step("# Part two"), "Line 4: # starts a lesson"),
        (one_step("```scene\nlab = 'shatter'"), "Line 4: This block is never closed"),
        (one_step("```scene\nlab = 'shatter'\n\n## Next\n" + SQUARE), "Line 4: This block is never closed"),
        (one_step(SQUARE + SQUARE), "Line 10: A step has only one scene"),
        (one_step(block("scene", "lab = 'shatter'", "snap = yes")), "Line 6: This is not valid TOML"),
        (one_step(block("scene", "lab = “shatter”")), "Line 5: .* straight quotes"),
        (one_step(block("scene", "lab = 'shater'")), "Line 5: A scene needs a “lab”"),
        (
            one_step(block("scene", "lab = 'shatter'", "snapp = true")),
            "Line 6: There is no field “snapp” here. Did you mean “snap”",
        ),
        (
            one_step(block("scene", "lab = 'experts'", "rounds = 'many'")),
            "Line 6: In “rounds”: It must be a whole number",
        ),
        (one_step(block("question", "choices = ['a', 'b']", "answer = 0")), "Line 6: .* between 1 and 2"),
        (one_step(block("question", "answer = 0.875")), "Line 5: .* goes in “value”"),
        (one_step(block("question", "answer = 14")), "“fact” or a “value”"),
        (one_step(block("task", "goals = [{fact = 'm', equals = 1}]")), "Line 4: A task needs a scene"),
    ],
)
def test_a_fault_is_named_with_its_line(text, words):
    with pytest.raises(InputError, match=words):
        decode_lesson(text)


@settings(max_examples=300)
@given(st.data())
def test_damage_is_refused_or_reported_and_nothing_worse(data):
    start = data.draw(st.integers(0, len(TEXT)))
    damage = data.draw(st.sampled_from([*"$\\'\"\n#[]{}|`=,-0", "", "```", "inf", "nan", "1e999", "1979-05-27"]))
    text = TEXT[:start] + damage + TEXT[start + data.draw(st.integers(0, 12)) :]
    with suppress(InputError):
        _, problems = finish(check_file(text))
        assert all(1 <= problem.line <= text.count("\n") + 1 for problem in problems)


def test_a_folder_is_in_the_order_of_its_weeks_and_names_what_it_leaves_out(tmp_path):
    for name in ("week 10.md", "Week 9.md", "README.md", "notes.txt"):
        (tmp_path / name).write_text(one_step("Words."))
    (tmp_path / "broken.md").write_text("No title")
    folder = finish(open_folder(tmp_path))
    assert [file.path.name for file in folder.lessons] == ["Week 9.md", "week 10.md"]
    assert [refusal.split()[0] for refusal in folder.refusals] == ["broken.md"]
