"""The random-target experiment, against a plain loop, a second way to measure areas, and the published numbers."""

from decimal import Decimal

import numpy as np
import pytest

from engine import InputError, run_experiment, solve_bound
from engine.core.chance import Purpose, uniform
from engine.core.jobs import finish
from engine.geometry import lines
from engine.perceptron.modes.targets import experiment
from engine.perceptron.scene import PerceptronScene
from engine.perceptron.subject import PERCEPTRON

DELTA = Decimal("0.05")


def one_by_one(signed, seed, number, most_updates):
    weights = np.zeros(3)
    updates = 0
    while len(wrong := np.flatnonzero(signed @ weights <= 0)) and updates != most_updates:
        (draw,) = uniform(seed, Purpose.MISTAKE, np.array([updates]), number)
        weights += signed[wrong[int(draw * len(wrong))]]
        updates += 1
    return weights, updates


@pytest.mark.parametrize(("m", "most_updates"), [(1, None), (12, None), (30, 7), (30, 101)])
def test_runs_that_are_learned_together_end_as_each_would_alone(m, most_updates):
    numbers = np.arange(5, 45)
    signed = experiment.signed_by(*experiment.draw_problems(m, 3, numbers))
    weights, updates = finish(experiment.learn_together(signed, 3, numbers, most_updates))
    for row, number in enumerate(numbers):
        alone, count = one_by_one(signed[row].T, 3, number, most_updates)
        assert (weights[row], updates[row]) == (pytest.approx(alone), count)


def test_a_disagreement_is_the_area_that_clipping_the_square_gives():
    weights, targets = np.random.default_rng(1).integers(-2, 3, (2, 400, 3)).astype(float)
    have_lines = weights[:, :2].any(axis=1) & targets[:, :2].any(axis=1)
    weights, targets = weights[have_lines], targets[have_lines]
    as_lines = (1, 1, -lines.REACH)
    pairs = zip(weights * as_lines, targets * as_lines, strict=True)
    clipped = [lines.disagreement(line[None], target)[0] for line, target in pairs]
    assert experiment.disagreements(weights, targets) == pytest.approx(clipped, abs=1e-9)


def test_the_run_on_the_board_is_the_experiments_first():
    trace = finish(PERCEPTRON.run(PerceptronScene("targets", size=40, seed=5)))
    runs = finish(experiment.try_targets(40, 3, 5, DELTA))
    shaded = sum(map(lines.share_of_square, trace.wrong_parts(trace.line_on_the_way(trace.length, 1))))
    assert (trace.length, shaded) == (runs.updates[0], pytest.approx(runs.disagreements[0]))
    assert all(trace.wrong_after(t)[pick] for t, pick in enumerate(trace.picks))


@pytest.mark.parametrize(("m", "updates", "error"), [(10, (7, 20), 0.108), (100, (70, 200), 0.0135)])
def test_the_means_are_those_of_learning_from_datas_first_homework(m, updates, error):
    answer = run_experiment("perceptron", m=m, runs=1000)
    assert updates[0] < answer["mistakes"] < updates[1]
    assert answer["true"] == pytest.approx(error, rel=0.1)


@pytest.mark.parametrize("m", [150, 300])
def test_blumers_bound_is_the_calculators_and_fails_in_no_more_than_its_share_of_the_runs(m):
    runs = finish(experiment.try_targets(m, 100, 2, DELTA))
    assert runs.blumer == pytest.approx(solve_bound("blumer", vc=3, m=m)["epsilon"])
    assert (runs.disagreements > runs.bad_disagreement).mean() <= DELTA
    assert runs.bad_disagreement < runs.blumer < 1


@pytest.mark.parametrize("settings", [{"m": 0}, {"m": 1001}, {"m": 1000, "runs": 10_001}, {"delta": 1}, {"seed": -1}])
def test_sizes_past_the_limits_are_refused(settings):
    with pytest.raises(InputError):
        run_experiment("perceptron", **settings)
