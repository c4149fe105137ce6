"""Which problems are asked, and how the new forms are judged."""

from itertools import permutations

import pytest

from engine import InputError, commands, make_problems
from engine.course.judging import Response, Unfinished, judge
from engine.course.practice.choosing import TOPICS, next_problem
from engine.course.practice.kinds import KINDS
from engine.course.practice.posing import pose
from engine.course.practice.record import PracticeRecord


def practise(count, lessons, weak=(), shaky=()):
    record = PracticeRecord()
    asked = []
    for _ in range(count):
        problem = next_problem(record, lessons, shaky).problem
        record.add(problem.kind, was_solved=problem.kind not in weak)
        asked.append(problem)
    return asked


def test_practice_takes_every_kind_that_was_met_in_turn_with_fresh_seeds():
    met = [name for name, kind in KINDS.items() if kind.lesson <= 3]
    asked = practise(2 * len(met), [1, 2, 3])
    assert sorted(problem.kind for problem in asked) == sorted(2 * met)
    assert len({problem.seed for problem in asked}) == len(asked)


def test_practice_visits_every_lesson_before_it_returns_to_one():
    assert sorted(KINDS[problem.kind].lesson for problem in practise(13, range(1, 14))) == list(range(1, 14))


def test_a_kind_that_is_missed_comes_back_soon_but_not_at_once():
    first = practise(1, range(1, 14))[0].kind
    kinds = [problem.kind for problem in practise(20, range(1, 14), weak=[first])]
    assert [at for at, kind in enumerate(kinds) if kind == first] == [0, 4, 8, 12, 16]


def test_a_lesson_with_misses_comes_first():
    assert [KINDS[problem.kind].lesson for problem in practise(4, range(1, 14), shaky=[7])[::2]] == [7, 7]


def test_any_order_that_respects_the_dependencies_proves_it():
    proof = pose("halving-proof", 1).question
    first, second, third, *rest = proof.order
    right = {order for order in permutations(proof.order) if judge(proof, Response(order), {}) is None}
    assert right == {(first, second, third, *rest), (first, third, second, *rest), (third, first, second, *rest)}
    assert "needs more" in judge(proof, Response(proof.order[:-1]), {}).heading


def test_a_hand_run_is_marked_at_its_first_wrong_row_even_if_later_ones_are_empty():
    run = pose("perceptron-by-hand", 1).question
    first = run.rounds[0].values
    assert judge(run, Response(typed=(*first, "99", "99", "", "x")), {}).row == 2
    with pytest.raises(Unfinished, match="row 2"):
        judge(run, Response(typed=first), {})


@pytest.mark.parametrize("topic", ["halving", "Halving", 10])
def test_a_topic_is_named_by_its_name_or_its_lesson(topic):
    problems = make_problems(topic, count=4, seed=7)["problems"]
    assert {each["kind"] for each in problems} == {name for name, kind in KINDS.items() if kind.lesson == 10}
    assert [(each["topic"], each["seed"]) for each in problems] == [("halving", seed) for seed in range(7, 11)]


def test_a_listed_problem_can_be_made_again_from_its_kind_and_seed():
    problems = make_problems(count=len(KINDS), seed=2**32 - 3)["problems"]
    assert {each["topic"] for each in problems} == set(TOPICS)
    for each in problems:
        assert each["text"] and each["solution"] and each["answer"] is not None
        assert make_problems(each["kind"], 1, each["seed"])["problems"] == [each]


@pytest.mark.parametrize("wrong", [{"topic": "cooking"}, {"count": 0}, {"count": 10**6}, {"seed": -1}, {"seed": 0.5}])
def test_bad_input_is_refused(wrong):
    with pytest.raises(InputError):
        make_problems(**wrong)


def test_the_report_has_all_the_problems_before_any_solution(capsys):
    assert commands.run(["practice", "--topic", "sauer-bound", "--count", "2"]) == 0
    problems, solutions = capsys.readouterr().out.split("# Solutions")
    assert (problems.count("## "), problems.count("The answer"), solutions.count("The answer")) == (2, 0, 2)


def test_no_kind_has_the_name_of_a_topic():
    assert not KINDS.keys() & set(TOPICS)


def test_each_kind_is_listed_under_its_own_name():
    assert [kind.name for kind in KINDS.values()] == list(KINDS)
