"""Whatever is said of a run is checked against the weights that it shows."""

from decimal import Decimal
from operator import mul

from hypothesis import example, given, settings
from hypothesis import strategies as st

from engine.core.jobs import finish
from engine.core.phases import Phase
from engine.geometry.points import Point
from engine.perceptron.modes.perceptron.narration import ending, opening
from engine.perceptron.narration import round_story
from engine.perceptron.scene import PerceptronScene
from engine.perceptron.subject import PERCEPTRON

rows = st.lists(st.tuples(st.integers(-2, 2), st.integers(-2, 2), st.booleans()), min_size=1, max_size=4)


def play(rows, **settings):
    points = tuple(Point((Decimal(x), Decimal(y)), label) for x, y, label in rows)
    return finish(PERCEPTRON.run(PerceptronScene(own=points, **settings)))


def agreement(weights, step):
    return step.label * sum(map(mul, weights, step.point))


@settings(max_examples=200)
@given(rows, st.booleans(), st.booleans())
@example([(0, 0, True)], False, False)
def test_an_update_is_said_to_help_only_when_it_does(rows, bias, normalise):
    trace = play(rows, bias=bias, normalise=normalise, pass_limit=3)
    for t in range(1, trace.length + 1):
        step = trace.run.step(t)
        detail = round_story(trace, t, Phase.UPDATE).detail
        after = step.unscaled if "Before w is scaled" in detail else step.after
        assert ("raises" in detail) == (agreement(after, step) > agreement(step.before, step))


@settings(max_examples=200)
@given(rows, st.booleans(), st.integers(1, 3))
@example([(1, 1, True)], False, 1)
def test_more_passes_are_asked_for_only_while_a_point_is_wrong(rows, bias, passes):
    trace = play(rows, bias=bias, pass_limit=passes)
    weights = trace.run.weights(trace.length)
    separates = all(agreement(weights, trace.run.step(t)) > 0 for t in range(1, len(rows) + 1))
    story = ending(trace)
    assert ("already separates" in story.detail) == (separates and "Converged" not in story.headline)
    assert ("needs more passes" in story.detail) == (not separates and play(rows, bias=bias).run.converged)


@settings(max_examples=200)
@given(rows, st.booleans())
def test_a_bias_is_said_to_be_missing_only_when_it_would_end_the_mistakes(rows, bias):
    trace = play(rows, bias=bias)
    converges_with_bias = play(rows, bias=True).run.converged
    for story in (opening(trace), ending(trace)):
        assert ("Only a bias" in story.detail) == (converges_with_bias and not trace.run.converged)
    assert ("with or without" in opening(trace).headline) == (not bias and not converges_with_bias)
