"""Whatever is said of an experiment is checked against its own numbers."""

import re
from decimal import Decimal

from hypothesis import example, given, settings
from hypothesis import strategies as st

from engine.bounds.features.narration import story
from engine.bounds.features.trace import fit_features
from engine.bounds.scene import BoundsScene
from engine.bounds.settings import Features, Trees, Trials
from engine.bounds.trees.narration import razor_story
from engine.bounds.trees.occam import apply_razor
from engine.bounds.trees.trace import grow_trees
from engine.bounds.trials.narration import remark_on_bound, verdict
from engine.bounds.trials.trace import fit_samples
from engine.bounds.trials.worlds import WORLDS
from engine.core.jobs import finish

seeds = st.integers(0, 99)


def decimals(*texts):
    return st.sampled_from(texts).map(Decimal)


@settings(max_examples=8)
@given(st.sampled_from([10, 30, 100]), seeds)
@example(100, 1)
def test_the_training_error_is_said_never_to_rise_only_if_it_does_not(m, seed):
    scene = BoundsScene(features=Features(m), seed=seed)
    trace = finish(fit_features(scene))
    errors = [fit.train for fit in trace.fits]
    assert ("never rises" in story(scene, trace).detail) == (errors == sorted(errors, reverse=True))


@settings(max_examples=150)
@given(st.sampled_from(list(WORLDS)), st.integers(1, 3), st.integers(1, 4), decimals("0.05", "0.9"), seeds)
@example("trap", 1, 4, Decimal("0.05"), 1)
def test_what_is_said_of_the_trials(case, hypotheses, samples, delta, seed):
    scene = BoundsScene(trials=Trials(case, 5, hypotheses, samples=samples), delta=delta, seed=seed)
    trace = finish(fit_samples(scene))
    detail = verdict(trace).detail
    is_misused = case == "trap" and hypotheses > 1
    assert ("does not apply" in detail) == bool(remark_on_bound(scene)) == is_misused
    if factor := re.search(r"loose by a factor of ([\d,.]*\d)", detail):
        assert float(factor[1].replace(",", "")) >= 1


@given(decimals("0", "0.01", "0.3", "2"), decimals("0", "0.15", "0.5"), st.sampled_from([10, 200]), seeds)
@example(Decimal(0), Decimal(0), 200, 1)
def test_the_penalty_is_praised_only_if_it_did_some_good(weight, noise, m, seed):
    scene = BoundsScene(trees=Trees(m, 5, noise, weight), seed=seed)
    trace = finish(grow_trees(scene.trees, seed))
    razor = apply_razor(scene, trace)
    detail = razor_story(scene.trees, razor).detail
    assert ("no penalty" in detail) == (weight == 0)
    if "right form" in detail:
        assert trace.true_error(razor.chosen) < trace.true[trace.train.argmin()]
