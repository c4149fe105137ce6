import numpy as np

from gui.widgets.plots.curves import thinned


def test_thinning_a_curve_keeps_its_extremes_and_its_end():
    values = np.random.default_rng(0).normal(size=50_001).cumsum()
    xs, ys = thinned(values, 100_000)
    assert len(xs) < 300
    assert ys.min() == values.min()
    assert ys.max() == values.max()
    assert xs[-1] == 50_000
