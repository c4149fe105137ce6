"""The built-in course: its claims, and the rules by which it teaches."""

import re

import pytest

from engine import InputError, check_lesson, write_course
from engine.core.jobs import finish
from engine.course.answers import wanted_number
from engine.course.facts import facts
from engine.course.files.blocks import Showing
from engine.course.identity import course_files, known_course
from engine.course.practice.kinds import KINDS
from engine.subjects import SUBJECTS
from tests.engine.course.claims import CLAIMS
from tests.lessons import course

# Generated problems have tests of their own.
NUMBERED = [(number, step) for number, lesson in enumerate(course(), start=1) for step in lesson.steps]
STEPS = {(number, step.title): step for number, step in NUMBERED if not step.problem}

# Facts, formulas, names, the numbers of lines and lessons, and 0 and 1
_NO_CLAIM = re.compile(
    r"\[\[.*?\]\]|\$\$.*?\$\$|\$.*?\$|EXP3|UCB1|base-2|(?i:lines?|lesson) \d( and \d)?|\b[01]\b(?![.,]\d)"
)


def facts_of(step):
    known = finish(facts(step.scene)) if step.scene else {}
    if step.question and step.question.is_typed:
        known["answer"] = float(wanted_number(step.question, known).value)
    if step.task:
        known["solved"] = finish(facts(step.task.solution))
    return known


@pytest.mark.parametrize(("number", "title"), STEPS)
def test_a_step_says_only_what_is_quoted_or_claimed(number, title):
    step = STEPS[number, title]
    words = " ".join(text for _, text in step.texts())
    claim = CLAIMS[number].get(title)
    if callable(claim):
        assert claim(facts_of(step))
    elif claim:
        assert not step.question.is_typed
    else:
        assert not step.question and not re.findall(r"\d+", _NO_CLAIM.sub("", words))


def test_every_claim_is_about_a_step_and_no_two_steps_of_a_lesson_share_a_title():
    assert {(number, title) for number in CLAIMS for title in CLAIMS[number]} <= STEPS.keys()
    assert len({(number, step.title) for number, step in NUMBERED}) == len(NUMBERED)


@pytest.mark.parametrize("lesson", course(), ids=lambda lesson: lesson.title)
def test_a_lesson_opens_with_a_question_mostly_asks_and_ends_with_a_recap_and_problems(lesson):
    titles = [step.title for step in lesson.steps]
    problems = lesson.steps[titles.index("Recap") + 1 :]
    assert lesson.introduction.endswith("?")
    assert len(problems) >= 2 and all(step.challenge for step in problems)
    assert sum(bool(step.challenge or step.controls or step.until) for step in lesson.steps) > len(titles) / 2
    assert all(1 <= len(step.scene.panels) <= 2 for step in lesson.steps if step.scene)


@pytest.mark.parametrize("number", range(1, 14))
def test_a_lesson_of_the_main_line_ends_with_generated_problems_on_itself(number):
    assert [KINDS[step.problem.kind].lesson for step in course()[number - 1].steps[-2:]] == [number, number]


def test_every_wrong_answer_is_answered():
    for key, step in STEPS.items():
        question = step.question
        assert step.challenge is None or step.challenge.explanation, key
        if step.task:
            assert step.task.hint and step.task.solution, key
        elif question and question.is_typed:
            assert question.slips and question.hint, key
        elif question:
            choices = set(range(1, len(question.choices) + 1))
            can_be_missed = choices if question.takes_several else choices - question.right_choices
            assert all(map(question.reply_to, can_be_missed)), key


def test_every_proof_is_unfolded_to_its_end_and_can_be_broken_in_a_lesson():
    proofs = {proof for subject in SUBJECTS.values() for proof in subject.proofs}
    proving = [step for step in STEPS.values() if step.proof_lines]
    assert {step.proof for step in proving if step.proof_lines == len(step.proof.lines)} == proofs
    assert {step.proof for step in proving if step.task or step.controls} == proofs


def test_a_scene_block_has_one_meaning_for_each_name():
    for subject in SUBJECTS.values():
        assert not set(subject.scene_type.__struct_fields__) & set(Showing.__struct_fields__)


@pytest.mark.parametrize("path", course_files(), ids=lambda path: path.stem)
def test_a_lesson_of_the_course_has_no_problems(path):
    assert check_lesson(path)["problems"] == []


def test_the_course_is_written_out_but_never_over_a_changed_file(tmp_path):
    folder = tmp_path / "my course" / "lessons"
    assert write_course(folder) == write_course(folder)
    written = sorted(folder.iterdir())
    assert [path.read_bytes() for path in written] == [path.read_bytes() for path in course_files()]

    written[0].unlink()
    written[1].write_text("# Mine")
    with pytest.raises(InputError, match=f"would replace your {written[1].name}"):
        write_course(folder)
    assert (written[0].exists(), written[1].read_text()) == (False, "# Mine")
    with pytest.raises(InputError, match="cannot be written"):
        write_course(written[1])


def test_a_built_in_lesson_is_listed_as_it_is_read():
    for known in known_course():
        assert (known.title, known.introduction) == (known.lesson.title, known.lesson.introduction)
