"""For each kind of lessons 9 to 13, its answer worked out from its text in another way, and held against its lab."""

import numpy as np

from tests.engine.course.practice.reading import answer_of, true_lines, values_in


def perceptron_by_hand(step):
    examples = [values_in(line) for line in step.text.splitlines() if line.startswith("- ")]
    w = np.zeros(2)
    for (*x, y), row in zip(examples, answer_of(step), strict=True):
        if y * (w @ x) <= 0:
            w = w + y * np.array(x)
        assert list(w) == row
    assert [[*point.at, 1 if point.positive else -1] for point in step.seen.scene.own] == examples


def halving_proof(step):
    experts, bound = values_in(step.text)
    assert 2**bound == experts == step.seen.scene.experts
    assert values_in(true_lines(step)[-1])[-1] == bound


CHECKS = {"perceptron-by-hand": perceptron_by_hand, "halving-proof": halving_proof}
