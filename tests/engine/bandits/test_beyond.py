"""EXP3-IX, the anytime rate, explore-then-commit, UCB1's width, Thompson's quick draws, and runs by hand."""

import math
from decimal import Decimal

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from engine import InputError
from engine.bandits import narration
from engine.bandits.arms import Arms
from engine.bandits.learners import LEARNERS
from engine.bandits.learners.beta_draws import gammas
from engine.bandits.learners.beta_sketches import TOO_CLOSE, LargestBetaDraws
from engine.bandits.learners.gamma_sketches import GammaSketches
from engine.bandits.ledger import ledger
from engine.bandits.many import many
from engine.bandits.scene import BanditsScene
from engine.bandits.table import RewardTable
from engine.bandits.trace import run
from engine.bandits.typed_pulls import TypedPull, parse_pulls
from engine.core.chance import Purpose, positions, streams
from engine.core.jobs import finish
from engine.core.phases import Phase
from engine.studies.runs import UNLUCKY, Promise
from tests.own import each_entry

algorithm = each_entry(LEARNERS)

# Each is a few stretches of equal length, in which every arm pays a constant.
stretches = st.integers(2, 4).flatmap(
    lambda arms: st.lists(st.lists(st.sampled_from("001"), min_size=arms, max_size=arms), min_size=1, max_size=4)
)


def runs_of(scene):
    return finish(many(scene, finish(scene.build_arms()), scene.runs))


def on_stretches(algorithm, rows):
    columns = tuple(" ".join(reward for reward in column for _ in range(150)) for column in zip(*rows, strict=True))
    return BanditsScene(algorithm, runs=100).with_table(RewardTable("", tuple("abcd"[: len(columns)]), columns))


@settings(max_examples=25, deadline=None)
@given(stretches)
def test_few_runs_of_exp3_ix_end_above_its_bound_on_any_table(rows):
    runs = runs_of(on_stretches("exp3-ix", rows))
    assert (runs.promise, runs.bound_on_mean) == (Promise.LIKELY, None)
    assert runs.above_bound <= UNLUCKY * runs.count


@settings(max_examples=25, deadline=None)
@given(stretches)
def test_the_anytime_rate_is_under_its_bound_at_every_round_of_any_table(rows):
    runs = runs_of(on_stretches("exp3-loss-anytime", rows))
    arms = len(rows[0])
    assert runs.bounds == pytest.approx(2 * np.sqrt(runs.times * arms * math.log(arms)))
    assert np.all(runs.mean <= runs.bounds)


def test_the_bound_of_exp3_ix_is_the_published_one_and_only_for_regret_at_the_tuned_rate():
    scene = BanditsScene("exp3-ix", measure="regret", rounds=1000, runs=2)
    assert runs_of(scene).final_bound == pytest.approx(132.58 + 90.38 + 4.09, abs=0.02)
    assert runs_of(replace(scene, measure="pseudo-regret")).final_bound is None
    assert runs_of(replace(scene, eta=Decimal("0.1"))).final_bound is None


def test_exp3_ix_is_far_less_spread_where_the_best_arm_switches():
    scene = BanditsScene("exp3-ix", "switching", (Decimal("0.1"), Decimal("0.9")))
    own, other = runs_of(scene), runs_of(replace(scene, algorithm="exp3-loss"))
    assert 3 * np.ptp(own.band[:, -1]) < np.ptp(other.band[:, -1])
    assert own.worst < own.final_bound < other.worst


def test_ucb1_has_a_bound_at_the_usual_width_alone():
    scene = BanditsScene("ucb1", rounds=50, runs=2)
    has_bound = [runs_of(replace(scene, parameters={"ucb1.width": Decimal(c)})).bounds is not None for c in (1, 2, 3)]
    assert has_bound == [False, True, False]


@pytest.mark.parametrize("seed", range(8))
def test_explore_then_commit_goes_in_turn_and_then_stays_with_the_best_of_its_trials(seed):
    trials = {"explore-then-commit.explore": Decimal(4)}
    score = finish(run(BanditsScene("explore-then-commit", rounds=60, seed=seed, parameters=trials).with_arms(3))).score
    sums = score.rewards[:12].reshape(4, 3).sum(axis=0)
    (committed,) = set(score.pulled[12:].tolist())
    assert (score.pulled[:12].tolist(), sums[committed]) == ([0, 1, 2] * 4, sums.max())


def exact_betas(t, shapes, sources):
    by_slot = shapes.reshape(-1, len(sources))
    places = positions(t, t + 1, len(by_slot)).T.repeat(len(sources), axis=1)
    x, y = np.vsplit(gammas(by_slot, sources, places), 2)
    return x / (x + y)


@pytest.mark.parametrize("largest_shape", [2, 30, 3000, 1_000_000])
def test_the_sketched_winners_are_those_of_the_exact_draws(largest_shape):
    rng = np.random.default_rng(largest_shape)
    sketches = LargestBetaDraws(arms=6, seed=5, runs=1000)
    sources = streams(5, Purpose.POSTERIOR, np.arange(1000))
    shapes = rng.integers(largest_shape, size=(2, 1, 1000)) + rng.integers(1, 3, size=(2, 6, 1000)).astype(float)
    for t in range(70):
        assert np.array_equal(sketches.in_round(t, shapes), exact_betas(t, shapes, sources).argmax(axis=0))
        shapes += rng.random(shapes.shape) < 0.1


@pytest.mark.parametrize(("arms", "runs"), [(2, 1), (3, 7), (10, 1000), (100, 300)])
def test_a_sketched_draw_is_out_by_less_than_half_of_what_is_too_close_to_call(arms, runs):
    rng = np.random.default_rng(runs)
    sources = streams(5, Purpose.POSTERIOR, np.arange(runs))
    sketches = GammaSketches(2 * arms, sources)
    shapes = np.ones((2, arms, runs))  # the smallest are the hardest
    for t in range(40):
        x, y = np.vsplit(sketches.in_round(t, shapes.reshape(-1, runs)), 2)
        assert np.abs(x / (x + y) - exact_betas(t, shapes, sources)).max() < TOO_CLOSE / 2
        shapes += rng.random(shapes.shape) < 0.03


def test_the_hidden_rewards_of_a_run_are_made_once(monkeypatch):
    made = []
    rewards = Arms.rewards

    def counting(arms, start, stop, *others):
        made.extend(range(start, stop))
        return rewards(arms, start, stop, *others)

    monkeypatch.setattr(Arms, "rewards", counting)
    finish(run(BanditsScene(rounds=20_000)))
    assert made == list(range(20_000))


@pytest.mark.parametrize("arms", ["coins", "switching", "ucb-trap"])
def test_the_share_of_pulls_on_the_best_arm(arms):
    scene = BanditsScene(arms=arms, means=tuple(map(Decimal, ("0.7", "0.2", "0.7"))), rounds=500, runs=2)
    trace = finish(run(scene))
    merits = trace.arms.means(np.arange(500))
    if not trace.arms.are_coins:
        merits = merits.sum(axis=0) * np.ones((500, 1))
    on_best = merits[np.arange(500), trace.score.pulled] == merits.max(axis=1)
    assert runs_of(scene).as_shares.values[-1, 0] == pytest.approx(100 * on_best.mean())


def test_typing_in_the_pulls_of_a_run_gives_its_table_but_no_reasons(algorithm):
    simulated = finish(run(BanditsScene(algorithm, rounds=40).with_arms(3)))
    pulls = map(TypedPull, simulated.score.pulled.tolist(), map(Decimal, simulated.score.rewards.tolist()))
    typed = finish(run(replace(simulated.scene, arms="typed", pulls=tuple(pulls))))
    assert finish(ledger(typed).as_text(40)) == finish(ledger(simulated).as_text(40))
    words = " ".join(" ".join(narration.story(typed, t, Phase.UPDATE)) for t in range(1, 41))
    assert not any(claim in words for claim in ("highest", "largest", "best", "regret", "nan"))


@given(st.lists(st.tuples(st.integers(0, 2), st.sampled_from(["0", "0.5", "1"]).map(Decimal)), max_size=4))
def test_any_pulls_can_be_typed_even_those_that_the_algorithm_would_never_make(algorithm, pulls):
    scene = BanditsScene(algorithm).with_arms(3).with_source("typed")
    trace = finish(run(replace(scene, pulls=tuple(TypedPull(*pull) for pull in pulls))))
    assert trace.pulls.after(len(pulls)).tolist() == [sum(arm == each for each, _ in pulls) for arm in range(3)]
    assert "nan" not in finish(ledger(trace).as_text(len(pulls)))


def test_the_table_of_exp3_on_paper():
    scene = BanditsScene(arms="typed", gamma=Decimal("0.5"), pulls=parse_pulls("A:1 B:0.5", 2))
    table = ledger(finish(run(scene)), is_brief=True)
    assert table.headings == ["round", "arm", "pays", "est.", "w A", "w B", "p A", "p B"]
    assert table.row(2) == ["2", "B", "0.5", "1.14", "1.65", "1.33", "0.527", "0.473"]


def test_a_pull_that_has_no_chance_left_is_refused():
    scene = BanditsScene("exp3-loss", "typed", eta=Decimal(1000), pulls=parse_pulls("A:0 A:0", 2))
    with pytest.raises(InputError, match=r"Pull 2: .* too small a chance"):
        finish(run(scene))
