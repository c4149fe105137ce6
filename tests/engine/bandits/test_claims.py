"""Whatever is said of a run is checked against the same run worked out in whole numbers."""

import re
from decimal import Decimal
from fractions import Fraction

import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from engine.bandits import narration
from engine.bandits.arena import BanditsArena
from engine.bandits.learners import LEARNERS
from engine.bandits.many import many
from engine.bandits.scene import BanditsScene
from engine.bandits.table import RewardTable
from engine.bandits.trace import run
from engine.core.jobs import finish
from engine.core.phases import Phase
from engine.formats.examples import examples
from engine.studies.race import race_story
from engine.studies.spread import against_the_bound
from engine.text.words import letter, listed

algorithms = st.sampled_from(list(LEARNERS))
tenths = st.integers(2, 4).flatmap(
    lambda arms: st.lists(
        st.lists(st.sampled_from([0, 1, 2, 7, 7]), min_size=arms, max_size=arms), min_size=1, max_size=30
    )
)
means = st.lists(st.sampled_from(["0", "0.5", "0.5", "0.6", "1"]).map(Decimal), min_size=2, max_size=4).map(tuple)


def on_table(rows, algorithm):
    names = tuple(map(letter, range(len(rows[0]))))
    table = RewardTable("", names, tuple(" ".join(f"{each / 10:g}" for each in arm) for arm in zip(*rows, strict=True)))
    return finish(run(BanditsScene(algorithm, "table", table=table, rounds=len(rows))))


@settings(max_examples=150)
@given(tenths, algorithms)
@example([[7] * 10] * 1000, "exp3")
def test_regret_is_called_negative_only_when_it_is(rows, algorithm):
    trace = on_table(rows, algorithm)
    won = sum(row[arm] for row, arm in zip(rows, trace.score.pulled, strict=True))
    regret = np.sum(rows, axis=0).max() - won
    story = narration.story(trace, trace.length, Phase.UPDATE)
    assert ("more than any single arm" in story.detail) == (regret < 0)
    assert (trace.score.regret[-1] == 0) == (regret == 0)
    assert (finish(many(trace.scene, trace.arms, 1)).values[-1, 0] == 0) == (regret == 0)


@settings(max_examples=150)
@given(tenths)
def test_an_arm_leads_alone_only_when_it_does(rows):
    trace = on_table(rows, "epsilon-greedy")
    seen = [[] for _ in rows[0]]
    for t, (row, arm) in enumerate(zip(rows, trace.score.pulled, strict=True), start=1):
        if all(seen):
            averages = [Fraction(sum(rewards), len(rewards)) for rewards in seen]
            outlook = narration.story(trace, t, Phase.PREDICT).detail
            assert (" leads" in outlook) == (averages.count(max(averages)) == 1)
            assert ("level" in outlook) == (len(set(averages)) == 1)
        seen[arm].append(row[arm])


@given(means, algorithms, st.integers(1, 300))
def test_what_is_said_of_the_bound(means, algorithm, rounds):
    trace = finish(run(BanditsScene(algorithm, means=means, rounds=rounds)))
    runs = finish(many(trace.scene, trace.arms, 20))
    words = against_the_bound(runs)
    assert " may" not in words
    if counts := re.search(r"(\d+) of 20 runs", words):
        assert int(counts[1]) == sum(regret > runs.final_bound for regret in runs.values[-1])
    for t in (0, 1, rounds):
        if "says nothing" in narration.bound(trace, t, is_drawn=False):
            assert trace.bounds(np.array([t]))[0] >= t >= trace.score.regret[t]


def test_a_small_gamma_stays_near_uniform_play_as_the_sweep_says():
    means = examples("bandits")[0].scene.means

    def share_of_bad_pulls(gamma):
        trace = finish(run(BanditsScene(means=means, gamma=gamma)))
        return 1 - finish(many(trace.scene, trace.arms, 50)).pulls[means.index(max(means))] / trace.length

    assert share_of_bad_pulls(None) < 0.4 < 0.75 < share_of_bad_pulls(Decimal("0.003")) < 1 - 1 / len(means)
    assert "small γ learns slowly and stays near uniform" in LEARNERS["exp3"].parameters[0].lesson


@settings(max_examples=40)
@given(tenths)
def test_the_race_names_only_those_with_the_least_regret(rows):
    trace = finish(run(replace(on_table(rows, "exp3").scene, runs=1)))
    pulled = {LEARNERS[name].title: on_table(rows, name).score.pulled for name in trace.scene.rivals}
    won = {title: sum(rows[i][arm] for i, arm in enumerate(arms)) for title, arms in pulled.items()}
    winners = [title for title, total in won.items() if total == max(won.values())]
    headline = race_story(finish(BanditsArena().race(trace, lambda _: None)), trace.length).headline
    if len(winners) == len(won):
        assert "all have the same" in headline
    else:
        assert f"{listed(winners, 3)} ha" in headline
