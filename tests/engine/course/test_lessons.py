import re
from decimal import Decimal
from functools import cache

import pytest

import resources
from engine import check_lesson, solve_bound
from engine.bounds.counting import tree_code_bits
from engine.core.jobs import finish
from engine.course.facts import facts
from tests.lessons import course

STEPS = {step.title: step for lesson in course() for step in lesson.steps}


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


@pytest.mark.parametrize("title", STEPS)
def test_a_step_says_only_what_is_computed_or_claimed_here(title):
    step = STEPS[title]
    words = " ".join(text for _, text in step.texts())
    spelled_out = re.search(r"\d\d|\d\.\d|[2-9]", re.sub(r"\[\[.*?\]\]|\$\$.*?\$\$|\$.*?\$|EXP3", "", words))
    assert title in CLAIMS or not (step.question or spelled_out)
    assert CLAIMS.get(title, bool)(known(title))
    if step.challenge:
        assert step.challenge.hint and step.challenge.explanation
    if step.task:
        assert step.task.solution


@pytest.mark.parametrize("path", sorted((resources.FOLDER / "lessons").glob("*.md")), ids=lambda path: path.stem)
def test_a_lesson_of_the_course_has_no_problems(path):
    assert check_lesson(path)["problems"] == []
