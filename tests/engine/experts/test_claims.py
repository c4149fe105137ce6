"""Whatever is said of a run is checked against the same run worked out in fractions."""

import math
import re
from fractions import Fraction

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from engine.core.jobs import finish
from engine.core.phases import Phase
from engine.experts import narration, tab_stories
from engine.experts.arena import ExpertsArena
from engine.experts.rounds import numbered_experts
from engine.experts.rules import RULES
from engine.experts.scene import ExpertsScene
from engine.experts.tables import AdviceTable, LossTable
from engine.experts.trace import run
from engine.studies.race import race_story
from engine.studies.sweep import sweep_story


def tables(cells):
    """A column for each expert."""
    sizes = st.tuples(st.integers(2, 7), st.integers(1, 12))
    return sizes.flatmap(
        lambda size: st.lists(st.lists(cells, min_size=size[1], max_size=size[1]), min_size=size[0], max_size=size[0])
    )


tenths = tables(st.sampled_from([0, 1, 2, 3, 7, 10]))
advice = tables(st.sampled_from("++-"))


def on_losses(columns, algorithm):
    written = tuple(" ".join(f"{each / 10:g}" for each in column) for column in columns)
    table = LossTable("", numbered_experts(len(columns)), written)
    return finish(run(ExpertsScene(algorithm, "table", losses=table)))


def on_advice(columns, algorithm):
    outcomes = "+-+-++--+-+-"[: len(columns[0])]
    table = AdviceTable("", numbered_experts(len(columns)), tuple(map("".join, columns)), outcomes)
    return finish(run(ExpertsScene(algorithm, "table", table=table)))


def said(trace, t, phase):
    return " ".join([*narration.story(trace, t, phase), *narration.rule_lines(trace.run, t, phase)])


@settings(max_examples=200)
@given(tenths)
@example([[7] * 12, [7] * 12])
def test_what_is_said_of_the_leader(columns):
    trace = on_losses(columns, "follow-the-leader")
    totals = [0] * len(columns)
    loss = 0
    for t, losses in enumerate(zip(*columns, strict=True), start=1):
        leader = totals.index(min(totals))
        loss += losses[leader]
        totals = [total + each for total, each in zip(totals, losses, strict=True)]
        words = said(trace, t, Phase.UPDATE)
        if t < trace.length:
            assert ("is overtaken" in words) == (totals[leader] > min(totals))
            assert ("keeps the lead" in words) == (sorted(totals)[1] > totals[leader])
        assert ("on a tie" in words) == (totals.count(min(totals)) > 1)
    behind = re.search(r" is (\S+) behind", words)
    assert (float(behind[1]) if behind else 0) == pytest.approx((loss - min(totals)) / 10, rel=0.01, abs=0)


@given(tenths)
def test_experts_who_are_all_alike_leave_no_regret_and_no_favourite(columns):
    for name in (name for name, rule in RULES.items() if not rule.is_voter):
        trace = on_losses([columns[0]] * len(columns), name)
        assert "no more than the best expert" in said(trace, trace.length, Phase.UPDATE)
        assert not trace.run.regret.any()
        assert "is likeliest" not in said(trace, trace.length, Phase.PREDICT)


@settings(max_examples=200)
@given(advice)
def test_what_is_said_of_a_weighted_vote(columns):
    trace = on_advice(columns, "weighted-majority")
    weights = [Fraction(1)] * len(columns)
    for t, votes in enumerate(zip(*columns, strict=True), start=1):
        plus = sum(weight for weight, vote in zip(weights, votes, strict=True) if vote == "+") / sum(weights)
        words = said(trace, t, Phase.PREDICT)
        sides = narration.tally_words(trace.run, trace.run.round(t))
        assert ("wins the vote" in words) == (plus != Fraction(1, 2))
        assert ("100.0%" in words) == ("100.0%" in "".join(sides)) == (plus in (0, 1))
        assert (" 0.0%" in f" {sides[0]} {sides[1]}") == (plus in (0, 1))
        outcome = trace.scene.table.outcomes[t - 1]
        weights = [weight if vote == outcome else weight / 2 for weight, vote in zip(weights, votes, strict=True)]


@given(advice)
def test_a_draw_is_called_certain_only_when_all_agree(columns):
    trace = on_advice(columns, "exponentiated-gradient")
    for t, votes in enumerate(zip(*columns, strict=True), start=1):
        is_unanimous = len(set(votes)) == 1
        assert bool(re.search(r"probability (100|0)\.0%", said(trace, t, Phase.PREDICT))) == is_unanimous
        assert bool(re.search(r"loss of [01]\.00", said(trace, t, Phase.REVEAL))) == is_unanimous


@given(st.integers(2, 40), st.integers(0, 99))
def test_the_adversary_for_halving_does_what_its_note_says(experts, seed):
    trace = finish(run(ExpertsScene(source="worst-case", experts=experts, seed=seed)))
    for played in map(trace.run.round, range(1, trace.length + 1)):
        voters = played.before > 0
        if voters.sum() > 1:
            assert abs(2 * played.advice[voters].sum() - voters.sum()) <= 1
            assert played.loss == 1
    assert trace.run.loss[-1] <= math.log2(experts)
    assert "reached" not in narration.about(trace.scene)


@given(st.sampled_from(list(RULES)), st.integers(2, 33), st.integers(1, 12), st.integers(0, 99))
@example("halving", 32, 12, 1)
def test_nobody_is_called_imperfect_who_is_perfect(algorithm, experts, rounds, seed):
    trace = finish(run(ExpertsScene(algorithm, "noisy", experts, rounds, seed)))
    for t in range(trace.length + 1):
        words = " ".join(
            [narration.about(trace.scene), narration.bound_remark(trace.run, t), said(trace, t, Phase.UPDATE)]
        )
        if re.search("nobody is perfect|every expert has now been wrong", words, re.IGNORECASE):
            assert trace.run.totals(t).min() > 0


@pytest.mark.parametrize("algorithm", RULES)
def test_the_adversary_for_any_rule_contradicts_the_chosen_one(algorithm):
    trace = finish(run(ExpertsScene(algorithm, "contrarian", rounds=30)))
    assert all(trace.run.round(t).loss >= 0.5 - 1e-12 for t in range(1, trace.length + 1))
    assert "the chosen rule alone" in narration.about(trace.scene)


@settings(max_examples=100)
@given(advice)
def test_the_race_names_those_with_the_least_loss(columns):
    trace = on_advice(columns, "weighted-majority")
    race = finish(ExpertsArena().race(trace, lambda _: None))
    runs = [on_advice(columns, name).run for name in trace.scene.rivals]
    for t in range(1, trace.length + 1):
        headline, detail = race_story(race, t)
        losses = {each.rule.title: round(each.loss[t], 9) for each in runs if each.rounds >= t}
        winners = [title for title, loss in losses.items() if loss == min(losses.values())]
        if len(winners) == len(losses):
            assert "all have the same loss" in headline
        else:
            assert [title for title in losses if title in headline] == winners
        assert ("Halving ran out" in detail) == ("Halving" not in losses)


@settings(max_examples=100)
@given(advice, st.sampled_from([name for name, rule in RULES.items() if rule.has_fast_path]))
def test_one_expert_is_said_to_have_the_most_weight_only_if_nobody_else_is_as_good(columns, algorithm):
    run = on_advice(columns, algorithm).run
    for t in range(run.rounds + 1):
        mistakes = run.totals(t).tolist()
        headline = tab_stories.weights_story(run, t).headline
        if "the most weight" in headline:
            assert f"“{run.data.names[mistakes.index(min(mistakes))]}”" in headline
            assert mistakes.count(min(mistakes)) == 1 or algorithm == "follow-the-leader"
        if "no expert has" in headline:
            assert min(mistakes) > 0


@settings(max_examples=20)
@given(advice)
def test_a_sweep_names_a_best_value_only_if_it_is_alone(columns):
    trace = on_advice(columns, "weighted-majority")
    result = finish(ExpertsArena().sweep(trace, lambda _: None))
    losses = result.results.tolist()
    headline = sweep_story(result, is_log_log=False).headline
    assert headline.endswith(f": {min(losses):g}".replace("-", "−"))
    assert ("gives the least" in headline) == (losses.count(min(losses)) == 1)
    assert ("the same" in headline) == (len(set(losses)) == 1)
