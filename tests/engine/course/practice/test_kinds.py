"""Every kind of problem, over 200 seeds."""

import hashlib
import json
import re
from collections import Counter
from pathlib import Path

import pytest

from engine.core import limits
from engine.core.jobs import finish
from engine.course import markup
from engine.course.answers import WantedNumber, evaluate, judge_task, meets
from engine.course.checking import findings_in
from engine.course.facts import facts
from engine.course.glossary import keys_in_formula, meanings_of, mentions_in
from engine.course.judging import Response, judge
from engine.course.lesson import HandRun, Ordering
from engine.course.practice.kinds import KINDS
from engine.course.practice.posing import pose
from engine.course.quoting import names_used
from engine.text import formulas
from tests.engine.course.practice import online_checks, samples_checks
from tests.engine.course.practice.reading import answer_of, numbers_in
from tests.lessons import untaught

SEEDS = range(200)
CHECKS = samples_checks.CHECKS | online_checks.CHECKS
RELEASED = Path(__file__).parents[3] / "fixtures" / "problems-1.json"

every_kind = pytest.mark.parametrize("kind", KINDS)


def problems(kind):
    return [pose(kind, seed) for seed in SEEDS]


def form_of(step):
    return type(step.challenge).__name__


def test_there_are_two_kinds_for_each_lesson_and_all_four_forms():
    by_lesson = Counter(kind.lesson for kind in KINDS.values())
    assert len(KINDS) >= 30 and all(by_lesson[number] >= 2 for number in range(1, 14))
    assert {form_of(pose(kind, 0)) for kind in KINDS} == {"Question", "HandRun", "Ordering", "Task"}


@every_kind
def test_the_answer_agrees_with_a_calculation_from_the_text_alone(kind):
    for step in problems(kind):
        CHECKS[kind](step)


@every_kind
def test_the_solution_reaches_the_answer(kind):
    for step in problems(kind):
        question = step.question
        if step.task:
            assert meets(step.task.goals, finish(facts(step.task.solution, names_used(step))))
            assert judge_task(step.task, finish(facts(step.scene, names_used(step))), names_used(step))
        elif isinstance(question, Ordering):
            assert judge(question, Response(question.order), {}) is None
            assert judge(question, Response(question.order[::-1]), {})
        else:
            reached = numbers_in(question.explanation)
            rows = [each.values for each in question.rounds] if isinstance(question, HandRun) else [[question.value]]
            for value in (evaluate(each, {}) for row in rows for each in row):
                wanted = WantedNumber(value, question.precision)
                assert any(wanted.is_near(evaluate(each, {}), value) for each in reached), (step.problem, value)


@every_kind
def test_each_known_slip_is_wrong_and_is_named(kind):
    for step in problems(kind):
        question = step.question
        if step.task:
            solved = finish(facts(step.task.solution, names_used(step)))
            assert step.task.hints and not any(meets([hint], solved) for hint in step.task.hints)
            continue
        if isinstance(question, Ordering):
            slips = [Response((line,)) for line in range(1, len(question.choices) + 1) if line not in question.order]
        elif isinstance(question, HandRun):
            right = [each.values for each in question.rounds]
            rows = [(at, slip.values) for at, each in enumerate(question.rounds) for slip in each.slips]
            slips = [Response(typed=sum(right[:at], ()) + values) for at, values in rows]
        else:
            slips = [Response(typed=(slip.value,)) for slip in question.slips]
        misses = [judge(question, slip, {}) for slip in slips]
        assert misses and all(miss and miss.reply not in ("", question.hint) for miss in misses), step.problem


@every_kind
def test_the_text_can_be_set_and_uses_only_words_that_are_taught_by_then(kind):
    texts = {text for step in problems(kind) for _, text in step.texts()}
    shapes = {re.sub(r"\d", "8", latex.source): latex for text in texts for latex in markup.formulas_in(text)}
    assert [latex.source for latex in shapes.values() if formulas.outlines(latex).fault] == []

    words = " ".join(token.content for text in texts for token in markup.leaves(text) if token.type == "text")
    assert not re.search(r"[$\\{}]|\d(e-|\.\d{7})", words)
    keys = {mention.key for mention in mentions_in(words)}
    keys |= {
        key for latex in shapes.values() for key in keys_in_formula(latex.source) if len(key) > 1 and meanings_of(key)
    }
    assert untaught(keys, KINDS[kind].lesson, at=limits.STEPS) <= {"log₂"}  # which a reply must name, as a slip


@every_kind
def test_it_fits_its_form_and_has_a_sound_scene(kind):
    for step in problems(kind)[:5]:
        assert step.challenge.hint and step.challenge.explanation
        for each in filter(None, (step, step.seen)):
            assert finish(findings_in(each, {})) == []
            assert each.scene is None or each.scene.panels
        assert step.task or step.seen
        if isinstance(step.question, HandRun):
            assert len(step.question.rounds) <= limits.HAND_ROUNDS
            assert len(step.question.columns) <= limits.HAND_COLUMNS
        assert not step.question or len(step.question.choices) <= limits.PROOF_LINES


@every_kind
def test_the_numbers_are_fresh(kind):
    asked = {repr((step.text, step.scene, step.question and step.question.choices)) for step in problems(kind)}
    assert len(asked) >= 15


def fingerprint(kind):
    """Of the numbers and the answers, but not of the wording."""
    content = [(sorted(numbers_in(step.text)), answer_of(step)) for step in problems(kind)]
    return hashlib.sha256(repr(content).encode()).hexdigest()[:12]


@every_kind
def test_a_seed_gives_the_problem_that_it_gave_when_it_was_released(kind):
    assert fingerprint(kind) == json.loads(RELEASED.read_text())[kind]
