"""One suite for every algorithm, and then what is particular to each."""

import math
from datetime import date, timedelta
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import resources
from engine.core.jobs import finish
from engine.core.phases import Phase
from engine.experts import ledger, narration
from engine.experts.race import race, sweep
from engine.experts.rules import ALGORITHMS
from engine.experts.scene import ExpertsScene
from engine.experts.sources import SOURCES, TABLE
from engine.experts.sources.learners import predictions
from engine.experts.sources.market import market
from engine.experts.sources.weather import forecasts
from engine.experts.tables import AdviceTable, LossTable
from engine.experts.trace import run

HALVING, MAJORITY, GRADIENT, LEADER = ALGORITHMS
rates = st.sampled_from(["0.01", "0.1", "0.5", "0.75", "0.9"]).map(Decimal)
grids = st.integers(1, 14).flatmap(lambda t: st.lists(st.text("+-", min_size=t, max_size=t), min_size=3, max_size=11))


def play(algorithm, **settings):
    return finish(run(ExpertsScene(algorithm, **settings)))


def names(count):
    return tuple(f"e{i}" for i in range(count))


def on_advice(algorithm, advice, outcomes, **settings):
    table = AdviceTable("", names(len(advice)), tuple(advice), outcomes)
    return play(algorithm, source=TABLE, table=table, **settings)


def on_losses(algorithm, *columns, **settings):
    return play(algorithm, source=TABLE, losses=LossTable("", names(len(columns)), columns), **settings).run


def check_guarantee(result):
    times = np.arange(result.rounds + 1)
    bounds = result.bounds(times)
    assert not np.any(result.loss > bounds + 1e-9)
    times = times[result.weight_sums > 0]
    if squeeze := result.squeeze(times):
        assert not np.isnan(bounds[times]).any()
        assert np.all(np.diff(squeeze, axis=0) >= -1e-9)


@pytest.mark.parametrize("source", [name for name in SOURCES if name != TABLE])
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_every_guarantee_holds_at_every_round_of_every_source(source, seed):
    scene = ExpertsScene(LEADER, source, experts=2 + 7**seed, rounds=250 * seed, seed=seed)
    for algorithm in filter(scene.can_run, ALGORITHMS):
        check_guarantee(play(algorithm, source=source, experts=scene.experts, rounds=scene.rounds, seed=seed).run)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@given(grids, rates, rates)
def test_any_table_agrees_with_the_rule_done_on_paper(algorithm, columns, beta, eta):
    *advice, outcomes = columns
    result = on_advice(algorithm, advice, outcomes, beta=beta, eta=eta * 3).run
    check_guarantee(result)
    mistakes, loss = [0] * len(advice), 0
    for t, outcome in enumerate(outcomes[: result.rounds]):
        wrong = [each[t] != outcome for each in advice]
        if algorithm in (HALVING, MAJORITY):
            base = Fraction(beta) if algorithm == MAJORITY else 0
            margin = sum(base**k * (1 if each[t] == "+" else -1) for k, each in zip(mistakes, advice, strict=True))
            loss += ("+" if margin >= 0 else "-") != outcome
        elif algorithm == GRADIENT:
            loss += np.average(wrong, weights=[math.exp(-3 * float(eta) * k) for k in mistakes])
        else:
            loss += wrong[mistakes.index(min(mistakes))]
        mistakes = [k + w for k, w in zip(mistakes, wrong, strict=True)]
        assert (result.loss[t + 1], result.totals(t + 1).tolist()) == (pytest.approx(loss), mistakes)
    assert result.rounds == len(outcomes) or (algorithm == HALVING and min(mistakes) == 1)


@pytest.mark.parametrize("algorithm", [MAJORITY, GRADIENT])
@given(st.text("+-", min_size=30, max_size=30), rates)
def test_no_choice_of_outcomes_breaks_a_bound(algorithm, moves, rate):
    trace = play(algorithm, source="noisy", experts=3, rounds=30, role="adversary", moves=moves, beta=rate, eta=rate)
    assert "".join("-+"[int(outcome)] for outcome in trace.run.data.advice.outcomes) == moves
    check_guarantee(trace.run)


@pytest.mark.parametrize("experts", [2, 3, 7, 8, 100, 4096])
def test_halvings_adversary_forces_every_mistake_allowed(experts):
    assert play(HALVING, source="worst-case", experts=experts, rounds=20).run.loss[-1] == math.floor(math.log2(experts))


def test_an_empty_version_space_stops_the_run_and_withdraws_the_bound():
    trace = on_advice(HALVING, ["+++", "--+"], "+-+")
    assert (trace.length, trace.run.bound(1), trace.run.bound(2)) == (2, 1, None)
    assert "version space" in narration.story(trace, 2, Phase.UPDATE).detail


def test_the_contrarian_beats_every_deterministic_rule_but_not_the_random_one():
    for algorithm in (MAJORITY, LEADER):
        result = play(algorithm, source="contrarian", rounds=400).run
        assert (result.loss[-1], result.best[-1]) == (400, 200)
    assert play(GRADIENT, source="contrarian", rounds=400).run.regret[-1] <= math.sqrt(400 * math.log(2) / 2)


def test_a_true_tie_predicts_plus_though_floats_miss_it():
    # After one round, ten experts of weight 0.1 stand against one of weight 1.
    assert sum([0.1] * 10) < 1
    for advice in (["-+"] * 10 + ["+-"], ["+-"] + ["-+"] * 10):
        assert on_advice(MAJORITY, advice, "++", beta=Decimal("0.1")).run.round(2).prediction


def test_a_weight_too_small_for_a_float_still_breaks_a_tie():
    advice = ["+" * 2000 + "+", "+" * 2000 + "-", "-" * 2001]
    result = on_advice(MAJORITY, advice, "+" * 2001).run
    assert not result.round(2001).prediction
    assert ledger.ledger(result, digits=3).row(2001)[-1] == "8.71e-603"


def test_the_leader_is_decided_by_the_decimals_as_typed():
    assert on_losses(LEADER, "0.1 0.2 1", "0.3 0 0").round(3).followed == 0


@pytest.mark.parametrize("eta", [1, 1000])
def test_weights_come_back_after_thousands_of_straight_losses(eta):
    result = on_losses(GRADIENT, " ".join("0" * 3000 + "1" * 3001), " ".join("1" * 3000 + "0" * 3001), eta=Decimal(eta))
    assert (result.shares(3000).tolist(), result.shares(6000).tolist()) == ([1, 0], [0.5, 0.5])
    assert result.shares(6001)[1] == pytest.approx(1 / (1 + math.exp(-eta)))


def test_draws_average_out_to_the_expected_loss():
    result = play(GRADIENT, source="noisy", experts=5, rounds=20_000, eta=Decimal("0.0005")).run
    assert result.sampled_loss[-1] != result.loss[-1]
    assert result.sampled_loss[-1] == pytest.approx(result.loss[-1], rel=0.03)


def test_a_longer_run_starts_like_a_shorter_one():
    short, long = (play(HALVING, experts=4096, rounds=rounds).run for rounds in (30, 60))
    assert np.array_equal(short.data.advice.said, long.data.advice.said[:30])


def test_the_race_and_the_sweep_replay_the_same_sequence():
    trace = play(GRADIENT, source="switching", experts=6, rounds=200)
    assert [each.loss[-1] for each in finish(race(trace))][2] == trace.run.loss[-1]
    result = finish(sweep(trace))
    middle = int(result.bounds.argmin())
    assert (result.rates[middle], result.losses[middle]) == pytest.approx((result.tuned, trace.run.loss[-1]), rel=1e-3)
    assert np.all(result.losses <= result.bounds)


@pytest.mark.parametrize("day", [1, 2, 30, 299])
def test_no_rule_sees_the_day_that_it_predicts(day):
    rng = np.random.default_rng(day)
    dates, closes = [date(2020, 1, 1) + timedelta(n) for n in range(300)], 100 + rng.normal(size=300).cumsum()
    weather = np.genfromtxt(
        resources.FOLDER / "data/seattle-weather.csv", delimiter=",", names=True, dtype=None, encoding="utf-8"
    )
    points, labels = 10 * rng.random((300, 2)), rng.random(300) < 0.5
    before = (
        market(dates, closes.copy()).advice.said,
        forecasts(weather).advice.said,
        finish(predictions(points, labels)),
    )
    for shift in (50, -100):
        closes[day:] += shift
        for column in ("precipitation", "temp_max", "wind"):
            weather[column][day:] += shift
        labels[day - 1 :] ^= True
        after = (
            market(dates, closes.copy()).advice.said,
            forecasts(weather).advice.said,
            finish(predictions(points, labels)),
        )
        assert all(np.array_equal(old[:day], new[:day]) for old, new in zip(before, after, strict=True))


def test_a_name_like_a_formula_stays_text_in_a_saved_table():
    table = AdviceTable("", ("=1+1", "b"), ("+", "-"), "+", ("@day",))
    text = finish(ledger.ledger(play(HALVING, source=TABLE, table=table).run).as_text(1))
    assert text == "date,prediction,outcome,loss,'=1+1,'=1+1 weight,b,b weight\n'@day,+1,+1,0,+1,1,-1,1\n"
