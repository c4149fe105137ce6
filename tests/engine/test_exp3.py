import math
from decimal import Decimal

import numpy as np
import pytest

from engine.bandits.arms import Coins, TableArms
from engine.bandits.exp3 import Exp3
from engine.bandits.scene import BanditsScene
from engine.bandits.trace import run
from engine.chance import Purpose, _mix, uniform
from engine.jobs import finish


def scene_of(*means, **settings):
    return BanditsScene(means=tuple(Decimal(str(mean)) for mean in means), **settings)


def test_two_rounds_worked_on_paper():
    learner = Exp3(arms=2, gamma=0.5)
    learner.update(0, 1.0)  # its weight becomes exp(0.5 · 2 / 2)
    first = 0.5 * math.exp(0.5) / (math.exp(0.5) + 1) + 0.25
    assert learner.probabilities == pytest.approx([first, 1 - first])
    learner.update(1, 0.5)
    weights = [math.exp(0.5), math.exp(0.5 * (0.5 / (1 - first)) / 2)]
    assert learner.probabilities == pytest.approx([0.5 * w / sum(weights) + 0.25 for w in weights])


def test_any_round_of_the_trace_is_what_the_learner_saw():
    trace = finish(run(scene_of(0.2, 0.5, 0.8, rounds=600)))
    learner = Exp3(3, trace.gamma)
    for t in range(1, 601):
        pull = trace.pull(t)
        assert pull.before == pytest.approx(learner.probabilities)
        assert pull.arm == learner.choose(pull.draw)
        weight = learner.log_weights[pull.arm]
        learner.update(pull.arm, pull.reward)
        assert math.log(pull.factor) == pytest.approx(learner.log_weights[pull.arm] - weight)
        assert trace.pulls.after(t).tolist() == np.bincount(trace.pulled[:t], minlength=3).tolist()


def test_both_regrets_follow_their_definitions():
    trace = finish(run(scene_of(0.4, 0.6, 0.5, rounds=700, seed=5)))
    rewards = Coins(np.array([0.4, 0.6, 0.5])).rewards(0, 700, 5, 0)
    for t in (1, 250, 251, 700):
        won = rewards[np.arange(t), trace.pulled[:t]].sum()
        assert trace.regret[t] == rewards[:t].sum(axis=0).max() - won
        assert trace.pseudo_regret[t] == pytest.approx(trace.pulls.after(t) @ [0.2, 0, 0.1])


def test_estimates_are_unbiased_and_mean_regret_is_under_the_bound():
    table = np.tile([[1.0, 0.0, 0.3], [0.8, 0.5, 0.0]], (100, 1))
    traces = [finish(run(BanditsScene(rounds=200), TableArms(table), number)) for number in range(200)]
    assert np.mean([trace.estimates.after(200) for trace in traces], axis=0) == pytest.approx([180, 50, 30], rel=0.07)
    mean = np.mean([trace.regret for trace in traces], axis=0)
    assert all(mean[t] <= traces[0].bound(t) for t in range(201))


def test_the_tuned_bound_is_the_published_one():
    bound = Exp3.regret_bound(5, Exp3.tuned_gamma(5, 2000), 2000)
    assert bound == pytest.approx(2.63 * math.sqrt(2000 * 5 * math.log(5)), rel=0.005)


def test_weights_do_not_overflow():
    trace = finish(run(scene_of(1, 0, gamma=Decimal("0.5"), rounds=20_000)))
    assert trace.probabilities(20_000) == pytest.approx([0.75, 0.25])


def test_the_mixer_gives_splitmix64s_published_first_output():
    assert _mix(np.array([0x9E3779B97F4A7C15], dtype=np.uint64))[0] == 0xE220A8397B1DCDAF


def test_streams_are_uniform_and_unrelated():
    keys = [(1, Purpose.DRAW, 0), (2, Purpose.DRAW, 0), (1, Purpose.REWARD, 0), (1, Purpose.DRAW, 1)]
    streams = np.array([uniform(seed, purpose, np.arange(50_000), run) for seed, purpose, run in keys])
    assert streams.mean(axis=1) == pytest.approx(0.5, abs=0.01)
    assert np.corrcoef(streams) == pytest.approx(np.eye(4), abs=0.02)
