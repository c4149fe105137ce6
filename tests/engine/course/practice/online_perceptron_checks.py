"""The checks of the problems of lesson 9."""

import math

import numpy as np
from pytest import approx

from engine.core.jobs import finish
from engine.course.facts import facts
from tests.engine.course.practice.online_helpers import fact
from tests.engine.course.practice.reading import answer_of, true_lines, values_in


def examples_in(text):
    return [values_in(line) for line in text.splitlines() if line.startswith("- ")]


def examples_of(scene):
    return [[*point.at, 1 if point.positive else -1] for point in scene.own]


def weights_after_mistakes(examples):
    found = [(0, 0)]
    for x1, x2, y in examples * 50:
        w1, w2 = found[-1]
        if y * (w1 * x1 + w2 * x2) <= 0:
            found.append((w1 + y * x1, w2 + y * x2))
    return found[1:]


def perceptron_by_hand(step):
    examples = examples_in(step.text)
    w = np.zeros(2)
    for (*x, y), row in zip(examples, answer_of(step), strict=True):
        if y * (w @ x) <= 0:
            w = w + y * np.array(x)
        assert list(w) == row
    assert examples_of(step.seen.scene) == examples


def perceptron_bound(step):
    a, b = values_in(step.text)[:2]
    examples = examples_in(step.text)
    margin = min(y * (a * x1 + b * x2) for x1, x2, y in examples)
    assert a**2 + b**2 == 1 and margin > 0
    assert answer_of(step) == max(x1**2 + x2**2 for x1, x2, _ in examples) / margin**2
    assert examples_of(step.seen.scene) == examples
    assert fact(step.seen.scene, "bound") == answer_of(step)  # so no other line has more room


def perceptron_proof(step):
    radius, margin, *_, bound = values_in(step.text)
    assert margin * bound == approx(radius * math.sqrt(bound))
    assert values_in(true_lines(step)[-1]) == [margin, radius, bound]
    known = finish(facts(step.seen.scene))
    assert [known["radius"], known["margin"], known["bound"]] == approx([radius, margin, bound])


def perceptron_hard_points(step):
    examples = [list(map(int, each)) for each in examples_in(step.text)]
    wanted = values_in(step.text)[-1]
    assert examples_of(step.scene) == examples and len(weights_after_mistakes(examples)) < wanted

    x1, x2, count, *weights = map(int, values_in(step.task.explanation))
    examples[-1][:2] = x1, x2
    assert weights_after_mistakes(examples) == list(zip(weights[::2], weights[1::2], strict=True))
    assert count == wanted == len(weights) / 2 and examples_of(step.task.solution) == examples


CHECKS = {
    "perceptron-by-hand": perceptron_by_hand,
    "perceptron-bound": perceptron_bound,
    "perceptron-proof": perceptron_proof,
    "perceptron-hard-points": perceptron_hard_points,
}
