"""One suite for every bandit algorithm, and then what is particular to each."""

import math
from decimal import Decimal

import numpy as np
import pytest
from msgspec.structs import replace

from engine.bandits import narration
from engine.bandits.arena import BanditsArena
from engine.bandits.learners import LEARNERS
from engine.bandits.learners.beta_draws import gammas
from engine.bandits.learners.epsilon_greedy import EpsilonGreedy
from engine.bandits.learners.exp3 import Exp3
from engine.bandits.learners.exp3_on_losses import Exp3OnLosses
from engine.bandits.learners.thompson import Thompson
from engine.bandits.learners.ucb1 import Ucb1
from engine.bandits.many import many
from engine.bandits.playing import play
from engine.bandits.scene import FULL_INFORMATION, BanditsScene
from engine.bandits.sources import ARM_SOURCES, OWN_REWARDS, TYPED_PULLS
from engine.bandits.table import RewardTable
from engine.bandits.trace import run
from engine.core.chance import Purpose, streams
from engine.core.jobs import finish
from engine.core.phases import Phase
from engine.formats.examples import examples
from engine.studies.spread import against_the_bound
from tests.own import each_entry

FIVE = 0.3, 0.45, 0.7, 0.5, 0.25

algorithm = each_entry(LEARNERS)
source = each_entry(ARM_SOURCES, leaving_out=[OWN_REWARDS.name, TYPED_PULLS.name])


def scene_of(*means, **settings):
    return BanditsScene(means=tuple(Decimal(str(mean)) for mean in means), **settings)


def runs_of(scene):
    return finish(many(scene, finish(scene.build_arms()), scene.runs))


def race(trace):
    return {lane.names.title: lane.runs for lane in finish(BanditsArena().race(trace, lambda _: None)).lanes}


def sweep(trace):
    return finish(BanditsArena().sweep(trace, lambda _: None))


def test_two_exp3_rounds_worked_on_paper():
    learner = Exp3(arms=2, rounds=2, gamma=0.5)
    # Both chances are ½. A pays 1, which counts as 2, so its weight becomes exp(½ · 2 / 2).
    assert (learner.choose(0.49), learner.update(0, 1.0)) == (0, 2)
    # A's chance is now ½ · 1.6487 / 2.6487 + ¼ = 0.56123. B pays ½, which counts as ½ / 0.43877.
    assert (learner.choose(0.5612), learner.choose(0.5613)) == (0, 1)
    assert learner.update(1, 0.5) == pytest.approx(1.13955, abs=1e-5)
    # B's weight becomes exp(0.28489) = 1.32961, so A's chance is ½ · 1.6487 / 2.9783 + ¼.
    assert learner.chance(0) == pytest.approx(0.52679, abs=1e-5)


def test_a_round_of_the_loss_form_worked_on_paper():
    learner = Exp3OnLosses(arms=2, rounds=2, eta=math.log(2))
    assert learner.update(0, 0.0) == 2  # so its weight falls to ¼, and its chance to ⅕
    assert (learner.choose(0.199), learner.choose(0.201)) == (0, 1)


def test_many_runs_are_the_runs_of_the_two_verbs(algorithm, source):
    scene = scene_of(*FIVE, algorithm=algorithm, arms=source, rounds=300, runs=5, seed=7)
    arms = finish(scene.build_arms())
    batch = runs_of(scene)
    pulls = 0
    for number in range(5):
        score, _ = finish(play(scene, arms, scene.learner(run=number), number))
        assert score.regret[batch.times] == pytest.approx(batch.values[:, number])
        pulls += np.bincount(score.pulled, minlength=len(arms)) / 5
    assert batch.pulls == pytest.approx(pulls)
    assert finish(run(scene)).score.regret[-1] == pytest.approx(runs_of(replace(scene, runs=40)).values[-1, 0])


def test_the_belief_on_show_explains_each_pull(algorithm):
    trace = finish(run(scene_of(0.2, 0.5, 0.8, algorithm=algorithm, rounds=600)))
    for t in range(4, 601):
        pull = trace.pull(t)
        belief = pull.before
        lesson = narration.story(trace, t, Phase.UPDATE).detail
        if belief.chances is not None:
            assert pull.arm == np.searchsorted(belief.chances.cumsum(), pull.draw)
        elif any(claim in lesson for claim in ("highest", "largest", "best")):
            scores = belief.values if belief.bonuses is None else belief.values + belief.bonuses
            assert scores[pull.arm] == pytest.approx(scores.max())
        assert all(narration.story(trace, t, phase).headline.startswith(f"Round {t}") for phase in Phase)


@pytest.mark.parametrize("measure", narration.MEANINGS)
def test_mean_regret_is_under_the_bound_wherever_one_is_given(algorithm, source, measure):
    scene = scene_of(*FIVE, algorithm=algorithm, arms=source, rounds=600, runs=50, measure=measure)
    result = runs_of(scene)
    if scene.shown_measure == "pseudo-regret":
        assert (result.bounds is not None) == bool(LEARNERS[algorithm].bound_formula)
    assert result.bound_on_mean is None or np.all(result.mean <= result.bounds)


def test_the_chosen_algorithm_is_in_the_race(algorithm):
    trace = finish(run(scene_of(*FIVE, algorithm=algorithm, rounds=200, runs=3)))
    runs = race(trace)[LEARNERS[algorithm].title]
    assert runs.values[:, 0] == pytest.approx(trace.score.regret[runs.times])


def test_a_sweep_passes_through_the_usual_value(algorithm):
    scene = scene_of(*FIVE, algorithm=algorithm, rounds=200, runs=10)
    trace = finish(run(scene))
    if LEARNERS[algorithm].parameters:
        assert runs_of(scene).mean[-1] in sweep(trace).results
    else:
        assert sweep(trace).dimension.symbol == "T"


@pytest.mark.parametrize(
    ("learner", "low", "high"),
    [(Exp3, 181.8, 197.3), (Exp3OnLosses, 108.3, 117.5), (Ucb1, 110, 117.5), (Thompson, 24.4, 29.6)],
)
def test_mean_pseudo_regret_on_five_coins(learner, low, high):
    assert low < runs_of(scene_of(*FIVE, algorithm=learner.name, runs=400)).mean[-1] < high


def test_ucb1_has_no_bound_on_regret():
    assert runs_of(scene_of(*FIVE, algorithm=Ucb1.name, rounds=50, runs=2, measure="regret")).bounds is None


def test_epsilon_greedy_explores_in_a_share_epsilon_of_the_rounds():
    pulls = runs_of(scene_of(1, 0, algorithm=EpsilonGreedy.name, epsilon=Decimal("0.2"))).pulls
    assert pulls[1] == pytest.approx(2000 * 0.2 / 2, rel=0.02)


def test_the_trap_defeats_ucb1_whatever_the_seed_but_not_exp3():
    trap = BanditsScene(arms="ucb-trap", runs=30)
    exp3, ucb = runs_of(trap), runs_of(replace(trap, algorithm="ucb1"))
    assert exp3.mean[-1] < exp3.bounds[-1] < 150 < 990 < ucb.values[-1].min()


def test_both_regrets_follow_their_definitions():
    scene = scene_of(0.4, 0.6, 0.5, rounds=7000, seed=5)
    pseudo, trace = finish(run(scene)), finish(run(replace(scene, measure="regret")))
    rewards = trace.arms.rewards(0, 7000, 5)
    for t in (1, 256, 257, 5376, 7000):
        won = rewards[np.arange(t), trace.score.pulled[:t]].sum()
        assert trace.score.regret[t] == rewards[:t].sum(axis=0).max() - won
        assert trace.true_totals(t).tolist() == rewards[:t].sum(axis=0).tolist()
        assert pseudo.score.regret[t] == pytest.approx(trace.pulls.after(t) @ [0.2, 0, 0.1])


@pytest.mark.parametrize("algorithm", [name for name in LEARNERS if BanditsScene(name).learner().narrator().estimated])
def test_estimates_are_unbiased_unless_they_are_said_to_be_low(algorithm):
    table = RewardTable("", ("a", "b", "c"), tuple(" ".join([pair] * 50) for pair in ("1 0.6", "0 0.5", "0.3 0.3")))
    scene = BanditsScene(algorithm, eta=Decimal("0.02")).with_table(table)
    estimated, true = np.mean([finish(run(replace(scene, seed=seed))).estimates(100) for seed in range(300)], axis=0)
    if scene.learner().narrator().is_unbiased:
        assert estimated == pytest.approx(true, rel=0.05)
    else:
        assert np.all(estimated < true)


def test_the_tuned_bounds_are_the_published_ones():
    scene = scene_of(*FIVE, rounds=2000)
    root = math.sqrt(2000 * 5 * math.log(5))
    assert scene.learner(Exp3.name).bound(2000) == pytest.approx(2.63 * root, rel=0.005)
    assert scene.learner(Exp3OnLosses.name).bound(2000) == pytest.approx(math.sqrt(2) * root)


@pytest.mark.parametrize("rate", [{"gamma": Decimal("0.5")}, {"algorithm": "exp3-loss", "eta": Decimal(1000)}])
def test_weights_neither_overflow_nor_get_stuck(rate):
    scene = scene_of(1, 0, arms="switching", rounds=10_000, runs=2, **rate)
    trace = finish(run(scene))
    assert (trace.shares(3999).argmax(), trace.shares(10_000).argmax()) == (0, 1)
    assert runs_of(scene).values[-1, 0] == trace.score.regret[-1]


@pytest.mark.parametrize("shape", [1, 2, 30])
def test_gamma_draws_have_the_right_distribution(shape):
    drawn = gammas(np.full(60_000, float(shape)), streams(1, Purpose.POSTERIOR, np.zeros(60_000)), np.arange(60_000))
    for x in (shape / 2, shape, 1.5 * shape):
        exact = 1 - math.exp(-x) * sum(x**k / math.factorial(k) for k in range(shape))
        assert np.mean(drawn < x) == pytest.approx(exact, abs=0.007)


def test_seeing_one_reward_costs_more_as_arms_are_added():
    def price(arms):
        trace = finish(run(scene_of(0.7, *[0.4] * (arms - 1), rivals=("exp3", FULL_INFORMATION), runs=10)))
        lanes = race(trace)
        return lanes["EXP3"].mean[-1] - lanes["Full information"].mean[-1]

    assert 0 < price(2) < price(8) < price(32)


def test_a_sweep_shows_too_little_and_too_much_exploration():
    result = sweep(finish(run(scene_of(*FIVE, rounds=1000, runs=20))))
    assert result.results[0] > 1.4 * result.results.min() < result.results[-1]
    assert result.values[0] < result.tuned < result.values[-1]
    assert np.all(result.results <= result.bounds)


def test_runs_that_cross_the_bound_are_counted_and_called_no_violation():
    result = runs_of(next(example.scene for example in examples("bandits") if "cross" in example.title))
    above = np.count_nonzero(result.values[-1] > result.bounds[-1])
    assert (above > 0, result.mean[-1] < result.bounds[-1]) == (True, True)
    assert against_the_bound(result).endswith(
        f"{above} of 1,000 runs. That breaks nothing: it limits only the expectation."
    )
