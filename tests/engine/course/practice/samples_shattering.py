"""The checks of the problems on labelings: lessons 5 to 7."""

import re
from functools import cache
from itertools import combinations, count, product

from msgspec.structs import replace

from engine.core.jobs import finish
from engine.course.answers import judge_task
from engine.course.facts import facts
from engine.course.quoting import names_used
from engine.geometry.points import PointSet
from tests.engine.course.practice.reading import answer_of, true_lines, values_in

TWO_CHANGES = r"-*\+*-*|\+*-*\+*"  # of label, at most


def fact_of(scene, name):
    return finish(facts(scene, [name]))[name]


def reply_to(step, scene):
    """None if the scene solves the task."""
    miss = judge_task(step.task, finish(facts(scene, names_used(step))), names_used(step))
    return miss and miss.reply


@cache
def labelings(m):
    return ["".join(labels) for labels in product("+-", repeat=m)]


@cache
def count_like(pattern, m):
    return sum(bool(re.fullmatch(pattern, labeling)) for labeling in labelings(m))


@cache
def most_shattered_by_intervals(k, either_sign=False):
    pattern = rf"-*(\++-+){{0,{k - 1}}}\+*-*"
    if either_sign:
        pattern += rf"|\+*(-+\++){{0,{k - 1}}}-*\+*"
    return next(m for m in count(1) if count_like(pattern, m) < 2**m) - 1


@cache
def small_subsets(m, d):
    return sum(labeling.count("+") <= d for labeling in labelings(m))


def turn(a, b, c):
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def line_separates(plus, minus):
    """With no three points in a row, a line that does can be moved until it touches a point of each label."""

    def is_between(a, b):
        sides = [turn(a, b, each) for each in plus] + [-turn(a, b, each) for each in minus]
        return min(sides) >= 0 or max(sides) <= 0

    return not plus or not minus or any(is_between(a, b) for a, b in product(plus, minus))


def is_separable(scene):
    plus = [point.at for point in scene.points if point.positive]
    return line_separates(plus, [point.at for point in scene.points if not point.positive])


def boxes_shatter(places):
    """It is enough that each point lies outside the box around all the others."""

    def sticks_out(place, axis):
        others = [other[axis] for other in places if other is not place]
        return not min(others) <= place[axis] <= max(others)

    return all(any(sticks_out(place, axis) for axis in range(len(place))) for place in places)


def impossible_labeling(step):
    start, built = step.scene, step.task.solution
    assert start.places == built.places and all(turn(*three) for three in combinations(start.places, 3))
    assert is_separable(start) and not is_separable(built)
    plus, minus = re.search(r"label (.*) \+, and (.*) −", step.task.explanation).groups()
    assert [name in plus for name in "ABCD"] == [name not in minus for name in "ABCD"] == list(built.labeling)
    assert start.fixed_places and values_in(step.text) == [value for place in start.places for value in place]


def count_labelings(step):
    (m,) = map(int, values_in(step.text))
    patterns = {
        "to the right": r"-*\+*",
        "either way": r"-*\+*|\+*-*",
        "intervals": r"-*\+*-*",
        "circle": TWO_CHANGES,
    }
    (pattern,) = (pattern for words, pattern in patterns.items() if words in step.text)
    assert answer_of(step) == count_like(pattern, m) == fact_of(step.seen.scene, "dichotomies")


def largest_shattered_set(step):
    start, built = step.scene, step.task.solution
    size = len(built.points)
    assert built.points[:2] == start.points and len(set(built.places)) == size
    if "interval" in step.text:
        assert count_like(TWO_CHANGES, size) == 2**size and count_like(TWO_CHANGES, size + 1) < 2 ** (size + 1)
    elif "rectangle" in step.text:
        assert size == 4 and boxes_shatter(built.places)
    else:
        assert size == 3 and turn(*built.places)
    assert "larger" in reply_to(step, start)
    assert "not shattered" in reply_to(step, built.moving(0, built.places[1]))
    assert "so many" in reply_to(step, built.adding(built.places[0]))
    assert reply_to(step, replace(built, hypothesis_class="stumps"))


def vc_dimension(step):
    size = int(values_in(step.text)[0])
    scene = step.seen.scene
    if "box" in step.text:
        assert answer_of(step) == 2 * size and boxes_shatter(scene.places)
    elif "either label" in step.text:
        assert answer_of(step) == most_shattered_by_intervals(size, either_sign=True)
    elif "− elsewhere. The class" in step.text:
        assert answer_of(step) == size
    elif "intervals" in step.text:
        assert answer_of(step) == most_shattered_by_intervals(size)
    else:
        assert answer_of(step) == size + 1
    assert answer_of(step) == len(scene.points) == fact_of(scene, "vc")
    assert scene.hypotheses.shatters(PointSet(scene.places))


def radon_proof(step):
    size, d = values_in(step.text)
    scene = step.seen.scene
    assert size == d + 2 == len(scene.points) and scene.dimensions == d
    assert values_in(true_lines(step)[0]) == [size, d + 1, 0]
    assert fact_of(scene, "failed_line") == 0


def sauer_bound(step):
    d, *_, m = map(int, values_in(step.text))
    assert answer_of(step) == small_subsets(m, d) == fact_of(step.seen.scene, "dichotomies")
    assert fact_of(step.seen.scene, "vc") == d


def sauer_table(step):
    head, _, given = (values_in(line) for line in step.text.splitlines() if line.startswith("|"))
    first, *sums = map(int, given)
    assert sums == [small_subsets(first, int(d)) for d in head]
    for m, (row, asked) in enumerate(zip(answer_of(step), step.question.rounds, strict=True), start=first + 1):
        assert values_in(asked.label) == [m]
        assert row == [small_subsets(m, int(d)) for d in head[1:]]
    assert fact_of(step.seen.scene, "dichotomies") == row[-1]


CHECKS = {
    "impossible-labeling": impossible_labeling,
    "count-labelings": count_labelings,
    "largest-shattered-set": largest_shattered_set,
    "find-vc-dimension": vc_dimension,
    "radon-proof": radon_proof,
    "sauer-bound": sauer_bound,
    "sauer-table": sauer_table,
}
