import math

import numpy as np
import pytest

from engine.bounds.features.classifiers import IMPORTANCE, NOISE, true_error
from engine.bounds.features.trace import fit_features
from engine.bounds.scene import BoundsScene
from engine.bounds.settings import Features
from engine.core.jobs import finish


@pytest.mark.parametrize("weights", [[0, 1, 0.5], [1.5, 1, -2, 0.3], [-0.4, -1, 0]])
def test_a_linear_classifiers_true_error_against_a_large_sample(weights):
    random = np.random.default_rng(0)
    d = len(weights) - 1
    seen = random.normal(size=(400_000, d))
    rest = random.normal(size=len(seen)) * math.hypot(*IMPORTANCE[d:], NOISE)
    wrong = (seen @ weights[1:] + weights[0]) * (seen @ IMPORTANCE[:d] + rest) < 0
    assert true_error(np.array(weights, float)) == pytest.approx(wrong.mean(), abs=0.003)


def test_a_thousand_features_fit_better_and_promise_less():
    fits = finish(fit_features(BoundsScene(features=Features(300)))).fits
    assert fits[-1].train == 0 < fits[0].train
    assert min(fit.true for fit in fits) < min(fits[0].true, fits[-1].true)
    assert all(fit.bound > fit.true if fit.vc <= 300 else fit.bound is None for fit in fits)
