import numpy as np

from engine.declarations.panels import Panel
from gui.widgets.plots.curves import thinned
from gui.widgets.plots.plot import Plot
from gui.widgets.plots.series import Series


def test_thinning_a_curve_keeps_its_extremes_and_its_end():
    values = np.random.default_rng(0).normal(size=50_001).cumsum()
    xs, ys = thinned(values, 100_000)
    assert len(xs) < 300
    assert ys.min() == values.min()
    assert ys.max() == values.max()
    assert xs[-1] == 50_000


def test_a_straight_line_is_drawn_wherever_its_ends_are(qtbot):
    plot = Plot(Panel("plot", "Plot"))
    qtbot.addWidget(plot)
    plot.resize(400, 300)
    plot.show()
    plot.set_axes(10, 0, 1, [])

    def with_line_at(x):
        plot.show_series([Series([x, x], [0, 1], "red")], [])
        return plot.grab().toImage()

    first = with_line_at(2)
    assert with_line_at(2) == first
    assert with_line_at(7) != first
    assert with_line_at(2) == first
