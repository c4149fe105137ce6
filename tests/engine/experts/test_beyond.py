"""The rules for an unknown T, for a best expert who changes, and for experts who sleep."""

import math
from decimal import Decimal
from itertools import pairwise, product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from engine import InputError
from engine.core.jobs import finish
from engine.core.phases import Phase
from engine.experts import curves, narration
from engine.experts.best_sequence import best_sequence
from engine.experts.rounds import LOSS_PARTS, Rounds
from engine.experts.rules.anytime import AnytimeGradient
from engine.experts.rules.doubling import DoublingGradient
from engine.experts.rules.exponentiated_gradient import ExponentiatedGradient
from engine.experts.rules.fixed_share import FixedShare
from engine.experts.rules.sleeping import SleepingGradient
from engine.experts.scene import ExpertsScene
from engine.experts.tables import LossTable, signs
from engine.experts.trace import run

rates = st.sampled_from(["0.01", "0.3", "1", "5", "1000"]).map(Decimal)
shares = st.sampled_from(["0", "0.000001", "0.05", "0.5", "1"]).map(Decimal)


def tables(cells, most_rounds=40, most_experts=5):
    def of_width(experts):
        row = st.lists(st.sampled_from(cells), min_size=experts, max_size=experts)
        return st.lists(row.filter(lambda losses: not np.isnan(losses).all()), min_size=1, max_size=most_rounds)

    return st.integers(2, most_experts).flatmap(of_width).map(np.array)


losses = tables([0, 0, 0.25, 0.9, 1, 1])
with_sleepers = tables([0, 0.25, 1, 1, math.nan, math.nan])


def played(rule, table, alpha=None, **settings):
    columns = tuple(" ".join(f"{loss:g}" for loss in column) for column in np.nan_to_num(table).T)
    awake = tuple(map(signs, ~np.isnan(table).T)) if rule.takes_sleepers else ()
    own = LossTable("", tuple(map(str, range(len(columns)))), columns, awake=awake)
    if alpha is not None:
        settings["parameters"] = {"fixed-share.alpha": alpha}
    return finish(run(ExpertsScene(rule.name, "table", losses=own, **settings))).run


def softmin(totals, eta):
    weights = np.exp(-eta * (totals - totals.min()))
    return weights / weights.sum()


@given(losses)
def test_the_anytime_rate_on_paper_and_under_its_bound(table):
    result = played(AnytimeGradient, table)
    log = math.log(table.shape[1])
    for t, row in enumerate(table, start=1):
        chances = softmin(table[: t - 1].sum(axis=0), math.sqrt(8 * log / t))
        assert result.round(t).loss == pytest.approx(chances @ row, abs=1e-9)
        assert (
            result.regret[t] <= curves.regret_bound(result, t) == pytest.approx((2 * t * log) ** 0.5 + (log / 8) ** 0.5)
        )


@given(losses)
def test_the_doubling_trick_on_paper_and_under_its_bound(table):
    result = played(DoublingGradient, table)
    log = math.log(table.shape[1])
    for t, row in enumerate(table, start=1):
        first = 2 ** math.floor(math.log2(t))
        chances = softmin(table[first - 1 : t - 1].sum(axis=0), math.sqrt(8 * log / first))
        assert result.round(t).loss == pytest.approx(chances @ row, abs=1e-9)
        published = math.sqrt(2) / (math.sqrt(2) - 1) * math.sqrt(t * log / 2)
        assert result.regret[t] <= curves.regret_bound(result, t) == pytest.approx(published)
    assert result.narrator.restarts(len(table)) == [t for t in (1, 3, 7, 15, 31) if t <= len(table)]


@given(tables([0, 0.1, 0.2, 0.3, 1], most_rounds=6, most_experts=3), st.integers(0, 6))
def test_the_best_sequence_is_the_best_of_all_with_as_few_switches_as_it_needs(table, switches):
    def scores(rounds):
        for path in product(range(table.shape[1]), repeat=rounds):
            used = sum(a != b for a, b in pairwise(path))
            if used <= switches:
                yield round(table[np.arange(rounds), path].sum(), 9), used

    data = Rounds(tuple("abc"[: table.shape[1]]), np.rint(table * LOSS_PARTS))
    found = finish(best_sequence(data, switches, traced_to=len(table)))
    assert found.loss[1:].tolist() == [min(scores(rounds))[0] for rounds in range(1, len(table) + 1)]
    path = [each.expert for each in found.stretches for _ in range(each.start, each.stop)]
    assert (round(table[np.arange(len(table)), path].sum(), 9), len(found.stretches) - 1) == min(scores(len(table)))


def test_the_best_sequence_of_a_long_run_finds_the_turns():
    result = finish(run(ExpertsScene(FixedShare.name, "taking-turns", 300, 2000, switches=3))).run
    stretches = result.sequence.stretches
    assert [each.start for each in stretches] == pytest.approx([0, 500, 1000, 1500], abs=25)
    assert (
        sum(result.data.losses(start, stop)[:, expert].sum() for expert, start, stop in stretches)
        == result.benchmark[-1]
    )


@settings(max_examples=200)
@given(losses, rates, shares, st.integers(0, 4))
def test_fixed_share_is_under_its_bound_against_any_number_of_switches(table, eta, alpha, switches):
    result = played(FixedShare, table, alpha, eta=eta, switches=switches)
    is_infinite = alpha == 1 or (alpha == 0 and switches > 0)
    for t in range(len(table) + 1):
        bound = curves.regret_bound(result, t)
        assert bound is None if is_infinite else result.regret[t] <= bound + 1e-9


@given(losses, shares)
def test_fixed_share_on_paper(table, alpha):
    result = played(FixedShare, table, alpha, eta=Decimal(2))
    weights = np.full(table.shape[1], 1 / table.shape[1])
    for t, row in enumerate(table, start=1):
        weights = weights * np.exp(-2 * row)
        weights = (1 - float(alpha)) * weights / weights.sum() + float(alpha) / len(row)
        assert result.shares(t) == pytest.approx(weights)


def test_no_bound_against_a_sequence_is_given_for_a_rule_that_has_none():
    result = finish(run(ExpertsScene(ExponentiatedGradient.name, "taking-turns", 4, 400, switches=3))).run
    assert result.regret[-1] > result.bound(400) - result.best[-1]
    assert curves.regret_bound(result, 400) is None


@settings(max_examples=200)
@given(with_sleepers, rates)
def test_the_regret_against_each_sleeper_is_over_its_own_rounds_and_under_the_bound(table, eta):
    result = played(SleepingGradient, table, eta=eta)
    charges = np.zeros(table.shape[1])
    regrets = np.zeros(table.shape[1])
    for t, row in enumerate(table, start=1):
        is_awake = ~np.isnan(row)
        expected = softmin(charges[is_awake], float(eta)) @ row[is_awake]
        charges += np.where(is_awake, row, expected)
        regrets[is_awake] += expected - row[is_awake]
        assert is_awake[result.round(t).followed]
        assert result.own_rounds.regrets(t) == pytest.approx(regrets, abs=1e-6)
        bound = math.log(len(row)) / float(eta) + float(eta) * t / 8
        assert regrets.max() <= bound == pytest.approx(curves.regret_bound(result, t))


def test_the_only_one_awake_is_drawn_however_far_behind():
    table = np.array([[0, 1]] * 2000 + [[math.nan, 0.5]])
    assert played(SleepingGradient, table, eta=Decimal(1)).round(2001).chances.tolist() == [0, 1]


def test_a_run_with_sleepers_never_speaks_of_a_best_expert():
    trace = finish(run(replace(ExpertsScene().with_source("dozing"), experts=4, rounds=30)))
    words = [" ".join(narration.story(trace, t, phase)) for t in range(31) for phase in Phase]
    assert not any("best expert" in each for each in words)
    with pytest.raises(InputError, match="Here some sleep"):
        trace.scene.with_algorithm(ExponentiatedGradient.name)
