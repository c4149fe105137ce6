"""The checks of the problems on errors and their bounds: lessons 1 to 4, and 8."""

import math
import re
from fractions import Fraction
from itertools import permutations, product

from pytest import approx

from engine.core.jobs import finish
from engine.course.facts import facts
from tests.engine.course.practice.reading import answer_of, numbers_in, true_lines, values_in


def seen_fact(step, name):
    return finish(facts(step.seen.scene, [name]))[name]


def values_in_words(step):
    """Without those of a formula that stands alone, or that has letters in it."""
    return values_in(re.sub(r"\$\$.*?\$\$|\$\|H\|.*?\$|\$w .*?\$", "", step.text))


def training_error(step):
    _, _, plus, minus = (values_in(line) for line in step.text.splitlines() if line.startswith("|"))
    threshold = values_in(step.text)[-1]
    wrong = [x < threshold for x in plus] + [x > threshold for x in minus]
    assert answer_of(step) == Fraction(sum(wrong), len(wrong))
    assert seen_fact(step, "own_mistakes") == sum(wrong)


def true_error(step):
    _, length, target_start, target_end, start, end = map(int, values_in(step.text))
    xs = [(tenth + 0.5) / 10 for tenth in range(10 * length)]
    wrong = sum((target_start < x < target_end) != (start < x < end) for x in xs)
    assert answer_of(step) == Fraction(wrong, len(xs))
    assert answer_of(step) == Fraction(seen_fact(step, "own_mistakes"), len(step.seen.scene.points))


def hoeffding_bound(step):
    bias, m, low, high = values_in(step.text)
    assert bias - low == high - bias
    assert float(answer_of(step)) == approx(2 * math.exp(-m * (high - low) ** 2 / 2))
    assert seen_fact(step, "both") < answer_of(step) < 1
    assert seen_fact(step, "hoeffding") == approx(float(answer_of(step)))


def luckiest_coin(step):
    coins, flips = map(int, values_in(step.text))
    with_heads = (2**flips - 1) ** coins
    assert float(answer_of(step)) == approx(1 - with_heads / 2 ** (flips * coins))
    assert seen_fact(step, "any") == approx(float(answer_of(step)))


def consistent_sample_size(step):
    size, confidence, epsilon = values_in_words(step)
    m = answer_of(step)
    assert size * math.exp(-epsilon * m) <= 1 - confidence < size * math.exp(-epsilon * (m - 1))
    assert seen_fact(step, "m") == m
    assert m - 1 < values_in(step.question.explanation)[-2] < m


def agnostic_sample_size(step):
    size, confidence, epsilon = values_in_words(step)
    m = answer_of(step)
    assert size * math.exp(-2 * m * epsilon**2) <= 1 - confidence < size * math.exp(-2 * (m - 1) * epsilon**2)
    assert seen_fact(step, "m") == m
    assert m - 1 < values_in(step.question.explanation)[-2] < m


def consistent_proof(step):
    size, m, epsilon, factor, exponent = values_in(step.text)
    assert (factor, exponent) == (size, -m * epsilon)
    assert size * (1 - epsilon) ** m < size * math.exp(exponent) < 1
    one_example, all_examples, powers, _, conclusion = map(values_in, true_lines(step))
    assert one_example == [1 - epsilon] and all_examples == [1 - epsilon, m]
    assert powers == [1 - epsilon, -epsilon, 1 - epsilon, m, exponent]
    assert conclusion == [size, size, exponent]
    proving = step.seen.scene.proving
    assert (proving.hypotheses, proving.m, proving.epsilon) == (size, m, epsilon)
    assert seen_fact(step, "failed_line") == 0


def allowances(step):
    """A word's share is that of the long rows of bits which begin with it."""
    *words, delta = numbers_in(step.text)
    assert not any(longer.startswith(word) for word, longer in permutations(words, 2))
    rows = ["".join(bits) for bits in product("01", repeat=6)]
    counts = [sum(row.startswith(word) for row in rows) for word in words]
    counts.append(sum(not row.startswith(tuple(words)) for row in rows))
    shares = [Fraction(count, len(rows)) for count in counts]
    assert answer_of(step) == [[share, share * Fraction(delta)] for share in shares]
    assert step.seen.scene.delta == Fraction(delta)


def occam_bound(step):
    """At that gap, Hoeffding's bound is just the hypothesis's allowance."""
    bits, mistakes, m, delta = values_in_words(step)
    gap = answer_of(step) - mistakes / m
    assert gap > 0 and math.exp(-2 * m * gap**2) * 2**bits == approx(float(delta))
    assert seen_fact(step, "bound") == approx(float(answer_of(step)))


def vc_sketch(step):
    m, epsilon, half, factor, exponent = values_in(step.text)
    assert half == epsilon / 2 and m * epsilon**2 >= 2
    assert factor == 2 * (2 * m + 1) and exponent == -2 * m * (epsilon / 4) ** 2
    assert factor * math.exp(exponent) < 0.1
    numbers = [[], [2 * m], [2 * m + 1, 2 * m], [exponent], [2 * m + 1, exponent], [factor, exponent]]
    assert list(map(values_in, true_lines(step))) == numbers
    assert (step.seen.scene.proving.m, step.seen.scene.proving.epsilon) == (m, epsilon)
    assert seen_fact(step, "failed_line") == 0


def vc_bound(step):
    """At that gap, the tail 4 (2em/d)ᵈ exp(−mε²) is just δ."""
    features, train, m, delta = values_in_words(step)
    d = int(features) + 1
    gap = answer_of(step) - train
    assert gap > 0 and 4 * (2 * math.e * m / d) ** d * math.exp(-m * gap**2) == approx(float(delta))
    assert seen_fact(step, "bound") == approx(float(answer_of(step)))


CHECKS = {
    "training-error": training_error,
    "true-error": true_error,
    "hoeffding-bound": hoeffding_bound,
    "luckiest-coin": luckiest_coin,
    "consistent-proof": consistent_proof,
    "consistent-sample-size": consistent_sample_size,
    "agnostic-sample-size": agnostic_sample_size,
    "allowances": allowances,
    "occam-bound": occam_bound,
    "vc-sketch": vc_sketch,
    "vc-bound-value": vc_bound,
}
