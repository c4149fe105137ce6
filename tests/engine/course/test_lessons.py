import json
import re
from decimal import Decimal
from functools import cache
from pathlib import Path

import pytest

import resources
from engine import InputError, solve_bound
from engine.bounds.counting import tree_code_bits
from engine.core.jobs import finish
from engine.course.facts import fact_names, facts
from engine.course.lesson import Goal, Step, course, decode_lesson, encode_lesson
from engine.course.quoting import QUOTED, filled, meets
from engine.formats.examples import examples
from engine.subjects import SUBJECTS, subject_of

STEPS = {step.title: step for lesson in course() for step in lesson.steps}
FIXTURE = Path(__file__).parents[2] / "fixtures" / "lesson-1.lesson"


@cache
def known(title):
    return finish(facts(STEPS[title].scene))


def needs(bound, **numbers):
    return solve_bound(bound, epsilon=0.1, **numbers)["m"]


# Why each right answer is right, and each number that a step spells out instead of quoting a fact.
CLAIMS = {
    "The price of a larger class": lambda f: (
        needs("consistent", hypotheses=1000) == 100 < f["m"] == needs("consistent", hypotheses=1000 * 1000) < 200
    ),
    "When no hypothesis is perfect": lambda f: 490 < needs("agnostic", hypotheses=1000) <= 500,
    "Why pay for the whole class?": lambda f: (
        f["failures"] > f["scene.trials.samples"] / 2 and f["scene.delta"] == Decimal("0.05")
    ),
    "Keep growing?": lambda f: f["chosen_error"] > f["best_error"] and f["chosen_leaves"] > f["best_leaves"],
    "Use the bound as a penalty": lambda f: f["scene.trees.weight"] == 0 and f["best_error"] == 0.15,
    "What makes a tree expensive?": lambda f: all(
        tree_code_bits(2 * k, n) > tree_code_bits(k, 2 * n) == tree_code_bits(k, n) + k - 1
        for k in range(1, 50)
        for n in range(2, 50)
    ),
    "Is one labeling enough?": lambda f: f["separable"] and not f["shattered"] and f["points"] == 4,
    "Three points on a line": lambda f: not f["separable"] and f["points"] == f["vc"] == 3,
    "One set is enough": lambda f: not f["shattered"] and f["vc"] == 3,
    "Four points": lambda f: (
        not f["separable"] and f["points"] == 4 and not known("Three points on a line")["shattered"]
    ),
    "How many labelings?": lambda f: f["dichotomies"] < f["labelings"] / 4,
    "The VC bound": lambda f: f["vacuous"] and 100 < solve_bound("vc", vc=1000, epsilon=0.2)["m"] / 1000 < 300,
    "How tight is it?": lambda f: f["failures"] == 0 and f["epsilon"] > 3 * f["needed"],
    "Two features or a thousand?": lambda f: f["few_true"] < f["many_true"] and f["few_train"] > f["many_train"],
    "Does the order matter?": lambda f: f["fewest_mistakes"] < f["most_mistakes"] <= f["bound"],
    "Does the length of w matter?": lambda f: (
        f["mistakes"] > known("The mistake bound")["bound"] and not f["converged"]
    ),
    "Be the adversary": lambda f: f["bound"] >= 4,
    "The worst case": lambda f: f["loss"] == f["bound"] == 12,
    "Choose the points yourself": lambda f: (
        f["pac_bound"] is None
        and f["mistakes"] <= f["bound"]
        and f["worst_error"] > 1.3 * solve_bound("consistent", hypotheses=f["scene.lines"], m=f["points"])["epsilon"]
    ),
    "Nobody is perfect": lambda f: f["rounds"] < f["scene.rounds"] and f["bound"] is None,
    "Can regret be negative?": lambda f: f["regret"] < 0,
    "Beat any rule that you can foresee": lambda f: f["scene.rounds"] >= 5,
    "How bad is that?": lambda f: f["loss"] == f["rounds"] >= 2 * f["best_loss"],
    "Draw an expert instead": lambda f: 0.5 < f["loss"] / f["rounds"] < 0.6,
    "Two kinds of regret": lambda f: f["regret"] != f["pseudo_regret"],
    "A bound on the average": lambda f: f["runs_above"] > 1 < f["runs_below_zero"] and f["mean"] < f["bound"] / 2,
}


def texts(step):
    extra = [step.challenge.hint, step.challenge.explanation] if step.challenge else []
    return [step.text, *extra, *(step.question.choices if step.question else ())]


@pytest.mark.parametrize("title", STEPS)
def test_a_step_says_only_what_is_computed_or_claimed_here(title):
    step = STEPS[title]
    words = " ".join(texts(step))
    assert all(known(title)[name] is not None for name in QUOTED.findall(words))
    spelled_out = re.search(r"\d\d|\d\.\d|[2-9]", re.sub(r"\[\[.*?\]\]|\$\$.*?\$\$|\$.*?\$|EXP3", "", words))
    assert title in CLAIMS or not (step.question or spelled_out)
    assert CLAIMS.get(title, bool)(known(title))
    if step.challenge:
        assert step.challenge.hint and step.challenge.explanation
    if step.task:
        assert not meets(step.task.goals, known(title))
        assert meets(step.task.goals, finish(facts(step.task.solution)))


@pytest.mark.parametrize("title", STEPS)
def test_a_step_names_only_facts_and_controls_that_are_declared(title):
    step = STEPS[title]
    goals = step.task.goals if step.task else ()
    assert {*QUOTED.findall(" ".join(texts(step))), *(goal.fact for goal in goals)} <= fact_names(step.scene)
    assert set(step.controls) <= subject_of(step.scene).ids()


@pytest.mark.parametrize("lab", SUBJECTS)
def test_every_label_of_format_1_still_names_controls(lab):
    labels = json.loads((resources.FOLDER / "lessons" / "labels-of-format-1.json").read_text("utf-8"))[lab]
    for label in labels:
        step = Step("", "", examples(lab)[0].scene, controls=(label,))
        assert step.control_ids <= SUBJECTS[lab].ids()


def test_a_lesson_of_format_1_keeps_its_labels_and_gets_their_controls():
    step = decode_lesson(FIXTURE.read_text("utf-8")).steps[1]
    assert step.controls == ("Examples m",)
    assert "calculator.m" in step.control_ids


def test_a_name_that_is_no_fact_stays_text():
    assert filled("[[m]] [[os.system]] [[ok]]", {"m": 1200, "ok": True}) == "1,200 [[os.system]] yes"
    assert not meets([Goal("unknown", at_least=Decimal(0))], {})


def test_format_1_opens_whole():
    lesson, stored = decode_lesson(FIXTURE.read_text("utf-8")), json.loads(FIXTURE.read_text("utf-8"))
    assert decode_lesson(encode_lesson(lesson)) == lesson
    assert [step.text for step in lesson.steps] == [step["text"] for step in stored["steps"]]
    assert (lesson.steps[0].question.answer, lesson.steps[1].task.goals[0].at_most) == (2, Decimal("0.1"))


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
        decode_lesson(FIXTURE.read_text("utf-8").replace(old, new))
