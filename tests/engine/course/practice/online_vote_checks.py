"""The checks of the problems of lessons 10 and 11."""

import math
from itertools import product

from msgspec.structs import replace
from pytest import approx

from engine.core.jobs import finish
from engine.course.answers import meets
from engine.course.facts import facts
from engine.experts import trace as experts
from tests.engine.course.practice.online_helpers import fact, table_in
from tests.engine.course.practice.reading import answer_of, true_lines, values_in


def voted(rows, beta):
    """After each round, the weights and the mistakes. The last cell of a row is its outcome."""
    weights = [1] * (len(rows[0]) - 1)
    mistakes = 0
    for *said, outcome in rows:
        lead = sum(weight if each == "+" else -weight for weight, each in zip(weights, said, strict=True))
        mistakes += (lead >= 0) != (outcome == "+")
        weights = [weight if each == outcome else weight * beta for weight, each in zip(weights, said, strict=True)]
        yield weights, mistakes


def halving_by_hand(step):
    rows = [[sum(weights), mistakes] for weights, mistakes in voted(table_in(step.text), beta=0)]
    run = finish(experts.run(step.seen.scene)).run
    assert answer_of(step) == rows == [[run.weights(t).sum(), run.loss[t]] for t in (1, 2, 3)]


def halving_survivors(step):
    survivors, _, mistakes = map(int, values_in(step.text))
    for _ in range(mistakes):
        survivors = max(right for right in range(survivors) if right <= survivors - right)
    run = finish(experts.run(step.seen.scene)).run
    assert answer_of(step) == survivors == run.weights(step.seen.cursor).sum()
    assert run.loss[step.seen.cursor] == mistakes


def halving_proof(step):
    count, bound = values_in(step.text)
    assert 2**bound == count == step.seen.scene.experts
    assert values_in(true_lines(step)[-1])[-1] == bound


def halving_adversary(step):
    count, *_, wanted = map(int, values_in(step.text))
    advice = [["+" if name in row[0] else "-" for name in "ABCDEFGHIJKL"[:count]] for row in table_in(step.text)]
    assert step.scene.table.advice == tuple(map("".join, zip(*advice, strict=True)))
    assert 2**wanted <= count < 2 ** (wanted + 1)

    wins = []
    for outcomes in product("+-", repeat=len(advice)):
        played = list(voted([[*said, outcome] for said, outcome in zip(advice, outcomes, strict=True)], beta=0))
        weights, mistakes = played[-1]
        if any(weights) and mistakes >= wanted:
            wins.append("".join(outcomes))
            assert played[wanted - 1][1] < wanted, "contradicting it at every turn must not do"
    assert step.task.solution.moves in wins
    all_up = replace(step.scene, moves="++++")
    assert meets(step.task.goals, finish(facts(all_up))) == ("++++" in wins)


def majority_by_hand(step):
    beta = values_in(step.text)[0]
    rows = [[*weights, mistakes] for weights, mistakes in voted(table_in(step.text), beta)]
    run = finish(experts.run(step.seen.scene)).run
    assert answer_of(step) == rows
    assert [*(float(beta) ** run.totals(3)), run.loss[3]] == approx(rows[-1])


def majority_bound(step):
    count, beta, best = values_in(step.text)[:3]
    assert count * ((1 + beta) / 2) ** float(answer_of(step)) == approx(beta**best, rel=1e-6, abs=0)
    known = finish(facts(step.seen.scene))
    assert [known["bound"], known["best_loss"]] == approx([answer_of(step), best])
    assert known["loss"] == values_in(step.seen.text)[-1]


def majority_proof(step):
    count, beta, best, bound = values_in(step.text)
    too_many = math.floor(bound) + 1
    assert count * ((1 + beta) / 2) ** too_many < beta**best
    assert values_in(true_lines(step)[-2]) == [beta, best, count, (1 + beta) / 2]
    assert fact(step.seen.scene, "bound") == approx(bound, rel=0.005)


CHECKS = {
    "halving-by-hand": halving_by_hand,
    "halving-survivors": halving_survivors,
    "halving-proof": halving_proof,
    "halving-adversary": halving_adversary,
    "majority-by-hand": majority_by_hand,
    "majority-bound": majority_bound,
    "majority-proof": majority_proof,
}
