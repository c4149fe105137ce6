"""One suite for every algorithm, and then what is particular to each."""

import math
from datetime import date, timedelta
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

import resources
from engine.core.jobs import finish
from engine.core.phases import Phase
from engine.experts import ledger, narration, playing
from engine.experts.arena import ExpertsArena
from engine.experts.rules import RULES
from engine.experts.rules.exponentiated_gradient import ExponentiatedGradient
from engine.experts.rules.follow_the_leader import FollowTheLeader
from engine.experts.rules.halving import Halving
from engine.experts.rules.weighted_majority import WeightedMajority
from engine.experts.scene import ExpertsScene
from engine.experts.sources import SOURCES
from engine.experts.sources.learners import predictions
from engine.experts.sources.market import market
from engine.experts.sources.own import OWN_TABLE
from engine.experts.sources.weather import forecasts
from engine.experts.tables import AdviceTable, LossTable, signs
from engine.experts.trace import run
from tests.own import each_entry

algorithm = each_entry(RULES)
source = each_entry(SOURCES, leaving_out=[OWN_TABLE.name])

rates = st.sampled_from(["0.01", "0.1", "0.5", "0.75", "0.9"]).map(Decimal)
grids = st.integers(1, 14).flatmap(lambda t: st.lists(st.text("+-", min_size=t, max_size=t), min_size=3, max_size=11))


def play(algorithm, **settings):
    return finish(run(ExpertsScene(algorithm, **settings)))


def names(count):
    return tuple(f"e{i}" for i in range(count))


def on_advice(algorithm, advice, outcomes, **settings):
    table = AdviceTable("", names(len(advice)), tuple(advice), outcomes)
    return play(algorithm, source=OWN_TABLE.name, table=table, **settings)


def on_losses(algorithm, *columns, **settings):
    return play(algorithm, source=OWN_TABLE.name, losses=LossTable("", names(len(columns)), columns), **settings).run


def on_source(algorithm, source, **settings):
    """Where the algorithm cannot run, the one that takes its place."""
    scene = ExpertsScene(algorithm).with_source(source)
    return finish(run(replace(scene, **settings)))


def sweep(trace):
    return finish(ExpertsArena().sweep(trace, lambda _: None))


def check_guarantee(result):
    times = np.arange(result.rounds + 1)
    bounds = result.bounds(times)
    assert not np.any(result.loss > bounds + 1e-9)


def check_against_the_two_verbs(result):
    plain = finish(playing.play(result.rule, result.data, seed=1, plainly=True))
    assert plain.loss == pytest.approx(result.loss)
    assert plain.sampled_loss == pytest.approx(result.sampled_loss)
    for t in (result.rounds, 0, result.rounds // 2, result.rounds // 3):
        assert plain.weights(t) == pytest.approx(result.weights(t))


# Every algorithm


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_every_guarantee_holds_at_every_round_of_every_source(algorithm, source, seed):
    check_guarantee(on_source(algorithm, source, experts=2 + 7**seed, rounds=250 * seed, seed=seed).run)


def test_a_fast_path_plays_every_source_as_the_two_verbs_do(algorithm, source):
    check_against_the_two_verbs(on_source(algorithm, source, experts=70, rounds=600).run)


@pytest.mark.parametrize("name", ["fixed-share", "exponentiated-gradient-doubling", "exponentiated-gradient-anytime"])
def test_a_run_played_again_in_pieces_has_the_same_weights_in_every_round(name):
    result = on_source(name, "noisy", experts=100, rounds=700).run
    plain = finish(playing.play(result.rule, result.data, seed=1, plainly=True))
    for t in reversed(range(result.rounds + 1)):
        assert result.weights(t) == pytest.approx(plain.weights(t))


@given(grids, rates, rates)
def test_any_table_keeps_the_guarantee_by_either_path(algorithm, columns, beta, eta):
    *advice, outcomes = columns
    result = on_advice(algorithm, advice, outcomes, beta=beta, eta=eta * 3).run
    check_guarantee(result)
    check_against_the_two_verbs(result)


@given(st.text("+-", min_size=30, max_size=30), rates)
def test_no_choice_of_outcomes_breaks_a_bound(algorithm, moves, rate):
    trace = play(algorithm, source="noisy", experts=3, rounds=30, role="adversary", moves=moves, beta=rate, eta=rate)
    assert signs(trace.run.data.advice.outcomes) == moves
    check_guarantee(trace.run)


def test_every_moment_has_its_words(algorithm, source):
    trace = on_source(algorithm, source, experts=5, rounds=8)
    for t in range(min(trace.length, 8) + 1):
        for phase in Phase:
            assert narration.story(trace, t, phase).headline
            assert all(narration.rule_lines(trace.run, t, phase))


def test_a_sweep_stays_under_its_bound(algorithm):
    trace = on_source(algorithm, "noisy", experts=6, runs=3)
    assert ExpertsArena().why_no_sweep(trace) is None
    result = sweep(trace)
    assert not np.any(result.results > result.bounds)
    assert np.isnan(result.bounds).sum() <= 1
    assert np.ptp(result.results) > 0


def test_the_chosen_algorithm_is_in_the_race(algorithm):
    trace = on_source(algorithm, "perfect-expert")
    lanes = {lane.names.title: lane.runs for lane in finish(ExpertsArena().race(trace, lambda _: None)).lanes}
    assert lanes[RULES[algorithm].title].values[:, 0].tolist() == trace.run.regret.tolist()


# Each on paper. Given each expert's mistakes, what each said and the outcome, these give the round's loss.


def by_vote(base):
    def loss(mistakes, said, outcome):
        margin = sum(base**count if word == "+" else -(base**count) for count, word in zip(mistakes, said, strict=True))
        return ("+" if margin >= 0 else "-") != outcome

    return loss


def by_draw(eta):
    def loss(mistakes, said, outcome):
        return np.average([word != outcome for word in said], weights=[math.exp(-eta * count) for count in mistakes])

    return loss


def by_leader(mistakes, said, outcome):
    return said[mistakes.index(min(mistakes))] != outcome


def check_on_paper(rule, columns, loss_of_round, **settings):
    *advice, outcomes = columns
    result = on_advice(rule.name, advice, outcomes, **settings).run
    mistakes = [0] * len(advice)
    loss = 0
    for t, outcome in enumerate(outcomes[: result.rounds]):
        said = [each[t] for each in advice]
        loss += loss_of_round(mistakes, said, outcome)
        mistakes = [count + (word != outcome) for count, word in zip(mistakes, said, strict=True)]
        assert result.loss[t + 1] == pytest.approx(loss)
        assert result.totals(t + 1).tolist() == mistakes
    assert result.rounds == len(outcomes) or (rule.needs_perfect_expert and min(mistakes) == 1)


@given(grids)
def test_halving_on_paper(columns):
    check_on_paper(Halving, columns, by_vote(0))


@given(grids, rates)
def test_weighted_majority_on_paper(columns, beta):
    check_on_paper(WeightedMajority, columns, by_vote(Fraction(beta)), beta=beta)


@given(grids, rates)
def test_exponentiated_gradient_on_paper(columns, rate):
    check_on_paper(ExponentiatedGradient, columns, by_draw(3 * float(rate)), eta=3 * rate)


@given(grids)
def test_follow_the_leader_on_paper(columns):
    check_on_paper(FollowTheLeader, columns, by_leader)


# What is particular to one


@pytest.mark.parametrize("experts", [2, 3, 7, 8, 100, 4096])
def test_halvings_adversary_forces_every_mistake_allowed(experts):
    assert play(Halving.name, source="worst-case", experts=experts, rounds=20).run.loss[-1] == math.floor(
        math.log2(experts)
    )


def test_an_empty_version_space_stops_the_run_and_withdraws_the_bound():
    trace = on_advice(Halving.name, ["+++", "--+"], "+-+")
    assert (trace.length, trace.run.bound(1), trace.run.bound(2)) == (2, 1, None)
    assert "version space" in narration.story(trace, 2, Phase.UPDATE).detail


def test_the_contrarian_beats_every_deterministic_rule_but_no_random_one(algorithm):
    result = play(algorithm, source="contrarian", rounds=400).run
    if result.rule.is_random:
        assert result.regret[-1] <= 400 / 20
    else:
        assert result.loss[-1] == result.rounds == 2 * result.best[-1]


def test_a_true_tie_predicts_plus_though_floats_miss_it():
    # After one round, ten experts of weight 0.1 stand against one of weight 1.
    assert sum([0.1] * 10) < 1
    for advice in (["-+"] * 10 + ["+-"], ["+-"] + ["-+"] * 10):
        result = on_advice(WeightedMajority.name, advice, "++", beta=Decimal("0.1")).run
        assert result.round(2).prediction
        check_against_the_two_verbs(result)


def test_a_weight_too_small_for_a_float_still_breaks_a_tie():
    advice = ["+" * 2000 + "+", "+" * 2000 + "-", "-" * 2001]
    result = on_advice(WeightedMajority.name, advice, "+" * 2001).run
    assert not result.round(2001).prediction
    assert ledger.ledger(result, digits=3).row(2001)[-1] == "8.71e-603"


def test_the_leader_is_decided_by_the_decimals_as_typed():
    result = on_losses(FollowTheLeader.name, "0.1 0.2 1", "0.3 0 0")
    assert result.round(3).followed == 0
    check_against_the_two_verbs(result)


@pytest.mark.parametrize("eta", [1, 1000])
def test_weights_come_back_after_thousands_of_straight_losses(eta):
    result = on_losses(
        ExponentiatedGradient.name,
        " ".join("0" * 3000 + "1" * 3001),
        " ".join("1" * 3000 + "0" * 3001),
        eta=Decimal(eta),
    )
    assert (result.shares(3000).tolist(), result.shares(6000).tolist()) == ([1, 0], [0.5, 0.5])
    assert result.shares(6001)[1] == pytest.approx(1 / (1 + math.exp(-eta)))


def test_draws_average_out_to_the_expected_loss():
    result = play(ExponentiatedGradient.name, source="noisy", experts=5, rounds=20_000, eta=Decimal("0.0005")).run
    assert result.sampled_loss[-1] != result.loss[-1]
    assert result.sampled_loss[-1] == pytest.approx(result.loss[-1], rel=0.03)


def test_a_longer_run_starts_like_a_shorter_one():
    short, long = (play(Halving.name, experts=4096, rounds=rounds).run for rounds in (30, 60))
    assert np.array_equal(short.data.advice.said, long.data.advice.said[:30])


def test_the_tuned_eta_has_the_least_bound_of_its_sweep():
    trace = play(ExponentiatedGradient.name, source="switching", experts=6, rounds=200, runs=1)
    result = sweep(trace)
    least = int(result.bounds.argmin())
    assert result.values[least] == pytest.approx(result.tuned, rel=1e-3)
    assert result.results[least] == pytest.approx(trace.run.regret[-1], rel=1e-3)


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
    text = finish(ledger.ledger(play(Halving.name, source=OWN_TABLE.name, table=table).run).as_text(1))
    assert text == "date,prediction,outcome,loss,'=1+1,'=1+1 weight,b,b weight\n'@day,+1,+1,0,+1,1,-1,1\n"
