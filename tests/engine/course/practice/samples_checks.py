"""For each kind of lessons 1 to 8, its answer worked out from its text in another way, and held against its lab."""

import math

from engine.core.jobs import finish
from engine.course.facts import facts
from tests.engine.course.practice.reading import answer_of, values_in


def consistent_sample_size(step):
    size, confidence, epsilon = values_in(step.text)
    m = answer_of(step)
    assert size * math.exp(-epsilon * m) <= 1 - confidence < size * math.exp(-epsilon * (m - 1))
    assert finish(facts(step.seen.scene, ["m"]))["m"] == m


CHECKS = {"consistent-sample-size": consistent_sample_size}
