import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.experts import narration
from engine.experts.scene import TABLE, AdviceTable, ExpertsScene
from engine.experts.sources import SOURCES
from engine.experts.trace import run
from engine.jobs import finish
from engine.phases import Phase


def on_table(advice, outcomes):
    table = AdviceTable("", tuple(f"e{i}" for i in range(len(advice))), tuple(advice), outcomes)
    return finish(run(ExpertsScene(source=TABLE, table=table)))


@given(st.sampled_from(list(SOURCES)), st.integers(2, 300), st.integers(1, 30), st.integers(0, 1000))
def test_the_guarantee_holds_at_every_round(source, experts, rounds, seed):
    trace = finish(run(ExpertsScene(source=source, experts=experts, rounds=rounds, seed=seed)))
    assert trace.length == rounds
    assert np.all(trace.survivors >= 1)
    assert np.all(trace.survivors <= experts / 2**trace.mistakes)
    assert trace.mistakes[-1] <= trace.mistake_bound(rounds) == math.log2(experts)


@pytest.mark.parametrize("experts", [2, 3, 7, 8, 100, 4096])
def test_the_adversary_forces_every_mistake_allowed(experts):
    trace = finish(run(ExpertsScene(source="worst-case", experts=experts, rounds=20)))
    assert trace.mistakes[-1] == math.floor(math.log2(experts))


@given(st.lists(st.text("+-", min_size=5, max_size=5), min_size=3, max_size=9))
def test_any_table_agrees_with_the_rule_written_with_sets(columns):
    *advice, outcomes = columns
    trace, alive, mistakes = on_table(advice, outcomes), set(range(len(advice))), 0
    for t, outcome in enumerate(outcomes):
        up = sum(advice[i][t] == "+" for i in alive)
        mistakes += ("+" if up >= len(alive) - up else "-") != outcome
        alive = {i for i in alive if advice[i][t] == outcome}
        assert (trace.vote(t + 1).up, trace.mistakes[t + 1]) == (up, mistakes)
        assert set(np.flatnonzero(trace.alive(t + 1))) == alive
        if not alive:
            break
    assert trace.length == t + 1


def test_an_empty_version_space_stops_the_run_and_withdraws_the_bound():
    trace = on_table(["+++", "--+"], "+-+")
    assert (trace.length, trace.mistake_bound(1), trace.mistake_bound(2)) == (2, 1, None)
    assert "version space" in narration.story(trace, 2, Phase.UPDATE).detail


def test_the_story_does_not_give_the_outcome_away_early():
    trace = on_table(["+", "+", "-"], "-")
    assert narration.story(trace, 1, Phase.PREDICT).headline.endswith("Halving says up")
    assert narration.rule(trace, 1, Phase.PREDICT)[1] == "see the outcome"
    assert narration.rule(trace, 1, Phase.UPDATE)[2].endswith("3 → 1")


def test_a_longer_run_starts_like_a_shorter_one():
    short, long = (finish(run(ExpertsScene(experts=4096, rounds=rounds))) for rounds in (30, 60))
    assert np.array_equal(short.data.advice, long.data.advice[:30])
