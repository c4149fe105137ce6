"""Compare, Many runs and Sweep, in both labs."""

import csv
from decimal import Decimal

import numpy as np
import pytest
from msgspec.structs import replace

from engine import InputError
from engine.bandits import dimensions as of_bandits
from engine.bandits.arena import BanditsArena
from engine.bandits.learners import LEARNERS
from engine.bandits.scene import BanditsScene
from engine.core import limits
from engine.core.histograms import histogram
from engine.core.jobs import finish
from engine.experts import dimensions as of_experts
from engine.experts.arena import ExpertsArena
from engine.experts.many import seed_of_run
from engine.experts.scene import ExpertsScene
from engine.studies.race import race_story
from engine.studies.rows import RaceRow, keeping_row
from engine.studies.spread import spread_story
from engine.studies.sweep import sweep_story
from engine.subjects import subject_of

GRADIENT = "exponentiated-gradient"
FAR_APART = (Decimal("0.3"), Decimal("0.7"))


def trace_of(scene):
    return finish(subject_of(scene).run(scene))


def study(kind, scene):
    arena = BanditsArena() if isinstance(scene, BanditsScene) else ExpertsArena()
    return finish(getattr(arena, kind)(trace_of(scene), lambda _: None))


def saved(result):
    return list(csv.DictReader(finish(result.as_csv()).splitlines()))


def test_each_run_of_the_experts_is_that_of_a_seed_of_its_own():
    scene = ExpertsScene("fixed-share", "taking-turns", 5, 130, seed=4, switches=2, runs=6)
    runs = study("spread", scene).runs
    for run in range(6):
        regret = trace_of(replace(scene, seed=seed_of_run(4, run))).run.regret
        assert runs.values[:, run] == pytest.approx(regret[runs.times])
    assert (len(set(runs.values[-1])), runs.above_bound) == (6, 0)


def test_runs_in_which_halving_stops_are_counted_and_left_out_of_no_mean():
    scene = ExpertsScene("halving", "noisy", 8, 100, runs=20)
    spread = study("spread", scene)
    shortest = min(trace_of(replace(scene, seed=seed_of_run(1, run))).length for run in range(20))
    assert (spread.runs.times[-1], spread.runs.count) == (shortest, 20)
    assert "ran out of experts in 20 of 20 runs" in spread_story("Halving", spread).headline
    assert "Halving ran out of experts" in race_story(study("race", scene), 100).detail


def test_follow_the_leader_wins_on_a_biased_coin():
    scene = ExpertsScene(GRADIENT, "biased-coin", rounds=1000, rivals=(GRADIENT, "follow-the-leader"))
    gradient, leader = study("race", scene).lanes
    assert 2 * leader.runs.mean[-1] < gradient.runs.mean[-1]


def test_a_kept_row_races_against_the_sidebars_setting():
    scene = BanditsScene("exp3-loss", eta=Decimal("0.1"), rounds=300, runs=20, rivals=())
    kept = keeping_row(scene, LEARNERS)
    assert [lane.names.title for lane in study("race", kept).lanes] == ["EXP3 on losses (η = 0.1)"]
    with pytest.raises(InputError, match="in the race already"):
        keeping_row(kept, LEARNERS)

    race = study("race", replace(kept, eta=None))
    assert [lane.names.title for lane in race.lanes] == ["EXP3 on losses (tuned η)", "EXP3 on losses (η = 0.1)"]
    for lane, eta in zip(race.lanes, (None, Decimal("0.1")), strict=True):
        assert np.array_equal(lane.runs.values[-1], study("spread", replace(scene, eta=eta)).runs.values[-1])
    last = saved(race)[-1]
    assert float(last["EXP3 on losses (η = 0.1): 95th percentile"]) == pytest.approx(race.lanes[1].runs.band[1, -1])


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ([RaceRow("nobody")], "no algorithm"),
        ([RaceRow("exp3", {"eta": Decimal(1)})], "no parameter of exp3"),
        ([RaceRow("exp3", {"gamma": Decimal(2)})], "at most 1"),
        ([RaceRow("exp3")] * (limits.RACE_ROWS + 1), "kept rows"),
    ],
)
def test_a_bad_row_is_refused(rows, words):
    with pytest.raises(InputError, match=words):
        BanditsScene(rows=tuple(rows))


@pytest.mark.parametrize("shows_share", [False, True])
def test_the_race_counts_the_runs_that_its_leader_wins(shows_share):
    race = study("race", BanditsScene(rounds=250, runs=40, rivals=("ucb1", "thompson")))
    ucb, thompson = (lane.runs.values[race.lanes[0].runs.row_at(120)] for lane in race.lanes)
    headline, detail = race_story(race.as_shares if shows_share else race, 125)
    assert headline.startswith(f"After 120 rounds, Thompson has the {'largest' if shows_share else 'least'} mean")
    assert f"UCB1, in {np.count_nonzero(thompson < ucb - 1e-9)} of the 40 runs" in detail


@pytest.mark.parametrize(
    ("scene", "dimensions", "keys"),
    [
        (BanditsScene("ucb1", rounds=60, runs=3), of_bandits, ["ucb1.width", "rounds", "count", "gap"]),
        (BanditsScene("thompson", "ucb-trap", rounds=60, runs=3), of_bandits, ["rounds"]),
        (
            ExpertsScene("fixed-share", "taking-turns", runs=2, switches=1),
            of_experts,
            ["fixed-share.alpha", "eta", "taking-turns.changes", "rounds", "experts"],
        ),
        (ExpertsScene("follow-the-leader", "biased-coin", runs=9), of_experts, ["eta", "biased-coin.gap", "rounds"]),
        (ExpertsScene("weighted-majority", "seattle"), of_experts, ["beta"]),
    ],
)
def test_a_sweep_takes_every_parameter_and_size_that_matters(scene, dimensions, keys):
    assert [each.key for each in dimensions.dimensions(scene)] == keys
    for key in keys:
        sweep = study("sweep", replace(scene, swept=key))
        rows = saved(sweep)
        assert np.ptp(sweep.results) > 0
        assert [float(row[sweep.dimension.symbol]) for row in rows] == pytest.approx(sweep.values)
        assert all(sweep_story(sweep, is_log_log).headline for is_log_log in (False, True))


def test_the_slope_tells_a_square_root_from_a_logarithm():
    scene = BanditsScene(means=FAR_APART, rounds=10_000, runs=20, swept="rounds")
    exp3, ucb = (study("sweep", replace(scene, algorithm=name)).slopes for name in ("exp3", "ucb1"))
    assert exp3[1].value == pytest.approx(0.5, abs=0.08)
    assert ucb[1].value < 0.3 < ucb[0].value


def test_no_slope_is_claimed_where_the_regret_is_negative():
    sweep = study("sweep", BanditsScene("exp3-ix", "switching", FAR_APART, rounds=3000, runs=5, swept="rounds"))
    assert sweep.results[-1] < 0
    assert sweep_story(sweep, is_log_log=True).headline == "No slope can be measured here"


def test_a_slope_that_is_still_falling_is_not_passed_off_as_a_square_root():
    scene = BanditsScene("ucb1", means=tuple(map(Decimal, ("0.3", "0.45", "0.7", "0.5"))), runs=20, swept="rounds")
    assert "has not settled" in sweep_story(study("sweep", scene), is_log_log=True).detail


def test_two_outcomes_far_apart_get_narrow_bars():
    counts, edges = histogram(np.array([1.0] * 150 + [399.0] * 50))
    assert (counts[counts > 0].tolist(), edges[1] - edges[0] < 30) == ([150, 50], True)
