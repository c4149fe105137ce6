"""One suite for every bandit algorithm, and then what is particular to each."""

import math
from decimal import Decimal

import numpy as np
import pytest
from msgspec.structs import replace

from engine.bandits import narration
from engine.bandits.arms import KINDS, TABLE
from engine.bandits.learners import ALGORITHMS
from engine.bandits.learners.exp3 import Exp3, Exp3OnLosses
from engine.bandits.learners.learner import Setup
from engine.bandits.learners.thompson import gammas
from engine.bandits.many import many
from engine.bandits.race import race, sweep
from engine.bandits.scene import FULL_INFORMATION, BanditsScene, RewardTable
from engine.bandits.trace import play, run, score
from engine.core.chance import Purpose, streams
from engine.core.jobs import finish
from engine.core.phases import Phase
from engine.formats.examples import examples

FIVE = 0.3, 0.45, 0.7, 0.5, 0.25
SIMULATED = [kind for kind in KINDS if kind != TABLE]


def scene_of(*means, **settings):
    return BanditsScene(means=tuple(Decimal(str(mean)) for mean in means), **settings)


def runs_of(scene):
    return finish(many(scene, finish(KINDS[scene.arms].build(scene)), scene.learner(), scene.runs))


def test_two_exp3_rounds_worked_on_paper():
    learner = Exp3(Setup(arms=2, rounds=2, rate=0.5))
    # Both chances are ½. A pays 1, which counts as 2, so its weight becomes exp(½ · 2 / 2).
    assert (learner.choose(0.49), learner.update(0, 1.0)) == (0, 2)
    # A's chance is now ½ · 1.6487 / 2.6487 + ¼ = 0.56123. B pays ½, which counts as ½ / 0.43877.
    assert (learner.choose(0.5612), learner.choose(0.5613)) == (0, 1)
    assert learner.update(1, 0.5) == pytest.approx(1.13955, abs=1e-5)
    # B's weight becomes exp(0.28489) = 1.32961, so A's chance is ½ · 1.6487 / 2.9783 + ¼.
    assert learner.chances(np.array([2, 1.13955]))[0] == pytest.approx(0.52679, abs=1e-5)


def test_a_round_of_the_loss_form_worked_on_paper():
    learner = Exp3OnLosses(Setup(arms=2, rounds=2, rate=math.log(2)))
    assert learner.update(0, 0.0) == 2  # so its weight falls to ¼, and its chance to ⅕
    assert (learner.choose(0.199), learner.choose(0.201)) == (0, 1)


@pytest.mark.parametrize("kind", SIMULATED)
@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_the_batched_runs_are_the_stepwise_ones(algorithm, kind):
    scene = scene_of(*FIVE, algorithm=algorithm, arms=kind, rounds=300, runs=5, seed=7)
    arms, batch, pulls = finish(KINDS[kind].build(scene)), runs_of(scene), 0
    for number in range(5):
        pulled, _ = finish(play(scene, arms, scene.learner(run=number), number))
        assert finish(score(scene, arms, pulled, number)).regret[batch.times] == pytest.approx(batch.regrets[:, number])
        pulls += np.bincount(pulled, minlength=len(arms)) / 5
    assert batch.pulls == pytest.approx(pulls)
    assert finish(run(scene)).score.regret[-1] == pytest.approx(runs_of(replace(scene, runs=40)).regrets[-1, 0])


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_the_belief_on_show_explains_each_pull(algorithm):
    trace = finish(run(scene_of(0.2, 0.5, 0.8, algorithm=algorithm, rounds=600)))
    for t in range(4, 601):
        belief, arm, draw = trace.belief(t - 1), trace.score.pulled[t - 1], trace.draws[t - 1]
        if belief.chances is not None:
            assert arm == np.searchsorted(belief.chances.cumsum(), draw)
        elif algorithm != "epsilon-greedy" or draw >= 0.1:
            scores = belief.values + (0 if belief.bonuses is None else belief.bonuses)
            assert scores[arm] == pytest.approx(scores.max())
        assert all(narration.story(trace, t, phase).headline.startswith(f"Round {t}") for phase in Phase)


@pytest.mark.parametrize(
    ("algorithm", "low", "high"),
    [("exp3", 181.8, 197.3), ("exp3-loss", 108.3, 117.5), ("ucb1", 110, 117.5), ("thompson", 24.4, 29.6)],
)
def test_mean_pseudo_regret_on_five_coins(algorithm, low, high):
    assert low < runs_of(scene_of(*FIVE, algorithm=algorithm, runs=400)).mean[-1] < high


@pytest.mark.parametrize("kind", SIMULATED)
@pytest.mark.parametrize("algorithm", ["exp3", "exp3-loss", "ucb1"])
def test_mean_regret_is_under_the_bound_wherever_one_is_given(algorithm, kind):
    for measure in ("regret", "pseudo-regret"):
        scene = scene_of(*FIVE, algorithm=algorithm, arms=kind, rounds=600, runs=50, measure=measure)
        result = runs_of(scene)
        assert (result.bounds is None) == (algorithm == "ucb1" and scene.shown_measure == "regret")
        assert result.bounds is None or np.all(result.mean <= result.bounds)


def test_the_trap_defeats_ucb1_whatever_the_seed_but_not_exp3():
    trap = BanditsScene(arms="ucb-trap", runs=30)
    exp3, ucb = runs_of(trap), runs_of(replace(trap, algorithm="ucb1"))
    assert exp3.mean[-1] < exp3.bounds[-1] < 150 < 990 < ucb.regrets[-1].min()


def test_both_regrets_follow_their_definitions():
    scene = scene_of(0.4, 0.6, 0.5, rounds=7000, seed=5)
    pseudo, trace = finish(run(scene)), finish(run(replace(scene, measure="regret")))
    rewards = trace.arms.rewards(0, 7000, 5)
    for t in (1, 256, 257, 5376, 7000):
        won = rewards[np.arange(t), trace.score.pulled[:t]].sum()
        assert trace.score.regret[t] == rewards[:t].sum(axis=0).max() - won
        assert trace.true_totals(t).tolist() == rewards[:t].sum(axis=0).tolist()
        assert pseudo.score.regret[t] == pytest.approx(trace.pulls.after(t) @ [0.2, 0, 0.1])


@pytest.mark.parametrize("algorithm", ["exp3", "exp3-loss"])
def test_estimates_are_unbiased(algorithm):
    table = RewardTable("", ("a", "b", "c"), tuple(" ".join([pair] * 50) for pair in ("1 0.6", "0 0.5", "0.3 0.3")))
    scene = BanditsScene(algorithm, eta=Decimal("0.02")).with_table(table)
    estimated, true = np.mean([finish(run(replace(scene, seed=s))).estimated_and_true(100) for s in range(300)], axis=0)
    assert estimated == pytest.approx(true, rel=0.05)


def test_the_tuned_bounds_are_the_published_ones():
    setup, end, root = Setup(5, 2000), np.array([2000.0]), math.sqrt(2000 * 5 * math.log(5))
    assert Exp3(setup).bound(end, None) == pytest.approx(2.63 * root, rel=0.005)
    assert Exp3OnLosses(setup).bound(end, None) == pytest.approx(math.sqrt(2) * root)


@pytest.mark.parametrize("rate", [{"gamma": Decimal("0.5")}, {"algorithm": "exp3-loss", "eta": Decimal(1000)}])
def test_weights_neither_overflow_nor_get_stuck(rate):
    scene = scene_of(1, 0, arms="switching", rounds=10_000, runs=2, **rate)
    trace = finish(run(scene))
    assert (trace.shares(3999).argmax(), trace.shares(10_000).argmax()) == (0, 1)
    assert runs_of(scene).regrets[-1, 0] == trace.score.regret[-1]


@pytest.mark.parametrize("shape", [1, 2, 30])
def test_gamma_draws_have_the_right_distribution(shape):
    drawn = gammas(np.full(60_000, float(shape)), streams(1, Purpose.POSTERIOR, np.zeros(60_000)), np.arange(60_000))
    for x in (shape / 2, shape, 1.5 * shape):
        exact = 1 - math.exp(-x) * sum(x**k / math.factorial(k) for k in range(shape))
        assert np.mean(drawn < x) == pytest.approx(exact, abs=0.007)


def test_seeing_one_reward_costs_more_as_arms_are_added():
    def price(arms):
        trace = finish(run(scene_of(0.7, *[0.4] * (arms - 1), rivals=("exp3", FULL_INFORMATION))))
        scores = finish(race(trace))
        assert np.array_equal(scores["exp3"].pulled, trace.score.pulled)
        return scores["exp3"].regret[-1] - scores[FULL_INFORMATION].regret[-1]

    assert 0 < price(2) < price(8) < price(32)


def test_a_sweep_shows_too_little_and_too_much_exploration():
    result = finish(sweep(finish(run(scene_of(*FIVE, rounds=1000, runs=20)))))
    assert result.regrets[0] > 1.4 * result.regrets.min() < result.regrets[-1]
    assert result.rates[0] < result.tuned < result.rates[-1]
    assert np.all(result.regrets <= result.bounds)


def test_runs_that_cross_the_bound_are_counted_and_called_no_violation():
    result = runs_of(next(example.scene for example in examples("bandits") if "cross" in example.title))
    above = np.count_nonzero(result.regrets[-1] > result.bounds[-1])
    assert (above > 0, result.mean[-1] < result.bounds[-1]) == (True, True)
    assert narration.spread(result).startswith(f"{above} of 1,000 runs ended above the bound. It limits only")
